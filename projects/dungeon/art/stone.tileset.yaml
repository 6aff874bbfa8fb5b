# Walls, by the neighbours that they have, and four floors.
format: 1
image: art/stone.png
size: [16, 16]
width: 64
terrains:
  - {name: Wall, number: 1, match: edges}
  - {name: Floor, number: 2}
tiles:
  - {number: 1, solid: true, terrain: [0, 0, 0, 0, 1, 0, 0, 0, 0]}
  - {number: 2, solid: true, terrain: [0, 1, 0, 0, 1, 0, 0, 0, 0]}
  - {number: 3, solid: true, terrain: [0, 0, 0, 0, 1, 1, 0, 0, 0]}
  - {number: 4, solid: true, terrain: [0, 1, 0, 0, 1, 1, 0, 0, 0]}
  - {number: 5, solid: true, terrain: [0, 0, 0, 0, 1, 0, 0, 1, 0]}
  - {number: 6, solid: true, terrain: [0, 1, 0, 0, 1, 0, 0, 1, 0]}
  - {number: 7, solid: true, terrain: [0, 0, 0, 0, 1, 1, 0, 1, 0]}
  - {number: 8, solid: true, terrain: [0, 1, 0, 0, 1, 1, 0, 1, 0]}
  - {number: 9, solid: true, terrain: [0, 0, 0, 1, 1, 0, 0, 0, 0]}
  - {number: 10, solid: true, terrain: [0, 1, 0, 1, 1, 0, 0, 0, 0]}
  - {number: 11, solid: true, terrain: [0, 0, 0, 1, 1, 1, 0, 0, 0]}
  - {number: 12, solid: true, terrain: [0, 1, 0, 1, 1, 1, 0, 0, 0]}
  - {number: 13, solid: true, terrain: [0, 0, 0, 1, 1, 0, 0, 1, 0]}
  - {number: 14, solid: true, terrain: [0, 1, 0, 1, 1, 0, 0, 1, 0]}
  - {number: 15, solid: true, terrain: [0, 0, 0, 1, 1, 1, 0, 1, 0]}
  - {number: 16, solid: true, terrain: [0, 1, 0, 1, 1, 1, 0, 1, 0]}
  - {number: 17, terrain: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
  - {number: 18, terrain: [2, 2, 2, 2, 2, 2, 2, 2, 2], weight: 0.3}
  - {number: 19, terrain: [2, 2, 2, 2, 2, 2, 2, 2, 2], weight: 0.1}
  - {number: 20, terrain: [2, 2, 2, 2, 2, 2, 2, 2, 2], weight: 0.06}
