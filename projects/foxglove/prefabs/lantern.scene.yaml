# A checkpoint.
format: 1
prefab: true
entities:
  - name: Lantern
    id: lantern
    sprite: {image: art/lantern.png, size: [80, 140], pivot: [0.22, 1]}
    shape: {size: [32, 960], offset: [16, -480]}
    game.Checkpoint: {reached: {sound: sounds/chime.wav, burst: prefabs/bursts/sparkle.scene.yaml}}
    children:
      - name: Light
        id: light
        active: false
        transform: {position: [38, -84]}
        sprite: {image: art/glow.png, size: [130, 130], color: "#ffd23fb0"}
        tween: {field: sprite.color, color: "#ffd23f70", duration: 700ms}
        children:
          - {name: Flame, id: flame, sprite: {image: art/glow.png, size: [34, 42], color: "#fffbe8"}}
