# Spray for a fall into the river. The game adds it with scenes.Add, and puts it at the spot.
format: 1
x-fade: &fade {field: sprite.color, color: "#ffffff00", duration: 450ms, ease: in, loop: once}
entities:
  - name: Splash
    game.Lifetime: {left: 450ms}
    children:
      - name: Puff
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [22, 22], color: "#a6d6d6"}
        velocity: {linear: [-110, -150], angular: -240}
        tween: *fade
      - name: Puff
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [30, 30], color: "#ffffff"}
        velocity: {linear: [-50, -260], angular: -240}
        tween: *fade
      - name: Puff
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [22, 22], color: "#a6d6d6"}
        velocity: {linear: [0, -330], angular: 240}
        tween: *fade
      - name: Puff
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [30, 30], color: "#ffffff"}
        velocity: {linear: [55, -250], angular: 240}
        tween: *fade
      - name: Puff
        transform: {position: [0, -36]}
        sprite: {image: art/puff.png, size: [22, 22], color: "#a6d6d6"}
        velocity: {linear: [110, -160], angular: 240}
        tween: *fade
