format: 1
prefab: true
entities:
  - name: Heart
    id: heart
    sprite: {image: art/heart.png, size: [48, 48]}
    tween: {field: transform.position.y, to: -8, relative: true, duration: 700ms}
    shape: {kind: circle, size: [52, 52]}
    collider: {sensor: true, mask: [player]}
    trigger: {vanish: true, sound: sounds/chime.wav, spawn: prefabs/bursts/sparkle.scene.yaml}
    saved: {}
    game.Pickup: {prize: heart, points: 50}
