# An instance gives it its text, and says what it does.
format: 1
prefab: true
entities:
  - name: Button
    id: button
    rect: {x: {size: 280}, y: {size: 64}}
    sprite: {image: art/menu-button.png, color: "#b07a56"}
    nineSlice: {left: 48, top: 48, right: 48, bottom: 56, scale: 0.5}
    border: {radius: 20}
    text: {value: Button, size: 28, align: center, valign: middle}
    control: {focusColor: "#5a3034"}
    button: {sound: sounds/click.wav}
