# The root stays where it is put, and its shape is the route: drag the points of an instance.
format: 1
prefab: true
entities:
  - name: Raft
    id: route
    shape: {kind: path, points: [[0, 0], [384, 0]]}
    children:
      - name: Deck
        id: deck
        sprite: {image: art/raft.png, size: [192, 80], pivot: [0.5, 0]}
        shape: {size: [192, 64], offset: [0, 32]}
        collider: {oneWay: true}
        patrol: {route: route, speed: 140, smooth: true}
