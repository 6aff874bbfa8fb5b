# Spray for a fall into the river. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
entities:
  - name: Splash
    id: splash
    layer: {order: 3}
    lifetime: {left: 600ms}
    children:
      - name: Drops
        id: drops
        transform: {position: [0, -36]}
        particles:
          rate: 0
          lifetime: 600ms
          burst: 16
          spread: 70
          speed: [240, 460]
          gravity: [0, 1100]
          size: [16, 30]
          gradient: [{at: 0, color: "#ffffff"}, {at: 0.6, color: "#a6d6d6"}, {at: 1, color: "#a6d6d600"}]
          image: art/puff.png
