# It lies over the ground at its entity.
format: 1
prefab: true
entities:
  - name: Row of coins
    id: row-of-coins
    children:
      - {prefab: prefabs/coin.scene.yaml, id: coin-ntn, transform: {position: [-64, -48]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-xss, transform: {position: [0, -48]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-vfx, transform: {position: [64, -48]}}
