format: 1
prefab: true
entities:
  - name: Oak
    id: oak
    sprite: {image: art/oak.png, size: [280, 340], pivot: [0.5, 1]}
