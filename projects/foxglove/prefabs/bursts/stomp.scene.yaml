# A puff for a stomp or a hit. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
x-fade: &fade {field: sprite.color, color: "#ffffff00", duration: 350ms, ease: in, loop: once}
entities:
  - name: Stomp
    id: stomp
    layer: {order: 3}
    lifetime: {left: 350ms}
    children:
      - name: Puff
        id: puff-bfd
        transform: {position: [0, -16]}
        sprite: {image: art/puff.png, size: [26, 26], color: "#fff6e0"}
        velocity: {linear: [-184, 49], angular: -240}
        tween: *fade
      - name: Puff
        id: puff-kqj
        transform: {position: [0, -16]}
        sprite: {image: art/puff.png, size: [34, 34], color: "#fff6e0"}
        velocity: {linear: [-169, -86], angular: -240}
        tween: *fade
      - name: Puff
        id: puff-gcn
        transform: {position: [0, -16]}
        sprite: {image: art/puff.png, size: [26, 26], color: "#fff6e0"}
        velocity: {linear: [-68, -177], angular: -240}
        tween: *fade
      - name: Puff
        id: puff-nxg
        transform: {position: [0, -16]}
        sprite: {image: art/puff.png, size: [34, 34], color: "#fff6e0"}
        velocity: {linear: [68, -177], angular: 240}
        tween: *fade
      - name: Puff
        id: puff-qpt
        transform: {position: [0, -16]}
        sprite: {image: art/puff.png, size: [26, 26], color: "#fff6e0"}
        velocity: {linear: [169, -86], angular: 240}
        tween: *fade
      - name: Puff
        id: puff-mgb
        transform: {position: [0, -16]}
        sprite: {image: art/puff.png, size: [34, 34], color: "#fff6e0"}
        velocity: {linear: [184, 49], angular: 240}
        tween: *fade
