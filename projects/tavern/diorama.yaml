format: 1
name: Tavern
scene: main.scene.yaml
theme: main.theme.yaml
game: .
screens: [1280x720, 1920x1080, 2560x1080, 1024x768, 1080x1080, 768x1024, 720x1280]
safeArea: {left: 0.02, top: 0.025, right: 0.02, bottom: 0.015}
languages:
  en: strings/en.yaml
  de: strings/de.yaml
  he: strings/he.yaml
fallbackFonts: [fonts/hebrew.ttf]   # the built-in font has no Hebrew
volumes: {ambience: 0.4, effects: 0.6}
