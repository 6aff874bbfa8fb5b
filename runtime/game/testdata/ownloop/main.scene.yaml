entities:
  - name: Camera
    camera: {background: "#27b99a", target: true}
  - name: Box
    sprite: {color: "#e0a030", size: [200, 200]}
    velocity: {angular: 45}
  - name: HUD
    canvas: {reference: [1280, 720]}
    children:
      - name: Menu
        active: false
        rect: {x: {stretch: [0, 1]}, y: {anchor: 1, size: 120}}
        sprite: {color: "#202838"}
        text: {value: Menu, size: 48, align: center, valign: middle}
