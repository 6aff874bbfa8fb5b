# The level is built on a grid of 64 units. The lowest ground is at y = 640, and the river below it.
# The fox jumps two cells up or three across with ease, and a toadstool throws it five up.
# Later entities draw on top. The art is drawn at twice its size, to stay crisp on large screens.
format: 1

# The parts that the level repeats. An entity takes one with <<, so a change here changes them all.
# The pivots put the top of the turf at the entity, which is the corner of its solid.
x-terrain:
  ground-3: &ground-3
    sprite: {image: art/ground-3.png, size: [192, 400], pivot: [0, 0.025]}
    game.Solid: {size: [192, 512]}
  ground-6: &ground-6
    sprite: {image: art/ground-6.png, size: [384, 400], pivot: [0, 0.025]}
    game.Solid: {size: [384, 512]}
  ground-14: &ground-14
    sprite: {image: art/ground-14.png, size: [896, 400], pivot: [0, 0.025]}
    game.Solid: {size: [896, 512]}
  island-2: &island-2
    sprite: {image: art/island-2.png, size: [128, 80], pivot: [0, 0.125]}
    game.Solid: {size: [128, 64], oneWay: true}
  island-3: &island-3
    sprite: {image: art/island-3.png, size: [192, 80], pivot: [0, 0.125]}
    game.Solid: {size: [192, 64], oneWay: true}
  raft: &raft
    sprite: {image: art/raft.png, size: [192, 80], pivot: [0, 0]}
    game.Solid: {size: [192, 64], oneWay: true}

x-props:
  oak: &oak {sprite: {image: art/oak.png, size: [280, 340], pivot: [0.5, 1]}}
  maple: &maple {sprite: {image: art/maple.png, size: [238, 289], pivot: [0.5, 1]}}
  bush: &bush {sprite: {image: art/bush.png, size: [140, 64], pivot: [0.5, 1]}}
  flowers: &flowers {sprite: {image: art/flowers.png, size: [70, 45], pivot: [0.5, 1]}}
  foxgloves: &foxgloves {sprite: {image: art/foxgloves.png, size: [81, 108], pivot: [0.5, 1]}}
  fence: &fence {sprite: {image: art/fence.png, size: [130, 50], pivot: [0.5, 1]}}
  cloud: &cloud {sprite: {image: art/cloud.png, size: [220, 82]}}
  wisp: &wisp {sprite: {image: art/cloud.png, size: [144, 50], color: "#ffffffd0", flipX: true}}
  sign: &sign {sprite: {image: art/sign.png, size: [165, 117], pivot: [0.5, 1]}}
  writing: &writing {size: 19, color: "#5a3034", align: center, valign: middle}

x-landmarks:
  toadstool: &toadstool
    sprite: {image: art/toadstool.png, size: [88, 60], pivot: [0.5, 1]}
    tween: {field: transform.scale.y, to: 1, duration: 300ms, ease: out, loop: once}
    game.Spring: {height: 330, bounce: {sound: sounds/spring.wav, burst: bursts/dust.scene.yaml}}
  lantern: &lantern
    sprite: {image: art/lantern.png, size: [80, 140], pivot: [0.22, 1]}
    game.Checkpoint: {reached: {sound: sounds/chime.wav, burst: bursts/sparkle.scene.yaml}}
    children:
      - name: Light
        active: false
        transform: {position: [38, -84]}
        sprite: {image: art/glow.png, size: [130, 130], color: "#ffd23fb0"}
        tween: {field: sprite.color, color: "#ffd23f70", duration: 700ms}
        children:
          - {name: Flame, sprite: {image: art/glow.png, size: [34, 42], color: "#fffbe8"}}

