# A checkpoint, which saves the game.
format: 1
prefab: true
entities:
  - name: Lantern
    id: lantern
    sprite: {image: art/lantern.png, size: [80, 140], pivot: [0.22, 1]}
    shape: {size: [32, 960], offset: [16, -480]}
    collider: {sensor: true, mask: [player]}
    trigger: {once: true, show: [light], sound: sounds/chime.wav, spawn: prefabs/bursts/sparkle.scene.yaml, game: save}
    saved: {components: [trigger]}
    game.Checkpoint: {}
    children:
      - name: Light
        id: light
        active: false
        saved: {}
        transform: {position: [38, -84]}
        sprite: {image: art/glow.png, size: [130, 130], color: "#ffd23fb0"}
        tween: {field: sprite.color, color: "#ffd23f70", duration: 700ms}
        children:
          - {name: Flame, id: flame, sprite: {image: art/glow.png, size: [34, 42], color: "#fffbe8"}}
