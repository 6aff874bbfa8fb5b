# The land. Ends, cliffs and corners are drawn for the left side, and mirrored for the right.
# Vines (8) and tufts (15, 16) are painted as plain tiles.
format: 1
image: art/terrain.png
size: [128, 128]
stretch: true
width: 1024
terrains:
  - {name: Ground, number: 1, mirror: true}
  - {name: Island, number: 2, match: edges, mirror: true}
tiles:
  - {number: 1, solid: true, terrain: [0, 0, 0, 0, 1, 1, 0, 1, 1]}  # the end of turf
  - {number: 2, solid: true, terrain: [0, 0, 0, 1, 1, 1, 1, 1, 1]}  # turf
  - {number: 3, solid: true, terrain: [0, 0, 0, 1, 1, 1, 1, 1, 1]}
  - {number: 4, solid: true, terrain: [0, 0, 0, 1, 1, 1, 1, 1, 1], weight: 0.5}
  - {number: 5, oneWay: true, terrain: [0, 0, 0, 0, 2, 2, 0, 0, 0]}  # the ends of islands
  - {number: 6, oneWay: true, terrain: [0, 0, 0, 0, 2, 2, 0, 0, 0]}
  - {number: 7, oneWay: true, terrain: [0, 0, 0, 2, 2, 2, 0, 0, 0]}  # their middle
  - {number: 9, solid: true, terrain: [0, 1, 1, 0, 1, 1, 0, 1, 1]}  # a cliff
  - {number: 10, solid: true, terrain: [0, 1, 1, 1, 1, 1, 1, 1, 1]}  # turf at the foot of one
  - {number: 11, solid: true, terrain: [1, 1, 1, 1, 1, 1, 1, 1, 1]}  # earth
  - {number: 12, solid: true, terrain: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
  - {number: 13, solid: true, terrain: [1, 1, 1, 1, 1, 1, 1, 1, 1], weight: 0.2}
  - {number: 14, solid: true, terrain: [1, 1, 1, 1, 1, 1, 1, 1, 1], weight: 0.2}
