package main

func heart() *canvas {
	c := newCanvas(40, 40)
	outline := path("M0,15 C-8,9 -17,2 -17,-6 C-17,-16 -4,-18 0,-8 C4,-18 17,-16 17,-6 C17,2 8,9 0,15")
	middle := c.at(20, 20, 1)
	middle.fill(outline.move(0, 2.5), berry.shaded(0.45))
	middle.fill(outline, down(-14, 14, berry.lit(0.2), berry))
	middle.fill(path("M-13,-5 Q-13,-10 -8,-10.5").stroke(3), cream.alpha(0.85))
	return c
}

// plate is the raised cream card that the HUD and the menu are made of.
func plate(c *canvas, x, y, w, h, radius, depth float64) {
	c.fill(box(x, y+depth, w, h-depth, radius), wood.mix(sand, 0.35))
	c.fill(box(x, y, w, h-depth, radius), down(y, y+h, cream, cream.mix(sand, 0.4)))
}

func pill(width int) *canvas {
	c := newCanvas(width, 60)
	plate(c, 0, 0, float64(width), 60, 28, 4)
	return c
}

func pause() *canvas {
	c := newCanvas(60, 60)
	plate(c, 0, 0, 60, 60, 28, 4)
	c.fill(box(19, 16, 8, 24, 3), loam)
	c.fill(box(33, 16, 8, 24, 3), loam)
	return c
}

// panel has a ribbon for the title, and a meadow at its foot so that spare room does not look empty.
func panel() *canvas {
	c := newCanvas(420, 440)
	plate(c, 10, 40, 400, 400, 36, 10)
	inner := c.fill(box(22, 52, 376, 366, 26), down(52, 418, cream, cream, haze))
	back := path("M20,372 C90,340 150,384 220,378 C290,372 330,346 400,362")
	front := path("M20,396 C130,372 260,414 400,386")
	woods(inner, back, 4, 0.55, sage, 80, 370)
	inner.fill(back.downTo(420), sage.mix(haze, 0.4))
	inner.fill(front.downTo(420), grass.mix(haze, 0.3))
	for _, end := range []string{"M36,26 L110,26 L110,88 L36,88 L54,57", "M384,26 L310,26 L310,88 L384,88 L366,57"} {
		c.fill(path(end), rust.mix(orange, 0.4))
	}
	for _, fold := range []string{"M82,72 L110,72 L110,88", "M338,72 L310,72 L310,88"} {
		c.fill(path(fold), rust.shaded(0.4))
	}
	c.fill(box(82, 4, 256, 70, 4), down(4, 74, orange.mix(amber, 0.5), orange))
	return c
}

// button is grey and white, for the scene to tint. Its face is pure white, so that a button
// shows exactly the colour that it is given.
func button(width int) *canvas {
	c := newCanvas(width, 64)
	c.fill(box(0, 6, float64(width), 58, 20), rgb(0xb4b0b8))
	c.fill(box(0, 0, float64(width), 58, 20), white)
	return c
}

// frame is for slicing 40 units from each side.
func frame() *canvas {
	c := newCanvas(112, 112)
	c.fill(box(0, 0, 112, 112, 18), soot)
	c.fill(box(2, 2, 108, 108, 16), wood.mix(bark, 0.35))
	c.fill(box(2, 5, 108, 105, 16), bark)
	c.fill(box(12, 12, 88, 88, 8), soot)
	c.fill(box(14, 15, 84, 83, 7), soot.mix(loam, 0.22))
	for angle := 0.0; angle < 360; angle += 90 {
		corner := c.at(56, 56, 1)
		corner.fill(path("M-49,-25 L-49,-38 Q-49,-49 -38,-49 L-25,-49").stroke(12).turn(angle), amber.mix(wood, 0.5))
		for _, p := range []point{{-49, -26}, {-26, -49}, {-46, -46}} {
			corner.fill(circle(p.x, p.y, 2.4).turn(angle), loam)
		}
	}
	return c
}

// parchment is for slicing 16 units from each side, and for tiling: its deckle repeats every 64.
func parchment() *canvas {
	c := newCanvas(96, 96)
	sheet := func(reach float64) (s shape) {
		for angle := 0.0; angle < 360; angle += 90 {
			side := path("M-44,-44 L-32,-46 L-18,-47 L-9,-45.5 L-6,-42.5 L-4,-46 L12,-47 L22,-45 L32,-46")
			s = append(s, side.move(0, reach).each(func(p point) point { return point{max(p.x, reach-44), p.y} }).turn(angle)...)
		}
		return s
	}
	c.at(48, 48, 1).fill(sheet(0), sand.mix(wood, 0.55))
	c.at(48, 48, 1).fill(sheet(4), sand.lit(0.35))
	return c
}

func tick() *canvas {
	c := newCanvas(24, 24)
	c.fill(path("M3,13 L9,19").stroke(5), white)
	c.fill(path("M9,19 L21,5").stroke(5), white)
	return c
}

func chevron() *canvas {
	c := newCanvas(20, 20)
	c.fill(path("M3,7 L10,14").stroke(3.5), white)
	c.fill(path("M10,14 L17,7").stroke(3.5), white)
	return c
}

// icon uses few, bold shapes, since it is mostly seen at a fraction of its 256 pixels.
func icon() *canvas {
	c := newCanvas(256/density, 256/density)
	frame := c.at(0, 0, 1.0/density)
	frame.fill(box(10, 10, 236, 236, 54), down(10, 246, orange.mix(amber, 0.5), rust))
	frame.fill(box(20, 20, 216, 216, 44), cream)
	view := frame.fill(box(26, 26, 204, 204, 38), down(26, 160, azure, mist, haze, peach))
	view.fill(circle(164, 82, 42), cream.alpha(0.35))
	view.fill(circle(164, 82, 28), down(60, 116, gold.lit(0.6), gold))
	rock := view.fill(path("M0,160 L76,76 Q84,68 92,76 L146,134 L182,116 L256,170").downTo(256), down(70, 180, lilac, lilac.mix(peach, 0.5)))
	rock.fill(path("M50,60 L50,106 L70,98 L82,110 L96,97 L120,106 L120,60"), cream)
	view.fill(path("M20,172 C90,176 140,126 236,146").downTo(256), down(135, 210, lime, grass))
	fir(view.at(194, 180, 0.95), pine)
	view.fill(path("M20,160 C90,140 140,196 236,186").downTo(256), down(150, 230, grass.mix(fern, 0.6), fern))
	view.fill(path("M20,212 C90,214 150,190 236,204").downTo(256), pine)
	return c
}
