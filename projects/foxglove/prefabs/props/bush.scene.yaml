format: 1
prefab: true
entities:
  - name: Bush
    id: bush
    sprite: {image: art/bush.png, size: [140, 64], pivot: [0.5, 1]}
