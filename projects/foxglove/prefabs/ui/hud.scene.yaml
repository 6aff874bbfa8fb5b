# Anchors hold each part to its corner, whatever the shape of the screen.
format: 1
prefab: true
entities:
  - name: HUD
    id: hud
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Tally
        id: tally
        rect: {x: {anchor: 0}, y: {anchor: 0}, offset: [24, 24]}
        fit: {}
        layout: {flow: horizontal, spacing: [12, 0]}
        children:
          - name: Hearts
            id: hearts
            prefab: prefabs/ui/pill.scene.yaml
            children:
              - name: Empty
                id: empty
                rect: {x: {size: 120}, y: {size: 40}}
                sprite: {image: art/heart.png, color: "#80a0a040"}
                tiled: {scale: 0.5}
                children:
                  - name: Full
                    id: full
                    rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                    sprite: {image: art/heart.png}
                    tiled: {scale: 0.5}
                    fill: {}
                    game.HeartBar: {}
          - name: Coins
            id: coins
            prefab: prefabs/ui/pill.scene.yaml
            children:
              - name: Icon
                id: icon-zsw
                rect: {x: {size: 36}, y: {size: 36}}
                sprite: {image: art/coin.png}
                region: {size: [72, 72]}
              - name: Count
                id: count-bcx
                rect: {x: {size: 84}, y: {size: 40}}
                text: {value: × 0, color: "#5a3034", size: 28, align: center, valign: middle}
                game.Readout: {shows: coins}
          - name: Gems
            id: gems
            prefab: prefabs/ui/pill.scene.yaml
            children:
              - name: Icon
                id: icon-nwb
                rect: {x: {size: 39}, y: {size: 36}}
                sprite: {image: art/gem.png}
              - name: Count
                id: count-mzj
                rect: {x: {size: 84}, y: {size: 40}}
                text: {value: 0 / 3, color: "#5a3034", size: 28, align: center, valign: middle}
                game.Readout: {shows: gems, total: true}

      # It takes no focus, which would take the keys from the fox.
      - name: Pause button
        id: pause-button
        rect: {x: {anchor: 1, size: 60}, y: {anchor: 0, size: 60}, offset: [-24, 24]}
        sprite: {image: art/pause.png}
        control: {focusable: false}
        button: {show: [pause], cancel: true, sound: sounds/click.wav}

      # Switch a menu on to see it.
      - name: Pause menu
        id: pause
        prefab: prefabs/ui/menu.scene.yaml
        active: false
        overrides:
          heading: {text: {value: Paused}}
          panel:
            children:
              - name: Resume
                id: resume
                prefab: prefabs/ui/first-button.scene.yaml
                text: {value: Resume}
                button: {hide: [pause], cancel: true}
              - name: Restart
                id: restart
                prefab: prefabs/ui/button.scene.yaml
                text: {value: Restart}
                trigger: {on: click, game: new, load: level.scene.yaml}
              - name: Quit to title
                id: quit-to-title-nrk
                prefab: prefabs/ui/button.scene.yaml
                text: {value: Quit to title}
                button: {load: title.scene.yaml}

      - name: Game over
        id: game-over
        prefab: prefabs/ui/menu.scene.yaml
        active: false
        overrides:
          heading: {text: {value: Out of hearts}}
          panel:
            children:
              - name: Try again
                id: try-again
                prefab: prefabs/ui/first-button.scene.yaml
                text: {value: Try again}
                trigger: {on: click, game: new, load: level.scene.yaml}
              - name: Quit to title
                id: quit-to-title-qmm
                prefab: prefabs/ui/button.scene.yaml
                text: {value: Quit to title}
                button: {load: title.scene.yaml}
