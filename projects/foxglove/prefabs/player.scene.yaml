# The fields that are left out have their defaults, which the inspector shows.
# An instance says where it respawns, and which menu ends the game.
format: 1
prefab: true
entities:
  - name: Fox
    id: fox
    shape: {size: [40, 72], offset: [0, -36]}
    character: {gravity: 2400, maxFall: 1100, layer: player}
    platformer: {speed: 370, acceleration: 2800, jumpHeight: 169, jumpSound: sounds/jump.wav, down: ""}
    saved: {components: [transform, game.Life]}
    game.Life:
      hurt: {sound: sounds/hurt.wav, burst: prefabs/bursts/stomp.scene.yaml}
      splash: {sound: sounds/splash.wav, burst: prefabs/bursts/splash.scene.yaml}
    game.Pose:
      figure: figure
      lookout: lookout
      jump: {burst: prefabs/bursts/dust.scene.yaml}
      landing: {burst: prefabs/bursts/dust.scene.yaml}
    animator:
      clips:
        - name: hit
          tracks:
            - {target: figure, field: material.uniforms.Amount, keys: [{at: 0s, value: 1, ease: in}, {at: 250ms, value: 0}]}
    children:
      - {name: Figure, id: figure, prefab: prefabs/fox.scene.yaml, material: {effect: flash, uniforms: {Amount: 0}}}
      - {name: Lookout, id: lookout, transform: {position: [110, 114]}}
