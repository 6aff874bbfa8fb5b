menu:
  play: Play
  score: "Score: {0}"
