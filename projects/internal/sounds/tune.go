package main

// tune is eight bars that loop.
func tune() track {
	const (
		quaver = 60.0 / 128 / 2
		bar    = 8 * quaver
	)
	bars := []struct{ melody, chord, bass string }{
		{"E5 - G5 E5 C5 - D5 E5", ". E4 . G4 . E4 . G4", "C3 - . C3 G2 - . G2"},
		{"A5 - G5 E5 - - C5 .", ". E4 . A4 . E4 . A4", "A2 - . A2 E3 - . E3"},
		{"F5 - A5 F5 C5 - D5 F5", ". F4 . A4 . F4 . A4", "F2 - . F2 C3 - . C3"},
		{"G5 - E5 D5 - - . G4", ". D4 . G4 . D4 . B4", "G2 - . G2 D3 - B2 -"},
		{"E5 - G5 E5 C6 - B5 G5", ". E4 . G4 . E4 . G4", "C3 - . C3 G2 - . G2"},
		{"A5 - C6 A5 E5 - G5 -", ". E4 . A4 . E4 . A4", "A2 - . A2 E3 - . E3"},
		{"F5 A5 F5 D5 E5 G5 D5 B4", ". F4 . A4 . D4 . G4", "D3 - . D3 G2 - . G2"},
		{"C5 - - - . G4 A4 C5", ". E4 . G4 . E4 . .", "C3 - G2 - C3 - . ."},
	}
	t := newTrack(float64(len(bars)) * bar)
	for i, b := range bars {
		at := float64(i) * bar
		t.phrase(at, quaver, note{wave: flute, seconds: 0.36, level: 1}, b.melody)
		t.phrase(at+1.5*quaver, quaver, note{wave: sine, seconds: 0.3, level: 0.16}, b.melody) // an echo
		t.phrase(at, quaver, note{wave: bell, seconds: 0.2, level: 0.35}, b.chord)
		t.phrase(at, quaver, note{wave: bell, seconds: 0.26, level: 0.8}, b.bass)
		t.phrase(at, quaver, note{wave: sine, glide: -1.5, seconds: 0.1, level: 0.7}, "C3 . . . C3 . . .")
		t.phrase(at, quaver, note{wave: noise, seconds: 0.06, level: 0.25}, ". . C9 . . . C9 C9")
	}
	return t
}
