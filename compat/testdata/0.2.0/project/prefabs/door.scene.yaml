entities:
  - name: Door
    id: door
    sprite: {color: "#804020", size: [32, 64]}
    shape: {size: [32, 64]}
    children:
      - {name: Knob, id: knob, sprite: {size: [4, 4]}, follow: {target: door}}
      - {id: lock, prefab: prefabs/lock.scene.yaml}
