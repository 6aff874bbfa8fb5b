# The ending. Its figures are examples, which the game replaces with those of the run.
# The view is centred on x = 0, with the ground at y = 600.
format: 1

x-props:
  oak: &oak {sprite: {image: art/oak.png, size: [280, 340], pivot: [0.5, 1]}}
  maple: &maple {sprite: {image: art/maple.png, size: [238, 289], pivot: [0.5, 1]}}
  bush: &bush {sprite: {image: art/bush.png, size: [140, 64], pivot: [0.5, 1]}}
  flowers: &flowers {sprite: {image: art/flowers.png, size: [70, 45], pivot: [0.5, 1]}}
  foxgloves: &foxgloves {sprite: {image: art/foxgloves.png, size: [81, 108], pivot: [0.5, 1]}}

x-menus:
  button: &button
    rect: {x: {size: 280}, y: {size: 64}}
    sprite: {image: art/menu-button.png, color: "#b07a56"}
    nineSlice: {left: 48, top: 48, right: 48, bottom: 56, scale: 0.5}
    border: {radius: 20}
    control: {focusColor: "#5a3034"}
  first-button: &first-button
    <<: *button
    sprite: {image: art/menu-button.png, color: "#4c9a55"}
    control: {focusColor: "#5a3034", autofocus: true}
  label: &label {size: 28, align: center, valign: middle}

entities:
  - name: Camera
    transform: {position: [0, 360]}
    camera: {height: 720, background: "#58aecb"}

  - name: Music
    sound: {clip: sounds/tune.wav, group: music, loop: true, volume: 0.7}

  - name: Backdrop
    children:
      - {name: Sky, sprite: {image: art/sky.png, size: [1920, 720], pivot: [0.5, 0]}}
      - {name: Sun, transform: {position: [-330, 300]}, sprite: {image: art/sun.png, size: [300, 300]}}
      - name: Clouds
        tween: {field: transform.position.x, to: 90, duration: 20s}
        children:
          - {name: Cloud, transform: {position: [-520, 110]}, sprite: {image: art/cloud.png, size: [220, 82]}}
          - {name: Cloud, transform: {position: [440, 90]}, sprite: {image: art/cloud.png, size: [160, 58], flipX: true}}
      - {name: Mountains, transform: {position: [0, 220]}, sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0.5, 0]}}
      - {name: Far hills, transform: {position: [0, 390]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0.5, 0]}}
      - {name: Near hills, transform: {position: [0, 420]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0.5, 0]}}

  - name: Props
    children:
      - {name: Den, transform: {position: [-220, 600]}, sprite: {image: art/den.png, size: [400, 225], pivot: [0.5, 1]}}
      - {name: Maple, transform: {position: [-620, 560]}, <<: *maple}
      - {name: Foxgloves, transform: {position: [-720, 560]}, <<: *foxgloves}
      - {name: Bush, transform: {position: [-500, 560]}, <<: *bush}
      - {name: Flowers, transform: {position: [130, 600]}, <<: *flowers}
      - {name: Oak, transform: {position: [700, 560]}, <<: *oak}
      - {name: Foxgloves, transform: {position: [560, 560]}, <<: *foxgloves}

  - name: Fox
    transform: {position: [10, 600], scale: [1.25, 1.25]}
    tween: {field: transform.position.y, to: -36, relative: true, duration: 300ms, ease: out}
    children:
      - name: Tail
        transform: {position: [-12, -16], rotation: -14}
        sprite: {image: art/fox-tail.png, size: [70, 70], pivot: [1, 1]}
        tween: {field: transform.rotation, to: 4, duration: 400ms}
      - name: Back leg
        transform: {position: [-9, -27]}
        sprite: {image: art/fox-leg.png, size: [24, 36], pivot: [0.5, 0.25]}
      - name: Front leg
        transform: {position: [9, -27]}
        sprite: {image: art/fox-leg.png, size: [24, 36], pivot: [0.5, 0.25]}
      - name: Body
        sprite: {image: art/fox-body.png, size: [100, 130], pivot: [0.5, 1]}
        tween: {field: transform.position.y, to: 2.5, duration: 600ms}

  - name: Ground
    children:
      - {name: Middle, transform: {position: [-448, 600]}, sprite: &ground {image: art/ground-14.png, size: [896, 400], pivot: [0, 0.025]}}
      - {name: West, transform: {position: [-1312, 560]}, sprite: *ground}
      - {name: East, transform: {position: [416, 560]}, sprite: *ground}

  - name: Screen
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Panel
        rect: {x: {size: 504}, y: {size: 528}, offset: [340, -62]}
        sprite: {image: art/menu-panel.png}
        children:
          - name: Heading
            rect: {x: {size: 300}, y: {anchor: 0, size: 94}}
            text: {value: Home at last!, size: 42, color: "#fff6e0", align: center, valign: middle}
          - name: Coins
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 116]}
            text: {value: Coins, size: 28, color: "#5a3034", valign: middle}
            children:
              - name: Figure
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: 73 / 96, size: 28, color: "#5a3034", align: right, valign: middle}
                game.Readout: {shows: coins, total: true}
          - name: Gems
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 158]}
            text: {value: Gems, size: 28, color: "#5a3034", valign: middle}
            children:
              - name: Figure
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: 2 / 3, size: 28, color: "#5a3034", align: right, valign: middle}
                game.Readout: {shows: gems, total: true}
          - name: Time
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 200]}
            text: {value: Time, size: 28, color: "#5a3034", valign: middle}
            children:
              - name: Figure
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: "1:15", size: 28, color: "#5a3034", align: right, valign: middle}
                game.Readout: {shows: time}
          - name: Score
            rect: {x: {size: 280}, y: {anchor: 0, size: 44}, offset: [0, 248]}
            text: {value: Score, size: 36, color: "#c9502a", valign: middle}
            children:
              - name: Figure
                rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                text: {value: "2000", size: 36, color: "#c9502a", align: right, valign: middle}
                game.Readout: {shows: score}
          - name: Menu
            rect: {y: {anchor: 0}, offset: [0, 310]}
            fit: {}
            layout: {spacing: [0, 14]}
            children:
              - name: Play again
                <<: *first-button
                text: {value: Play again, <<: *label}
                button: {load: level.scene.yaml, sound: sounds/click.wav}
              - name: Quit to title
                <<: *button
                text: {value: Quit to title, <<: *label}
                button: {load: title.scene.yaml, sound: sounds/click.wav}
