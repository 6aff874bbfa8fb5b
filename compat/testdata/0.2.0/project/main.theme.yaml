format: 1
colors:
  accent: "#3d7fd9"
  link: $accent
styles:
  label:
    text: {size: 24, color: $link}
    border: {radius: 10}
