# The look of the menus. Change a colour here, and every menu follows.
format: 1
colors:
  cream: "#fff6e0"
  sand: "#f3d9b1"
  gold: "#ffd23f"
  amber: "#f5b45b"
  flame: "#f59e2b"
  wood: "#96603f"
  lightWood: "#b07a56"
  darkWood: "#6b4038"
  card: "#4a2b30"
  well: "#22141c"
  rust: "#8a3a1e"
  go: "#3f8a4c"
  stop: "#b8452a"
  bar: "#f5b45ba0"
styles:
  button:
    sprite: {image: art/button.png, color: $wood}
    nineSlice: {left: 48, top: 48, right: 48, bottom: 56, scale: 0.5}
    border: {radius: 20}
    text: {size: 26, align: center, valign: middle, padding: [16, 0], wrap: false, overflow: shrink}
    textShadow: {}
  frame:
    sprite: {image: art/frame.png}
    nineSlice: {left: 80, top: 80, right: 80, bottom: 80, scale: 0.5}
  card:
    sprite: {color: $card}
    border: {radius: 14, width: 1.5, color: $darkWood}
  slot:
    border: {radius: 14, color: $cream}
  field:
    sprite: {color: $well}
    border: {radius: 10, width: 1.5, color: $wood}
    text: {size: 23, color: $cream, valign: middle, padding: [16, 0]}
  heading:
    text: {size: 27, color: $amber, valign: middle}
  label:
    text: {size: 23, color: $cream, valign: middle, wrap: false, overflow: shrink}
  handle:
    sprite: {color: $cream}
    border: {radius: 15, width: 4, color: $flame}
