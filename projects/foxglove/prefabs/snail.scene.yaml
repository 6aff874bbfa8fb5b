# The root stays where it is put, and its shape is the route: drag the points of an instance.
format: 1
prefab: true
entities:
  - name: Snail
    id: route
    shape: {kind: path, points: [[-136, 0], [136, 0]]}
    children:
      - name: Body
        id: body
        shape: {size: [52, 42], offset: [0, -21]}
        collider: {sensor: true, mask: [player]}
        character: {gravity: 2400, layer: enemies}
        patrol: {route: route, speed: 55}
        saved: {}
        game.Enemy: {stomp: {sound: sounds/stomp.wav, burst: prefabs/bursts/stomp.scene.yaml}}
        children:
          - name: Picture
            id: picture
            sprite: {image: art/snail.png, size: [70, 52], pivot: [0.5, 1]}
            tween: {field: transform.scale.x, to: 1.1, duration: 450ms}
