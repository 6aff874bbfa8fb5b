format: 1
name: Fixture
scene: level.scene.yaml
screens: [1280x720, [720, 1280]]
game: ./cmd/game
window: {size: 640x360, title: A fixture, fullscreen: true}
tps: 30
filter: nearest
actions:
  jump: [Space, GamepadA]
  left: [A, Left, LeftStickLeft]
volumes: {music: 0.5}
languages:
  en: strings/en.yaml
  de: strings/de.yaml
fallbackFonts: [art/font]
safeArea: {left: 0.01, top: 0.02, right: 0.03, bottom: 0.04}
export:
  include: [data/*.json]
  exclude: [drafts]
theme: main.theme.yaml
icon: art/icon.png
layers: [water]
deadZone: 0.25
interpolate: true
record: true
rewindMemory: 64
saveVersion: 3
keepSettings: true
x-notes: Keys such as this one are for other tools.
