format: 1
entities:
  - name: Camera
    camera: {height: 720, background: "#2b3a55"}
