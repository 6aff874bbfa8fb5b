# An instance says which scene is next, and which music stops.
format: 1
prefab: true
entities:
  - name: Goal
    id: goal
    sprite: {image: art/pole.png, size: [52, 221], pivot: [0.5, 1]}
    shape: {size: [32, 960], offset: [16, -480]}
    collider: {sensor: true, mask: [player]}
    trigger: {once: true, show: [exit], sound: sounds/win.wav, spawn: prefabs/bursts/confetti.scene.yaml}
    game.Goal: {}
    children:
      - {name: Exit, id: exit, active: false, timer: {duration: 1800ms}, trigger: {on: timer}}
      - name: Flag
        id: flag
        transform: {position: [4, -160]}
        sprite: {image: art/flag.png, size: [96, 80], pivot: [0, 0.5]}
        animation:
          frameSize: [192, 160]
          clips:
            - {name: wave, frames: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], fps: 12}
