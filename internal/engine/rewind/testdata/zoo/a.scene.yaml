# Every built-in component, at work.
entities:
  - {name: Camera, camera: {height: 100, limits: room}, follow: {target: hero, deadZone: [13, 7]}, pixelPerfect: {}}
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
  - {name: Hero, id: hero, transform: {position: [40, 100]}, shape: {size: [11, 15]}, character: {gravity: 1234.5, layer: player}, platformer: {speed: 133.3, jumpHeight: 61}, saved: {components: [transform]}, game.Notes: {}}
  - {name: Walker, transform: {position: [200, 40]}, shape: {kind: circle, size: [9, 13]}, character: {}, topDown: {}, keep: {}}
  - {name: Chaser, transform: {position: [280, 30]}, shape: {kind: circle, size: [9, 9]}, character: {mask: [world, characters]}, chase: {speed: 47}}
  - {name: Route, id: route, transform: {position: [220, 100], rotation: 17}, shape: {kind: circle, size: [70, 33]}}
  - {name: Deck, shape: {size: [33, 4]}, collider: {oneWay: true}, patrol: {route: route, speed: 31, smooth: true}}
  - {name: Guard, transform: {position: [250, 120]}, shape: {size: [9, 9]}, character: {gravity: 700}, patrol: {route: route, wait: 300ms}}
  - {name: Blade, transform: {position: [100, 50]}, shape: {size: [40, 3]}, collider: {}, velocity: {angular: 37}}
  - {name: Lift, transform: {position: [70, 135]}, shape: {size: [20, 3]}, collider: {}, tween: {field: transform.position.y, to: 111.1, duration: 1700ms}}
  - {name: Bell, transform: {position: [150, 100]}, shape: {kind: circle, size: [50, 50]}, collider: {sensor: true}, trigger: {shake: 5, toggle: [lamp], sound: a.wav}}
  - {name: Spout, transform: {position: [60, 60]}, timer: {duration: 700ms, repeat: true}, trigger: {on: timer, spawn: spark.scene.yaml}}
  - {name: Fuse, lifetime: {left: 1s}, properties: {}, sound: {clip: a.wav, loop: true}}
  - {name: Night, ambient: {}, door: {}}
  - {name: Lamp, id: lamp, light: {flicker: 0.5}, particles: {rate: 25}, unlit: {}, velocity: {linear: [3, 0]}, layer: {}, parallax: {}}
  - {name: Post, shape: {}, occluder: {}, sprite: {image: a.png}, region: {}, slice: {}, material: {effect: flash, uniforms: {Amount: 0}}}
  - {name: Flag, id: flag, sprite: {image: a.png}, animation: {frameSize: [16, 16], clips: [{name: wave, frames: [0, 1, 2]}]}, material: {effect: flash}}
  - name: Mime
    trigger: {on: action, action: bang, play: bow}
    animator:
      play: bow
      clips:
        - name: bow
          loop: pingPong
          tracks:
            - {target: flag, field: material.uniforms.Amount, keys: [{at: 0s, value: 1}, {at: 300ms, value: 0}]}
            - {target: words, field: active, keys: [{at: 0s, value: false}, {at: 100ms, value: true}]}
          events: [{at: 200ms, name: low, sound: a.wav}]
  - {name: Keeper, trigger: {on: action, action: keep, game: save}}
  - {name: Restorer, trigger: {on: action, action: restore, game: restore}}
  - {name: Exit, trigger: {on: action, action: leave, load: b.scene.yaml, door: Way In, fade: 200ms}}
  - {name: Halter, realTime: {}, trigger: {on: action, action: halt, toggle: [halt]}}
  - {name: Halt, id: halt, active: false, pause: {}}
  - name: UI
    realTime: {}
    canvas: {}
    children:
      - name: Column
        rect: {x: {size: 300}}
        layout: {expandX: true}
        fit: {width: false}
        opacity: {}
        unchecked: {}
        radioGroup: {}
        children:
          - {name: Words, id: words, rect: {y: {size: 40}}, text: {value: "[wave]Hello[/wave] you", markup: true}, typewriter: {}, textOutline: {}, textShadow: {}, style: {name: label}}
          - {name: Button, rect: {y: {size: 60}}, sprite: {}, border: {}, button: {toggle: [lamp]}, layoutItem: {}}
          - {name: Toggle, rect: {y: {size: 60}}, sprite: {image: a.png}, nineSlice: {}, toggle: {}}
          - {name: Other, rect: {y: {size: 60}}, sprite: {image: a.png}, tiled: {}, toggle: {}}
          - {name: Slider, rect: {y: {size: 60}}, sprite: {}, fill: {}, slider: {}}
          - {name: Progress, rect: {y: {size: 20}}, progress: {value: 0.5}}
          - {name: Dropdown, rect: {y: {size: 60}}, text: {}, dropdown: {options: [{value: One}, {value: Two}]}}
          - {name: Field, rect: {y: {size: 60}}, text: {}, textInput: {}}
          - name: Scroll
            rect: {y: {size: 120}}
            clip: {}
            scroll: {}
            children: [{name: Long, id: long, rect: {y: {size: 900}}}]
      - {name: Corner, safeArea: {}, children: [{name: Square, rect: {}, aspect: {}}]}
