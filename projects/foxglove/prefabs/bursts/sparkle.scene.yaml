# Sparks for a pickup. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
x-fade: &fade {field: sprite.color, color: "#fff6e000", duration: 350ms, ease: in, loop: once}
entities:
  - name: Sparkle
    id: sparkle
    layer: {order: 3}
    lifetime: {left: 350ms}
    children:
      - name: Spark
        id: spark-qkg
        sprite: {image: art/spark.png, size: [22, 22], color: "#fff6e0"}
        velocity: {linear: [0, -160], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-kct
        sprite: {image: art/spark.png, size: [32, 32], color: "#ffd23f"}
        velocity: {linear: [139, -80], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-rjw
        sprite: {image: art/spark.png, size: [22, 22], color: "#fff6e0"}
        velocity: {linear: [139, 80], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-btf
        sprite: {image: art/spark.png, size: [32, 32], color: "#ffd23f"}
        velocity: {linear: [0, 160], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-wnq
        sprite: {image: art/spark.png, size: [22, 22], color: "#fff6e0"}
        velocity: {linear: [-139, 80], angular: -240}
        tween: *fade
      - name: Spark
        id: spark-mfm
        sprite: {image: art/spark.png, size: [32, 32], color: "#ffd23f"}
        velocity: {linear: [-139, -80], angular: -240}
        tween: *fade
