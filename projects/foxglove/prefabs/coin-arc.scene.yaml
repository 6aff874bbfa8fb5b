# It follows a jump across its entity.
format: 1
prefab: true
entities:
  - name: Arc of coins
    id: arc-of-coins
    children:
      - {prefab: prefabs/coin.scene.yaml, id: coin-jgt, transform: {position: [-104, -116]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-rgf, transform: {position: [-56, -176]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-nnc, transform: {position: [0, -200]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-sss, transform: {position: [56, -176]}}
      - {prefab: prefabs/coin.scene.yaml, id: coin-brs, transform: {position: [104, -116]}}
