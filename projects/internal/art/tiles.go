package main

import (
	"math"
	"slices"
)

// cell is the side of a square of the grid that a level is built on.
const cell = 64

// Every line that crosses the side of a tile does so level, and at a height that all tiles share.
// So any two meet with no seam, flipped or not.
var (
	subsoil = clay.mix(loam, 0.3)
	// cliff is the left side of the ground. It is nearly straight, to match the cells that a game collides with.
	cliff = path("M3,-8 L3,0 C3,12 6,18 6,28 C6,40 1,44 1,52 C1,58 3,58 3,64 L3,72")
)

// terrainTiles has only left ends and corners: a level flips them for the right.
func terrainTiles() *canvas {
	return sheet(8,
		turfEnd(), turfTile(1), turfTile(2), turfTile(3),
		islandEnd("M5,16 L8,42 L22,48 L30,57 L44,54 L56,62 L64,62", "M22,48 L30,42 L34,50 L30,60", "M44,54 L52,47 L56,64"),
		islandEnd("M5,16 L10,44 L18,46 L26,55 L36,52 L48,63 L58,60 L64,62", "M18,46 L24,44 L26,58", "M36,52 L44,46 L52,54 L48,64"),
		islandMiddle(), vines(),
		cliffTile(), innerCorner(),
		earthTile(-5), earthTile(5), earthTile(3, cobble{42, 44, 0.65}, cobble{22, 53, 0.45}), earthTile(-2, cobble{28, 20, 1}),
		tufts(14, 46), tufts(28),
	)
}

func wholeCell() shape { return box(-8, -8, cell+16, cell+16, 0) }

// ripple crosses a tile at a height, and strays from that in the middle.
func ripple(y, stray float64) (s shape) {
	for x := 0.0; x <= cell; x++ {
		s = append(s, point{x, y + stray*(1-math.Cos(2*math.Pi*x/cell))/2})
	}
	return s
}

// band closes two lines that run from left to right into the area between them.
func band(top, bottom shape) shape {
	bottom = slices.Clone(bottom)
	slices.Reverse(bottom)
	return slices.Concat(top, bottom)
}

func stratum(soil *canvas, stray float64) {
	soil.fill(band(ripple(24, stray*0.6), ripple(46, stray)), loam.alpha(0.14))
}

type cobble struct{ x, y, size float64 }

func earthTile(stray float64, pebbles ...cobble) *canvas {
	c := newCanvas(cell, cell)
	soil := c.fill(wholeCell(), subsoil)
	stratum(soil, stray)
	for _, p := range pebbles {
		pebble(soil.at(p.x, p.y, p.size))
	}
	return c
}

// cliffSoil fills what is to the right of the cliff, from a height down.
func cliffSoil(c *canvas, top float64) *canvas {
	below := c.fill(box(-8, top, cell+16, cell+16, 0), white.alpha(0))
	return below.fill(slices.Concat(cliff, shape{{cell + 8, cell + 8}, {cell + 8, -8}}), subsoil)
}

// weather gives the cliff the colour of topsoil, and a dark edge.
func weather(soil *canvas) {
	soil.fill(cliff.stroke(26), clay)
	soil.fill(cliff.stroke(7), plum.alpha(0.2))
}

func cliffTile() *canvas {
	c := newCanvas(cell, cell)
	soil := cliffSoil(c, -8)
	stratum(soil, 3)
	weather(soil)
	return c
}

// topsoil is the lighter earth under turf.
func topsoil(soil *canvas, stray float64) { soil.fill(ripple(58, stray).downTo(0), clay) }

// sod lays grass from a left end to the right side, with a scallop between each two of hem.
func sod(c, soil *canvas, end shape, hem ...float64) {
	outline := slices.Concat(end, shape{{cell, 0}})
	for i := len(hem) - 1; i > 0; i-- {
		from := hem[i]
		to := hem[i-1]
		depth := 26 + (from-to)*0.4
		outline = append(outline, curve(point{from, 22}, point{from - 2, depth}, point{to + 2, depth}, point{to, 22})...)
	}
	soil.fill(outline.move(0, 7), plum.alpha(0.25))
	top := c.fill(outline, down(4, 40, grass.mix(lime, 0.25), grass, fern))
	top.fill(box(-8, -8, cell+16, 15, 0), lime)
	roll := dice(uint64(hem[1]))
	for x := roll(10, 26); x < cell-8; x += roll(20, 40) {
		top.fill(oval(x, roll(11, 19), roll(2, 5), 1.5), lime.alpha(0.55))
	}
}

