# Instances, references, anchors and other spellings.
format: 1
x-styles:
  - &gold {color: "#ffd23f", size: [8, 8]}
entities:
  - name: Camera
    id: camera
    camera: {}
    follow: {target: front/knob}

  - id: front
    prefab: prefabs\door.scene.yaml
    transform: {position: [200, 480]}   # laid over the prefab's
    remove: [shape, sprite.size]
    overrides:
      knob: {sprite: *gold, children: [{name: Shine}]}
      lock/bolt: {active: no}
    children:
      - {name: Wreath}

  - Name: Coin
    Sprite: {<<: *gold, flipX: "true"}
    game.Creature: {hp: 07, pace: 2, gait: FLY, rest: 1.5, watcher: camera, trick: roll, tricks: [{name: roll}]}

  - name: Ground
    tilemap:
      cells:
        -1: .  12h | 3
        0:  .  .  1  2  2vd

  - name: HUD
    canvas: {reference: [1280, 720]}
    children:
      - name: Bar
        rect:
          x: {stretch: [0, 1], margin: -32}
          y: {anchor: 0, size: 64}
        text: {key: menu.score, args: ["7"]}
