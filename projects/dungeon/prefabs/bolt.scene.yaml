# A hero's bullet.
format: 1
prefab: true
entities:
  - name: Bolt
    id: bolt
    sprite: {image: art/bolt.png}
    unlit: {}
    shape: {kind: circle, size: [5, 5]}
    collider: {sensor: true, mask: [world, enemies]}
    velocity: {}
    lifetime: {left: 900ms}
    game.Harm: {sparks: prefabs/sparks.scene.yaml}
