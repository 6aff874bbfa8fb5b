prefab: true
entities:
  - name: Lock
    id: lock
    children:
      - {name: Bolt, id: bolt, sprite: {size: [4, 2]}}
