# The entities that the Add menu offers, by section. $SCREEN is the size of the project's window.
# A reference to a part of the same entity is @ and that part's name.
# An entity leaves to its style whatever that gives. If the theme has no such style, it keeps the look that it has here.
x-label: &label {size: 22, valign: middle, overflow: shrink, wrap: false}
x-field: &field {color: "#141a26"}
x-edge: &edge {radius: 8, width: 1.5, color: "#46536e"}

world:
  - {name: Empty}
  - {name: Sprite, sprite: {}}
  - {name: Text, text: {value: Text, size: 32, align: center, valign: middle}}
  - {name: Camera, camera: {}}
  - {name: Sound, sound: {}}

level:
  - {name: Tile Layer, tilemap: {}}
  - {name: Rectangle, shape: {}}
  - {name: Circle, shape: {kind: circle}}
  - {name: Polygon, shape: {kind: polygon, points: [[0, -60], [60, 40], [-60, 40]]}}
  - {name: Path, shape: {kind: path, points: [[-100, 30], [0, -30], [100, 30]]}}

play:
  - name: Platform Player
    sprite: {color: "#5aa2ff", size: [24, 32]}
    shape: {size: [24, 32]}
    character: {gravity: 2000, maxFall: 900, layer: player}
    platformer: {flip: true}
  - name: Top-down Player
    sprite: {color: "#5aa2ff", size: [24, 24]}
    shape: {kind: circle, size: [24, 24]}
    character: {layer: player}
    topDown: {flip: true}
  - {name: Block, sprite: {color: "#6b7590", size: [160, 32]}, shape: {size: [160, 32]}, collider: {}}
  - {name: Slope, shape: {kind: polygon, points: [[-60, 0], [60, -60], [60, 0]]}, collider: {}}
  - {name: Ledge, sprite: {color: "#d9a441", size: [120, 12]}, shape: {size: [120, 12]}, collider: {oneWay: true}}
  - name: Moving Platform
    children:
      - &route {name: Route, shape: {kind: path, points: [[0, 0], [160, 0]]}}
      - name: Platform
        sprite: {color: "#d9a441", size: [96, 12]}
        shape: {size: [96, 12]}
        collider: {oneWay: true}
        patrol: {route: "@Route", wait: 500ms, smooth: true}
  - name: Patrol
    children:
      - *route
      - name: Guard
        sprite: {color: "#e5534b", size: [24, 24]}
        shape: {size: [24, 24]}
        character: {gravity: 2000, layer: enemies}
        patrol: {route: "@Route", speed: 60, flip: true}
  - name: Chaser
    sprite: {color: "#e5534b", size: [14, 14]}
    shape: {kind: circle, size: [14, 14]}
    character: {layer: enemies}
    chase: {flip: true}
  - name: Coin
    sprite: {color: "#ffd24d", size: [16, 16]}
    border: {radius: 8}
    shape: {kind: circle, size: [16, 16]}
    collider: &senses {sensor: true, mask: [player]}
    trigger: {vanish: true}
    saved: {}
  - name: Door
    sprite: {color: "#9a6bd9", size: [28, 44]}
    shape: {size: [28, 44]}
    collider: *senses
    trigger: {}
    door: {}
  - {name: Sensor, shape: {}, collider: *senses, trigger: {}}
  - name: Pause Menu
    canvas: {scale: fitReferenceResolution, reference: $SCREEN}
    realTime: {}
    trigger: {on: action, action: pause, show: ["@Menu"]}
    children:
      - name: Menu
        active: false
        rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
        sprite: {color: "#0b101ab0"}
        interactable: {}
        pause: {}
        children:
          - name: Title
            rect: {x: {size: 320}, y: {size: 88}, offset: [0, -100]}
            text: {value: Paused, size: 56, align: center, valign: middle, overflow: shrink, wrap: false}
            style: {name: title}
          - name: Resume
            rect: {x: {size: 240}, y: {size: 52}}
            sprite: &blue {color: "#3d7fd9"}
            border: {radius: 10}
            text: {value: Resume, size: 24, align: center, valign: middle, padding: [12, 0], overflow: shrink}
            button: {hide: ["@Menu"], cancel: true}
            control: {autofocus: true}
            style: {name: button}
          - name: Quit
            rect: {x: {size: 240}, y: {size: 52}, offset: [0, 64]}
            sprite: *blue
            border: {radius: 10}
            text: {value: Quit, size: 24, align: center, valign: middle, padding: [12, 0], overflow: shrink}
            button: {quit: true}
            style: {name: button}

