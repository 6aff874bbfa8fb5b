format: 1
prefab: true
entities:
  - name: Foxgloves
    id: foxgloves
    sprite: {image: art/foxgloves.png, size: [81, 108], pivot: [0.5, 1]}
