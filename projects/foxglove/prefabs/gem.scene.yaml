format: 1
prefab: true
entities:
  - name: Gem
    id: gem
    sprite: {image: art/glow.png, size: [130, 130], color: "#fff6d0"}
    tween: {field: transform.position.y, to: -8, relative: true, duration: 700ms}
    shape: {kind: circle, size: [72, 72]}
    collider: {sensor: true, mask: [player]}
    trigger: {vanish: true, sound: sounds/chime.wav, spawn: prefabs/bursts/sparkle.scene.yaml}
    saved: {}
    game.Pickup: {prize: gem, points: 250}
    children:
      - {name: Stone, id: stone, sprite: {image: art/gem.png, size: [52, 48]}}
