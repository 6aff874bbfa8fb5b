# Dust for a jump or a landing. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
entities:
  - name: Dust
    id: dust
    layer: {order: 3}
    lifetime: {left: 320ms}
    children:
      - name: Puffs
        id: puffs
        transform: {position: [0, -6]}
        particles:
          rate: 0
          lifetime: 320ms
          burst: 7
          spread: 170
          speed: [70, 160]
          drag: 2
          spin: [-240, 240]
          size: [16, 28]
          gradient: [{at: 0.5, color: "#fff6e0"}, {at: 1, color: "#fff6e000"}]
          image: art/puff.png