effects:
  - name: Fire
    particles:
      rate: 70
      prewarm: true
      lifetime: 800ms
      vary: 0.4
      area: circle
      extent: [22, 10]
      spread: 24
      speed: [50, 110]
      size: [26, 38]
      sizeCurve: [[0, 0.7], [0.2, 1], [1, 0.25]]
      gradient: &flame [{at: 0, color: "#ffe08a00"}, {at: 0.12, color: "#ffa23090"}, {at: 0.5, color: "#ff4a1480"}, {at: 1, color: "#b3200000"}]
    material: &glow {blend: add}
    unlit: {}
  - name: Smoke
    particles:
      rate: 14
      prewarm: true
      lifetime: 3s
      vary: 0.3
      area: circle
      extent: [16, 8]
      spread: 30
      speed: [30, 60]
      gravity: [8, 0]
      size: [56, 84]
      sizeCurve: [[0, 0.35], [1, 1.4]]
      gradient: [{at: 0, color: "#9aa0aa00"}, {at: 0.15, color: "#9aa0aa80"}, {at: 1, color: "#6a707a00"}]
  - &sparks
    name: Sparks
    particles:
      rate: 24
      prewarm: true
      lifetime: 900ms
      vary: 0.5
      spread: 70
      speed: [120, 280]
      gravity: [0, 420]
      drag: 0.8
      streak: 0.04
      size: [4, 6]
      gradient: &embers [{at: 0, color: "#fff3c4"}, {at: 0.5, color: "#ffae3d"}, {at: 1, color: "#ff4d0000"}]
    material: *glow
    unlit: {}
  - name: Explosion
    particles:
      rate: 0
      burst: 80
      lifetime: 700ms
      vary: 0.5
      speed: [80, 420]
      drag: 4
      size: [18, 40]
      sizeCurve: [[0, 1], [1, 0.3]]
      gradient: *embers
    material: *glow
    unlit: {}
  - name: Rain
    particles:
      rate: 260
      prewarm: true
      lifetime: 1s
      area: rectangle
      extent: $SCREEN
      direction: 100
      spread: 2
      speed: [600, 800]
      streak: 0.035
      size: [3, 4]
      gradient: [{at: 0, color: "#b8d4ff00"}, {at: 0.1, color: "#b8d4ffa0"}, {at: 0.8, color: "#b8d4ffa0"}, {at: 1, color: "#b8d4ff00"}]
  - {name: Darkness, ambient: {color: "#1c2033"}}
  - {name: Light, light: {radius: 300}}
  - {name: Spotlight, light: {radius: 420, angle: 50}}
  - name: Torch
    light: {radius: 380, color: "#ffc48a", intensity: 1.1, flicker: 0.25}
    particles:
      rate: 50
      prewarm: true
      lifetime: 550ms
      vary: 0.4
      area: circle
      extent: [10, 4]
      spread: 24
      speed: [40, 80]
      size: [16, 24]
      sizeCurve: [[0, 0.7], [0.2, 1], [1, 0.25]]
      gradient: *flame
    material: *glow
    children:
      - {name: Handle, transform: {position: [0, 24]}, sprite: {color: "#7a5230", size: [8, 40]}}
      - *sparks
  - {name: Pillar, sprite: {color: "#6b7590", size: [48, 48]}, shape: {size: [48, 48]}, occluder: {}}
  - name: Hit Flash
    sprite: {color: "#e5534b", size: [48, 48]}
    material: {effect: flash, uniforms: {Amount: 0}}
    animator:
      clips:
        - name: hit
          tracks:
            - {field: material.uniforms.Amount, keys: [{at: 0s, value: 1, ease: in}, {at: 250ms, value: 0}]}
    trigger: {on: action, action: jump, play: hit}
  - name: Bobbing Sprite
    animator:
      play: bob
      clips:
        - name: bob
          loop: pingPong
          tracks:
            - {target: "@Body", field: transform.position, keys: [{at: 0s, value: [0, 0], ease: inOut}, {at: 700ms, value: [0, -16]}]}
    children:
      - {name: Body, sprite: {color: "#ffd24d", size: [32, 32]}, border: {radius: 16}}

elements:
  - {name: Canvas, canvas: {scale: fitReferenceResolution, reference: $SCREEN}}
  - {name: Panel, rect: {x: {size: 400}, y: {size: 300}}, sprite: {color: "#1c2433e0"}, border: {radius: 16}, style: {name: panel}}
  - {name: Image, rect: {}, sprite: {}}
  - {name: Title, rect: {x: {size: 320}, y: {size: 88}}, text: {value: Title, size: 56, align: center, valign: middle, overflow: shrink, wrap: false}, style: {name: title}}
  - {name: Label, rect: {x: {size: 320}, y: {size: 56}}, text: {value: Label, size: 32, align: center, valign: middle}, style: {name: label}}
  - name: Dialogue
    rect: {x: {stretch: [0, 1], margin: -160}, y: {anchor: 1, size: 150}, offset: [0, -32]}
    sprite: {color: "#1c2433e0"}
    border: {radius: 16}
    text: {value: "It is dark in here. Take the [color=#ffc24d][wave]torch[/wave][/color] with you.", markup: true, size: 28, padding: [28, 22]}
    typewriter: {}
    style: {name: panel}
  - {name: Container, rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}}

