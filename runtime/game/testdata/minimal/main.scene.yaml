entities:
  - name: Camera
    camera: {background: "#27b99a"}
  - name: Box
    sprite: {color: "#202838", size: [200, 200]}
    velocity: {angular: 45}
    text: {value: Hello, size: 48, align: center, valign: middle}
