# Confetti for the goal. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
entities:
  - name: Confetti
    id: confetti
    layer: {order: 3}
    lifetime: {left: 1500ms}
    children:
      - name: Gold
        id: gold
        transform: {position: [0, -210]}
        particles:
          rate: 0
          lifetime: 1500ms
          burst: 16
          seed: 1
          speed: [180, 480]
          gravity: [0, 320]
          drag: 1.6
          spin: [-300, 300]
          size: [24, 44]
          gradient: [{at: 0.5, color: "#ffd23f"}, {at: 1, color: "#ffd23f00"}]
          image: art/spark.png
      - name: Red
        id: red
        transform: {position: [0, -210]}
        particles:
          rate: 0
          lifetime: 1500ms
          burst: 16
          seed: 2
          speed: [180, 480]
          gravity: [0, 320]
          drag: 1.6
          spin: [-300, 300]
          size: [24, 44]
          gradient: [{at: 0.5, color: "#ee4b5a"}, {at: 1, color: "#ee4b5a00"}]
          image: art/spark.png
      - name: Cream
        id: cream
        transform: {position: [0, -210]}
        particles:
          rate: 0
          lifetime: 1500ms
          burst: 16
          seed: 3
          speed: [180, 480]
          gravity: [0, 320]
          drag: 1.6
          spin: [-300, 300]
          size: [24, 44]
          gradient: [{at: 0.5, color: "#fff6e0"}, {at: 1, color: "#fff6e000"}]
          image: art/spark.png
