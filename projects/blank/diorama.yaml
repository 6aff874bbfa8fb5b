format: 1
name: Blank
scene: main.scene.yaml
screens: [1280x720, 1920x1080]
