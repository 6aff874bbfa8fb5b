# The level is built on a grid of 64 units. The lowest ground is at y = 640, and the river below it.
# The fox jumps two cells up or three across with ease, and a toadstool throws it five up.
# Later entities draw on top, but for those with a layer: the river is 1, the ground 2 and bursts 3.
# The art is drawn at twice its size, to stay crisp on large screens.
format: 1
entities:
  - name: Camera
    id: camera
    transform: {position: [683, 384]}
    camera: {height: 768, background: "#58aecb", limits: bounds}
    follow: {target: fox/lookout, lag: 220ms}

  - name: Music
    id: music
    sound: {clip: sounds/tune.wav, group: music, loop: true, realTime: true}

  - prefab: prefabs/backdrop.scene.yaml
    id: backdrop

  - name: Props
    id: props
    children:
      - {prefab: prefabs/props/oak.scene.yaml, id: oak-ddr, transform: {position: [102, 640]}}
      - {prefab: prefabs/props/fence.scene.yaml, id: fence-fnt, transform: {position: [58, 640]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-vhh, transform: {position: [339, 640]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-nkr, transform: {position: [1101, 576]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-vcm, transform: {position: [845, 576]}}
      - {prefab: prefabs/props/maple.scene.yaml, id: maple-bmt, transform: {position: [1568, 640]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-zfm, transform: {position: [1920, 640]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-jbs, transform: {position: [2170, 640]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-mmj, transform: {position: [2528, 512]}}
      - {prefab: prefabs/props/bush.scene.yaml, id: bush, transform: {position: [2752, 576]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-ngh, transform: {position: [3379, 576]}}
      - {prefab: prefabs/props/maple.scene.yaml, id: maple-gmr, transform: {position: [3923, 640]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-tgq, transform: {position: [4256, 640]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-jkk, transform: {position: [4576, 576]}}
      - {prefab: prefabs/props/oak.scene.yaml, id: oak-svz, transform: {position: [5312, 640]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-bhj, transform: {position: [5184, 640]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-wts, transform: {position: [6285, 384]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-mbv, transform: {position: [6010, 384]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-pqd, transform: {position: [6464, 512]}}
      - {prefab: prefabs/props/maple.scene.yaml, id: maple-fck, transform: {position: [7232, 640]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-bkp, transform: {position: [8288, 640]}}
      - {prefab: prefabs/props/oak.scene.yaml, id: oak-rxf, transform: {position: [9376, 640]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-vpg, transform: {position: [9952, 512]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-wqm, transform: {position: [10272, 448]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-rsd, transform: {position: [10554, 384]}}
      - {prefab: prefabs/props/maple.scene.yaml, id: maple-gzp, transform: {position: [12160, 576]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-rph, transform: {position: [12314, 576]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-knm, transform: {position: [13197, 448]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-kgw, transform: {position: [12941, 448]}}
      - {prefab: prefabs/props/fence.scene.yaml, id: fence-jmh, transform: {position: [13325, 576]}}
      - {prefab: prefabs/props/oak.scene.yaml, id: oak-jcw, transform: {position: [13862, 576]}}
      - {prefab: prefabs/props/flowers.scene.yaml, id: flowers-qzg, transform: {position: [14208, 640]}}
      - {prefab: prefabs/props/maple.scene.yaml, id: maple-xkp, transform: {position: [14758, 640]}}
      - {name: Den, id: den, transform: {position: [14592, 640]}, sprite: {image: art/den.png, size: [320, 180], pivot: [0.5, 1]}}
      - {prefab: prefabs/props/foxgloves.scene.yaml, id: foxgloves-qwm, transform: {position: [14752, 640]}}
      - prefab: prefabs/props/sign.scene.yaml
        id: sign-tjv
        transform: {position: [672, 640]}
        overrides: {writing: {text: {value: Space to jump}}}
      - prefab: prefabs/props/sign.scene.yaml
        id: sign-ptk
        transform: {position: [1254, 640]}
        overrides: {writing: {text: {value: Hop on snails}}}
      - prefab: prefabs/props/sign.scene.yaml
        id: sign-xkk
        transform: {position: [5709, 640]}
        overrides: {writing: {text: {value: Bounce!}}}
      - prefab: prefabs/props/sign.scene.yaml
        id: sign-svb
        transform: {position: [6746, 640]}
        overrides: {writing: {text: {value: Mind the spines}}}

  # Paint these with the Tiles panel. The fox stands on what is painted, with nothing more to do.
  - name: Terrain
    id: terrain
    children:
      - name: Islands
        id: islands
        tilemap:
          cellSize: [64, 64]
          tilesets: [{source: art/terrain.tileset.yaml}]
          cells:
            2: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 .  .  .  .  .  16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15
            3: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16
            4: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  8
            5: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 .  .  .  .  .  .  .  .  .  .  .  .  8
            6: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15
            7: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15
            9: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  8
          terrain:
            3: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  .  .  .  2  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2
            4: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  2
            6: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2
            7: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2
            8: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2  2  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  2  2

      - name: Ground
        id: ground
        layer: {order: 2}
        tilemap:
          cellSize: [64, 64]
          tilesets: [{source: art/terrain.tileset.yaml}]
          cells:
            5: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 16 16
            6: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 16 15 16
            7: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 .  .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15
            8: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 15 .  15 15 16 16 .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 15 .  .  16 15 16 16 16 .  16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 .  15 .  15 15 .  15 15 16
            9: .  16 .  15 .  .  16 16 .  16 16 15 .  .  .  .  .  .  15 15 16 16 16 15 15 .  15 .  .  .  .  .  .  .  16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 15 .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 16 .  15 15 .  16 .  16 16 16 15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 16 16 16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 .  .  .  .  .  .  .  .  .  .  .  .  .  15 .  .  .  15 16 .  .  .  15 15 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  16 .  .  16 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  15 16 .  16 15 16 .  16 .  15 15
          terrain:
            6:  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1
            7:  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1
            8:  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  .  .  1  1  1  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1
            9:  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  .  .  1  1  1  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
            10: 1  | 1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  1  1  1  1  1  1  .  .  1  1  1  .  .  1  1  1  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  1  1  1  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  1  1  1  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
            11: 1  | 1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  1  1  1  1  1  1  .  .  1  1  1  .  .  1  1  1  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  1  1  1  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  1  1  1  .  .  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1

      # Tile 1 is the surface and 13 the water under it. The rest are their frames.
      - name: River
        id: river
        layer: {order: 1}
        shape: {size: [14848, 256], offset: [7424, 848]}
        collider: {sensor: true, mask: [player]}
        game.Deep: {}
        tilemap:
          cellSize: [64, 64]
          tilesets:
            - image: art/river.png
              size: [128, 128]
              stretch: true
              tiles:
                - {number: 1, frames: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
                - {number: 13, frames: [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]}
          cells:
            10: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  .  .  .  .  1  1  1  1  .  1  1  1  1  .  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  .  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  .  1  1  1  1  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1
            11: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  13 13 13 13 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  13 13 13 13 13 .  .  .  .  13 13 13 13 .  13 13 13 13 .  13 13 13 13 13 13 13 13 13 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  13 13 13 13 13 13 13 13 13 13 13 13 13 .  13 13 13 13 13 13 13 13 13 13 13 13 .  .  .  .  .  .  .  .  .  .  .  .  .  .  13 13 13 13 .  13 13 13 13 .  .  .  .  13 13 13 13 13 13 13 13 13 13 13 13 .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  13 13 13 13

  - name: Bounds
    id: bounds
    shape: {size: [14848, 1088], offset: [7424, 224]}
    children:
      - {name: West wall, id: west-wall, transform: {position: [-32, 64]}, shape: {size: [64, 1408]}, collider: {}}
      - {name: East wall, id: east-wall, transform: {position: [14880, 64]}, shape: {size: [64, 1408]}, collider: {}}

  - name: Rafts
    id: rafts
    children:
      - name: First raft
        id: first-raft
        prefab: prefabs/raft.scene.yaml
        transform: {position: [7584, 640]}
        shape: {points: [[0, 0], [448, 0]]}
      - name: Second raft
        id: second-raft
        prefab: prefabs/raft.scene.yaml
        transform: {position: [8480, 640]}

  - name: Landmarks
    id: landmarks
    children:
      - {name: Start, id: start, transform: {position: [256, 640]}}
      - {prefab: prefabs/lantern.scene.yaml, id: lantern-czs, transform: {position: [3744, 640]}}
      - {prefab: prefabs/lantern.scene.yaml, id: lantern-cpm, transform: {position: [7360, 640]}}
      - {prefab: prefabs/lantern.scene.yaml, id: lantern-cbh, transform: {position: [9120, 640]}}
      - {prefab: prefabs/lantern.scene.yaml, id: lantern-xck, transform: {position: [11584, 576]}}
      - {prefab: prefabs/toadstool.scene.yaml, id: toadstool-jtf, transform: {position: [5856, 640]}}
      - {prefab: prefabs/toadstool.scene.yaml, id: toadstool-ssz, transform: {position: [11744, 576]}}
      - {prefab: prefabs/toadstool.scene.yaml, id: toadstool-xxg, transform: {position: [12688, 640]}}
      - prefab: prefabs/goal.scene.yaml
        id: goal
        transform: {position: [14336, 640]}
        trigger: {hide: [music]}
        overrides: {exit: {trigger: {load: ending.scene.yaml, fade: 700ms}}}

  - name: Pickups
    id: pickups
    children:
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-tvk, transform: {position: [480, 640]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-wpt, transform: {position: [960, 576]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-bhs, transform: {position: [1824, 512]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-sdk, transform: {position: [2048, 640]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-dsn, transform: {position: [2304, 640]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-jtp, transform: {position: [3072, 576]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-krm, transform: {position: [2816, 336]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-hpk, transform: {position: [3072, 208]}}
      - {prefab: prefabs/gem.scene.yaml, id: gem-fbt, transform: {position: [3360, 134]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-gzp, transform: {position: [3552, 608]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-pqh, transform: {position: [4096, 640]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-hzq, transform: {position: [4416, 624]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-ssg, transform: {position: [4896, 512]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-ndw, transform: {position: [5504, 640]}}
      - {prefab: prefabs/coin-column.scene.yaml, id: coin-column-xmr, transform: {position: [5856, 640]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-dtb, transform: {position: [6144, 384]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-zrc, transform: {position: [6528, 208]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-pzj, transform: {position: [6784, 144]}}
      - {prefab: prefabs/gem.scene.yaml, id: gem-rfp, transform: {position: [7104, 134]}}
      - {prefab: prefabs/heart.scene.yaml, id: heart-sjh, transform: {position: [7040, 464]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-zqk, transform: {position: [7744, 640]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-tvf, transform: {position: [8000, 640]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-mmf, transform: {position: [8640, 640]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-dsk, transform: {position: [9600, 640]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-vff, transform: {position: [10112, 496]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-wrc, transform: {position: [10688, 384]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-khd, transform: {position: [11072, 336]}}
      - {prefab: prefabs/heart.scene.yaml, id: heart-rqr, transform: {position: [11328, 400]}}
      - {prefab: prefabs/coin-column.scene.yaml, id: coin-column-fgf, transform: {position: [11744, 576]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-mrg, transform: {position: [11936, 256]}}
      - {prefab: prefabs/gem.scene.yaml, id: gem-nhg, transform: {position: [12224, 134]}}
      - {prefab: prefabs/coin-column.scene.yaml, id: coin-column-jds, transform: {position: [12688, 640]}}
      - {prefab: prefabs/coin-row.scene.yaml, id: coin-row-zkt, transform: {position: [13056, 448]}}
      - {prefab: prefabs/coin-arc.scene.yaml, id: coin-arc-hrg, transform: {position: [13632, 544]}}

  - name: Enemies
    id: enemies
    children:
      - {prefab: prefabs/snail.scene.yaml, id: snail-sxf, transform: {position: [1504, 640]}}
      - {prefab: prefabs/snail.scene.yaml, id: snail-qvs, transform: {position: [2944, 576]}}
      - {prefab: prefabs/snail.scene.yaml, id: snail-zkw, transform: {position: [3200, 576]}}
      - {prefab: prefabs/bee.scene.yaml, id: bee-sbj, transform: {position: [5536, 576]}}
      - {prefab: prefabs/hedgehog.scene.yaml, id: hedgehog-fnd, transform: {position: [7040, 640]}}
      - {prefab: prefabs/snail.scene.yaml, id: snail-bzt, transform: {position: [9408, 640]}}
      - {prefab: prefabs/hedgehog.scene.yaml, id: hedgehog-tkb, transform: {position: [9664, 640]}}
      - prefab: prefabs/snail.scene.yaml
        id: snail-fxt
        transform: {position: [10752, 384]}
        shape: {points: [[-136, 0], [96, 0]]}
        overrides: {body: {patrol: {speed: 70}}}
      - {prefab: prefabs/bee.scene.yaml, id: bee-tnz, transform: {position: [12128, 512]}}
      - {prefab: prefabs/snail.scene.yaml, id: snail-rpj, transform: {position: [13504, 576]}}
      - {prefab: prefabs/snail.scene.yaml, id: snail-mmk, transform: {position: [13664, 576]}}
      - {prefab: prefabs/bee.scene.yaml, id: bee-pwr, transform: {position: [13984, 512]}}

  - name: Fox
    id: fox
    prefab: prefabs/player.scene.yaml
    transform: {position: [256, 640]}
    game.Life: {respawn: start, gameOver: hud/game-over}

  - name: HUD
    id: hud
    prefab: prefabs/ui/hud.scene.yaml
