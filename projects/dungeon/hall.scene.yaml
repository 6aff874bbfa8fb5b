# The first room, where the keeper tells the story.
format: 1
entities:
  - name: Room
    id: room
    layer: {order: -1}
    tilemap:
      tilesets: [{source: art/stone.tileset.yaml}]
      terrain:
        0:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        2:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        3:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        4:  1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        5:  1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        6:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        7:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
        8:  1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
        9:  1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        10: 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        11: 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1
        12: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        13: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        14: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        15: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1

  - name: Torches
    id: torches
    children:
      - {prefab: prefabs/torch.scene.yaml, id: torch-1, transform: {position: [88, 54]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-2, transform: {position: [88, 198]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-3, transform: {position: [248, 118]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-4, transform: {position: [408, 54]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-5, transform: {position: [408, 198]}}

  - {name: East, id: east, prefab: prefabs/door.scene.yaml, transform: {position: [456, 128]}, trigger: {load: crypt.scene.yaml, door: West}}

  - name: Keeper
    id: keeper
    transform: {position: [200, 104]}
    sprite: {image: art/keeper.png}
    shape: {kind: circle, size: [90, 90]}
    collider: {sensor: true, mask: [player]}
    trigger: {show: [dialogue]}
    children:
      - {name: Earshot, id: earshot, shape: {kind: circle, size: [90, 90]}, collider: {sensor: true, mask: [player]}, trigger: {on: leave, hide: [dialogue]}}

  - name: Dialogue
    id: dialogue
    active: false
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Greeting
        id: greeting
        rect: {x: {size: 900}, y: {anchor: 1, size: 130}, offset: [0, -28]}
        sprite: {}
        text: {key: greeting, markup: true, size: 28, color: $bone, padding: [28, 20], overflow: shrink}
        typewriter: {speed: 45}
        trigger: {on: action, action: talk, hide: [greeting], show: [advice]}
        style: {name: panel}
      - name: Advice
        id: advice
        active: false
        rect: {x: {size: 900}, y: {anchor: 1, size: 130}, offset: [0, -28]}
        sprite: {}
        text: {key: advice, markup: true, size: 28, color: $bone, padding: [28, 20], overflow: shrink}
        typewriter: {speed: 45}
        trigger: {on: action, action: talk, hide: [advice], show: [greeting]}
        style: {name: panel}

  - name: Party
    id: party
    prefab: prefabs/party.scene.yaml
    transform: {position: [110, 128]}
    overrides: {camera: {camera: {limits: room}}}

  - name: West
    prefab: prefabs/door.scene.yaml
    id: t35t7trp
    transform: {position: [24, 144]}
    trigger: {load: cellar.scene.yaml, door: East}
