# What every room has: the heroes, the camera, the darkness, the hearts and the menus.
# The heroes of the room before take the places of these.
format: 1
prefab: true
entities:
  - name: Party
    id: party
    game.Party: {heroes: [knight, mage], focus: focus, gameOver: game-over}
    children:
      - name: Knight
        id: knight
        prefab: prefabs/hero.scene.yaml
        children:
          - {name: Focus, id: focus}
      - name: Mage
        id: mage
        active: false  # until the second player fires
        prefab: prefabs/hero.scene.yaml
        sprite: {image: art/mage.png}
        topDown: {player: 0, left: guest.left, right: guest.right, up: guest.up, down: guest.down}
        game.Hero: {fire: guest.fire}
      - {name: Camera, id: camera, camera: {height: 240, background: $night}, follow: {target: focus}}
      - {name: Darkness, id: darkness, ambient: {color: "#2a2a46"}}
      - {name: Music, id: music, keep: {until: [title.scene.yaml, ending.scene.yaml]}, sound: {clip: sounds/tune.wav, group: music, loop: true, realTime: true}}
      - name: HUD
        id: hud
        canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
        trigger: {on: action, action: pause, show: [pause-menu]}
        children:
          - name: Knight's hearts
            id: knight-hearts
            rect: {x: {anchor: 0, size: 256}, y: {anchor: 0, size: 32}, offset: [24, 20]}
            sprite: {image: art/heart.png}
            tiled: {scale: 4}
            game.HealthBar: {of: knight}
          - name: Mage's hearts
            id: mage-hearts
            rect: {x: {anchor: 1, size: 256}, y: {anchor: 0, size: 32}, offset: [-24, 20]}
            sprite: {image: art/heart.png}
            tiled: {scale: 4}
            game.HealthBar: {of: mage}
          - name: Pause menu
            id: pause-menu
            active: false
            rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
            sprite: {color: $shade}
            interactable: {}
            pause: {}
            layout: {spacing: [0, 12], align: center, valign: middle}
            children:
              - {name: Heading, id: pause-menu-heading, rect: {x: {size: 640}, y: {size: 96}}, text: {key: paused}, style: {name: title}}
              - {name: Resume, id: resume, prefab: prefabs/button.scene.yaml, text: {key: resume}, button: {hide: [pause-menu], cancel: true}, control: {autofocus: true}}
              - {name: Languages, id: languages, prefab: prefabs/languages.scene.yaml}
              - {name: Title, id: pause-title, prefab: prefabs/button.scene.yaml, text: {key: toTitle}, button: {load: title.scene.yaml}}
          - name: Game over
            id: game-over
            active: false
            rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
            sprite: {color: $shade}
            interactable: {}
            pause: {}
            layout: {spacing: [0, 12], align: center, valign: middle}
            children:
              - {name: Heading, id: game-over-heading, rect: {x: {size: 640}, y: {size: 96}}, text: {key: fallen}, style: {name: title}}
              - {name: Retry, id: retry, prefab: prefabs/button.scene.yaml, text: {key: retry}, trigger: {on: click, game: restore}, control: {autofocus: true}}
              - {name: Title, id: over-title, prefab: prefabs/button.scene.yaml, text: {key: toTitle}, button: {load: title.scene.yaml}}
