package main

import (
	"math"
	"slices"
)

// stance is one frame of the fox. Angles are in degrees, clockwise from rest.
type stance struct {
	gesture
	backLeg, frontLeg, tail float64
	// crouch lowers all but the legs, and hop raises the whole fox.
	crouch, hop float64
}

// draw puts the fox's feet at 96, 138 of a frame of 160 by 140.
func (s stance) draw() *canvas {
	c := newCanvas(160, 140)
	f := c.at(96, 8-s.hop, 1)
	upper := f.at(0, s.crouch, 1)
	brush(upper.turned(-12, 112, s.tail).at(-80, 44, 1))
	foxLeg(f.turned(-9, 103, s.backLeg), path("M-9,103 Q-9,114 -9,124"))
	foxLeg(f.turned(9, 103, s.frontLeg), path("M9,103 Q9,114 9,124"))
	foxBody(upper, s.gesture)
	return c
}

// foxSheet has a row for standing, one for running, and then a jump, a fall, a hit and a blink.
func foxSheet() *canvas {
	standing := func(phase float64) stance {
		breath := (1 - math.Cos(phase)) / 2
		return stance{gesture: gesture{farArm: 8 * breath, scarf: -6 * breath}, tail: 7*math.Sin(phase) - 4, crouch: 2.5 * breath}
	}
	running := func(phase float64) *canvas {
		swing := math.Sin(phase)
		flutter := math.Cos(2 * phase)
		return stance{
			gesture: gesture{farArm: 22 + 34*swing, nearArm: 8 - 34*swing, scarf: 6 + 7*flutter},
			backLeg: 56 * swing, frontLeg: -56 * swing, tail: 4*flutter - 12, hop: 4 * swing * swing,
		}.draw()
	}
	blink := standing(0)
	blink.eyesShut = true
	return sheet(8, slices.Concat(
		cycle(8, func(phase float64) *canvas { return standing(phase).draw() }),
		cycle(8, running),
		[]*canvas{
			stance{gesture: gesture{farArm: -14, nearArm: 10, scarf: -22}, backLeg: 42, frontLeg: -48, tail: -20}.draw(),
			stance{gesture: gesture{farArm: -8, nearArm: 56, scarf: 16}, backLeg: 18, frontLeg: -24, tail: 8}.draw(),
			stance{gesture: gesture{nearArm: 60, scarf: 12, eyesShut: true}, backLeg: -24, frontLeg: -52, tail: 6}.draw(),
			blink.draw(),
		},
	)...)
}

func beeSheet() *canvas { return sheet(3, bee(-12), bee(8), bee(30)) }

// coinSheet is half a turn, after which the coin looks the same again.
func coinSheet() *canvas {
	const thickness = 6
	return sheet(12, cycle(12, func(phase float64) *canvas {
		c := newCanvas(36, 36)
		sin, cos := math.Sincos(phase / 2)
		// slice places the disc that lies some way from the middle of the coin towards the viewer.
		slice := func(depth float64) func(point) point {
			return func(p point) point {
				return point{18 + (p.x-18)*max(math.Abs(cos), 0.08) + depth*math.Copysign(sin, cos), p.y}
			}
		}
		for depth := -thickness / 2.0; depth < thickness/2 && sin > 0; depth += 0.5 {
			c.fill(circle(18, 18, 17.5).each(slice(depth)), down(0, 36, gold, amber, amber.mix(rust, 0.6)))
		}
		coinFace(c, slice(thickness/2))
		return c
	})...)
}

// flagSheet sends a wave from the pole, where the cloth is held still, to the tips.
func flagSheet() *canvas {
	return sheet(5, cycle(10, func(phase float64) *canvas {
		c := newCanvas(96, 80)
		wave := func(x float64) float64 { return x/13 - phase }
		blown := func(p point) point { return point{p.x, p.y + math.Sqrt(p.x)*0.8*math.Sin(wave(p.x))} }
		outline := path("M0,12 Q47,13 94,15 Q85,27 76,40 Q85,53 94,65 Q47,67 0,68")
		cloth := c.fill(outline.each(blown), down(6, 74, berry.lit(0.1), berry))
		cloth.fill(star(32, 40, 16, 7.4, 5).each(blown), cream)
		folds := gradient{func(p point) float64 { return -math.Cos(wave(p.x)) }, []ink{plum.alpha(0), plum.alpha(0.16)}}
		cloth.fill(box(0, 0, 96, 80, 0), folds)
		return c
	})...)
}
