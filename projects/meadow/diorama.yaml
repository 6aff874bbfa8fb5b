format: 1
name: Meadow
scene: level.scene.yaml
screens: [1280x720, 1920x1080, 2560x1080, 720x1280]
