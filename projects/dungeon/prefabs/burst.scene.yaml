# Where a creature has fallen.
format: 1
prefab: true
entities:
  - name: Burst
    id: burst
    prefab: prefabs/sparks.scene.yaml
    lifetime: {left: 500ms}
    particles:
      burst: 22
      lifetime: 500ms
      size: [3, 5]
      gradient: [{at: 0, color: $bone}, {at: 0.3, color: "#9a5fd0"}, {at: 1, color: "#58358c00"}]
