menu:
  play: Spielen
  score: "Punkte: {0}"
