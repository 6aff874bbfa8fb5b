# The whole tavern: a room, and four menus that buttons switch on and off.
# To edit a menu, switch it on and Home off. A clear sprite with a border rounds a control's focus ring.
#
# Both canvases keep a square of 720 units in view, so an upright screen is 720 wide and any other 720 high.
# A grid with two wide cells then sets them side by side where there is room, and one above the other where not.
format: 1
entities:
  - name: Room
    id: room-qzz
    canvas: {scale: fitReferenceResolution, reference: [720, 720]}
    clip: {}
    children:
      - name: Wall
        id: wall
        rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
        sprite: {image: art/wall.png}
        tiled: {scale: 0.5}
      - name: Floor
        id: floor
        rect: {x: {stretch: [0, 1]}, y: {anchor: 1, size: 112}}
        sprite: {image: art/planks.png}
        tiled: {scale: 0.5}
      - name: Chimney
        id: chimney
        rect: {x: {anchor: 0.09, size: 300}, y: {stretch: [0, 1], pivot: 0, margin: -90}}
        children:
          - name: Bricks
            id: bricks
            rect: {x: {size: 210}, y: {stretch: [0, 1]}}
            sprite: {image: art/bricks.png}
            tiled: {scale: 0.5}
          - name: Hearth
            id: hearth-sxx
            rect: {x: {size: 300}, y: {anchor: 1, size: 290}}
            sprite: {image: art/hearth.png}
          - name: Fire
            id: fire
            rect: {x: {size: 110}, y: {anchor: 1, size: 100}, offset: [0, -28]}
            sprite: {image: art/flames.png}
            tween: {field: rect.y.size, to: 114, duration: 450ms}
            sound: {clip: sounds/hearth.wav, group: ambience, loop: true}
            children:
              - name: Light
                id: light-dqn
                rect: {x: {size: 560}, y: {size: 480}}
                sprite: {image: art/glow.png, color: "#ff902838"}
                opacity: {}
                tween: {field: opacity.value, to: 0.7, duration: 700ms}
              - name: Sparks
                id: sparks
                rect: {x: {size: 0}, y: {size: 0}}
                material: {blend: add}
                particles:
                  rate: 9
                  prewarm: true
                  lifetime: 1100ms
                  vary: 0.5
                  area: rectangle
                  extent: [70, 20]
                  spread: 40
                  speed: [50, 110]
                  size: [5, 9]
                  gradient: [{at: 0, color: $gold}, {at: 0.6, color: $flame}, {at: 1, color: "#f59e2b00"}]
      - name: Casks
        id: casks
        rect: {x: {anchor: 0.91, size: 300}, y: {anchor: 1, size: 290}, offset: [0, -90]}
        sprite: {image: art/cellar.png}
      - name: Window
        id: window
        rect: {x: {anchor: 0.91, size: 300}, y: {anchor: 0, size: 200}, offset: [0, 96]}
        children:
          - name: Glass
            id: glass
            rect: {}
            aspect: {ratio: 0.9}
            sprite: {image: art/window.png}
      - name: Beam
        id: beam
        rect: {x: {stretch: [0, 1]}, y: {anchor: 0, size: 28}}
        sprite: {image: art/planks.png}
        tiled: {scale: 0.5}
      - name: Lamp
        id: lamp-ktk
        rect: {x: {anchor: 0.04, size: 48}, y: {anchor: 0, size: 120}, offset: [0, 28]}
        sprite: {image: art/lamp.png}
        children:
          - name: Light
            id: light-mzz
            rect: {x: {size: 300}, y: {size: 300}, offset: [0, 34]}
            sprite: {image: art/glow.png, color: "#ffb04030"}
      - name: Lamp
        id: lamp-zqc
        rect: {x: {anchor: 0.96, size: 48}, y: {anchor: 0, size: 120}, offset: [0, 28]}
        sprite: {image: art/lamp.png}
        children:
          - name: Light
            id: light-ppc
            rect: {x: {size: 300}, y: {size: 300}, offset: [0, 34]}
            sprite: {image: art/glow.png, color: "#ffb04030"}

  - name: Menus
    id: menus
    canvas: {scale: fitReferenceResolution, reference: [720, 720], mirror: true}
    children:
      - name: Home
        id: home
        safeArea: {}
        layout: {padding: {bottom: 90}, spacing: [0, 16], align: center, valign: middle}
        opacity: {}
        animator:
          play: appear
          clips:
            - {name: appear, tracks: [{field: opacity.value, keys: [{at: 0s, value: 0, ease: out}, {at: 300ms, value: 1}]}]}
        children:
          - name: Sign
            id: sign
            rect: {x: {size: 420}}
            fit: {width: false}
            sprite: {}
            layout: {padding: {left: 32, top: 32, right: 32, bottom: 36}, spacing: [0, 6], expandX: true}
            style: {name: frame}
            children:
              - name: Title
                id: title-hph
                fit: {width: false}
                text: {key: home.title, size: 52, color: $gold, align: center}
                textOutline: {width: 3, color: $rust}
                textShadow: {offset: [0, 6]}
              - name: Greeting
                id: greeting
                rect: {y: {size: 34}}
                text: {key: home.welcome, size: 23, color: $sand, align: center, valign: middle, wrap: false, overflow: ellipsis}
          - name: Inventory
            id: inventory-skv
            rect: {x: {size: 320}, y: {size: 64}}
            sprite: {color: $go}
            text: {key: inventory.title}
            button: {show: [inventory], hide: [home], sound: sounds/click.wav}
            control: {autofocus: true}
            style: {name: button}
          - name: Settings
            id: settings-bdg
            rect: {x: {size: 320}, y: {size: 64}}
            sprite: {}
            text: {key: settings.title}
            button: {show: [settings], hide: [home], sound: sounds/click.wav}
            style: {name: button}
          - name: Leave
            id: leave-jjn
            rect: {x: {size: 320}, y: {size: 64}}
            sprite: {}
            text: {key: leave.go}
            button: {show: [leave], cancel: true, sound: sounds/click.wav}
            style: {name: button}

      - name: Settings
        id: settings
        active: false
        safeArea: {}
        layout: {padding: {bottom: 48}, align: center, valign: middle}
        children:
          - name: Panel
            id: panel-mqh
            # As wide as there is room for, up to 1000, and as high as its cards, which scroll if they must.
            layoutItem: {minWidth: 560, preferredWidth: 1000}
            fit: {width: false}
            sprite: {}
            layout: {padding: {left: 32, top: 28, right: 32, bottom: 32}, spacing: [0, 14], expandX: true}
            style: {name: frame}
            children:
              - name: Header
                id: header-zdw
                rect: {y: {size: 60}}
                layout: {flow: horizontal, spacing: [16, 0], valign: middle}
                children:
                  - name: Title
                    id: title-mcr
                    rect: {x: {stretch: [0, 1]}, y: {size: 60}}
                    text: {key: settings.title, size: 40, color: $gold, valign: middle, padding: [8, 0], wrap: false, overflow: shrink}
                    textShadow: {offset: [0, 3]}
                  - name: Back
                    id: back-hxm
                    rect: {x: {size: 160}, y: {size: 56}}
                    sprite: {}
                    text: {key: back, size: 24}
                    button: {hide: [settings], show: [home], cancel: true, sound: sounds/click.wav}
                    style: {name: button}
              - name: Cards
                id: cards
                fit: {width: false}
                scroll: {barColor: $bar}
                layout: {flow: grid, cell: [420, 216], spacing: [14, 14], expandX: true}
                children:
                  - name: Guest
                    id: guest
                    sprite: {}
                    layout: {padding: {left: 24, top: 14, right: 24, bottom: 14}, spacing: [0, 8], expandX: true}
                    style: {name: card}
                    children:
                      - name: Heading
                        id: heading-sjf
                        rect: {y: {size: 40}}
                        text: {key: settings.guest}
                        style: {name: heading}
                      - name: Language
                        id: language-dkv
                        rect: {y: {size: 56}}
                        layout: {flow: horizontal, spacing: [12, 0], valign: middle}
                        children:
                          - name: Label
                            id: label-dfb
                            rect: {x: {size: 130}, y: {size: 48}}
                            text: {key: settings.language}
                            style: {name: label}
                          - name: Dropdown
                            id: language
                            rect: {x: {stretch: [0, 1]}, y: {size: 50}}
                            sprite: {}
                            text: {wrap: false}
                            control: {autofocus: true}
                            dropdown:
                              # In the order of the project's languages, each by its own name.
                              options: [{value: English}, {value: Deutsch}, {value: עברית}]
                              listColor: $well
                              highlightColor: $wood
                            style: {name: field}
                            children:
                              - name: Arrow
                                id: arrow
                                rect: {x: {anchor: 1, size: 20}, y: {size: 20}, offset: [-14, 0]}
                                sprite: {image: art/chevron.png, color: $amber}
                      - name: Name
                        id: name
                        rect: {y: {size: 56}}
                        layout: {flow: horizontal, spacing: [12, 0], valign: middle}
                        children:
                          - name: Label
                            id: label-kqx
                            rect: {x: {size: 130}, y: {size: 48}}
                            text: {key: settings.name}
                            style: {name: label}
                          - name: Input
                            id: guest-name
                            rect: {x: {stretch: [0, 1]}, y: {size: 50}}
                            sprite: {}
                            text: {key: settings.yourName}
                            textInput: {maxLength: 32, keysColor: $well, highlightColor: $wood}
                            style: {name: field}

                  - name: Sound
                    id: sound
                    sprite: {}
                    layout: {padding: {left: 24, top: 14, right: 24, bottom: 14}, spacing: [0, 8], expandX: true}
                    style: {name: card}
                    children:
                      - name: Heading
                        id: heading-wwg
                        rect: {y: {size: 40}}
                        text: {key: settings.sound}
                        style: {name: heading}
                      - name: Hearth
                        id: hearth-cgd
                        rect: {y: {size: 56}}
                        layout: {flow: horizontal, spacing: [12, 0], valign: middle}
                        children:
                          - name: Label
                            id: label-tzc
                            rect: {x: {size: 130}, y: {size: 48}}
                            text: {key: settings.hearth}
                            style: {name: label}
                          - name: Slider
                            id: ambience
                            rect: {x: {stretch: [0, 1]}, y: {size: 44}}
                            sprite: {color: "#00000000"}
                            border: {radius: 12}
                            slider: {value: 0.4, step: 0.05, fill: ambience-fill, handle: ambience-handle}
                            game.Volume: {group: ambience}
                            children:
                              - name: Track
                                id: track-hcr
                                rect: {x: {stretch: [0, 1], margin: -36}, y: {size: 12}}
                                sprite: {color: $well}
                                border: {radius: 6}
                                children:
                                  - name: Fill
                                    id: ambience-fill
                                    rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                                    sprite: {color: $flame}
                                    border: {radius: 6}
                                  - name: Handle
                                    id: ambience-handle
                                    rect: {x: {size: 30}, y: {size: 30}}
                                    sprite: {}
                                    style: {name: handle}
                      - name: Effects
                        id: effects-bxx
                        rect: {y: {size: 56}}
                        layout: {flow: horizontal, spacing: [12, 0], valign: middle}
                        children:
                          - name: Label
                            id: label-krz
                            rect: {x: {size: 130}, y: {size: 48}}
                            text: {key: settings.effects}
                            style: {name: label}
                          - name: Slider
                            id: effects
                            rect: {x: {stretch: [0, 1]}, y: {size: 44}}
                            sprite: {color: "#00000000"}
                            border: {radius: 12}
                            slider: {value: 0.6, step: 0.05, fill: effects-fill, handle: effects-handle}
                            game.Volume: {group: effects}
                            children:
                              - name: Track
                                id: track-ssd
                                rect: {x: {stretch: [0, 1], margin: -36}, y: {size: 12}}
                                sprite: {color: $well}
                                border: {radius: 6}
                                children:
                                  - name: Fill
                                    id: effects-fill
                                    rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                                    sprite: {color: $flame}
                                    border: {radius: 6}
                                  - name: Handle
                                    id: effects-handle
                                    rect: {x: {size: 30}, y: {size: 30}}
                                    sprite: {}
                                    style: {name: handle}

                  # A toggle that is also a button switches an entity with no code.
                  - name: Room
                    id: room-fpn
                    sprite: {}
                    layout: {padding: {left: 24, top: 14, right: 24, bottom: 14}, spacing: [0, 8], expandX: true}
                    style: {name: card}
                    children:
                      - name: Heading
                        id: heading-trq
                        rect: {y: {size: 40}}
                        text: {key: settings.room}
                        style: {name: heading}
                      - name: Fire
                        id: fire-vct
                        rect: {y: {size: 56}}
                        sprite: {color: "#00000000"}
                        border: {radius: 12}
                        toggle: {on: true, mark: fire-mark}
                        button: {toggle: [fire], sound: sounds/click.wav}
                        text: {key: settings.fire, padding: [50, 0]}
                        style: {name: label}
                        children:
                          - name: Box
                            id: box-kgv
                            rect: {x: {anchor: 0, size: 32}, y: {size: 32}, offset: [4, 0]}
                            sprite: {color: $well}
                            border: {radius: 8, width: 2, color: $lightWood}
                            children:
                              - name: Mark
                                id: fire-mark
                                rect: {x: {size: 20}, y: {size: 20}}
                                sprite: {image: art/tick.png, color: $gold}
                      - name: Hints
                        id: hints-zbg
                        rect: {y: {size: 56}}
                        sprite: {color: "#00000000"}
                        border: {radius: 12}
                        toggle: {on: true, mark: hints-mark}
                        button: {toggle: [hints], sound: sounds/click.wav}
                        text: {key: settings.hints, padding: [50, 0]}
                        style: {name: label}
                        children:
                          - name: Box
                            id: box-fxp
                            rect: {x: {anchor: 0, size: 32}, y: {size: 32}, offset: [4, 0]}
                            sprite: {color: $well}
                            border: {radius: 8, width: 2, color: $lightWood}
                            children:
                              - name: Mark
                                id: hints-mark
                                rect: {x: {size: 20}, y: {size: 20}}
                                sprite: {image: art/tick.png, color: $gold}

                  - name: Pack
                    id: pack
                    sprite: {}
                    layout: {padding: {left: 24, top: 14, right: 24, bottom: 14}, spacing: [0, 8], expandX: true}
                    radioGroup: {}
                    style: {name: card}
                    children:
                      - name: Heading
                        id: heading-mmv
                        rect: {y: {size: 40}}
                        text: {key: settings.pack}
                        style: {name: heading}
                      - name: Satchel
                        id: satchel
                        rect: {y: {size: 40}}
                        sprite: {color: "#00000000"}
                        border: {radius: 12}
                        toggle: {mark: satchel-mark}
                        game.Pack: {capacity: 25}
                        text: {key: settings.satchel, args: ["25"], padding: [50, 0]}
                        style: {name: label}
                        children:
                          - name: Ring
                            id: ring-qbr
                            rect: {x: {anchor: 0, size: 32}, y: {size: 32}, offset: [4, 0]}
                            sprite: {color: $well}
                            border: {radius: 16, width: 2, color: $lightWood}
                            children:
                              - name: Mark
                                id: satchel-mark
                                rect: {x: {size: 16}, y: {size: 16}}
                                sprite: {color: $gold}
                                border: {radius: 8}
                      - name: Rucksack
                        id: rucksack
                        rect: {y: {size: 40}}
                        sprite: {color: "#00000000"}
                        border: {radius: 12}
                        toggle: {on: true, mark: rucksack-mark}
                        game.Pack: {capacity: 40}
                        text: {key: settings.rucksack, args: ["40"], padding: [50, 0]}
                        style: {name: label}
                        children:
                          - name: Ring
                            id: ring-fqd
                            rect: {x: {anchor: 0, size: 32}, y: {size: 32}, offset: [4, 0]}
                            sprite: {color: $well}
                            border: {radius: 16, width: 2, color: $lightWood}
                            children:
                              - name: Mark
                                id: rucksack-mark
                                rect: {x: {size: 16}, y: {size: 16}}
                                sprite: {color: $gold}
                                border: {radius: 8}
                      - name: Mule
                        id: mule
                        rect: {y: {size: 40}}
                        sprite: {color: "#00000000"}
                        border: {radius: 12}
                        toggle: {mark: mule-mark}
                        game.Pack: {capacity: 90}
                        text: {key: settings.mule, args: ["90"], padding: [50, 0]}
                        style: {name: label}
                        children:
                          - name: Ring
                            id: ring-bbh
                            rect: {x: {anchor: 0, size: 32}, y: {size: 32}, offset: [4, 0]}
                            sprite: {color: $well}
                            border: {radius: 16, width: 2, color: $lightWood}
                            children:
                              - name: Mark
                                id: mule-mark
                                rect: {x: {size: 16}, y: {size: 16}}
                                sprite: {color: $gold}
                                border: {radius: 8}

      - name: Inventory
        id: inventory
        active: false
        safeArea: {}
        layout: {padding: {bottom: 48}, align: center, valign: middle}
        children:
          - name: Panel
            id: panel-rcc
            layoutItem: {minWidth: 560, preferredWidth: 1060, minHeight: 560, preferredHeight: 1160}
            sprite: {}
            layout: {padding: {left: 32, top: 28, right: 32, bottom: 30}, spacing: [0, 14], expandX: true}
            style: {name: frame}
            children:
              - name: Header
                id: header-rvg
                rect: {y: {size: 60}}
                layout: {flow: horizontal, spacing: [16, 0], valign: middle}
                children:
                  - name: Title
                    id: title-qnw
                    rect: {x: {stretch: [0, 1]}, y: {size: 60}}
                    text: {key: inventory.title, size: 40, color: $gold, valign: middle, padding: [8, 0], wrap: false, overflow: shrink}
                    textShadow: {offset: [0, 3]}
                  - name: Back
                    id: back-dpn
                    rect: {x: {size: 160}, y: {size: 56}}
                    sprite: {}
                    text: {key: back, size: 24}
                    button: {hide: [inventory], show: [home], cancel: true, sound: sounds/click.wav}
                    style: {name: button}
              - name: Halves
                id: halves
                layoutItem: {flexibleHeight: 1}
                scroll: {barColor: $bar}
                layout: {flow: grid, cell: [420, 336], spacing: [14, 14], expandX: true, expandY: true}
                children:
                  - name: Slots
                    id: slots
                    sprite: {color: $well}
                    border: {radius: 14, width: 1.5, color: $darkWood}
                    scroll: {barColor: $bar}
                    # Unless it is a control, it keeps the keys from Back once it has scrolled under the header.
                    control: {focusable: false, hoverColor: "#00000000", pressedColor: "#00000000"}
                    layout: {flow: grid, cell: [104, 104], spacing: [11, 11], padding: {left: 14, top: 16, right: 18, bottom: 16}, align: center}
                    children:
                      - name: Ale
                        id: ale
                        rect: {}
                        sprite: {image: art/items/ale.png}
                        text: {value: "3", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {autofocus: true}
                        game.Item: {key: ale, count: 3, weight: 0.5, quality: 0.8, usable: true}
                        style: {name: slot}
                      - name: Bread
                        id: bread
                        rect: {}
                        sprite: {image: art/items/bread.png}
                        text: {value: "2", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: bread, count: 2, weight: 0.5, quality: 0.6, usable: true}
                        style: {name: slot}
                      - name: Cheese
                        id: cheese
                        rect: {}
                        sprite: {image: art/items/cheese.png}
                        text: {value: "4", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: cheese, count: 4, weight: 0.5, quality: 0.9, usable: true}
                        style: {name: slot}
                      - name: Sword
                        id: sword
                        rect: {}
                        sprite: {image: art/items/sword.png}
                        control: {}
                        game.Item: {key: sword, weight: 3, quality: 0.7}
                        style: {name: slot}
                      - name: Shield
                        id: shield
                        rect: {}
                        sprite: {image: art/items/shield.png}
                        control: {}
                        game.Item: {key: shield, weight: 4, quality: 0.45}
                        style: {name: slot}
                      - name: Cure
                        id: cure
                        rect: {}
                        sprite: {image: art/items/cure.png}
                        text: {value: "5", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: cure, count: 5, weight: 0.2, quality: 1, usable: true}
                        style: {name: slot}
                      - name: Tonic
                        id: tonic
                        rect: {}
                        sprite: {image: art/items/tonic.png}
                        text: {value: "2", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: tonic, count: 2, weight: 0.2, quality: 0.85, usable: true}
                        style: {name: slot}
                      - name: Map
                        id: map
                        rect: {}
                        sprite: {image: art/items/map.png}
                        control: {}
                        game.Item: {key: map, weight: 0.1, quality: 0.3}
                        style: {name: slot}
                      - name: Key
                        id: key
                        rect: {}
                        sprite: {image: art/items/key.png}
                        control: {}
                        game.Item: {key: key, weight: 0.1, quality: 0.95}
                        style: {name: slot}
                      - name: Apple
                        id: apple
                        rect: {}
                        sprite: {image: art/items/apple.png}
                        text: {value: "6", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: apple, count: 6, weight: 0.1, quality: 0.75, usable: true}
                        style: {name: slot}
                      - name: Ham
                        id: ham
                        rect: {}
                        sprite: {image: art/items/ham.png}
                        text: {value: "1", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: ham, weight: 2, quality: 0.9, usable: true}
                        style: {name: slot}
                      - name: Wine
                        id: wine
                        rect: {}
                        sprite: {image: art/items/wine.png}
                        text: {value: "2", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: wine, count: 2, weight: 1, quality: 1, usable: true}
                        style: {name: slot}
                      - name: Candle
                        id: candle
                        rect: {}
                        sprite: {image: art/items/candle.png}
                        text: {value: "8", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: candle, count: 8, weight: 0.1, quality: 1, usable: true}
                        style: {name: slot}
                      - name: Purse
                        id: purse
                        rect: {}
                        sprite: {image: art/items/purse.png}
                        control: {}
                        game.Item: {key: purse, weight: 0.5, quality: 0.55}
                        style: {name: slot}
                      - name: Trout
                        id: trout
                        rect: {}
                        sprite: {image: art/items/trout.png}
                        text: {value: "2", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: trout, count: 2, weight: 0.5, quality: 0.2, usable: true}
                        style: {name: slot}
                      - name: Pie
                        id: pie
                        rect: {}
                        sprite: {image: art/items/pie.png}
                        text: {value: "1", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: pie, weight: 0.5, quality: 0.95, usable: true}
                        style: {name: slot}
                      - name: Honey
                        id: honey
                        rect: {}
                        sprite: {image: art/items/honey.png}
                        text: {value: "3", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: honey, count: 3, weight: 0.3, quality: 1, usable: true}
                        style: {name: slot}
                      - name: Mushroom
                        id: mushroom
                        rect: {}
                        sprite: {image: art/items/mushroom.png}
                        text: {value: "12", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: mushroom, count: 12, weight: 0.1, quality: 0.65, usable: true}
                        style: {name: slot}
                      - name: Carrot
                        id: carrot
                        rect: {}
                        sprite: {image: art/items/carrot.png}
                        text: {value: "7", size: 22, align: right, valign: bottom, padding: [9, 5]}
                        textOutline: {}
                        control: {}
                        game.Item: {key: carrot, count: 7, weight: 0.1, quality: 0.7, usable: true}
                        style: {name: slot}
                      - name: Ring
                        id: ring-sjz
                        rect: {}
                        sprite: {image: art/items/ring.png}
                        control: {}
                        game.Item: {key: ring, weight: 0.1, quality: 1}
                        style: {name: slot}

                  # The game fills this in for the item that has the focus.
                  - name: Details
                    id: details
                    sprite: {image: art/parchment.png}
                    nineSlice: {left: 32, top: 32, right: 32, bottom: 32, scale: 0.5}
                    tiled: {}
                    layout: {padding: {left: 32, top: 24, right: 32, bottom: 24}, spacing: [0, 10], expandX: true}
                    children:
                      - name: Summary
                        id: summary
                        layoutItem: {minHeight: 112, preferredHeight: 144}
                        layout: {flow: horizontal, spacing: [20, 0]}
                        children:
                          - name: Picture
                            id: picture
                            rect: {x: {size: 144}, y: {stretch: [0, 1]}}
                            aspect: {}
                            sprite: {color: "#dcb888"}
                            border: {radius: 72}
                            children:
                              - name: Gauge
                                id: item-gauge
                                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                                sprite: {color: "#4c9a55"}
                                border: {radius: 72}
                                fill: {amount: 0.8, direction: clockwise}
                              - name: Icon
                                id: item-icon
                                rect: {x: {stretch: [0, 1], margin: -20}, y: {stretch: [0, 1], margin: -20}}
                                sprite: {image: art/items/ale.png}
                                border: {radius: 62, width: 3, color: "#f7e3c1"}
                          - name: Facts
                            id: facts
                            rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                            layout: {spacing: [0, 4], valign: middle, expandX: true}
                            children:
                              - name: Name
                                id: item-name
                                rect: {x: {size: 160}, y: {size: 44}}
                                text: {key: items.ale.name, size: 32, color: $rust, valign: middle, wrap: false, overflow: shrink}
                              - name: Quality
                                id: item-quality
                                rect: {y: {size: 30}}
                                text: {key: inventory.quality, args: ["80"], size: 22, color: "#2a6b3c", valign: middle, wrap: false, overflow: shrink}
                              - name: Weight
                                id: item-weight
                                rect: {y: {size: 30}}
                                text: {key: inventory.weight, args: ["500"], size: 22, color: "#5a3034", valign: middle, wrap: false, overflow: shrink}
                      - name: About
                        id: item-about
                        layoutItem: {minHeight: 90, preferredHeight: 150, flexibleHeight: 1}
                        text: {key: items.ale.about, size: 25, color: "#45283c", valign: middle, lineSpacing: 1.15, overflow: shrink}
                      - name: Use
                        id: use
                        rect: {y: {size: 64}}
                        sprite: {color: $go}
                        text: {key: inventory.use}
                        button: {sound: sounds/chime.wav}
                        control: {focusColor: $rust, disabledOpacity: 0.55}
                        style: {name: button}

              - name: Load
                id: load-wcj
                rect: {y: {size: 32}}
                layout: {flow: horizontal, spacing: [16, 0], padding: {left: 8, right: 8}, valign: middle}
                children:
                  - name: Label
                    id: load-label
                    fit: {}
                    text: {key: inventory.load, args: ["23", "40"], size: 22, color: $cream, wrap: false}
                  - name: Bar
                    id: load
                    rect: {x: {stretch: [0, 1]}, y: {size: 24}}
                    sprite: {color: $well}
                    border: {radius: 12, width: 1.5, color: $darkWood}
                    progress: {value: 0.585, fill: load-fill}
                    children:
                      - name: Fill
                        id: load-fill
                        rect: {x: {stretch: [0, 1], margin: -8}, y: {stretch: [0, 1], margin: -8}}
                        sprite: {color: $flame}
                        border: {radius: 8}

      # Being interactable, it keeps the pointer and the focus from what is behind.
      - name: Leave
        id: leave
        active: false
        rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
        sprite: {color: "#140a10c0"}
        interactable: {}
        children:
          - name: Panel
            id: panel-fqq
            rect: {x: {size: 520}}
            fit: {width: false}
            sprite: {}
            layout: {padding: {left: 44, top: 44, right: 44, bottom: 40}, spacing: [0, 28], expandX: true}
            style: {name: frame}
            children:
              - name: Question
                id: question
                fit: {width: false}
                text: {key: leave.question, markup: true, size: 28, color: $cream, align: center, lineSpacing: 1.15}
                typewriter: {speed: 70}
              - name: Answers
                id: answers
                rect: {y: {size: 64}}
                layout: {flow: horizontal, spacing: [16, 0], expandX: true}
                children:
                  - name: Stay
                    id: stay
                    rect: {y: {size: 64}}
                    sprite: {color: $go}
                    text: {key: leave.stay}
                    button: {hide: [leave], cancel: true, sound: sounds/click.wav}
                    control: {autofocus: true}
                    style: {name: button}
                  - name: Go
                    id: go
                    rect: {y: {size: 64}}
                    sprite: {color: $stop}
                    text: {key: leave.go}
                    button: {quit: true}
                    style: {name: button}

      - name: Hints
        id: hints
        safeArea: {}
        opacity: {value: 0.85}
        children:
          - name: Keys
            id: keys
            rect: {y: {anchor: 1}}
            fit: {maxWidth: 680}
            sprite: {color: $well}
            border: {radius: 20}
            text: {key: hints, size: 20, color: $sand, align: center, padding: [22, 7]}