func turfTile(variant int) *canvas {
	c := newCanvas(cell, cell)
	soil := c.fill(wholeCell(), subsoil)
	topsoil(soil, [...]float64{4, -4, 2}[variant-1])
	if variant == 3 {
		pebble(soil.at(40, 50, 0.55))
	}
	sod(c, soil, shape{{0, 0}}, [...][]float64{{0, 27, cell}, {0, 41, cell}, {0, 20, 45, cell}}[variant-1]...)
	return c
}

func turfEnd() *canvas {
	c := newCanvas(cell, cell)
	soil := cliffSoil(c, 16)
	topsoil(soil, 3)
	weather(soil)
	sod(c, soil, arc(14, 14, 14, 180, 270), 0, 34, cell)
	return c
}

// innerCorner is where turf from the left runs into the foot of a cliff.
func innerCorner() *canvas {
	c := newCanvas(cell, cell)
	soil := c.fill(wholeCell(), subsoil)
	stratum(soil, 2)
	soil.fill(path("M0,58 C26,58 34,40 28,22 C25,12 16,10 16,0 L0,0"), clay)
	soil.fill(box(0, 0, 6.5, 12, 0), plum.alpha(0.2))
	tip := path("M0,0 L6,0 C24,0 25,32 11,32 Q2,32 0,22")
	soil.fill(tip.move(0, 7), plum.alpha(0.25))
	c.fill(tip, down(4, 40, grass.mix(lime, 0.25), grass, fern)).fill(box(-8, -8, cell, 15, 0), lime)
	return c
}

// rock fills the underside of an island, down to a line that runs from left to right.
func rock(c *canvas, underside string, facets ...string) *canvas {
	soil := c.fill(path(underside).downTo(16), down(26, 66, clay, clay.mix(loam, 0.6)))
	for _, facet := range facets {
		soil.fill(path(facet), plum.alpha(0.18))
	}
	return soil
}

func islandEnd(underside string, facets ...string) *canvas {
	c := newCanvas(cell, cell)
	sod(c, rock(c, underside, facets...), arc(14, 14, 14, 180, 270), 0, path(underside)[2].x+12, cell)
	return c
}

func islandMiddle() *canvas {
	c := newCanvas(cell, cell)
	soil := rock(c, "M0,62 L12,57 L24,64 L42,64 L52,58 L64,62", "M12,57 L20,49 L28,56 L24,64", "M42,64 L46,50 L52,58")
	sod(c, soil, shape{{0, 0}}, 0, 29, cell)
	return c
}

// vines hang in the cell under the middle of an island.
func vines() *canvas {
	c := newCanvas(cell, cell)
	for _, vine := range []shape{path("M27,-2 C21,16 32,26 26,44"), path("M39,-2 C44,8 37,14 41,22")} {
		c.fill(vine.taper(2.5, 1.5), fern)
		for i, side := len(vine)-1, 1.0; i > 8; i, side = i-7, -side {
			c.fill(oval(0, 5, 2.8, 5).turn(50*side).move(vine[i].x, vine[i].y), fern.mix(grass, 0.4))
		}
	}
	return c
}

// tufts stand in the cell over turf.
func tufts(places ...float64) *canvas {
	c := newCanvas(cell, cell)
	for i, x := range places {
		tuft(c.at(x, cell+1, 1-0.3*float64(i)), grass.mix(lime, 0.6))
	}
	return c
}

// riverTiles has a row of frames of the surface, and one of the water below it.
func riverTiles() *canvas {
	const frames, level = 12, 35
	depths := down(level, 2*cell, mist, water.mix(mist, 0.3), water, water.shaded(0.2))
	swell := func(y, height, phase float64) (s shape) {
		for x := -8.0; x <= cell+8; x++ {
			s = append(s, point{x, y + height*math.Sin(2*math.Pi*x/cell-phase)})
		}
		return s
	}
	row := func(n float64) []*canvas {
		return cycle(frames, func(phase float64) *canvas {
			c := newCanvas(cell, cell)
			river := c.at(0, -n*cell, 1)
			river.fill(swell(level-3, 2.5, 2-phase).downTo(cell), water.mix(mist, 0.55))
			body := river.fill(swell(level, 2.5, phase).downTo(2*cell), depths)
			body.fill(swell(level, 2.5, phase).stroke(7), cream.alpha(0.85))
			body.fill(band(swell(54, 2, phase+1), swell(57, 3.4, phase+1.4)), cream.alpha(0.25))
			body.fill(band(swell(82, 2, -phase), swell(85, 3.4, 0.4-phase)), cream.alpha(0.12))
			return c
		})
	}
	return sheet(frames, slices.Concat(row(0), row(1))...)
}
