# The title screen.
# The view is centred on x = 0, with the ground at y = 600.
format: 1
entities:
  - name: Camera
    id: camera
    transform: {position: [0, 360]}
    camera: {height: 720, background: "#58aecb"}

  - name: Music
    id: music
    sound: {clip: sounds/tune.wav, group: music, loop: true, volume: 0.7}

  - name: Backdrop
    id: backdrop
    children:
      - {name: Sky, id: sky, sprite: {image: art/sky.png, size: [1920, 720], pivot: [0.5, 0]}}
      - {name: Sun, id: sun, transform: {position: [-330, 330]}, sprite: {image: art/sun.png, size: [300, 300]}}
      - name: Clouds
        id: clouds
        tween: {field: transform.position.x, to: 90, duration: 20s}
        children:
          - {name: Cloud, id: cloud-xcx, transform: {position: [-520, 110]}, sprite: {image: art/cloud.png, size: [220, 82]}}
          - {name: Cloud, id: cloud-dhp, transform: {position: [440, 90]}, sprite: {image: art/cloud.png, size: [160, 58], flipX: true}}
      - {name: Mountains, id: mountains, transform: {position: [0, 220]}, sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0.5, 0]}}
      - {name: Far hills, id: far-hills, transform: {position: [0, 390]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0.5, 0]}}
      - {name: Near hills, id: near-hills, transform: {position: [0, 420]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0.5, 0]}}

  - name: Props
    id: props
    children:
      - {prefab: prefabs/props/oak.scene.yaml, id: oak, transform: {position: [-570, 536]}}
      - {prefab: prefabs/props/maple.scene.yaml, id: maple, transform: {position: [590, 536]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-qmh, transform: {position: [-490, 536]}}
      - {prefab: prefabs/props/bush.scene.yaml, id: bush-bnp, transform: {position: [-760, 536]}}
      - {prefab: prefabs/props/fence.scene.yaml, id: fence, transform: {position: [290, 600]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-sjx, transform: {position: [215, 600]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-dmc, transform: {position: [490, 536]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-xpg, transform: {position: [-190, 600]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-wwc, transform: {position: [370, 600]}}
      - {prefab: prefabs/props/bush.scene.yaml, id: bush-ptn, transform: {position: [770, 536]}}

  - name: Fox
    id: fox
    prefab: prefabs/fox.scene.yaml
    transform: {position: [-290, 600], scale: [1.65, 1.65]}

  - name: Ground
    id: ground
    transform: {position: [-960, 472]}
    tilemap:
      cellSize: [64, 64]
      tilesets: [{source: art/terrain.tileset.yaml}]
      cells:
        0: 15 .  .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 15 15 16 15 16
        1: .  .  .  .  .  .  .  .  15 .  16 .  15 .  .  .  15 16 15 16
      terrain:
        1: 1  | 1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1
        2: 1  | 1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
        3: 1  | 1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1

  - name: Screen
    id: screen
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Logo
        id: logo
        rect: {x: {size: 638}, y: {size: 209}, offset: [0, -176]}
        sprite: {image: art/logo.png}
        tween: {field: rect.offset.y, to: -10, relative: true, duration: 1600ms}
      - name: Menu
        id: menu
        rect: {y: {pivot: 0}, offset: [0, -12]}
        fit: {}
        layout: {spacing: [0, 18]}
        opacity: {}
        animator:
          play: intro
          clips:
            - name: intro
              tracks:
                - {field: rect.offset, keys: [{at: 0s, value: [0, 50], ease: out}, {at: 500ms, value: [0, -12]}]}
                - {field: opacity.value, keys: [{at: 0s, value: 0}, {at: 400ms, value: 1}]}
        children:
          - name: Play
            id: play
            prefab: prefabs/ui/first-button.scene.yaml
            text: {value: Play}
            trigger: {on: click, game: new, load: level.scene.yaml}
          - name: Continue
            id: continue
            active: false  # until there is a saved game
            prefab: prefabs/ui/button.scene.yaml
            text: {value: Continue}
            trigger: {on: click, game: restore}
          - name: Quit
            id: quit
            prefab: prefabs/ui/button.scene.yaml
            text: {value: Quit}
            button: {quit: true}
      - name: Controls
        id: controls
        rect: {x: {stretch: [0, 1]}, y: {anchor: 1, size: 56}}
        sprite: {color: "#5a3034"}
        text: {value: Arrows to run  ·  Space to jump  ·  Esc to pause, size: 24, color: "#fff6e0", align: center, valign: middle}
