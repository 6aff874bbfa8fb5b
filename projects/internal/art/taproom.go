package main

var stone = lilac.mix(clay, 0.45).shaded(0.35)

// wall, planks and bricks repeat both ways.
func wall() *canvas {
	c := newCanvas(192, 192)
	roll := dice(3)
	for x := 0.0; x < 192; x += 48 {
		board := c.fill(box(x, 0, 48, 192, 0), loam.mix(soot, roll(0.3, 0.45)))
		board.fill(box(x, 0, 2, 192, 0), soot.alpha(0.7))
		board.fill(box(x+2, 0, 2, 192, 0), wood.alpha(0.1))
		for range 3 {
			board.fill(path("M0,0 Q3,30 0,64").move(x+roll(10, 40), roll(4, 124)).taper(2.2, 0.4), soot.alpha(0.25))
		}
	}
	return c
}

func planks() *canvas { return courses(240, 28, bark, 0) }

func bricks() *canvas { return courses(60, 28, stone, 5) }

// courses is four rows of blocks, each shifted by half a block.
func courses(width, height int, face ink, radius float64) *canvas {
	c := newCanvas(2*width, 4*height)
	roll := dice(5)
	w := float64(width)
	h := float64(height)
	c.fill(box(0, 0, 2*w, 4*h, 0), face.mix(soot, 0.6))
	for row := range 4 {
		tones := [...]ink{face.shaded(roll(0, 0.35)), face.shaded(roll(0, 0.35))}
		for i := range 3 {
			x := (float64(i) - float64(row%2)/2) * w
			y := float64(row) * h
			c.fill(box(x+1, y+1, w-2, h-2, radius), tones[i%2]).fill(box(x, y, w, 3.5, 0), cream.alpha(0.1))
		}
	}
	return c
}

// hearth is cold: the scene puts flames in it.
func hearth() *canvas {
	c := newCanvas(300, 290)
	c.fill(box(16, 80, 268, 210, 0), stone.mix(soot, 0.5))
	roll := dice(8)
	for y := 92.0; y < 280; y += 31 {
		for x := 17.0; x < 280; x += 53.4 {
			c.fill(box(x, y, 51.5, 29, 5), stone.lit(roll(0, 0.16)))
		}
	}
	for angle := 180.0; angle < 360; angle += 20 {
		c.fill(append(arc(150, 204, 100, angle+0.6, angle+19.4), arc(150, 204, 70, angle+19.4, angle+0.6)...), stone.lit(roll(0.25, 0.4)))
	}
	c.fill(append(arc(150, 204, 76, 180, 360), point{226, 280}, point{74, 280}), down(130, 280, soot, soot.mix(rust, 0.35)))
	c.fill(path("M108,268 L190,256").stroke(17), loam)
	c.fill(path("M112,256 L194,268").stroke(17), bark)
	c.fill(box(4, 274, 292, 16, 4), stone.lit(0.25))
	c.fill(box(0, 72, 300, 22, 5), wood.mix(bark, 0.4)).fill(box(0, 87, 300, 8, 0), plum.alpha(0.35))
	candle(c.at(50, 47, 0.8))
	shield(c.at(150, 37, 1.05))
	ale(c.at(250, 49, 0.75))
	return c
}

func flames() *canvas {
	c := newCanvas(110, 110)
	tongues := path("M0,0 C-56,0 -52,-40 -38,-64 Q-34,-48 -24,-44 C-28,-72 -8,-84 0,-108 C8,-88 28,-76 24,-50 Q34,-56 37,-72 C56,-40 52,0 0,0")
	c.at(55, 110, 1).fill(tongues, orange)
	c.at(55, 110, 0.72).fill(tongues, amber.mix(gold, 0.4))
	c.at(55, 110, 0.4).fill(tongues, gold.lit(0.6))
	return c
}

// cellar is a stack of casks, with supper on the top one.
func cellar() *canvas {
	c := newCanvas(300, 290)
	for _, p := range []point{{80, 219}, {220, 219}, {150, 104}} {
		c.fill(circle(p.x, p.y, 69), soot.mix(steel, 0.22))
		c.fill(circle(p.x, p.y, 63), bark)
		lid := c.fill(circle(p.x, p.y, 54), wood.mix(bark, 0.3))
		for x := -33.0; x < 50; x += 22 {
			lid.fill(box(p.x+x-1, p.y-60, 2, 120, 0), loam.alpha(0.6))
		}
		lid.fill(arc(p.x, p.y+2, 56, 170, 370).stroke(12), plum.alpha(0.25))
		c.fill(circle(p.x, p.y+22, 10), loam)
		c.fill(box(p.x-4, p.y+18, 8, 24, 3), gold.mix(amber, 0.6))
		c.fill(box(p.x-11, p.y+13, 22, 6, 3), gold)
	}
	wine(c.at(50, 126, 0.85))
	cheese(c.at(252, 137, 0.7))
	return c
}

func window() *canvas {
	c := newCanvas(180, 200)
	arch := func(radius, foot float64) shape {
		return append(arc(90, 82, radius, 180, 360), point{90 + radius, foot}, point{90 - radius, foot})
	}
	c.fill(arch(80, 190), bark)
	night := c.fill(arch(68, 184), down(14, 184, rgb(0x232a5c), rgb(0x5a5a9c)))
	night.fill(circle(120, 60, 17), cream)
	for _, p := range []point{{52, 60}, {72, 36}, {40, 118}, {68, 84}, {138, 122}, {108, 132}} {
		night.fill(star(p.x, p.y, 4, 1.3, 4), cream)
	}
	night.fill(path("M20,160 C60,130 100,176 160,148").downTo(190), rgb(0x28305a))
	c.fill(box(86, 10, 8, 176, 0), bark)
	c.fill(box(16, 98, 148, 8, 0), bark)
	c.fill(box(0, 184, 180, 16, 4), wood.mix(bark, 0.4))
	return c
}

// lamp hangs by its chain from the middle of its top.
func lamp() *canvas {
	c := newCanvas(60, 150)
	iron := soot.mix(steel, 0.12)
	c.fill(box(28.5, 0, 3, 80, 0), iron)
	c.fill(path("M10,92 L50,92 L45,142 L15,142"), iron)
	c.fill(path("M14,96 L46,96 L42,138 L18,138"), down(96, 138, amber, gold.lit(0.5))).fill(oval(30, 122, 6, 11), cream)
	c.fill(path("M3,95 Q20,86 25,74 L35,74 Q40,86 57,95"), iron)
	c.fill(box(11, 139, 38, 8, 4), iron)
	return c
}
