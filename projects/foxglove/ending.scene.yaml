# The ending. Its figures are examples, which the game replaces with those of the run.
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
      - {name: Sun, id: sun, transform: {position: [-330, 300]}, sprite: {image: art/sun.png, size: [300, 300]}}
      - name: Clouds
        id: clouds
        tween: {field: transform.position.x, to: 90, duration: 20s}
        children:
          - {name: Cloud, id: cloud-pvj, transform: {position: [-520, 110]}, sprite: {image: art/cloud.png, size: [220, 82]}}
          - {name: Cloud, id: cloud-mcz, transform: {position: [440, 90]}, sprite: {image: art/cloud.png, size: [160, 58], flipX: true}}
      - {name: Mountains, id: mountains, transform: {position: [0, 220]}, sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0.5, 0]}}
      - {name: Far hills, id: far-hills, transform: {position: [0, 390]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0.5, 0]}}
      - {name: Near hills, id: near-hills, transform: {position: [0, 420]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0.5, 0]}}

  - name: Props
    id: props
    children:
      - {name: Den, id: den, transform: {position: [-220, 600]}, sprite: {image: art/den.png, size: [400, 225], pivot: [0.5, 1]}}
      - {prefab: prefabs/props/maple.scene.yaml, id: maple, transform: {position: [-620, 536]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-knq, transform: {position: [-720, 536]}}
      - {prefab: prefabs/props/bush.scene.yaml, id: bush, transform: {position: [-530, 536]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers, transform: {position: [130, 600]}}
      - {prefab: prefabs/props/oak.scene.yaml, id: oak, transform: {position: [700, 536]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-gjc, transform: {position: [560, 536]}}

  - name: Fox
    id: fox
    prefab: prefabs/fox.scene.yaml
    transform: {position: [10, 600], scale: [1.65, 1.65]}
    tween: {field: transform.position.y, to: -36, relative: true, duration: 300ms, ease: out}
    animation: {play: fall}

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
      - name: Panel
        id: panel
        rect: {x: {size: 504}, y: {size: 528}, offset: [340, -62]}
        sprite: {image: art/menu-panel.png}
        children:
          - name: Heading
            id: heading
            rect: {x: {size: 300}, y: {anchor: 0, size: 94}}
            text: {value: Home at last!, size: 42, color: "#fff6e0", align: center, valign: middle}
          - name: Coins
            id: coins
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 116]}
            text: {value: Coins, size: 28, color: "#5a3034", valign: middle}
            children:
              - name: Figure
                id: figure-phr
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: 73 / 96, size: 28, color: "#5a3034", align: right, valign: middle}
                game.Readout: {shows: coins, total: true}
          - name: Gems
            id: gems
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 158]}
            text: {value: Gems, size: 28, color: "#5a3034", valign: middle}
            children:
              - name: Figure
                id: figure-gbk
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: 2 / 3, size: 28, color: "#5a3034", align: right, valign: middle}
                game.Readout: {shows: gems, total: true}
          - name: Time
            id: time
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 200]}
            text: {value: Time, size: 28, color: "#5a3034", valign: middle}
            children:
              - name: Figure
                id: figure-mhj
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: "1:15", size: 28, color: "#5a3034", align: right, valign: middle}
                game.Readout: {shows: time}
          - name: Score
            id: score
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 248]}
            text: {value: Score, size: 36, color: "#c9502a", valign: middle}
            children:
              - name: Figure
                id: figure-zht
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: "2000", size: 36, color: "#c9502a", align: right, valign: middle}
                game.Readout: {shows: score}
          - name: Menu
            id: menu
            rect: {y: {anchor: 0}, offset: [0, 310]}
            fit: {}
            layout: {spacing: [0, 14]}
            children:
              - name: Play again
                id: play-again
                prefab: prefabs/ui/first-button.scene.yaml
                text: {value: Play again}
                trigger: {on: click, game: new, load: level.scene.yaml}
              - name: Quit to title
                id: quit-to-title
                prefab: prefabs/ui/button.scene.yaml
                text: {value: Quit to title}
                button: {load: title.scene.yaml}
