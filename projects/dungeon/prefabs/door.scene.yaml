# Each room says where its doors lead. Passing one saves the game.
format: 1
prefab: true
entities:
  - name: Door
    id: door
    door: {}
    shape: {size: [16, 32]}
    collider: {sensor: true, mask: [player]}
    light: {radius: 50, color: "#9be8f2", intensity: 0.7, shadows: false}
    trigger: {game: save, fade: 400ms}
