# What every living thing shares: it walks, and flashes when it is hit.
format: 1
prefab: true
entities:
  - name: Creature
    id: creature
    sprite: {}
    shape: {kind: circle, size: [10, 10]}
    character: {layer: enemies}
    material: {effect: flash, uniforms: {Amount: 0}}
    game.Health: {sound: sounds/hit.wav, remains: prefabs/burst.scene.yaml}
    animator:
      clips:
        - name: hit
          tracks:
            - {field: material.uniforms.Amount, keys: [{at: 0s, value: 1, ease: in}, {at: 250ms, value: 0}]}
