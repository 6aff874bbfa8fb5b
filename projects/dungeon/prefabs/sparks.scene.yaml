# Where a bullet has struck.
format: 1
prefab: true
entities:
  - name: Sparks
    id: sparks
    lifetime: {left: 300ms}
    unlit: {}
    material: {blend: add}
    particles:
      rate: 0
      burst: 6
      lifetime: 300ms
      vary: 0.5
      speed: [30, 90]
      drag: 4
      streak: 0.03
      size: [1.5, 2.5]
      gradient: [{at: 0, color: $bone}, {at: 0.4, color: $gold}, {at: 1, color: "#f28c3300"}]
