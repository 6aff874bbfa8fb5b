menu:
  play: Play
  score: "Score: {0}"
coins: {one: "{0} coin", other: "{0} coins"}
