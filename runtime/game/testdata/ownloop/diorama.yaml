actions:
  menu: [Space, GamepadStart]
