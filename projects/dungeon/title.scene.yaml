# The title screen.
format: 1
entities:
  - name: Room
    id: room
    layer: {order: -1}
    tilemap:
      tilesets: [{source: art/stone.tileset.yaml}]
      terrain:
        0:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1:  1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        2:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        3:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        4:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        5:  1 1 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 1 1
        6:  1 1 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 1 1
        7:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        8:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        9:  1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        10: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        11: 1 1 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 1 1
        12: 1 1 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 1 1
        13: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        14: 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
        15: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        16: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1

  - name: Torches
    id: torches
    children:
      - {prefab: prefabs/torch.scene.yaml, id: torch-1, transform: {position: [184, 134]}}
      - {prefab: prefabs/torch.scene.yaml, id: torch-2, transform: {position: [392, 134]}}

  - {name: Camera, id: camera, transform: {position: [288, 136]}, camera: {height: 240, background: $night}}
  - {name: Darkness, id: darkness, ambient: {color: "#24243c"}}
  - {name: Music, id: music, sound: {clip: sounds/tune.wav, group: music, loop: true}}

  - name: Screen
    id: screen
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Menu
        id: menu
        rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
        layout: {spacing: [0, 12], align: center, valign: middle}
        opacity: {}
        animator:
          play: intro
          clips:
            - name: intro
              tracks:
                - {field: rect.offset, keys: [{at: 0s, value: [0, 30], ease: out}, {at: 500ms, value: [0, 0]}]}
                - {field: opacity.value, keys: [{at: 0s, value: 0}, {at: 500ms, value: 1}]}
        children:
          - {name: Heading, id: heading, rect: {x: {size: 760}, y: {size: 110}}, text: {key: title, size: 72}, style: {name: title}}
          - {name: Play, id: play, prefab: prefabs/button.scene.yaml, text: {key: play}, trigger: {on: click, game: new, load: hall.scene.yaml, fade: 400ms}, control: {autofocus: true}}
          - {name: Continue, id: continue, active: false, prefab: prefabs/button.scene.yaml, text: {key: continue}, trigger: {on: click, game: restore}}
          - {name: Languages, id: languages, prefab: prefabs/languages.scene.yaml}
          - {name: Quit, id: quit, prefab: prefabs/button.scene.yaml, text: {key: quit}, button: {quit: true}}
          - {name: Controls, id: controls, rect: {x: {size: 980}, y: {size: 70}}, text: {key: controls}, style: {name: label}}
