# Chases the nearest hero, and bites.
format: 1
prefab: true
entities:
  - name: Bat
    id: bat
    prefab: prefabs/creature.scene.yaml
    sprite: {image: art/bat.png}
    animation: {frameSize: [12, 8], clips: [{name: fly, frames: [0, 1], fps: 7}]}
    shape: {size: [9, 9]}
    character: {mask: [world, enemies]}
    collider: {sensor: true, layer: enemies, mask: [player]}
    chase: {speed: 34, range: 420}
    saved: {}
    game.Harm: {}
    game.Health: {max: 2}
