# Being interactable, it keeps clicks and keys from what is behind. An instance adds buttons to "panel".
format: 1
prefab: true
entities:
  - name: Menu
    id: menu
    rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}
    sprite: {color: "#2a1830b0"}
    interactable: {}
    pause: {}
    children:
      - name: Panel
        id: panel
        rect: {x: {size: 420}}
        fit: {width: false}
        layout: {padding: {bottom: 108}, spacing: [0, 14], align: center}
        sprite: {image: art/menu-panel.png}
        nineSlice: {top: 200, bottom: 260, scale: 0.5}
        children:
          - name: Heading
            id: heading
            rect: {x: {size: 268}, y: {size: 98}}
            text: {value: Menu, size: 38, color: "#fff6e0", align: center, padding: [0, 18]}
