format: 1
name: Dungeon
scene: title.scene.yaml
theme: main.theme.yaml
icon: art/warden.png
game: .
screens: [1280x720, 1920x1080, 2560x1080, 1024x768]
filter: nearest
interpolate: true
keepSettings: true
languages:
  en: strings/en.strings.yaml
  es: strings/es.strings.yaml
volumes: {music: 0.4, effects: 0.25}
actions:
  left: [A, DpadLeft, LeftStickLeft]
  right: [D, DpadRight, LeftStickRight]
  up: [W, DpadUp, LeftStickUp]
  down: [S, DpadDown, LeftStickDown]
  fire: [Space, GamepadA]
  talk: [E, GamepadX]
  pause: [Escape, GamepadStart]
  # The second player's half of the keyboard. With a second gamepad, they use the actions above.
  guest.left: [Left]
  guest.right: [Right]
  guest.up: [Up]
  guest.down: [Down]
  guest.fire: [ShiftRight]