x-pickups:
  bob: &bob {field: transform.position.y, to: -8, relative: true, duration: 700ms}
  coin: &coin
    sprite: {image: art/coin.png, size: [36, 36]}
    tween: *bob
    game.Pickup: {taken: {sound: sounds/coin.wav, burst: bursts/sparkle.scene.yaml}}
  gem: &gem
    sprite: {image: art/glow.png, size: [130, 130], color: "#fff6d0"}
    tween: *bob
    game.Pickup: {prize: gem, points: 250, radius: 32, taken: {sound: sounds/chime.wav, burst: bursts/sparkle.scene.yaml}}
    children:
      - {name: Stone, sprite: {image: art/gem.png, size: [52, 48]}}
  heart: &heart
    sprite: {image: art/heart.png, size: [48, 48]}
    tween: *bob
    game.Pickup: {prize: heart, points: 50, taken: {sound: sounds/chime.wav, burst: bursts/sparkle.scene.yaml}}
  # A row lies over the ground at its entity, an arc follows a jump across it, and a column a bounce.
  row: &row
    children:
      - {name: Coin, transform: {position: [-64, -48]}, <<: *coin}
      - {name: Coin, transform: {position: [0, -48]}, <<: *coin}
      - {name: Coin, transform: {position: [64, -48]}, <<: *coin}
  arc: &arc
    children:
      - {name: Coin, transform: {position: [-104, -116]}, <<: *coin}
      - {name: Coin, transform: {position: [-56, -176]}, <<: *coin}
      - {name: Coin, transform: {position: [0, -200]}, <<: *coin}
      - {name: Coin, transform: {position: [56, -176]}, <<: *coin}
      - {name: Coin, transform: {position: [104, -116]}, <<: *coin}
  column: &column
    children:
      - {name: Coin, transform: {position: [0, -208]}, <<: *coin}
      - {name: Coin, transform: {position: [0, -272]}, <<: *coin}
      - {name: Coin, transform: {position: [0, -336]}, <<: *coin}
      - {name: Coin, transform: {position: [0, -400]}, <<: *coin}

x-enemies:
  stomp: &stomp {sound: sounds/stomp.wav, burst: bursts/stomp.scene.yaml}
  snail: &snail
    game.Body: {size: [52, 42]}
    game.Enemy: {speed: 55, stomp: *stomp}
    children:
      - name: Picture
        sprite: {image: art/snail.png, size: [70, 52], pivot: [0.5, 1]}
        tween: {field: transform.scale.x, to: 1.1, duration: 450ms}
  hedgehog: &hedgehog
    game.Body: {size: [48, 38]}
    game.Enemy: {speed: 100, spiky: true}
    children:
      - name: Picture
        transform: {rotation: -3}
        sprite: {image: art/hedgehog.png, size: [80, 56], pivot: [0.5, 1]}
        tween: {field: transform.rotation, to: 3, duration: 140ms}
  bee: &bee
    game.Body: {size: [44, 34], gravity: 0}
    game.Enemy: {speed: 60, range: 64, sight: 320, chaseSpeed: 165, agility: 350ms, points: 100, stomp: *stomp}
    children:
      - name: Picture
        sprite: {image: art/bee.png, size: [62, 58], pivot: [0.5, 0.95]}
        tween: {field: transform.position.y, to: 5, duration: 160ms}
      - name: Alarm
        active: false
        transform: {position: [0, -78]}
        sprite: {image: art/puff.png, size: [44, 48]}
        text: {value: "!", size: 32, color: "#d92f40", align: center, valign: middle}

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
  menu: &menu
    rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
    sprite: {color: "#2a1830b0"}
    interactable: {}
    game.Menu: {}
  panel: &panel
    rect: {x: {size: 420}}
    fit: {width: false}
    layout: {padding: {bottom: 108}, spacing: [0, 14], align: center}
    sprite: {image: art/menu-panel.png}
    nineSlice: {top: 200, bottom: 260, scale: 0.5}
  pill: &pill
    rect: {y: {size: 60}}
    fit: {height: false}
    layout: {flow: horizontal, padding: {left: 16, right: 16, bottom: 4}, spacing: [4, 0], valign: middle}
    sprite: {image: art/pill.png}
    nineSlice: {left: 58, right: 58, scale: 0.5}

