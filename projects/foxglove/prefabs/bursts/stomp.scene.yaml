# A puff for a stomp or a hit. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
entities:
  - name: Stomp
    id: stomp
    layer: {order: 3}
    lifetime: {left: 380ms}
    children:
      - name: Puffs
        id: puffs
        transform: {position: [0, -16]}
        particles:
          rate: 0
          lifetime: 380ms
          burst: 10
          speed: [150, 240]
          drag: 2
          spin: [-240, 240]
          size: [24, 36]
          gradient: [{at: 0.5, color: "#fff6e0"}, {at: 1, color: "#fff6e000"}]
          image: art/puff.png
