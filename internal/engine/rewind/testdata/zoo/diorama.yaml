name: Zoo
scene: a.scene.yaml
interpolate: true
keepSettings: true
theme: a.theme.yaml
actions:
  bang: [B]
  keep: [K]
  restore: [L]
  leave: [N]
  halt: [P]
