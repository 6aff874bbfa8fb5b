format: 1
name: Starter
scene: main.scene.yaml
game: .
screens: [1280x720, 1920x1080]
actions:
  left: [A, Left, DpadLeft, LeftStickLeft]
  right: [D, Right, DpadRight, LeftStickRight]
  up: [W, Up, DpadUp, LeftStickUp]
  down: [S, Down, DpadDown, LeftStickDown]
