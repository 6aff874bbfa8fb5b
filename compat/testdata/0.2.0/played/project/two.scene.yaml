entities:
  - {name: West, id: west, transform: {position: [500, 70]}, door: {}}
