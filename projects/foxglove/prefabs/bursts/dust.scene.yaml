# Dust for a jump or a landing. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
x-fade: &fade {field: sprite.color, color: "#ffffff00", duration: 280ms, ease: in, loop: once}
entities:
  - name: Dust
    id: dust
    layer: {order: 3}
    lifetime: {left: 280ms}
    children:
      - name: Puff
        id: puff-szb
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [26, 26], color: "#fff6e0"}
        velocity: {linear: [-130, -25], angular: -240}
        tween: *fade
      - name: Puff
        id: puff-knz
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [26, 26], color: "#fff6e0"}
        velocity: {linear: [130, -25], angular: 240}
        tween: *fade
      - name: Puff
        id: puff-mzv
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [18, 18], color: "#fff6e0"}
        velocity: {linear: [-60, -50], angular: -240}
        tween: *fade
      - name: Puff
        id: puff-wxn
        transform: {position: [0, -6]}
        sprite: {image: art/puff.png, size: [18, 18], color: "#fff6e0"}
        velocity: {linear: [60, -50], angular: 240}
        tween: *fade
