# A side room, with a few bats to practise on.
format: 1
entities:
  - name: Room
    id: wkhzr5pb
    tilemap:
      tilesets: [{source: art/stone.tileset.yaml}]
      terrain:
        14: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
        15: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
        16: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  2  2  2  2  2  2  2  2  1  1  1  1  1  1  1  1  1  1  1
        17: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  1  1  1  1  1  1  1
        18: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  1  1  1  1  1
        19: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  2  2  2  2  2  2  1  1  2  2  2  2  2  2  1  1  2  2  2  2  2  2  1  1  1  1
        20: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  2  2  2  2  2  2  2  1  1  2  2  2  2  2  2  1  1  2  2  2  2  2  2  2  1  1  1
        21: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  1  1
        22: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  1
        23: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  1
        24: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  2  2  2  2  2  2  2  1  1  2  2  2  2  2  2  1  1  2  2  2  2  2  2  2  1  1  1
        25: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  2  2  2  2  2  2  1  1  2  2  2  2  2  2  1  1  2  2  2  2  2  2  1  1  1  1
        26: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  1  1  1  1  1
        27: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  1  1  1  1  1  1  1
        28: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  2  2  2  2  2  2  2  2  1  1  1  1  1  1  1  1  1  1  1
        29: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
        30: .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1  1
    layer: {order: -1}
  - prefab: prefabs/party.scene.yaml
    id: stfj6zc9
    transform: {position: [820, 368]}
    overrides:
      camera: {camera: {limits: wkhzr5pb}}
  - prefab: prefabs/torch.scene.yaml
    id: vwdpg6zj
    transform: {position: [640, 356]}
  - name: Torch 2
    prefab: prefabs/torch.scene.yaml
    id: xh79h8sz
    transform: {position: [500, 356]}
  - name: Torch 3
    prefab: prefabs/torch.scene.yaml
    id: zq5m75rx
    transform: {position: [770, 310]}
  - prefab: prefabs/bat.scene.yaml
    id: xqp46d37
    transform: {position: [470, 330]}
  - name: Bat 2
    prefab: prefabs/bat.scene.yaml
    id: f3whgwz8
    transform: {position: [470, 390]}
  - name: Bat 3
    prefab: prefabs/bat.scene.yaml
    id: f7mprmcd
    transform: {position: [520, 300]}
  - name: Bat 4
    prefab: prefabs/bat.scene.yaml
    id: h6tjt8cz
    transform: {position: [520, 420]}
  - name: Bat 5
    prefab: prefabs/bat.scene.yaml
    id: vdt89wx7
    transform: {position: [455, 360]}
  - name: East
    prefab: prefabs/door.scene.yaml
    id: dg4qv24n
    transform: {position: [856, 368]}
    trigger: {load: hall.scene.yaml, door: West}
