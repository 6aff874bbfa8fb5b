colors: {accent: "#3d7fd9"}
styles:
  label: {text: {color: $accent}}
