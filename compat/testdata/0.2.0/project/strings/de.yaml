menu:
  play: Spielen
  score: "Punkte: {0}"
coins: {one: "{0} Münze", other: "{0} Münzen"}
