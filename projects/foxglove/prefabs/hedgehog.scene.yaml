# The root stays where it is put, and its shape is the route: drag the points of an instance.
format: 1
prefab: true
entities:
  - name: Hedgehog
    id: route
    shape: {kind: path, points: [[-136, 0], [136, 0]]}
    children:
      - name: Body
        id: body
        shape: {size: [48, 38], offset: [0, -19]}
        collider: {sensor: true, mask: [player]}
        character: {gravity: 2400, layer: enemies}
        patrol: {route: route, speed: 100}
        saved: {}
        game.Enemy: {spiky: true}
        children:
          - name: Picture
            id: picture
            transform: {rotation: -3}
            sprite: {image: art/hedgehog.png, size: [80, 56], pivot: [0.5, 1]}
            tween: {field: transform.rotation, to: 3, duration: 140ms}
