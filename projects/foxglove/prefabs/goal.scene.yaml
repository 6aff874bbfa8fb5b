# An instance says which scene is next, and which music stops.
format: 1
prefab: true
entities:
  - name: Goal
    id: goal
    sprite: {image: art/pole.png, size: [52, 221], pivot: [0.5, 1]}
    shape: {size: [32, 960], offset: [16, -480]}
    game.Goal: {delay: 1800ms, reached: {sound: sounds/win.wav, burst: prefabs/bursts/confetti.scene.yaml}}
    children:
      - name: Flag
        id: flag
        transform: {position: [4, -160]}
        sprite: {image: art/flag.png, size: [96, 80], pivot: [0, 0.5]}
        animation:
          frameSize: [192, 160]
          clips:
            - {name: wave, frames: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], fps: 12}
