format: 1
prefab: true
entities:
  - name: Maple
    id: maple
    sprite: {image: art/maple.png, size: [238, 289], pivot: [0.5, 1]}
