entities:
  - {name: Way In, door: {}, transform: {position: [5, 5]}}
  - {name: Way Back, timer: {duration: 400ms}, trigger: {on: timer, load: a.scene.yaml}}
