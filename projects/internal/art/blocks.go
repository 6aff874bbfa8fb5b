package main

import "slices"

// cell is the side of a square of the grid that a level is built on.
const cell = 64

// block is ground of a whole number of cells. Its sides are nearly straight, to match the box
// that a game collides with, and it is deep enough to reach the bottom of the screen.
func block(cells int) *canvas {
	const depth = 400
	c := newCanvas(cells*cell, depth)
	w, roll := float64(cells*cell), dice(uint64(cells))
	side := path("M3,26 C1,60 8,70 6,110 C4,150 0,160 3,210 C6,250 7,280 3,320 Q0,360 2,400")
	other := side.each(func(p point) point { return point{w - p.x, p.y} })
	slices.Reverse(other)
	soil := c.fill(slices.Concat(side, other), clay)
	for y := 84.0; y < depth-60; y += 72 {
		stratum := shape{{0, y}}
		for x := 0.0; x < w; x += 170 {
			from, to := stratum[len(stratum)-1], y+roll(-12, 12)
			stratum = append(stratum, curve(from, point{x + 85, from.y}, point{x + 85, to}, point{x + 170, to})...)
		}
		soil.fill(stratum.downTo(depth), loam.alpha(0.24))
	}
	for x := 30.0; x < w-20; x += roll(28, 64) {
		pebble(soil.at(x, roll(66, roll(120, 330)), roll(0.5, 1.15)))
	}
	// A lit and a shaded side set a block off from the one behind it.
	soil.fill(side.stroke(10), sand.alpha(0.16))
	soil.fill(other.stroke(16), plum.alpha(0.2))
	turf(c, soil, w)
	return c
}

// island floats, and is a whole number of cells wide.
func island(cells int) *canvas {
	c := newCanvas(cells*cell, 80)
	w := float64(cells * cell)
	fit := func(d string) shape { return path(d).each(func(p point) point { return point{p.x * w / 100, p.y} }) }
	soil := c.fill(fit("M3,26 L97,26 L94,52 L84,64 L74,62 L64,75 L50,79 L40,69 L27,72 L18,60 L7,55"),
		down(36, 80, clay, clay.mix(loam, 0.6)))
	for _, facet := range []string{"M74,62 L80,30 L100,30 L100,80", "M40,69 L45,58 L54,66 L50,80", "M18,60 L24,56 L27,74"} {
		soil.fill(fit(facet), plum.alpha(0.18))
	}
	turf(c, soil, w)
	return c
}

// raft is three cells of logs, seen from their ends.
func raft() *canvas {
	c := newCanvas(3*cell, 80)
	for x := 24.0; x < 3*cell; x += 48 {
		c.fill(circle(x, 36, 24), bark)
		end := c.fill(circle(x, 36, 19), down(16, 56, wood.lit(0.3), wood))
		end.fill(circle(x, 36, 12).stroke(1.6), clay.alpha(0.7))
		end.fill(circle(x, 36, 4), clay)
	}
	c.fill(box(0, 3, 3*cell, 15, 6), bark.shaded(0.2))
	deck := c.fill(box(0, 0, 3*cell, 14, 6), down(0, 14, wood.lit(0.5), wood))
	for x := 46.0; x < 3*cell-10; x += 48 {
		deck.fill(box(x, 0, 4, 14, 0), clay.alpha(0.6))
	}
	return c
}

// river is a thin strip, which the scene stretches.
func river() *canvas {
	c := newCanvas(4, 96)
	c.fill(box(0, 0, 4, 96, 0), down(0, 96, mist, water.mix(mist, 0.3), water, water.shaded(0.2)))
	c.fill(box(0, 0, 4, 4, 0), cream.alpha(0.8))
	return c
}
