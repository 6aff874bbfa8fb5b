# Stands on the floor, so that walls and pillars cast shadows in its light.
format: 1
prefab: true
entities:
  - name: Torch
    id: torch
    sprite: {image: art/torch.png, pivot: [0.5, 0]}
    light: {radius: 125, color: "#ffb066", intensity: 0.85, flicker: 0.25}
    children:
      - name: Flame
        id: flame
        unlit: {}
        material: {blend: add}
        particles:
          rate: 36
          prewarm: true
          lifetime: 550ms
          vary: 0.4
          area: circle
          extent: [3, 1]
          spread: 24
          speed: [12, 24]
          size: [5, 7]
          sizeCurve: [[0, 0.7], [0.2, 1], [1, 0.25]]
          gradient: [{at: 0, color: $gold}, {at: 0.4, color: $ember}, {at: 1, color: "#d8434b00"}]
