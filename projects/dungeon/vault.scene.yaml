# The warden, who fills the room with embers.
format: 1
entities:
  - name: Room
    id: room
    layer: {order: -1}
    tilemap:
      tilesets: [{source: art/stone.tileset.yaml}]
      terrain:
        0:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        2:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        3:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        4:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        5:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        6:  1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        7:  1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        8:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        9:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        10: 1 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        11: 1 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        12: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        13: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        14: 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        15: 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        16: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        17: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        18: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        19: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        20: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        21: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1

  - name: Torches
    id: torches
    children:
      - {prefab: prefabs/torch.scene.yaml, id: torch-1, transform: {position: [72, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-2, transform: {position: [72, 278]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-3, transform: {position: [440, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-4, transform: {position: [440, 278]}}

  - {name: West, id: west, prefab: prefabs/door.scene.yaml, transform: {position: [24, 176]}, trigger: {load: crypt.scene.yaml, door: East}}

  - name: Warden
    id: warden
    prefab: prefabs/creature.scene.yaml
    transform: {position: [272, 176]}
    sprite: {image: art/warden.png}
    shape: {size: [22, 22]}
    collider: {sensor: true, layer: enemies, mask: [player]}
    light: {radius: 190, color: "#ff7a4d", flicker: 0.15}
    game.Harm: {}
    game.Health: {max: 150, then: victory}
    game.Gun: {firing: true, bullet: prefabs/ember.scene.yaml, every: 170ms, count: 9, apart: 40, speed: 42, aim: [1, 0], turn: 5}

  - {name: Victory, id: victory, active: false, timer: {duration: 1s}, trigger: {on: timer, load: ending.scene.yaml, fade: 800ms}}

  - name: Status
    id: status
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Warden's health
        id: warden-health
        rect: {x: {size: 520}, y: {anchor: 1, size: 14}, offset: [0, -24]}
        sprite: {color: $blood}
        game.HealthBar: {of: warden}

  - name: Party
    id: party
    prefab: prefabs/party.scene.yaml
    transform: {position: [56, 176]}
    overrides: {camera: {camera: {limits: room}}}
