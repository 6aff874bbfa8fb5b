format: 1
colors:
  background: "#2b3a55"
  panel: "#1c2433e0"
  field: "#141a26"
  edge: "#46536e"
  accent: "#3d7fd9"
  text: "#ffffff"
  muted: "#aab6cf"
  hover: "#ffffff24"
  pressed: "#00000038"
  focus: "#ffd866"
styles:
  title:
    text: {size: 56, color: $text}
  label:
    text: {size: 32, color: $text}
  caption:
    text: {size: 22, color: $text}
  hint:
    text: {color: $muted}
  panel:
    sprite: {color: $panel}
    border: {radius: 16}
  button:
    sprite: {color: $accent}
    border: {radius: 10}
    text: {size: 24, color: $text}
    control: {hoverColor: $hover, pressedColor: $pressed, focusColor: $focus}
  field:
    sprite: {color: $field}
    border: {radius: 8, width: 1.5, color: $edge}
    text: {size: 22, color: $text}
    control: {hoverColor: $hover, pressedColor: $pressed, focusColor: $focus}
    dropdown: {listColor: $field, highlightColor: $accent}
    textInput: {keysColor: $field, highlightColor: $accent}
  control:
    control: {hoverColor: $hover, pressedColor: $pressed, focusColor: $focus}
  box:
    sprite: {color: $field}
    border: {width: 2, color: $muted}
  mark:
    sprite: {color: $accent}
  track:
    sprite: {color: $edge}
  handle:
    sprite: {color: $text}
