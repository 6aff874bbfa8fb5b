format: 1
prefab: true
entities:
  - name: Fence
    id: fence
    sprite: {image: art/fence.png, size: [130, 50], pivot: [0.5, 1]}
