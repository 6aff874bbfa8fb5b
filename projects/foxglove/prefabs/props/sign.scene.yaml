# An instance overrides the text of "writing".
format: 1
prefab: true
entities:
  - name: Sign
    id: sign
    sprite: {image: art/sign.png, size: [165, 117], pivot: [0.5, 1]}
    children:
      - name: Writing
        id: writing
        transform: {position: [-7, -81]}
        text: {value: This way, size: 19, color: "#5a3034", align: center, valign: middle}
