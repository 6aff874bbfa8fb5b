format: 1
entities:
  - name: Canvas
    canvas: {}
    children:
      - name: transform
        id: transform
        transform: {position: [12, 34], rotation: 2.5, scale: [12, 34]}
      - name: camera
        id: camera
        camera: {height: 2.5, zoom: 2.5, background: "#12345678", target: true, limits: sprite}
      - name: sprite
        id: sprite
        sprite: {image: art/image, color: "#12345678", size: [12, 34], pivot: [12, 34], flipX: true, flipY: true, filter: linear}
      - name: text
        id: text
        text: {value: some text, key: some text, args: [some text], size: 2.5, color: "#12345678", font: art/font, align: center, valign: middle, padding: [12, 34], lineSpacing: 2.5, wrap: false, overflow: ellipsis, minSize: 2.5, markup: true, reveal: 0.25}
      - name: rect
        id: rect
        rect: {x: {stretch: [12, 34], pivot: 2.5, margin: 2.5, unit: screenPixels}, y: {stretch: [12, 34], pivot: 2.5, margin: 2.5, unit: screenPixels}, offset: [12, 34]}
      - name: canvas
        id: canvas
        canvas: {mode: worldSpace, scale: matchWidth, reference: [12, 34], camera: camera, mirror: true}
      - name: interactable
        id: interactable
        interactable: {enabled: false}
      - name: velocity
        id: velocity
        velocity: {linear: [12, 34], angular: 2.5}
      - name: tween
        id: tween
        tween: {field: transform.rotation, color: "#12345678", duration: 750ms, delay: 750ms, ease: linear, loop: once}
      - name: follow
        id: follow
        follow: {target: sprite, offset: [12, 34], lag: 750ms, deadZone: [12, 34], lockX: true, lockY: true}
      - name: sound
        id: sound
        sound: {clip: art/sound, volume: 0.25, pitch: 2.5, loop: true, autoplay: false, group: some text, realTime: true}
      - name: region
        id: region
        region: {position: [12, 34], size: [12, 34]}
      - name: animation
        id: animation
        animation: {frameSize: [12, 34], margin: [12, 34], spacing: [12, 34], speed: 2.5, clips: [{name: some text, frames: [2], fps: 2.5, once: true, images: [art/image], durations: [750ms]}]}
      - name: layer
        id: layer
        layer: {order: 2, sortY: true}
      - name: parallax
        id: parallax
        parallax: {factor: [12, 34], origin: [12, 34]}
      - name: pixelPerfect
        id: pixelPerfect
        pixelPerfect: {size: [12, 34], bars: "#12345678"}
      - name: tilemap
        id: tilemap
        tilemap:
          cellSize: [12, 34]
          color: "#12345678"
          filter: linear
          sortY: true
          passable: true
          seed: 2
          tilesets: [{first: 2, source: art/tileset}]
          cells:
            -1: 2h | 3
            0: . 1 2vd
          terrain:
            -1: 2h | 3
            0: . 1 2vd
      - name: shape
        id: shape
        shape: {kind: circle, size: [12, 34], offset: [12, 34], points: [[12, 34]]}
      - name: properties
        id: properties
        properties: {class: some text, values: [{name: some text, value: some text, entity: sprite}]}
      - name: nineSlice
        id: nineSlice
        nineSlice: {left: 2.5, top: 2.5, right: 2.5, bottom: 2.5, scale: 2.5}
      - name: tiled
        id: tiled
        tiled: {scale: 2.5, offset: [12, 34]}
      - name: fill
        id: fill
        fill: {amount: 0.25, direction: left}
      - name: border
        id: border
        border: {radius: 2.5, width: 2.5, color: "#12345678"}
      - name: clip
        id: clip
        clip: {}
      - name: opacity
        id: opacity
        opacity: {value: 0.25}
      - name: textOutline
        id: textOutline
        textOutline: {width: 2.5, color: "#12345678"}
      - name: textShadow
        id: textShadow
        textShadow: {offset: [12, 34], color: "#12345678"}
      - name: layout
        id: layout
        layout: {flow: horizontal, padding: {left: 2.5, top: 2.5, right: 2.5, bottom: 2.5}, spacing: [12, 34], align: center, valign: middle, expandX: true, expandY: true, cell: [12, 34], columns: 2}
      - name: layoutItem
        id: layoutItem
        layoutItem: {minWidth: 2.5, minHeight: 2.5, preferredWidth: 2.5, preferredHeight: 2.5, flexibleWidth: 2.5, flexibleHeight: 2.5, ignore: true}
      - name: fit
        id: fit
        fit: {width: false, height: false, maxWidth: 2.5}
      - name: aspect
        id: aspect
        aspect: {ratio: 2.5, mode: coverParent}
      - name: safeArea
        id: safeArea
        safeArea: {}
      - name: unchecked
        id: unchecked
        unchecked: {}
      - name: control
        id: control
        control: {disabled: true, focusable: false, autofocus: true, hoverColor: "#12345678", pressedColor: "#12345678", focusColor: "#12345678", disabledOpacity: 0.25, next: {up: control, down: control, left: control, right: control}}
      - name: button
        id: button
        button: {show: [sprite], hide: [sprite], toggle: [sprite], load: art/scene, sound: art/sound, language: some text, theme: art/theme, pause: true, quit: true, cancel: true}
      - name: toggle
        id: toggle
        toggle: {on: true, mark: sprite}
      - name: radioGroup
        id: radioGroup
        radioGroup: {allowNone: true}
      - name: slider
        id: slider
        slider: {value: 2.5, min: 2.5, max: 2.5, step: 2.5, vertical: true, fill: rect, handle: rect}
      - name: progress
        id: progress
        progress: {value: 0.25, vertical: true, fill: rect}
      - name: scroll
        id: scroll
        scroll: {horizontal: true, vertical: false, barColor: "#12345678", barWidth: 2.5}
      - name: dropdown
        id: dropdown
        dropdown: {options: [{value: some text, key: some text}], selected: 2, listColor: "#12345678", highlightColor: "#12345678"}
      - name: textInput
        id: textInput
        textInput: {value: some text, maxLength: 2, secret: true, keys: some text, keysColor: "#12345678", highlightColor: "#12345678"}
      - name: style
        id: style
        style: {name: some text}
      - name: slice
        id: slice
        slice: {name: some text}
      - name: collider
        id: collider
        collider: {sensor: true, oneWay: true, layer: some text, mask: [some text]}
      - name: character
        id: character
        character: {velocity: [12, 34], gravity: 2.5, maxFall: 2.5, maxSlope: 2.5, stepHeight: 2.5, layer: some text, mask: [some text]}
      - name: platformer
        id: platformer
        platformer: {disabled: true, speed: 2.5, acceleration: 2.5, airControl: 0.25, jumpHeight: 2.5, jumpCut: 0.25, fallBoost: 2.5, graceTime: 750ms, jumpBuffer: 750ms, jumpSound: art/sound, flip: true, player: 2, left: some text, right: some text, jump: some text, down: some text}
      - name: topDown
        id: topDown
        topDown: {disabled: true, speed: 2.5, acceleration: 2.5, flip: true, player: 2, left: some text, right: some text, up: some text, down: some text}
      - name: patrol
        id: patrol
        patrol: {route: shape, speed: 2.5, loop: once, wait: 750ms, smooth: true, flip: true, stopped: true}
      - name: chase
        id: chase
        chase: {target: sprite, tiles: tilemap, speed: 2.5, range: 2.5, distance: 2.5, flip: true, stopped: true}
      - name: trigger
        id: trigger
        trigger: {on: leave, action: some text, once: true, show: [sprite], hide: [sprite], toggle: [sprite], vanish: true, sound: art/sound, spawn: art/scene, shake: 2.5, animator: animator, play: some text, reverse: true, load: art/scene, door: some text, fade: 750ms, game: save, slot: some text}
      - name: timer
        id: timer
        timer: {duration: 750ms, repeat: true, stopped: true}
      - name: lifetime
        id: lifetime
        lifetime: {left: 750ms}
      - name: pause
        id: pause
        pause: {}
      - name: realTime
        id: realTime
        realTime: {}
      - name: keep
        id: keep
        keep: {until: [art/scene]}
      - name: door
        id: door
        door: {name: some text}
      - name: saved
        id: saved
        saved: {components: [some text]}
      - name: animator
        id: animator
        animator:
          speed: 2.5
          clips:
            - name: some text
              loop: repeat
              length: 750ms
              tracks:
                - target: sprite
                  field: some text
                  keys:
                    - {at: 750ms, value: some text, ease: inOut}
              events:
                - {at: 750ms, name: some text, sound: art/sound}
      - name: particles
        id: particles
        particles: {stopped: true, rate: 2.5, burst: 2, interval: 750ms, duration: 750ms, prewarm: true, lifetime: 750ms, vary: 0.25, seed: 2, area: rectangle, extent: [12, 34], local: true, direction: 2.5, spread: 2.5, speed: [12, 34], gravity: [12, 34], drag: 2.5, rotation: [12, 34], spin: [12, 34], streak: 2.5, size: [12, 34], sizeCurve: [[12, 34]], gradient: [{at: 0.25, color: "#12345678"}], image: art/image, frameSize: [12, 34], anyFrame: true}
      - name: material
        id: material
        material:
          blend: add
          effect: flash
          shader: art/shader
          uniforms:
            key: some text
      - name: ambient
        id: ambient
        ambient: {color: "#12345678"}
      - name: light
        id: light
        light: {radius: 2.5, color: "#12345678", intensity: 2.5, angle: 2.5, flicker: 0.25, shadows: false}
      - name: occluder
        id: occluder
        occluder: {}
      - name: unlit
        id: unlit
        unlit: {}
      - name: typewriter
        id: typewriter
        typewriter: {speed: 2.5, sound: art/sound}
      - name: game.Creature
        id: game.Creature
        game.Creature: {health: 2, pace: 2.5, tame: true, story: some text, gait: fly, height: 2, rest: 750ms, home: [12, 34], glow: "#12345678", watcher: camera, skin: art/image, armour: 2, tricks: [{name: some text, tries: 2}]}
