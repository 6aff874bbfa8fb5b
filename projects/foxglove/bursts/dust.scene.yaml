# Dust for a jump or a landing. The game adds it with scenes.Add, and puts it at the spot.
format: 1
x-fade: &fade {field: sprite.color, color: "#ffffff00", duration: 280ms, ease: in, loop: once}
entities:
  - name: Dust
    game.Lifetime: {left: 280ms}
    children:
      - name: Puff
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [26, 26], color: "#fff6e0"}
        velocity: {linear: [-130, -25], angular: -240}
        tween: *fade
      - name: Puff
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [26, 26], color: "#fff6e0"}
        velocity: {linear: [130, -25], angular: 240}
        tween: *fade
      - name: Puff
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [18, 18], color: "#fff6e0"}
        velocity: {linear: [-60, -50], angular: -240}
        tween: *fade
      - name: Puff
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [18, 18], color: "#fff6e0"}
        velocity: {linear: [60, -50], angular: 240}
        tween: *fade
