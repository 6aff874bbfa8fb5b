format: 1
name: Foxglove
scene: title.scene.yaml
game: .
screens: [1280x720, 1600x900, 2560x1080]
volumes: {music: 0.4, effects: 0.45}
actions:
  left: [A, Left, DpadLeft, LeftStickLeft]
  right: [D, Right, DpadRight, LeftStickRight]
  jump: [Space, W, Up, Z, GamepadA]
  pause: [Escape, P, GamepadStart]
  # In menus
  up: [W, Up, DpadUp, LeftStickUp]
  down: [S, Down, DpadDown, LeftStickDown]
  confirm: [Enter, Space, GamepadA]
