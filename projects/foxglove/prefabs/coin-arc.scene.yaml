# It follows a jump across its entity.
format: 1
prefab: true
entities:
  - name: Arc of coins
    children:
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [-104, -116]}}
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [-56, -176]}}
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [0, -200]}}
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [56, -176]}}
      - {prefab: prefabs/coin.scene.yaml, transform: {position: [104, -116]}}
