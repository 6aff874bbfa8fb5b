# Spray for a fall into the river. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
x-fade: &fade {field: sprite.color, color: "#ffffff00", duration: 450ms, ease: in, loop: once}
entities:
  - name: Splash
    id: splash
    layer: {order: 3}
    lifetime: {left: 450ms}
    children:
      - name: Puff
        id: puff-gzh
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [22, 22], color: "#a6d6d6"}
        velocity: {linear: [-110, -150], angular: -240}
        tween: *fade
      - name: Puff
        id: puff-nnt
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [30, 30], color: "#ffffff"}
        velocity: {linear: [-50, -260], angular: -240}
        tween: *fade
      - name: Puff
        id: puff-wrs
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [22, 22], color: "#a6d6d6"}
        velocity: {linear: [0, -330], angular: 240}
        tween: *fade
      - name: Puff
        id: puff-tbz
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [30, 30], color: "#ffffff"}
        velocity: {linear: [55, -250], angular: 240}
        tween: *fade
      - name: Puff
        id: puff-gnp
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [22, 22], color: "#a6d6d6"}
        velocity: {linear: [110, -160], angular: 240}
        tween: *fade
