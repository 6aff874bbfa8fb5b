# The warden's bullet.
format: 1
prefab: true
entities:
  - name: Ember
    id: ember
    prefab: prefabs/bolt.scene.yaml
    sprite: {image: art/ember.png}
    shape: {size: [4, 4]}
    collider: {mask: [world, player]}
    lifetime: {left: 9s}