entities:
  - name: Camera
    transform: {position: [683, 384]}
    camera: {height: 768, background: "#58aecb"}
    game.Tracker: {target: fox, min: [0, -320], max: [14848, 768]}

  - name: Music
    id: music
    sound: {clip: sounds/tune.wav, group: music, loop: true}

  # Every other picture of a layer is mirrored, so that their edges meet.
  - name: Backdrop
    children:
      - name: Sky
        transform: {position: [683, 0]}
        sprite: {image: art/sky.png, size: [3200, 840], pivot: [0.5, 0]}
        game.Parallax: {distance: [1, 0.85]}
        children:
          - {name: Sun, transform: {position: [180, 270]}, sprite: {image: art/sun.png, size: [300, 300]}}
      - name: Clouds
        game.Parallax: {distance: [0.94, 0.8]}
        children:
          - {name: Cloud, transform: {position: [-60, 90]}, <<: *wisp}
          - {name: Cloud, transform: {position: [250, 170]}, <<: *cloud}
          - {name: Cloud, transform: {position: [600, 110]}, <<: *wisp}
          - {name: Cloud, transform: {position: [1120, 160]}, <<: *cloud}
          - {name: Cloud, transform: {position: [1420, 80]}, <<: *wisp}
          - {name: Cloud, transform: {position: [1750, 170]}, <<: *cloud}
          - {name: Cloud, transform: {position: [2080, 110]}, <<: *wisp}
          - {name: Cloud, transform: {position: [2400, 150]}, <<: *cloud}
      - name: Mountains
        transform: {position: [-400, 250]}
        game.Parallax: {distance: [0.92, 0.8]}
        children:
          - {name: Range 1, transform: {position: [0, 0]}, sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0, 0]}}
          - {name: Range 2, transform: {position: [1918, 0]}, sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0, 0], flipX: true}}
      - name: Far hills
        transform: {position: [-400, 420]}
        game.Parallax: {distance: [0.8, 0.65]}
        children:
          - {name: Hills 1, transform: {position: [0, 0]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0, 0], flipX: true}}
          - {name: Hills 2, transform: {position: [1918, 0]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0, 0]}}
          - {name: Hills 3, transform: {position: [3836, 0]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0, 0], flipX: true}}
          - name: Windmill
            transform: {position: [1300, 76]}
            sprite: {image: art/windmill.png, size: [110, 170], pivot: [0.5, 1]}
            children:
              - name: Sails
                transform: {position: [0, -128], rotation: 30}
                sprite: {image: art/sails.png, size: [200, 200]}
                velocity: {angular: 24}
      - name: Near hills
        transform: {position: [-400, 450]}
        game.Parallax: {distance: [0.6, 0.45]}
        children:
          - {name: Hills 1, transform: {position: [0, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0]}}
          - {name: Hills 2, transform: {position: [1918, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0], flipX: true}}
          - {name: Hills 3, transform: {position: [3836, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0]}}
          - {name: Hills 4, transform: {position: [5754, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0], flipX: true}}

  - name: Props
    children:
      - {name: Oak, transform: {position: [102.4, 640]}, <<: *oak}
      - {name: Fence, transform: {position: [57.6, 640]}, <<: *fence}
      - {name: Foxgloves, transform: {position: [339.2, 640]}, <<: *foxgloves}
      - {name: Flowers, transform: {position: [1100.8, 576]}, <<: *flowers}
      - {name: Foxgloves, transform: {position: [844.8, 576]}, <<: *foxgloves}
      - {name: Maple, transform: {position: [1568, 640]}, <<: *maple}
      - {name: Flowers, transform: {position: [1920, 640]}, <<: *flowers}
      - {name: Foxgloves, transform: {position: [2169.6, 640]}, <<: *foxgloves}
      - {name: Flowers, transform: {position: [2528, 512]}, <<: *flowers}
      - {name: Bush, transform: {position: [2752, 576]}, <<: *bush}
      - {name: Foxgloves, transform: {position: [3379.2, 576]}, <<: *foxgloves}
      - {name: Maple, transform: {position: [3923.2, 640]}, <<: *maple}
      - {name: Flowers, transform: {position: [4256, 640]}, <<: *flowers}
      - {name: Foxgloves, transform: {position: [4576, 576]}, <<: *foxgloves}
      - {name: Oak, transform: {position: [5312, 640]}, <<: *oak}
      - {name: Foxgloves, transform: {position: [5184, 640]}, <<: *foxgloves}
      - {name: Foxgloves, transform: {position: [6284.8, 384]}, <<: *foxgloves}
      - {name: Flowers, transform: {position: [6009.6, 384]}, <<: *flowers}
      - {name: Foxgloves, transform: {position: [6464, 512]}, <<: *foxgloves}
      - {name: Maple, transform: {position: [7232, 640]}, <<: *maple}
      - {name: Foxgloves, transform: {position: [8288, 640]}, <<: *foxgloves}
      - {name: Oak, transform: {position: [9376, 640]}, <<: *oak}
      - {name: Flowers, transform: {position: [9952, 512]}, <<: *flowers}
      - {name: Foxgloves, transform: {position: [10272, 448]}, <<: *foxgloves}
      - {name: Flowers, transform: {position: [10553.6, 384]}, <<: *flowers}
      - {name: Maple, transform: {position: [12160, 576]}, <<: *maple}
      - {name: Foxgloves, transform: {position: [12313.6, 576]}, <<: *foxgloves}
      - {name: Foxgloves, transform: {position: [13196.8, 448]}, <<: *foxgloves}
      - {name: Flowers, transform: {position: [12940.8, 448]}, <<: *flowers}
      - {name: Fence, transform: {position: [13324.8, 576]}, <<: *fence}
      - {name: Oak, transform: {position: [13862.4, 576]}, <<: *oak}
      - {name: Flowers, transform: {position: [14208, 640]}, <<: *flowers}
      - {name: Maple, transform: {position: [14758.4, 640]}, <<: *maple}
      - {name: Den, transform: {position: [14592, 640]}, sprite: {image: art/den.png, size: [320, 180], pivot: [0.5, 1]}}
      - {name: Foxgloves, transform: {position: [14752, 640]}, <<: *foxgloves}
      - name: Sign
        transform: {position: [672, 640]}
        <<: *sign
        children:
          - {name: Writing, transform: {position: [-7, -81]}, text: {<<: *writing, value: Space to jump}}
      - name: Sign
        transform: {position: [1254, 640]}
        <<: *sign
        children:
          - {name: Writing, transform: {position: [-7, -81]}, text: {<<: *writing, value: Hop on snails}}
      - name: Sign
        transform: {position: [5709, 640]}
        <<: *sign
        children:
          - {name: Writing, transform: {position: [-7, -81]}, text: {<<: *writing, value: Bounce!}}
      - name: Sign
        transform: {position: [6746, 640]}
        <<: *sign
        children:
          - {name: Writing, transform: {position: [-7, -81]}, text: {<<: *writing, value: Mind the spines}}

  # The fox can jump up through these.
  - name: Islands
    children:
      - {name: Island, transform: {position: [1728, 512]}, <<: *island-3}
      - {name: Island, transform: {position: [2752, 384]}, <<: *island-2}
      - {name: Island, transform: {position: [3008, 256]}, <<: *island-2}
      - {name: Island, transform: {position: [3264, 192]}, <<: *island-3}
      - {name: Island, transform: {position: [4800, 512]}, <<: *island-3}
      - {name: Island, transform: {position: [6464, 256]}, <<: *island-2}
      - {name: Island, transform: {position: [6720, 192]}, <<: *island-2}
      - {name: Island, transform: {position: [7040, 192]}, <<: *island-2}
      - {name: Island, transform: {position: [6976, 512]}, <<: *island-2}
      - {name: Island, transform: {position: [11008, 384]}, <<: *island-2}
      - {name: Island, transform: {position: [11264, 448]}, <<: *island-2}
      - {name: Island, transform: {position: [11840, 256]}, <<: *island-3}
      - {name: Island, transform: {position: [12160, 192]}, <<: *island-2}

  - name: Landmarks
    children:
      - {name: Start, id: start, transform: {position: [256, 640]}, game.Checkpoint: {}}
      - {name: Lantern, transform: {position: [3744, 640]}, <<: *lantern}
      - {name: Lantern, transform: {position: [7360, 640]}, <<: *lantern}
      - {name: Lantern, transform: {position: [9120, 640]}, <<: *lantern}
      - {name: Lantern, transform: {position: [11584, 576]}, <<: *lantern}
      - {name: Toadstool, transform: {position: [5856, 640]}, <<: *toadstool}
      - {name: Toadstool, transform: {position: [11744, 576]}, <<: *toadstool}
      - {name: Toadstool, transform: {position: [12688, 640]}, <<: *toadstool}
      - name: Goal
        transform: {position: [14336, 640]}
        sprite: {image: art/pole.png, size: [52, 221], pivot: [0.5, 1]}
        game.Goal:
          next: ending.scene.yaml
          delay: 1800ms
          music: music
          reached: {sound: sounds/win.wav, burst: bursts/confetti.scene.yaml}
        children:
          - name: Flag
            transform: {position: [4, -160]}
            sprite: {image: art/flag.png, size: [96, 72], pivot: [0, 0.5]}
            tween: {field: transform.scale.x, to: 0.85, duration: 700ms}

  - name: Pickups
    children:
      - {name: Row of coins, transform: {position: [480, 640]}, <<: *row}
      - {name: Row of coins, transform: {position: [960, 576]}, <<: *row}
      - {name: Row of coins, transform: {position: [1824, 512]}, <<: *row}
      - {name: Arc of coins, transform: {position: [2048, 640]}, <<: *arc}
      - {name: Row of coins, transform: {position: [2304, 640]}, <<: *row}
      - {name: Row of coins, transform: {position: [3072, 576]}, <<: *row}
      - {name: Coin, transform: {position: [2816, 336]}, <<: *coin}
      - {name: Coin, transform: {position: [3072, 208]}, <<: *coin}
      - {name: Gem, transform: {position: [3360, 134.4]}, <<: *gem}
      - {name: Arc of coins, transform: {position: [3552, 608]}, <<: *arc}
      - {name: Arc of coins, transform: {position: [4096, 640]}, <<: *arc}
      - {name: Arc of coins, transform: {position: [4416, 624]}, <<: *arc}
      - {name: Row of coins, transform: {position: [4896, 512]}, <<: *row}
      - {name: Row of coins, transform: {position: [5504, 640]}, <<: *row}
      - {name: Column of coins, transform: {position: [5856, 640]}, <<: *column}
      - {name: Row of coins, transform: {position: [6144, 384]}, <<: *row}
      - {name: Coin, transform: {position: [6528, 208]}, <<: *coin}
      - {name: Coin, transform: {position: [6784, 144]}, <<: *coin}
      - {name: Gem, transform: {position: [7104, 134.4]}, <<: *gem}
      - {name: Heart, transform: {position: [7040, 464]}, <<: *heart}
      - {name: Row of coins, transform: {position: [7744, 640]}, <<: *row}
      - {name: Arc of coins, transform: {position: [8000, 640]}, <<: *arc}
      - {name: Row of coins, transform: {position: [8640, 640]}, <<: *row}
      - {name: Arc of coins, transform: {position: [9600, 640]}, <<: *arc}
      - {name: Arc of coins, transform: {position: [10112, 496]}, <<: *arc}
      - {name: Row of coins, transform: {position: [10688, 384]}, <<: *row}
      - {name: Coin, transform: {position: [11072, 336]}, <<: *coin}
      - {name: Heart, transform: {position: [11328, 400]}, <<: *heart}
      - {name: Column of coins, transform: {position: [11744, 576]}, <<: *column}
      - {name: Row of coins, transform: {position: [11936, 256]}, <<: *row}
      - {name: Gem, transform: {position: [12224, 134.4]}, <<: *gem}
      - {name: Column of coins, transform: {position: [12688, 640]}, <<: *column}
      - {name: Row of coins, transform: {position: [13056, 448]}, <<: *row}
      - {name: Arc of coins, transform: {position: [13632, 544]}, <<: *arc}

  - name: Enemies
    children:
      - {name: Snail, transform: {position: [1504, 640]}, <<: *snail}
      - {name: Snail, transform: {position: [2944, 576]}, <<: *snail}
      - {name: Snail, transform: {position: [3200, 576]}, <<: *snail}
      - {name: Bee, transform: {position: [5536, 576]}, <<: *bee}
      - {name: Hedgehog, transform: {position: [7040, 640]}, <<: *hedgehog}
      - {name: Snail, transform: {position: [9408, 640]}, <<: *snail}
      - {name: Hedgehog, transform: {position: [9664, 640]}, <<: *hedgehog}
      - {name: Snail, transform: {position: [10752, 384]}, <<: *snail}
      - {name: Bee, transform: {position: [12128, 512]}, <<: *bee}
      - {name: Snail, transform: {position: [13504, 576]}, <<: *snail}
      - {name: Snail, transform: {position: [13664, 576]}, <<: *snail}
      - {name: Bee, transform: {position: [13984, 512]}, <<: *bee}

  # The fields that are left out have their defaults, which the inspector shows.
  - name: Fox
    id: fox
    transform: {position: [256, 640]}
    game.Body: {size: [40, 72]}
    game.Player: {jump: {sound: sounds/jump.wav, burst: bursts/dust.scene.yaml}}
    game.Life:
      respawn: start
      gameOver: game-over
      hurt: {sound: sounds/hurt.wav, burst: bursts/stomp.scene.yaml}
      splash: {sound: sounds/splash.wav, burst: bursts/splash.scene.yaml}
    game.Pose: {figure: figure, backLeg: back-leg, frontLeg: front-leg, landing: {burst: bursts/dust.scene.yaml}}
    children:
      - name: Figure
        id: figure
        children:
          - name: Parts
            transform: {scale: [0.75, 0.75]}
            children:
              - name: Tail
                transform: {position: [-12, -16], rotation: -14}
                sprite: {image: art/fox-tail.png, size: [70, 70], pivot: [1, 1]}
                tween: {field: transform.rotation, to: 4, duration: 400ms}
              - name: Back leg
                id: back-leg
                transform: {position: [-9, -27]}
                sprite: {image: art/fox-leg.png, size: [24, 36], pivot: [0.5, 0.25]}
              - name: Front leg
                id: front-leg
                transform: {position: [9, -27]}
                sprite: {image: art/fox-leg.png, size: [24, 36], pivot: [0.5, 0.25]}
              - name: Body
                sprite: {image: art/fox-body.png, size: [100, 130], pivot: [0.5, 1]}
                tween: {field: transform.position.y, to: 2.5, duration: 600ms}

  - name: River
    transform: {position: [-64, 674]}
    sprite: {image: art/river.png, size: [15040, 96], pivot: [0, 0]}
    tween: {field: transform.position.y, to: 6, relative: true, duration: 1400ms}

  - name: Rafts
    children:
      - {name: First raft, transform: {position: [7488, 640]}, <<: *raft, game.Raft: {travel: [448, 0], period: 6s}}
      - {name: Second raft, transform: {position: [8384, 640]}, <<: *raft, game.Raft: {travel: [384, 0], period: 6s}}

  # Where two blocks overlap by a cell, the higher comes later, to hide the end of the lower.
  - name: Ground
    children:
      - name: Meadow
        children:
          - {name: Block, transform: {position: [-64, 640]}, <<: *ground-14}
          - {name: Block, transform: {position: [1088, 640]}, <<: *ground-14}
          - {name: Block, transform: {position: [768, 576]}, <<: *ground-6}
          - {name: Block, transform: {position: [2112, 640]}, <<: *ground-6}
          - {name: Block, transform: {position: [2560, 576]}, <<: *ground-14}
          - {name: Block, transform: {position: [2432, 512]}, <<: *ground-3}
      - name: Stepping stones
        children:
          - {name: Block, transform: {position: [3648, 640]}, <<: *ground-6}
          - {name: Block, transform: {position: [4160, 640]}, <<: *ground-3}
          - {name: Block, transform: {position: [4480, 576]}, <<: *ground-3}
      - name: Cliff
        children:
          - {name: Block, transform: {position: [5120, 640]}, <<: *ground-14}
          - {name: Block, transform: {position: [6592, 640]}, <<: *ground-14}
          - {name: Block, transform: {position: [6272, 512]}, <<: *ground-6}
          - {name: Block, transform: {position: [5952, 384]}, <<: *ground-6}
      - name: Crossing
        children:
          - {name: Block, transform: {position: [8192, 640]}, <<: *ground-3}
          - {name: Block, transform: {position: [9024, 640]}, <<: *ground-14}
      - name: Heights
        children:
          - {name: Block, transform: {position: [9856, 512]}, <<: *ground-3}
          - {name: Block, transform: {position: [10176, 448]}, <<: *ground-3}
          - {name: Block, transform: {position: [10496, 384]}, <<: *ground-6}
          - {name: Block, transform: {position: [12352, 640]}, <<: *ground-6}
          - {name: Block, transform: {position: [11520, 576]}, <<: *ground-14}
      - name: Way home
        children:
          - {name: Block, transform: {position: [14016, 640]}, <<: *ground-14}
          - {name: Block, transform: {position: [13184, 576]}, <<: *ground-14}
          - {name: Block, transform: {position: [12864, 448]}, <<: *ground-6}
      - {name: West wall, transform: {position: [-64, -640]}, game.Solid: {size: [64, 1408]}}
      - {name: East wall, transform: {position: [14848, -640]}, game.Solid: {size: [64, 1408]}}

  # Anchors hold each part to its corner, whatever the shape of the screen.
  - name: HUD
    canvas: {scale: fitReferenceResolution, reference: [1280, 720]}
    children:
      - name: Tally
        rect: {x: {anchor: 0}, y: {anchor: 0}, offset: [24, 24]}
        fit: {}
        layout: {flow: horizontal, spacing: [12, 0]}
        children:
          - name: Hearts
            <<: *pill
            children:
              - name: Empty
                rect: {x: {size: 120}, y: {size: 40}}
                sprite: {image: art/heart.png, color: "#80a0a040"}
                tiled: {scale: 0.5}
                children:
                  - name: Full
                    rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
                    sprite: {image: art/heart.png}
                    tiled: {scale: 0.5}
                    fill: {}
                    game.HeartBar: {}
          - name: Coins
            <<: *pill
            children:
              - name: Icon
                rect: {x: {size: 36}, y: {size: 36}}
                sprite: {image: art/coin.png}
              - name: Count
                rect: {x: {size: 84}, y: {size: 40}}
                text: {value: × 0, color: "#5a3034", <<: *label}
                game.Readout: {shows: coins}
          - name: Gems
            <<: *pill
            children:
              - name: Icon
                rect: {x: {size: 39}, y: {size: 36}}
                sprite: {image: art/gem.png}
              - name: Count
                rect: {x: {size: 84}, y: {size: 40}}
                text: {value: 0 / 3, color: "#5a3034", <<: *label}
                game.Readout: {shows: gems, total: true}

      # It takes no focus, which would take the keys from the fox.
      - name: Pause button
        rect: {x: {anchor: 1, size: 60}, y: {anchor: 0, size: 60}, offset: [-24, 24]}
        sprite: {image: art/pause.png}
        control: {focusable: false}
        button: {show: [pause], cancel: true, sound: sounds/click.wav}

      # Switch a menu on to see it. Being interactable, it keeps clicks and keys from what is behind.
      - name: Pause menu
        id: pause
        active: false
        <<: *menu
        children:
          - name: Panel
            <<: *panel
            children:
              - name: Heading
                rect: {x: {size: 268}, y: {size: 98}}
                text: {value: Paused, size: 38, color: "#fff6e0", align: center, padding: [0, 18]}
              - name: Resume
                <<: *first-button
                text: {value: Resume, <<: *label}
                button: {hide: [pause], cancel: true, sound: sounds/click.wav}
              - name: Restart
                <<: *button
                text: {value: Restart, <<: *label}
                button: {load: level.scene.yaml, sound: sounds/click.wav}
              - name: Quit to title
                <<: *button
                text: {value: Quit to title, <<: *label}
                button: {load: title.scene.yaml, sound: sounds/click.wav}

      - name: Game over
        id: game-over
        active: false
        <<: *menu
        children:
          - name: Panel
            <<: *panel
            children:
              - name: Heading
                rect: {x: {size: 268}, y: {size: 98}}
                text: {value: Out of hearts, size: 38, color: "#fff6e0", align: center, padding: [0, 18]}
              - name: Try again
                <<: *first-button
                text: {value: Try again, <<: *label}
                button: {load: level.scene.yaml, sound: sounds/click.wav}
              - name: Quit to title
                <<: *button
                text: {value: Quit to title, <<: *label}
                button: {load: title.scene.yaml, sound: sounds/click.wav}
