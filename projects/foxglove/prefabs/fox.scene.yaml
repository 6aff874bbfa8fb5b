# Only the picture, which the title and the ending show too. In the level, pose.go chooses its clip.
format: 1
prefab: true
entities:
  - name: Fox
    id: fox
    sprite: {image: art/fox.png, size: [120, 105], pivot: [0.6, 0.985]}
    animation:
      frameSize: [320, 280]
      clips:
        - {name: idle, frames: [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 19, 1, 2, 3, 4, 5, 6, 7], fps: 9}
        - {name: run, frames: [9, 10, 11, 12, 13, 14, 15, 8], fps: 22}
        - {name: jump, frames: [16]}
        - {name: fall, frames: [17]}
        - {name: hurt, frames: [18]}
