# Confetti for the goal. The game puts it at the spot with scenes.Spawn.
format: 1
prefab: true
x-fade: &fade {field: sprite.color, color: "#ffffff00", duration: 1200ms, ease: in, loop: once}
entities:
  - name: Confetti
    id: confetti
    layer: {order: 3}
    lifetime: {left: 1200ms}
    children:
      - name: Spark
        id: spark-cnb
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ffd23f"}
        velocity: {linear: [0, -150], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-wmp
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ee4b5a"}
        velocity: {linear: [115, -199], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-ggk
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#fff6e0"}
        velocity: {linear: [129, -75], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-dxs
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ffd23f"}
        velocity: {linear: [230, 0], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-xkq
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ee4b5a"}
        velocity: {linear: [129, 75], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-zfh
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#fff6e0"}
        velocity: {linear: [115, 199], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-gcz
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ffd23f"}
        velocity: {linear: [0, 150], angular: 240}
        tween: *fade
      - name: Spark
        id: spark-bfn
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ee4b5a"}
        velocity: {linear: [-115, 199], angular: -240}
        tween: *fade
      - name: Spark
        id: spark-qqv
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#fff6e0"}
        velocity: {linear: [-129, 75], angular: -240}
        tween: *fade
      - name: Spark
        id: spark-xfn
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ffd23f"}
        velocity: {linear: [-230, 0], angular: -240}
        tween: *fade
      - name: Spark
        id: spark-cch
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#ee4b5a"}
        velocity: {linear: [-129, -75], angular: -240}
        tween: *fade
      - name: Spark
        id: spark-fwr
        transform: {position: [0, -210]}
        sprite: {image: art/spark.png, size: [44, 44], color: "#fff6e0"}
        velocity: {linear: [-115, -199], angular: -240}
        tween: *fade
