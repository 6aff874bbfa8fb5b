# It follows a bounce from a toadstool at its entity.
format: 1
prefab: true
entities:
  - name: Column of coins
    id: column-of-coins
    children:
      - {prefab: prefabs/coin.scene.yaml, id: coin-bkx, transform: {position: [0, -208]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-pnw, transform: {position: [0, -272]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-dbw, transform: {position: [0, -336]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-jsx, transform: {position: [0, -400]}}
