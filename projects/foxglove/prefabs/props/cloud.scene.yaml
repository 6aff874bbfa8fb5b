format: 1
prefab: true
entities:
  - name: Cloud
    id: cloud
    sprite: {image: art/cloud.png, size: [220, 82]}