groups:
  - {name: Column, rect: {x: {size: 320}, y: {size: 320}}, layout: {spacing: [0, 12], expandX: true}}
  - {name: Row, rect: {x: {size: 480}, y: {size: 56}}, layout: {flow: horizontal, spacing: [12, 0], valign: middle}}
  - {name: Grid, rect: {x: {size: 424}, y: {size: 316}}, layout: {flow: grid, spacing: [8, 8]}}
  - name: Scroll View
    rect: {x: {size: 320}, y: {size: 240}}
    sprite: *field
    border: *edge
    scroll: {}
    style: {name: field}
    layout: {padding: {left: 16, top: 16, right: 20, bottom: 16}, spacing: [0, 8], expandX: true}
    children:
      - name: Text
        fit: {width: false}
        text:
          value: Elements that you add here are stacked in a column. Once they no longer fit, the player can scroll them, by the wheel, by dragging, or by moving the focus.
          size: 26
        style: &caption {name: caption}

widgets:
  - name: Button
    rect: {x: {size: 240}, y: {size: 52}}
    sprite: {color: "#3d7fd9"}
    border: {radius: 10}
    text: {value: Button, size: 24, align: center, valign: middle, padding: [12, 0], overflow: shrink}
    button: {}
    style: {name: button}
  - name: Toggle
    rect: {x: {size: 240}, y: {size: 40}}
    toggle: {on: true, mark: "@Mark"}
    style: &control {name: control}
    children:
      - name: Box
        rect: &box {x: {anchor: 0, size: 28}, y: {size: 28}, offset: [4, 0]}
        sprite: *field
        border: {radius: 7, width: 2, color: "#7f8fb0"}
        style: {name: box}
        children:
          - {name: Mark, rect: &mark {x: {size: 16}, y: {size: 16}}, sprite: {color: "#5aa2ff"}, border: {radius: 3}, style: &marked {name: mark}}
      - {name: Label, rect: &beside {x: {stretch: [0, 1], pivot: 1, margin: -44}, y: {stretch: [0, 1]}}, text: {value: Toggle, <<: *label}, style: *caption}
  - name: Radio Group
    rect: {x: {size: 240}}
    layout: {expandX: true}
    fit: {width: false}
    radioGroup: {}
    children:
      - name: First
        rect: {y: {size: 40}}
        toggle: {on: true, mark: "@Mark"}
        style: *control
        children:
          - &ring
            name: Ring
            rect: *box
            sprite: *field
            border: {radius: 14, width: 2, color: "#7f8fb0"}
            style: {name: box}
            children:
              - {name: Mark, rect: *mark, sprite: {color: "#5aa2ff"}, border: {radius: 8}, style: *marked}
          - {name: Label, rect: *beside, text: {value: First, <<: *label}, style: *caption}
      - name: Second
        rect: {y: {size: 40}}
        toggle: {mark: "@Mark"}
        style: *control
        children:
          - *ring
          - {name: Label, rect: *beside, text: {value: Second, <<: *label}, style: *caption}
  - name: Slider
    rect: {x: {size: 280}, y: {size: 40}}
    slider: {value: 0.5, fill: "@Fill", handle: "@Handle"}
    style: *control
    children:
      - name: Track
        rect: {x: {stretch: [0, 1], margin: -28}, y: {size: 8}}
        sprite: {color: "#46536e"}
        border: {radius: 4}
        style: {name: track}
        children:
          - {name: Fill, rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}, sprite: {color: "#5aa2ff"}, border: {radius: 4}, style: *marked}
          - {name: Handle, rect: {x: {size: 24}, y: {size: 24}}, sprite: {color: "#e8eefa"}, border: {radius: 12}, style: {name: handle}}
  - name: Progress Bar
    rect: {x: {size: 280}, y: {size: 24}}
    sprite: *field
    border: {radius: 12, width: 1.5, color: "#46536e"}
    progress: {value: 0.6, fill: "@Fill"}
    style: {name: box}
    children:
      - {name: Fill, rect: {x: {stretch: [0, 1], margin: -8}, y: {stretch: [0, 1], margin: -8}}, sprite: {color: "#4cc27a"}, border: {radius: 8}, style: *marked}
  - name: Dropdown
    rect: {x: {size: 280}, y: {size: 48}}
    sprite: {color: "#2a3448"}
    border: *edge
    text: {padding: [16, 0], <<: *label}
    dropdown: {options: [{value: First}, {value: Second}, {value: Third}]}
    style: {name: field}
    children:
      - {name: Arrow, rect: {x: {anchor: 1, size: 40}, y: {stretch: [0, 1]}}, text: {value: ▼, size: 12, color: "#aab6cf", align: center, valign: middle}, style: {name: hint}}
  - name: Text Input
    rect: {x: {size: 280}, y: {size: 48}}
    sprite: *field
    border: *edge
    text: {value: Type here, size: 22, valign: middle, padding: [16, 0]}
    textInput: {}
    style: {name: field}
