package main

// dungeon returns the files of that game. Its tune is in A minor.
func dungeon() map[string][]byte {
	const beat = 0.42
	tune := newTrack(32*beat).
		phrase(0, beat, note{wave: bell, seconds: 0.9, level: 0.7}, "A4 . C5 . E5 . B4 . A4 . F4 . E4 . . . A4 . C5 . F5 . E5 . D5 . B4 . A4 . . .").
		phrase(0, 2*beat, note{wave: flute, seconds: 0.9, level: 1}, "A2 - A2 - F2 - E2 - A2 - D3 - E2 - A2 -")
	return map[string][]byte{
		"tune": tune.wav(8),
		"shot": newTrack(0.08).play(0, note{wave: sine, hertz: 1100, glide: -1.4, seconds: 0.08, level: 1}).wav(16),
		"hit":  newTrack(0.09).play(0, note{wave: noise, hertz: 3200, glide: -2, seconds: 0.09, level: 1}).wav(16),
		"hurt": effects()["hurt"].wav(16),
		"gate": newTrack(0.9).
			play(0, note{wave: noise, hertz: 240, glide: 0.6, seconds: 0.9, level: 1}).
			phrase(0.1, 0.12, note{wave: bell, seconds: 0.3, level: 0.5}, "A4 C5 E5 A5").wav(16),
	}
}
