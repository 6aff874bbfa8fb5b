# Each layer is at its own place when the camera is at its origin, the start of the level.
# Every other picture of a layer is mirrored, so that their edges meet.
format: 1
prefab: true
entities:
  - name: Backdrop
    id: backdrop
    children:
      - name: Sky
        id: sky
        transform: {position: [683, 0]}
        sprite: {image: art/sky.png, size: [3200, 840], pivot: [0.5, 0]}
        parallax: {factor: [0, 0.15], origin: [683, 384]}
        children:
          - {name: Sun, id: sun, transform: {position: [180, 270]}, sprite: {image: art/sun.png, size: [300, 300]}}
      - name: Clouds
        id: clouds
        parallax: {factor: [0.06, 0.2], origin: [683, 384]}
        children:
          - {prefab: prefabs/props/wisp.scene.yaml, id: wisp-xrc, transform: {position: [-60, 90]}}
          - {prefab: prefabs/props/cloud.scene.yaml, id: cloud-hdg, transform: {position: [250, 170]}}
          - {prefab: prefabs/props/wisp.scene.yaml, id: wisp-sms, transform: {position: [600, 110]}}
          - {prefab: prefabs/props/cloud.scene.yaml, id: cloud-bgk, transform: {position: [1120, 160]}}
          - {prefab: prefabs/props/wisp.scene.yaml, id: wisp-tpv, transform: {position: [1420, 80]}}
          - {prefab: prefabs/props/cloud.scene.yaml, id: cloud-vqd, transform: {position: [1750, 170]}}
          - {prefab: prefabs/props/wisp.scene.yaml, id: wisp-vvq, transform: {position: [2080, 110]}}
          - {prefab: prefabs/props/cloud.scene.yaml, id: cloud-ckg, transform: {position: [2400, 150]}}
      - name: Mountains
        id: mountains
        transform: {position: [-400, 250]}
        parallax: {factor: [0.08, 0.2], origin: [683, 384]}
        children:
          - {name: Range 1, id: range-1, transform: {position: [0, 0]}, sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0, 0]}}
          - {name: Range 2, id: range-2, transform: {position: [1918, 0]}, sprite: {image: art/mountains.png, size: [1920, 280], pivot: [0, 0], flipX: true}}
      - name: Far hills
        id: far-hills
        transform: {position: [-400, 420]}
        parallax: {factor: [0.2, 0.35], origin: [683, 384]}
        children:
          - {name: Hills 1, id: hills-1-rdc, transform: {position: [0, 0]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0, 0], flipX: true}}
          - {name: Hills 2, id: hills-2-zgv, transform: {position: [1918, 0]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0, 0]}}
          - {name: Hills 3, id: hills-3-cth, transform: {position: [3836, 0]}, sprite: {image: art/hills-far.png, size: [1920, 260], pivot: [0, 0], flipX: true}}
          - name: Windmill
            id: windmill
            transform: {position: [1300, 76]}
            sprite: {image: art/windmill.png, size: [110, 170], pivot: [0.5, 1]}
            children:
              - name: Sails
                id: sails
                transform: {position: [0, -128], rotation: 30}
                sprite: {image: art/sails.png, size: [200, 200]}
                velocity: {angular: 24}
      - name: Near hills
        id: near-hills
        transform: {position: [-400, 450]}
        parallax: {factor: [0.4, 0.55], origin: [683, 384]}
        children:
          - {name: Hills 1, id: hills-1-vcn, transform: {position: [0, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0]}}
          - {name: Hills 2, id: hills-2-wjd, transform: {position: [1918, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0], flipX: true}}
          - {name: Hills 3, id: hills-3-pnb, transform: {position: [3836, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0]}}
          - {name: Hills 4, id: hills-4, transform: {position: [5754, 0]}, sprite: {image: art/hills-near.png, size: [1920, 320], pivot: [0, 0], flipX: true}}
