format: 1
prefab: true
entities:
  - name: Coin
    id: coin
    sprite: {image: art/coin.png, size: [36, 36]}
    animation:
      frameSize: [72, 72]
      clips:
        - {name: spin, frames: [0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], fps: 14}
    shape: {kind: circle, size: [52, 52]}
    collider: {sensor: true, mask: [player]}
    trigger: {vanish: true, sound: sounds/coin.wav, spawn: prefabs/bursts/sparkle.scene.yaml}
    saved: {}
    game.Pickup: {}
