entities:
  - {name: Hero, id: hero, keep: {}, shape: {size: [10, 10]}, topDown: {}, saved: {components: [transform]}}
  - {name: Coin, id: coin, transform: {position: [40, 0]}, saved: {}, shape: {size: [10, 10]}, collider: {sensor: true}, trigger: {vanish: true}}
  - {name: East, id: east, transform: {position: [90, 0]}, shape: {size: [10, 10]}, collider: {sensor: true}, trigger: {load: two.scene.yaml, door: West, game: save}}
