# A variant of the cloud.
format: 1
prefab: true
entities:
  - name: Wisp
    id: wisp
    prefab: prefabs/props/cloud.scene.yaml
    sprite: {size: [144, 50], color: "#ffffffd0", flipX: true}
