format: 1
name: Blank
scene: main.scene.yaml
theme: main.theme.yaml
screens: [1280x720, 1920x1080]
