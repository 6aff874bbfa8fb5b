name: Played
scene: one.scene.yaml
keepSettings: true
