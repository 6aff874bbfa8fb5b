# A button of any menu.
format: 1
prefab: true
entities:
  - {name: Button, id: button, rect: {x: {size: 320}, y: {size: 52}}, sprite: {}, text: {}, button: {}, style: {name: button}}
