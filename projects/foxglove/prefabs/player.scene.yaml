# The fields that are left out have their defaults, which the inspector shows.
# An instance says where it respawns, and which menu ends the game.
format: 1
prefab: true
entities:
  - name: Fox
    id: fox
    game.Body: {size: [40, 72]}
    game.Player: {jump: {sound: sounds/jump.wav, burst: prefabs/bursts/dust.scene.yaml}}
    game.Life:
      hurt: {sound: sounds/hurt.wav, burst: prefabs/bursts/stomp.scene.yaml}
      splash: {sound: sounds/splash.wav, burst: prefabs/bursts/splash.scene.yaml}
    game.Pose: {figure: figure, landing: {burst: prefabs/bursts/dust.scene.yaml}}
    children:
      - {name: Figure, id: figure, prefab: prefabs/fox.scene.yaml}
