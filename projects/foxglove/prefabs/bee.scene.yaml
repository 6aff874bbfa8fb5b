# The root stays where it is put, and its shape is the route: drag the points of an instance.
format: 1
prefab: true
entities:
  - name: Bee
    id: route
    shape: {kind: path, points: [[-80, -16], [0, 8], [80, -16]]}
    children:
      - name: Body
        id: body
        shape: {size: [44, 34], offset: [0, -17]}
        collider: {sensor: true, mask: [player]}
        character: {layer: enemies}
        patrol: {route: route, speed: 60}
        saved: {}
        chase: {speed: 150, stopped: true}
        game.Hunter: {alarm: alarm}
        game.Enemy:
          points: 100
          stomp: {sound: sounds/stomp.wav, burst: prefabs/bursts/stomp.scene.yaml}
        children:
          - name: Picture
            id: picture
            sprite: {image: art/bee.png, size: [62, 58], pivot: [0.5, 0.95]}
            animation:
              frameSize: [104, 96]
              clips:
                - {name: fly, frames: [0, 1, 2, 1], fps: 30}
            tween: {field: transform.position.y, to: 5, duration: 160ms}
          - name: Alarm
            id: alarm
            active: false
            transform: {position: [0, -78]}
            sprite: {image: art/puff.png, size: [44, 48]}
            text: {value: "!", size: 32, color: "#d92f40", align: center, valign: middle}
