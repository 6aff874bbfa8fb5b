# It grows to hold the children that an instance gives it.
format: 1
prefab: true
entities:
  - name: Pill
    id: pill
    rect: {y: {size: 60}}
    fit: {height: false}
    layout: {flow: horizontal, padding: {left: 16, right: 16, bottom: 4}, spacing: [4, 0], valign: middle}
    sprite: {image: art/pill.png}
    nineSlice: {left: 58, right: 58, scale: 0.5}
