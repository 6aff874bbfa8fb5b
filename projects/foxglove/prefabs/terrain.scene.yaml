# An empty tile layer with the tileset of the land. An instance adds its own cells.
# A tile's class says what it stops: see terrain.go. Vines (8) and tufts (15, 16) have none.
# Ends, cliffs and corners are those of the left side. Flip them for the right.
format: 1
prefab: true
entities:
  - name: Terrain
    id: terrain
    tilemap:
      cellSize: [64, 64]
      tilesets:
        - image: art/terrain.png
          size: [128, 128]
          stretch: true
          tiles:
            - {number: 1, class: solid}  # the end of turf
            - {number: 2, class: solid}  # turf
            - {number: 3, class: solid}
            - {number: 4, class: solid}
            - {number: 5, class: oneWay}  # the ends of islands
            - {number: 6, class: oneWay}
            - {number: 7, class: oneWay}  # their middle
            - {number: 9, class: solid}  # a cliff
            - {number: 10, class: solid}  # turf at the foot of one
            - {number: 11, class: solid}  # earth
            - {number: 12, class: solid}
            - {number: 13, class: solid}
            - {number: 14, class: solid}
