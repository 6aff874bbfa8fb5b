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
        camera: {height: 2.5, zoom: 2.5, background: "#12345678", target: true}
      - name: sprite
        id: sprite
        sprite: {image: art/image, color: "#12345678", size: [12, 34], pivot: [12, 34], flipX: true, flipY: true, filter: linear}
      - name: text
        id: text
        text: {value: some text, key: some text, args: [some text], size: 2.5, color: "#12345678", font: art/font, align: center, valign: middle, padding: [12, 34], lineSpacing: 2.5, wrap: false, overflow: ellipsis, minSize: 2.5}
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
        follow: {target: sprite, offset: [12, 34], lag: 750ms, lockX: true, lockY: true}
      - name: sound
        id: sound
        sound: {clip: art/sound, volume: 0.25, pitch: 2.5, loop: true, autoplay: false, group: some text}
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
          tilesets: [{image: art/image, first: 2, size: [12, 34], margin: [12, 34], spacing: [12, 34], offset: [12, 34], stretch: true, tiles: [{number: 2, frames: [2], fps: 2.5, durations: [750ms], class: some text, properties: [{name: some text, value: some text, entity: sprite}]}]}]
          cells:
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
        button: {show: [sprite], hide: [sprite], toggle: [sprite], load: art/scene, sound: art/sound, quit: true, cancel: true}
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
      - name: game.Creature
        id: game.Creature
        game.Creature: {health: 2, pace: 2.5, tame: true, story: some text, gait: fly, height: 2, rest: 750ms, home: [12, 34], glow: "#12345678", watcher: camera, skin: art/image, armour: 2, tricks: [{name: some text, tries: 2}]}
