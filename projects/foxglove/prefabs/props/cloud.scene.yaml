format: 1
prefab: true
entities:
  - name: Cloud
    sprite: {image: art/cloud.png, size: [220, 82]}
