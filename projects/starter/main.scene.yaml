format: 1
entities:
  - name: Camera
    id: camera
    camera: {height: 720, background: "#2b3a55"}

  - name: Player
    id: player
    sprite: {color: "#ffb347", size: [64, 64]}
    game.Player: {speed: 320}

  - name: HUD
    id: hud
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Hint
        id: hint
        rect: {x: {stretch: [0, 1]}, y: {anchor: 1, size: 48}, offset: [0, -32]}
        text: {value: Move with the arrow keys, size: 24, color: "#ffffffb0", align: center, valign: middle}
