package main

import "slices"

// turfTop is how far below its picture's top edge the ground is, which leaves room for tufts.
const turfTop = 10

// bank is a stretch of ground, open at the bottom.
func bank(width, height int) *canvas {
	c := newCanvas(width, height)
	w := float64(width)
	h := float64(height)
	roll := dice(uint64(width))
	side := path("M7,26 C4,50 20,56 14,78 C8,98 6,104 12,120 Q16,136 2,150")
	other := side.each(func(p point) point { return point{w - p.x, p.y} })
	slices.Reverse(other)
	soil := c.fill(slices.Concat(side, other), down(20, 150, clay, clay.mix(loam, 0.6)))
	for y := 78.0; y < h; y += 38 {
		stratum := shape{{0, y}}
		for x := 0.0; x < w; x += 140 {
			from := stratum[len(stratum)-1]
			to := y + roll(-10, 10)
			stratum = append(stratum, curve(from, point{x + 70, from.y}, point{x + 70, to}, point{x + 140, to})...)
		}
		soil.fill(stratum.downTo(h), loam.alpha(0.3))
	}
	for x := 30.0; x < w-20; x += roll(24, 64) {
		pebble(soil.at(x, roll(62, h-10), roll(0.4, 1.15)))
	}
	turf(c, soil, w)
	return c
}

func pebble(c *canvas) {
	stone := path("M-11,3 C-12,-8 4,-10 10,-3 C16,8 -10,11 -11,3")
	c.fill(stone.move(1, 2.5), plum.alpha(0.2))
	c.fill(stone, clay.mix(sand, 0.25)).fill(oval(-3, -5, 9, 5), sand.alpha(0.25))
}

// turf lays grass with a scalloped hem over soil, on which it casts a shadow.
func turf(c, soil *canvas, w float64) {
	roll := dice(uint64(w))
	for x := 18.0; x < w-18; x += roll(24, 90) {
		tuft(c.at(x, turfTop+2, roll(0.6, 1)), grass.mix(lime, 0.6))
	}
	sod := append(arc(14, turfTop+14, 14, 180, 270), arc(w-14, turfTop+14, 14, 270, 360)...)
	for x := w; x > 0; {
		next := x - roll(22, 44)
		depth := roll(42, 52)
		if next < 20 {
			next = 0
		}
		sod = append(sod, curve(point{x, 32}, point{x - 2, depth}, point{next + 2, depth}, point{next, 32})...)
		x = next
	}
	soil.fill(sod.move(0, 7), plum.alpha(0.25))
	top := c.fill(sod, down(14, 50, grass.mix(lime, 0.25), grass, fern))
	top.fill(box(-4, 0, w+8, turfTop+7, 7), lime)
	for x := 16.0; x < w-16; x += roll(16, 46) {
		top.fill(oval(x, roll(21, 29), roll(2, 5), 1.5), lime.alpha(0.55))
	}
}

func tuft(c *canvas, blades ink) {
	for _, blade := range []string{"M-3,0 Q-4,-5 -8,-8", "M0,0 Q0,-6 1,-11", "M3,0 Q4,-4 8,-7"} {
		c.fill(path(blade).taper(4, 1), blades)
	}
}

func platform() *canvas {
	c := newCanvas(170, 110)
	for _, vine := range []shape{path("M30,44 C24,66 36,76 30,98"), path("M138,44 C144,58 134,68 139,82")} {
		c.fill(vine.taper(2.5, 1.5), fern)
		for i, side := len(vine)-1, 1.0; i > 10; i, side = i-6, -side {
			c.fill(oval(0, 5, 2.8, 5).turn(50*side).move(vine[i].x, vine[i].y), fern.mix(grass, 0.4))
		}
	}
	soil := c.fill(path(`M7,26 L163,26 L159,56 L146,72 L132,70 L120,88 L104,84 L90,102 L72,98
		L62,82 L44,86 L32,68 L14,60`),
		down(36, 100, clay, clay.mix(loam, 0.6)))
	for _, facet := range []string{
		"M132,70 L140,30 L170,30 L170,80", "M104,84 L110,60 L132,70 L122,92",
		"M62,82 L70,66 L86,76 L90,104 L60,104", "M32,68 L42,62 L46,90 L30,90",
	} {
		soil.fill(path(facet), plum.alpha(0.18))
	}
	pebble(soil.at(54, 61, 0.6))
	pebble(soil.at(96, 68, 0.45))
	turf(c, soil, 170)
	return c
}

func stream() *canvas {
	c := newCanvas(240, 110)
	body := c.fill(box(0, 0, 240, 110, 0), down(0, 110, mist, water.mix(mist, 0.3), water, water.shaded(0.2)))
	body.fill(box(0, 0, 240, 3, 0), cream.alpha(0.7))
	roll := dice(5)
	for y := 10.0; y < 50; y += 8 {
		body.fill(box(roll(24, 180), y, roll(14, 50), 3, 1.5), cream.alpha(0.65-y/110))
	}
	for _, weed := range []string{"M52,112 C44,92 60,84 52,64", "M64,112 C72,98 60,92 68,80", "M186,112 C194,94 178,88 186,70"} {
		body.fill(path(weed).taper(8, 2), pine.alpha(0.55))
	}
	return c
}

func bridge() *canvas {
	c := newCanvas(240, 80)
	rope := path("M14,14 Q120,48 226,14")
	deck := path("M14,56 Q120,76 226,56")
	for x := 44.0; x < 210; x += 30.4 {
		c.fill(shape{{x, rope.height(x)}, {x, deck.height(x)}}.stroke(2), sand)
	}
	c.fill(rope.stroke(3.5), sand)
	c.fill(deck.stroke(5), loam)
	for x := 28.8; x < 215; x += 15.2 {
		y := deck.height(x)
		c.fill(circle(x, y, 7.8), bark)
		c.fill(circle(x, y, 5.6), wood)
		c.fill(circle(x, y, 2), clay)
	}
	for _, x := range []float64{7, 219} {
		post := c.fill(box(x, 4, 14, 56, 5), wood)
		post.fill(box(x+9, 0, 6, 62, 0), bark.alpha(0.4))
		c.fill(box(x-1.5, 12, 17, 6, 3), sand)
	}
	return c
}
