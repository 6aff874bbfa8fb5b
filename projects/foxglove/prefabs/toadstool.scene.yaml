format: 1
prefab: true
entities:
  - name: Toadstool
    id: toadstool
    sprite: {image: art/toadstool.png, size: [88, 60], pivot: [0.5, 1]}
    tween: {field: transform.scale.y, to: 1, duration: 300ms, ease: out, loop: once}
    shape: {size: [80, 52], offset: [0, -26]}
    collider: {sensor: true, mask: [player]}
    game.Spring: {height: 330, bounce: {sound: sounds/spring.wav, burst: prefabs/bursts/dust.scene.yaml}}
