# Meadow is 1920 by 720 units, with the origin at its top left and the ground at y = 580.
# Later entities draw on top. The art is drawn at twice its size, to stay crisp on large screens.
format: 1
entities:
  # The offset is the camera's distance from the hero here, so nothing jumps at the start.
  - name: Camera
    id: camera
    transform: {position: [880, 360]}
    camera: {height: 720, background: "#58aecb"}
    follow: {target: hero, offset: [100, 0], lag: 400ms, lockY: true}

  - name: Sky
    id: sky
    sprite: {image: art/sky.png, size: [1920, 720], pivot: [0, 0]}
    children:
      # Keeping pace with the camera makes the sun seem far away.
      - name: Sun
        id: sun
        transform: {position: [830, 240]}
        sprite: {image: art/sun.png, size: [300, 300]}
        follow: {target: camera, offset: [-50, 0], lag: 0s, lockY: true}
      - name: West cloud
        id: west-cloud
        transform: {position: [130, 140]}
        sprite: {image: art/cloud.png, size: [200, 75], flipX: true}
        velocity: {linear: [4, 0]}
      - name: Big cloud
        id: big-cloud
        transform: {position: [590, 150]}
        sprite: {image: art/cloud.png, size: [240, 90]}
        velocity: {linear: [5, 0]}
      - name: Faint cloud
        id: faint-cloud
        transform: {position: [1010, 96]}
        sprite: {image: art/cloud.png, size: [136, 48], color: "#ffffffd8", flipX: true}
        velocity: {linear: [2, 0]}
      - name: High cloud
        id: high-cloud
        transform: {position: [1350, 146]}
        sprite: {image: art/cloud.png, size: [184, 66], flipX: true}
        velocity: {linear: [3, 0]}
      - name: East cloud
        id: east-cloud
        transform: {position: [1630, 110]}
        sprite: {image: art/cloud.png, size: [160, 56], color: "#ffffffd0"}
        velocity: {linear: [-2, 0]}

  - name: Hills
    id: hills
    children:
      - name: Mountains
        id: mountains
        transform: {position: [0, 200]}
        sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0, 0]}
      - name: Far hills
        id: far-hills
        transform: {position: [0, 370]}
        sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0, 0]}
      - name: Windmill
        id: windmill
        transform: {position: [620, 446]}
        sprite: {image: art/windmill.png, size: [110, 170], pivot: [0.5, 1]}
        children:
          - name: Sails
            id: sails
            transform: {position: [0, -128], rotation: 30}
            sprite: {image: art/sails.png, size: [200, 200]}
            velocity: {angular: 24}
      - name: Near hills
        id: near-hills
        transform: {position: [0, 440]}
        sprite: {image: art/hills-near.png, size: [1920, 280], pivot: [0, 0]}

  - name: Ground
    id: ground
    children:
      - name: Stream
        id: stream
        transform: {position: [1020, 610]}
        sprite: {image: art/stream.png, size: [240, 110], pivot: [0, 0]}
      - name: Ledge
        id: ledge
        transform: {position: [1360, 490]}
        sprite: {image: art/ledge.png, size: [560, 110], pivot: [0, 0]}
      - name: West bank
        id: west-bank
        transform: {position: [0, 570]}
        sprite: {image: art/bank-west.png, size: [1060, 150], pivot: [0, 0]}
      - name: East bank
        id: east-bank
        transform: {position: [1220, 570]}
        sprite: {image: art/bank-east.png, size: [700, 150], pivot: [0, 0]}
      - name: Bridge
        id: bridge
        transform: {position: [1140, 564]}
        sprite: {image: art/bridge.png, size: [240, 80]}
      - name: Low platform
        id: low-platform
        transform: {position: [1010, 400]}
        sprite: {image: art/platform.png, size: [170, 110], pivot: [0.5, 0]}
      - name: High platform
        id: high-platform
        transform: {position: [1230, 310]}
        sprite: {image: art/platform.png, size: [170, 110], pivot: [0.5, 0], flipX: true}

  # A pivot of [0.5, 1] is a sprite's foot, so these stand on the ground at any size.
  - name: Props
    id: props
    children:
      - name: Young maple
        id: young-maple
        transform: {position: [112, 582]}
        sprite: {image: art/maple.png, size: [196, 238], pivot: [0.5, 1]}
      - name: Fence
        id: fence
        transform: {position: [462, 581]}
        sprite: {image: art/fence.png, size: [130, 50], pivot: [0.5, 1]}
      - name: Old oak
        id: old-oak
        transform: {position: [340, 582]}
        sprite: {image: art/oak.png, size: [280, 340], pivot: [0.5, 1]}
      - name: Tall maple
        id: tall-maple
        transform: {position: [1660, 502]}
        sprite: {image: art/maple.png, size: [252, 306], pivot: [0.5, 1], flipX: true}
      - name: West bush
        id: west-bush
        transform: {position: [168, 581]}
        sprite: {image: art/bush.png, size: [140, 64], pivot: [0.5, 1]}
      - name: East bush
        id: east-bush
        transform: {position: [1780, 501]}
        sprite: {image: art/bush.png, size: [140, 64], pivot: [0.5, 1], flipX: true}
      - name: Mushrooms
        id: mushrooms
        transform: {position: [292, 582]}
        sprite: {image: art/mushrooms.png, size: [60, 44], pivot: [0.5, 1]}
      - name: Sign
        id: sign
        transform: {position: [616, 582]}
        sprite: {image: art/sign.png, size: [110, 90], pivot: [0.5, 1]}
        children:
          - name: Sign text
            id: sign-text
            transform: {position: [-4, -62]}
            text: {value: Meadow, size: 20, color: "#5a3034", align: center, valign: middle}
      - name: Path flowers
        id: path-flowers
        transform: {position: [960, 582]}
        sprite: {image: art/flowers.png, size: [80, 52], pivot: [0.5, 1]}
      - name: Ledge flowers
        id: ledge-flowers
        transform: {position: [1480, 502]}
        sprite: {image: art/flowers.png, size: [60, 39], pivot: [0.5, 1], flipX: true}
      - name: Flagpole
        id: flagpole
        transform: {position: [1410, 502]}
        sprite: {image: art/pole.png, size: [40, 170], pivot: [0.5, 1]}
        children:
          - name: Flag
            id: flag
            transform: {position: [3, -122]}
            sprite: {image: art/flag.png, size: [80, 60], pivot: [0, 0.5]}
            tween: {field: transform.scale.x, to: 0.85, duration: 700ms}

  # A negative delay starts a tween part of the way in, so the coins bob in a wave.
  - name: Coins
    id: coins
    children:
      - name: Coin 1
        id: coin-1
        transform: {position: [850, 410]}
        sprite: {image: art/coin.png, size: [36, 36]}
        tween: {field: transform.position.y, to: -10, relative: true, delay: -100ms}
      - name: Coin 2
        id: coin-2
        transform: {position: [888, 372]}
        sprite: {image: art/coin.png, size: [36, 36]}
        tween: {field: transform.position.y, to: -10, relative: true, delay: -300ms}
      - name: Coin 3
        id: coin-3
        transform: {position: [940, 356]}
        sprite: {image: art/coin.png, size: [36, 36]}
        tween: {field: transform.position.y, to: -10, relative: true, delay: -500ms}
      - name: Coin 4
        id: coin-4
        transform: {position: [1050, 350]}
        sprite: {image: art/coin.png, size: [36, 36]}
        tween: {field: transform.position.y, to: -10, relative: true, delay: -700ms}
      - name: Coin 5
        id: coin-5
        transform: {position: [1086, 300]}
        sprite: {image: art/coin.png, size: [36, 36]}
        tween: {field: transform.position.y, to: -10, relative: true, delay: -900ms}
      - name: Coin 6
        id: coin-6
        transform: {position: [1138, 268]}
        sprite: {image: art/coin.png, size: [36, 36]}
        tween: {field: transform.position.y, to: -10, relative: true, delay: -1100ms}
      - name: Treasure
        id: treasure
        transform: {position: [1230, 272]}
        tween: {field: transform.position.y, to: -10, relative: true, delay: -1300ms}
        children:
          - name: Glow
            id: glow
            sprite: {image: art/glow.png, size: [130, 130], color: "#fff6d0"}
            tween: {field: sprite.color, color: "#ff9ec080", duration: 800ms}
          - name: Gem
            id: gem
            sprite: {image: art/gem.png, size: [52, 48]}

  - name: Critters
    id: critters
    children:
      - name: Snail
        id: snail
        transform: {position: [1320, 581]}
        sprite: {image: art/snail.png, size: [70, 52], pivot: [0.5, 1]}
        tween: {field: transform.position.x, to: -24, relative: true, duration: 6s}
      - name: Fish
        id: fish
        transform: {position: [1150, 674]}
        sprite: {image: art/fish.png, size: [48, 28]}
        tween: {field: transform.position.x, to: -24, relative: true, duration: 2s}
      - name: Bee
        id: bee
        transform: {position: [1190, 480]}
        sprite: {image: art/bee.png, size: [52, 48]}
        tween: {field: transform.position.y, to: 24, relative: true, duration: 1300ms}

  # An entity has one tween, so motions are combined by nesting: wander, hop and wag.
  - name: Hero
    id: hero
    transform: {position: [780, 582]}
    tween: {field: transform.position.x, to: 100, relative: true, duration: 2500ms}
    children:
      - name: Shadow
        id: shadow
        transform: {position: [0, 3]}
        sprite: {image: art/glow.png, size: [84, 14], color: "#2a6b5890"}
      - name: Hop
        id: hop
        tween: {field: transform.position.y, to: -14, duration: 250ms, ease: out}
        children:
          - name: Tail
            id: tail
            transform: {position: [-12, -16], rotation: -14}
            sprite: {image: art/fox-tail.png, size: [70, 70], pivot: [1, 1]}
            tween: {field: transform.rotation, to: 4, duration: 500ms}
          - name: Fox
            id: fox
            sprite: {image: art/fox.png, size: [100, 130], pivot: [0.5, 1]}

  # Anchors hold each part to its corner, whatever the shape of the screen.
  - name: HUD
    id: hud
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Hearts
        id: hearts
        rect: {x: {anchor: 0, size: 156}, y: {anchor: 0, size: 60}, offset: [24, 24]}
        sprite: {image: art/pill.png}
        children:
          - name: Heart 1
            id: heart-1
            rect: {x: {size: 40}, y: {size: 40}, offset: [-42, -2]}
            sprite: {image: art/heart.png}
          - name: Heart 2
            id: heart-2
            rect: {x: {size: 40}, y: {size: 40}, offset: [0, -2]}
            sprite: {image: art/heart.png}
          - name: Lost heart
            id: lost-heart
            rect: {x: {size: 40}, y: {size: 40}, offset: [42, -2]}
            sprite: {image: art/heart.png, color: "#80a0a040"}

      - name: Coin counter
        id: coin-counter
        rect: {x: {anchor: 0, size: 156}, y: {anchor: 0, size: 60}, offset: [192, 24]}
        sprite: {image: art/pill.png}
        children:
          - name: Coin icon
            id: coin-icon
            rect: {x: {anchor: 0, size: 36}, y: {size: 36}, offset: [14, -2]}
            sprite: {image: art/coin.png}
          - name: Coin count
            id: coin-count
            rect: {x: {anchor: 1, size: 90}, y: {size: 40}, offset: [-14, -2]}
            text: {value: × 120, size: 28, color: "#5a3034", align: center, valign: middle}

      - name: Pause button
        id: pause-button
        rect: {x: {anchor: 1, size: 60}, y: {anchor: 0, size: 60}, offset: [-24, 24]}
        sprite: {image: art/pause.png}
        interactable: {}

      # Switch this on to see the menu. Being interactable, it keeps clicks from what is behind.
      - name: Pause menu
        id: pause
        active: false
        rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
        sprite: {color: "#2a1830b0"}
        interactable: {}
        children:
          - name: Panel
            id: panel
            rect: {x: {size: 420}, y: {size: 440}}
            sprite: {image: art/menu-panel.png}
            children:
              - name: Title
                id: title
                rect: {x: {size: 268}, y: {anchor: 0, size: 80}}
                text: {value: Paused, size: 42, color: "#fff6e0", align: center, valign: middle}
              - name: Resume
                id: resume
                rect: {x: {size: 280}, y: {anchor: 0, size: 64}, offset: [0, 120]}
                sprite: {image: art/menu-button.png, color: "#4c9a55"}
                text: {value: Resume, size: 28, align: center, valign: middle}
                interactable: {}
              - name: Quit
                id: quit
                rect: {x: {size: 280}, y: {anchor: 0, size: 64}, offset: [0, 200]}
                sprite: {image: art/menu-button.png, color: "#d9534f"}
                text: {value: Quit, size: 28, align: center, valign: middle}
                interactable: {}
              - name: Help
                id: help
                active: false # stays hidden when the menu is switched on: it has its own switch
                rect: {x: {size: 280}, y: {anchor: 0, size: 64}, offset: [0, 280]}
                sprite: {image: art/menu-button.png, color: "#3d7fd9"}
                text: {value: Help, size: 28, align: center, valign: middle}
                interactable: {}
