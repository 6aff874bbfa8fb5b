format: 1
prefab: true
entities:
  - name: Flowers
    id: flowers
    sprite: {image: art/flowers.png, size: [70, 45], pivot: [0.5, 1]}
