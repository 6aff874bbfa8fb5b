format: 1
name: Foxglove
scene: title.scene.yaml
game: .
screens: [1280x720, 1600x900, 2560x1080]
interpolate: true
volumes: {music: 0.4, effects: 0.45}
actions:
  left: [A, Left, DpadLeft, LeftStickLeft]
  right: [D, Right, DpadRight, LeftStickRight]
  jump: [Space, W, Up, Z, GamepadA]
  # In menus. Cancel clicks the pause button, or Resume.
  ui.up: [W, Up, DpadUp, LeftStickUp]
  ui.down: [S, Down, DpadDown, LeftStickDown]
  ui.cancel: [Escape, P, GamepadStart]
