# A variant of the button, for the one that has the focus when its menu opens.
format: 1
prefab: true
entities:
  - name: First button
    id: first-button
    prefab: prefabs/ui/button.scene.yaml
    sprite: {color: "#4c9a55"}
    control: {autofocus: true}
