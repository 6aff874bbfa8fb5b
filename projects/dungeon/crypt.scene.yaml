# A hundred bats. The gate opens when the last has fallen.
format: 1
entities:
  - name: Room
    id: room
    layer: {order: -1}
    tilemap:
      tilesets: [{source: art/stone.tileset.yaml}]
      terrain:
        0:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        2:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        3:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        4:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        5:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        6:  1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        7:  1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        8:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        9:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        10: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        11: 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        12: 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        13: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        14: 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
        15: 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
        16: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        17: 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        18: 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        19: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        20: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        21: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        22: 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        23: 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 1 1
        24: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        25: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        26: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        27: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        28: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        29: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1

  - name: Torches
    id: torches
    children:
      - {prefab: prefabs/torch.scene.yaml, id: torch-1, transform: {position: [88, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-2, transform: {position: [88, 406]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-3, transform: {position: [216, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-4, transform: {position: [216, 230]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-5, transform: {position: [216, 406]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-6, transform: {position: [360, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-7, transform: {position: [360, 230]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-8, transform: {position: [360, 406]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-9, transform: {position: [536, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-10, transform: {position: [536, 230]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-11, transform: {position: [536, 406]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-12, transform: {position: [664, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-13, transform: {position: [664, 230]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-14, transform: {position: [664, 406]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-15, transform: {position: [808, 70]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-16, transform: {position: [808, 406]}}

  - {name: West, id: west, prefab: prefabs/door.scene.yaml, transform: {position: [24, 240]}, trigger: {load: hall.scene.yaml, door: East}}
  - {name: East, id: east, prefab: prefabs/door.scene.yaml, transform: {position: [872, 240]}, trigger: {load: vault.scene.yaml, door: West}}

  - name: Gate
    id: gate
    transform: {position: [860, 240]}
    sprite: {image: art/gate.png}
    shape: {size: [8, 32]}
    collider: {}
    saved: {}
    game.Gate: {guards: bats, counter: counter, sound: sounds/gate.wav}
    children:
      - name: Status
        id: status
        canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
        children:
          - {name: Counter, id: counter, rect: {x: {size: 400}, y: {anchor: 0, size: 32}, offset: [0, 20]}, text: {key: bats, args: ["100"]}, style: {name: label}}

  - name: Bats
    id: bats
    children:
      - {prefab: prefabs/bat.scene.yaml, id: bat-1, transform: {position: [312, 216]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-2, transform: {position: [312, 264]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-3, transform: {position: [312, 360]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-4, transform: {position: [312, 376]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-5, transform: {position: [328, 72]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-6, transform: {position: [328, 168]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-7, transform: {position: [344, 328]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-8, transform: {position: [344, 376]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-9, transform: {position: [344, 424]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-10, transform: {position: [360, 232]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-11, transform: {position: [360, 376]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-12, transform: {position: [376, 136]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-13, transform: {position: [376, 312]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-14, transform: {position: [376, 328]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-15, transform: {position: [392, 312]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-16, transform: {position: [408, 72]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-17, transform: {position: [408, 200]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-18, transform: {position: [408, 248]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-19, transform: {position: [408, 280]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-20, transform: {position: [424, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-21, transform: {position: [440, 264]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-22, transform: {position: [456, 200]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-23, transform: {position: [472, 40]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-24, transform: {position: [472, 120]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-25, transform: {position: [488, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-26, transform: {position: [488, 200]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-27, transform: {position: [504, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-28, transform: {position: [504, 248]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-29, transform: {position: [504, 376]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-30, transform: {position: [520, 88]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-31, transform: {position: [520, 136]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-32, transform: {position: [520, 152]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-33, transform: {position: [520, 264]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-34, transform: {position: [536, 216]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-35, transform: {position: [552, 88]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-36, transform: {position: [552, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-37, transform: {position: [552, 280]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-38, transform: {position: [552, 408]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-39, transform: {position: [568, 56]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-40, transform: {position: [568, 168]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-41, transform: {position: [568, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-42, transform: {position: [568, 200]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-43, transform: {position: [568, 232]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-44, transform: {position: [568, 328]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-45, transform: {position: [568, 344]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-46, transform: {position: [568, 392]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-47, transform: {position: [568, 424]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-48, transform: {position: [584, 120]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-49, transform: {position: [584, 168]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-50, transform: {position: [584, 280]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-51, transform: {position: [600, 88]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-52, transform: {position: [600, 264]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-53, transform: {position: [600, 392]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-54, transform: {position: [616, 56]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-55, transform: {position: [616, 408]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-56, transform: {position: [616, 440]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-57, transform: {position: [632, 200]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-58, transform: {position: [632, 216]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-59, transform: {position: [648, 152]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-60, transform: {position: [648, 376]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-61, transform: {position: [648, 440]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-62, transform: {position: [664, 120]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-63, transform: {position: [680, 40]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-64, transform: {position: [680, 136]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-65, transform: {position: [680, 248]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-66, transform: {position: [680, 296]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-67, transform: {position: [680, 312]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-68, transform: {position: [696, 72]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-69, transform: {position: [696, 136]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-70, transform: {position: [696, 248]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-71, transform: {position: [712, 136]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-72, transform: {position: [712, 280]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-73, transform: {position: [712, 296]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-74, transform: {position: [712, 312]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-75, transform: {position: [712, 440]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-76, transform: {position: [744, 344]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-77, transform: {position: [760, 136]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-78, transform: {position: [760, 152]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-79, transform: {position: [760, 168]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-80, transform: {position: [760, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-81, transform: {position: [760, 360]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-82, transform: {position: [776, 40]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-83, transform: {position: [776, 72]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-84, transform: {position: [776, 168]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-85, transform: {position: [776, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-86, transform: {position: [776, 264]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-87, transform: {position: [776, 360]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-88, transform: {position: [808, 104]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-89, transform: {position: [808, 168]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-90, transform: {position: [808, 184]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-91, transform: {position: [808, 200]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-92, transform: {position: [808, 328]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-93, transform: {position: [824, 56]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-94, transform: {position: [824, 72]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-95, transform: {position: [824, 120]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-96, transform: {position: [824, 136]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-97, transform: {position: [824, 152]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-98, transform: {position: [824, 232]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-99, transform: {position: [840, 72]}}
      - {prefab: prefabs/bat.scene.yaml, id: bat-100, transform: {position: [840, 216]}}

  - name: Party
    id: party
    prefab: prefabs/party.scene.yaml
    transform: {position: [60, 240]}
    overrides: {camera: {camera: {limits: room}}}
