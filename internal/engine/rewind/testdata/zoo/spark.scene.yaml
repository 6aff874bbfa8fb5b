prefab: true
entities:
  - name: Spark
    shape: {kind: circle, size: [5, 5]}
    character: {velocity: [77, -333], gravity: 911}
    lifetime: {left: 900ms}
    children: [{name: Tail, id: tail, particles: {rate: 40}}]
