format: 1
entities:
  - {name: One, text: {key: coins, args: [1]}, style: {name: label}}
  - {name: Many, text: {key: coins, args: [3], color: $accent}}
  - {name: Rich, text: {value: "[color=$link]A[/color] [wave]B[/wave]", markup: true}}
  - name: Ground
    tilemap:
      tilesets: [{source: art/ground.tileset.yaml}]
      terrain:
        0: 1 1 . 1
