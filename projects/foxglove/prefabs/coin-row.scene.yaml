# It lies over the ground at its entity.
format: 1
prefab: true
entities:
  - name: Row of coins
    children:
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [-64, -48]}}
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [0, -48]}}
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [64, -48]}}
