# All that moves, at angles and speeds that round.
entities:
  - {name: Camera, camera: {height: 100, limits: room}, follow: {target: hero, deadZone: [13, 7]}}
  - name: Room
    id: room
    tilemap:
      tilesets:
        - tiles:
            - {number: 1, solid: true}
            - {number: 2, polygons: [[[0, 16], [16, 3], [16, 16]]]}
            - {number: 3, oneWay: true}
      cells:
        0: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
        1: 1 . . . . . . . . . . . . . . . . . . 1
        2: 1 . . . . . . . . . . . . . . . . . . 1
        3: 1 . . . . . . . . . . . . . . . . . . 1
        4: 1 . . . . . . . . 1 1 . . . . . . . . 1
        5: 1 . . 3 3 3 . . . . 1 . . . . . . . . 1
        6: 1 . . . . . . . . . . . . . . . . . . 1
        7: 1 . . . . . . . . . . . . . . . . . . 1
        8: 1 . . . . . . . 2 1 2h . . . . . . . . 1
        9: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
  - {name: Hero, id: hero, transform: {position: [40, 100]}, shape: {size: [11, 15]}, character: {gravity: 1234.5, layer: player}, platformer: {speed: 133.3, jumpHeight: 61}}
  - {name: Walker, transform: {position: [200, 40]}, shape: {kind: circle, size: [9, 13]}, character: {}, topDown: {}}
  - {name: Chaser, transform: {position: [280, 30]}, shape: {kind: circle, size: [9, 9]}, character: {mask: [world, characters]}, chase: {speed: 47}}
  - {name: Route, id: route, transform: {position: [220, 100], rotation: 17}, shape: {kind: circle, size: [70, 33]}}
  - {name: Deck, shape: {size: [33, 4]}, collider: {oneWay: true}, patrol: {route: route, speed: 31, smooth: true}}
  - {name: Guard, transform: {position: [250, 120]}, shape: {size: [9, 9]}, character: {gravity: 700}, patrol: {route: route, wait: 300ms}}
  - {name: Blade, transform: {position: [100, 50]}, shape: {size: [40, 3]}, collider: {}, velocity: {angular: 37}}
  - {name: Lift, transform: {position: [70, 135]}, shape: {size: [20, 3]}, collider: {}, tween: {field: transform.position.y, to: 111.1, duration: 1700ms}}
  - {name: Bell, transform: {position: [150, 100]}, shape: {kind: circle, size: [50, 50]}, collider: {sensor: true}, trigger: {shake: 5}}
  - {name: Spout, transform: {position: [60, 60]}, timer: {duration: 700ms, repeat: true}, trigger: {on: timer, spawn: spark.scene.yaml}}
