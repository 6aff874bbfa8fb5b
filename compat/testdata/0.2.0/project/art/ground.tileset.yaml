format: 1
image: art/image
size: [16, 16]
margin: [1, 1]
spacing: [2, 2]
offset: [0, 4]
stretch: true
width: 74
terrains:
  - {name: Rock, number: 1, match: edges, mirror: true}
tiles:
  - {number: 1, solid: true, terrain: [0, 0, 0, 0, 1, 0, 0, 0, 0], weight: 0.5}
  - {number: 2, solid: true, oneWay: true, polygons: [[[0, 16], [16, 0], [16, 16]]]}
  - {number: 3, class: Water, frames: [3, 4], fps: 4, durations: [100ms, 200ms], foot: 1, properties: [{name: depth, value: 2}]}
stamps:
  - {name: Pond, cells: {0: 3 3}, terrain: {1: 1 1}}
