# Chooses the language.
format: 1
prefab: true
entities:
  - name: Languages
    id: languages
    rect: {x: {size: 320}, y: {size: 52}}
    layout: {flow: horizontal, spacing: [12, 0]}
    children:
      - {name: English, id: english, prefab: prefabs/button.scene.yaml, rect: {x: {size: 154}}, text: {value: English}, button: {language: en}}
      - {name: Spanish, id: spanish, prefab: prefabs/button.scene.yaml, rect: {x: {size: 154}}, text: {value: Español}, button: {language: es}}
