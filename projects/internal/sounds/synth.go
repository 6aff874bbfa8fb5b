package main

import (
	"math"
	"math/rand/v2"
	"strings"
)

// rate is the samples in a second.
const rate = 22050

// track is mono sound, at any level.
type track []float64

func newTrack(seconds float64) track { return make(track, int(seconds*rate)) }

// wave gives the level at a phase, which counts cycles.
type wave func(phase float64) float64

// harmonics sums a few sines. Unlike a true square or saw, they stay under half the rate.
func harmonics(levels ...float64) wave {
	return func(phase float64) (sum float64) {
		for i, level := range levels {
			sum += level * math.Sin(2*math.Pi*phase*float64(i+1))
		}
		return sum
	}
}

var (
	sine  = harmonics(1)
	flute = harmonics(1, 0.2, 0.12)
	reed  = harmonics(1, 0, 0.33, 0, 0.2)
	bell  = harmonics(1, 0.35, 0, 0.15)
)

// noise wanders to a new level in each cycle, so a higher pitch is a brighter hiss. It is
// seeded, so every run writes the same files.
func noise(phase float64) float64 {
	level := func(cycle float64) float64 { return rand.New(rand.NewPCG(uint64(cycle), 1)).Float64()*2 - 1 }
	cycle, part := math.Modf(phase)
	return level(cycle)*(1-part) + level(cycle+1)*part
}

// note is one sound, which starts sharply and dies away.
type note struct {
	wave wave
	// hertz is the pitch at the start, and glide the octaves that it rises by the end.
	hertz, glide   float64
	seconds, level float64
}

// play mixes in a note from a time in seconds. What passes the end of the track comes round to
// its start, so that a loop has no seam.
func (t track) play(at float64, n note) track {
	const attack = 0.004 * rate // samples; any fewer would click
	length := int(n.seconds * rate)
	phase := 0.0
	for i := range length {
		done := float64(i) / float64(length)
		envelope := min(float64(i)/attack, 1) * math.Pow(1-done, 1.6)
		t[(int(at*rate)+i)%len(t)] += n.wave(phase) * envelope * n.level
		phase += n.hertz * math.Exp2(n.glide*done) / rate
	}
	return t
}

// phrase plays n at each pitch of a score, a step apart. A dot is a rest, and a dash holds the
// note before it for one more step.
func (t track) phrase(at, step float64, n note, score string) track {
	words := strings.Fields(score)
	for i, word := range words {
		if word == "." || word == "-" {
			continue
		}
		held := n
		held.hertz = pitch(word)
		for j := i + 1; j < len(words) && words[j] == "-"; j++ {
			held.seconds += step
		}
		t.play(at+float64(i)*step, held)
	}
	return t
}

// pitch returns the hertz of a white key, such as "A4".
func pitch(name string) float64 {
	semitone := strings.IndexByte("C.D.EF.G.A.B", name[0])
	if len(name) != 2 || semitone < 0 {
		panic("bad note: " + name)
	}
	return 440 * math.Exp2(float64(name[1]-'0')-4+float64(semitone-9)/12)
}
