# Sparks for a pickup. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
entities:
  - name: Sparkle
    id: sparkle
    layer: {order: 3}
    lifetime: {left: 380ms}
    children:
      - name: Sparks
        id: sparks
        particles:
          rate: 0
          lifetime: 380ms
          burst: 9
          speed: [120, 220]
          drag: 2
          spin: [-240, 240]
          size: [16, 26]
          gradient: [{at: 0.5, color: "#fff6e0"}, {at: 1, color: "#fff6e000"}]
          image: art/spark.png
