package main

import "math/rand/v2"

// hearth is a fire that loops: a low roar, and crackles at odd moments.
func hearth() track {
	const seconds = 3
	t := newTrack(seconds)
	r := rand.New(rand.NewPCG(1, 0))
	for range 60 {
		t.play(seconds*r.Float64(), note{wave: noise, hertz: 150 + 350*r.Float64(), seconds: 1, level: 0.05})
	}
	for range 26 {
		t.play(seconds*r.Float64(), note{wave: noise, hertz: 3000 + 6000*r.Float64(), seconds: 0.012, level: 0.2 + r.Float64()})
	}
	return t
}
