# A player. The party has two.
format: 1
prefab: true
entities:
  - name: Hero
    id: hero
    prefab: prefabs/creature.scene.yaml
    sprite: {image: art/knight.png, pivot: [0.5, 0.65]}
    animation:
      frameSize: [16, 16]
      clips:
        - {name: idle, frames: [0]}
        - {name: walk, frames: [1, 0, 2, 0], fps: 12}
    character: {layer: player}
    topDown: {speed: 90, player: 1}
    light: {radius: 90, color: "#d9e4ff", intensity: 0.45}
    keep: {until: [title.scene.yaml, ending.scene.yaml]}
    saved: {components: [game.Health]}
    game.Hero: {}
    game.Gun: {bullet: prefabs/bolt.scene.yaml, sound: sounds/shot.wav, every: 110ms, count: 3, apart: 11, speed: 220}
    game.Health: {max: 8, mercy: 1200ms, sound: sounds/hurt.wav, shake: 4}
