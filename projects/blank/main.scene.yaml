format: 1
entities:
  - name: Camera
    id: camera
    camera: {height: 720, background: $background}
