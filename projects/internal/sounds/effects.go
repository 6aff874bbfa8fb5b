package main

// effects are in C major, like the tune, so that they never clash with it.
func effects() map[string]track {
	return map[string]track{
		"click": newTrack(0.05).play(0, note{wave: flute, hertz: 880, glide: -0.5, seconds: 0.05, level: 1}),
		"jump":  newTrack(0.15).play(0, note{wave: flute, hertz: 290, glide: 1.3, seconds: 0.15, level: 1}),
		"coin":  newTrack(0.25).phrase(0, 0.06, note{wave: bell, seconds: 0.07, level: 1}, "G5 C6 - -"),
		"chime": newTrack(0.52).phrase(0, 0.07, note{wave: bell, seconds: 0.24, level: 1}, "C5 E5 G5 C6 E6"),
		"stomp": newTrack(0.16).
			play(0, note{wave: flute, hertz: 420, glide: -2.2, seconds: 0.16, level: 1}).
			play(0, note{wave: noise, hertz: 2500, glide: -1, seconds: 0.06, level: 0.6}),
		"spring": newTrack(0.3).
			play(0, note{wave: reed, hertz: 130, glide: 2.4, seconds: 0.3, level: 1}).
			play(0, note{wave: sine, hertz: 140, glide: 2.4, seconds: 0.3, level: 0.7}),
		"hurt": newTrack(0.32).
			play(0, note{wave: reed, hertz: 520, glide: -1.6, seconds: 0.32, level: 1}).
			play(0, note{wave: noise, hertz: 1800, seconds: 0.1, level: 0.7}),
		"splash": newTrack(0.4).
			play(0, note{wave: noise, hertz: 5200, glide: -2, seconds: 0.4, level: 1}).
			play(0.03, note{wave: sine, hertz: 180, glide: 1.6, seconds: 0.14, level: 0.8}),
		"win": newTrack(1.3).
			phrase(0, 0.11, note{wave: reed, seconds: 0.18, level: 1}, "G4 C5 E5 G5 - E5 C6 - - - -").
			phrase(0, 0.11, note{wave: flute, seconds: 0.18, level: 0.7}, "C4 - - E4 - G4 E5 - - - -"),
	}
}
