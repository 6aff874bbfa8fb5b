# The look of the menus and the dialogue.
format: 1
colors:
  night: "#1a1626"
  shade: "#1a1626c0"
  slate: "#3b3654"
  steel: "#6f7194"
  bone: "#f6f1e4"
  gold: "#ffd766"
  ember: "#f28c33"
  blood: "#d8434b"
styles:
  title:
    text: {size: 56, color: $gold, align: center, valign: middle, wrap: false, overflow: shrink}
    textShadow: {offset: [0, 4], color: $night}
  label:
    text: {size: 22, color: $bone, align: center, valign: middle, overflow: shrink}
    textShadow: {color: $night}
  panel:
    sprite: {color: $night}
    border: {radius: 4, width: 3, color: $steel}
  button:
    sprite: {color: $slate}
    border: {radius: 4, width: 3, color: $steel}
    text: {size: 24, color: $bone, align: center, valign: middle, padding: [12, 0], wrap: false, overflow: shrink}
    control: {focusColor: $gold}
