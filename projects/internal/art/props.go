package main

func windmill() *canvas {
	c := newCanvas(110, 170)
	tower := c.fill(path("M30,46 L80,46 L96,164 Q55,174 14,164"), down(46, 170, cream, sand))
	tower.fill(box(0, 148, 110, 30, 0), clay.mix(sand, 0.55))
	for _, p := range []point{{28, 108}, {32, 116}, {68, 128}, {24, 136}, {62, 70}} {
		tower.fill(box(p.x, p.y, 12, 5, 2), wood.alpha(0.35))
	}
	tower.fill(path("M66,46 L74,174 L110,174 L110,46"), lilac.alpha(0.3))
	tower.fill(box(0, 46, 110, 12, 0), lilac.alpha(0.35))
	tower.fill(box(44, 134, 22, 50, 11), bark.lit(0.12))
	tower.fill(box(48, 92, 14, 20, 7), bark.lit(0.12)).fill(box(50.5, 94.5, 9, 15, 4.5), gold.lit(0.3))
	roof := c.fill(path("M22,52 C24,26 42,14 55,6 C68,14 86,26 88,52"), rust.mix(berry, 0.4).lit(0.15))
	roof.fill(path("M55,4 Q72,28 68,54 L92,54 L92,4"), plum.alpha(0.18))
	return c
}

// sails has its hub in the middle, which is a sprite's default pivot.
func sails() *canvas {
	c := newCanvas(200, 200)
	hub := c.at(100, 100, 1)
	timber := bark.lit(0.15)
	for angle := 0.0; angle < 360; angle += 90 {
		hub.fill(box(22, 0, 74, 25, 3).turn(angle), timber)
		cloth := hub.fill(box(24, 2, 70, 21, 1.5).turn(angle), cream)
		for x := 37.0; x < 90; x += 14 {
			cloth.fill(box(x, 0, 1.4, 25, 0).turn(angle), wood)
		}
		cloth.fill(box(22, 12, 74, 1.4, 0).turn(angle), wood)
		hub.fill(path("M0,0 L97,0").taper(5.5, 3.5).turn(angle), timber)
	}
	hub.fill(circle(0, 0, 8), timber)
	hub.fill(circle(0, 0, 3.5), sand)
	return c
}

func fence() *canvas {
	c := newCanvas(130, 50)
	c.fill(box(0, 17, 130, 6, 3), sand.shaded(0.15))
	c.fill(box(0, 34, 130, 6, 3), sand.shaded(0.15))
	for x := 8.0; x < 120; x += 25 {
		picket := c.fill(path("M0,50 L0,9 L7,1 L14,9 L14,50").move(x, 0), down(0, 50, cream, sand))
		picket.fill(box(x+10, 0, 4, 50, 0), clay.alpha(0.18))
	}
	return c
}

// sign is blank: the scene writes on it.
func sign() *canvas {
	c := newCanvas(110, 90)
	c.fill(box(44, 0, 12, 96, 4), bark).fill(box(40, 40, 20, 14, 0), plum.alpha(0.3))
	board := path("M8,10 L84,10 Q88,10 90,13 L106,26 Q108,28 106,30 L90,43 Q88,46 84,46 L8,46 Q2,46 2,40 L2,16 Q2,10 8,10")
	c.fill(board.move(0, 4), clay)
	face := c.fill(board, down(10, 46, wood.lit(0.45), wood.lit(0.1)))
	face.fill(path("M0,16 L26,16").taper(2, 0.5), clay.alpha(0.5))
	face.fill(path("M96,40 L60,41").taper(2, 0.5), clay.alpha(0.5))
	return c
}

func pole() *canvas {
	c := newCanvas(40, 170)
	c.fill(box(17, 10, 6, 156, 0), cream).fill(box(21, 10, 2, 156, 0), wood)
	c.fill(circle(20, 9, 8), amber).fill(circle(18.5, 7, 6.5), gold)
	c.fill(box(4, 156, 32, 24, 8), sand.mix(lilac, 0.4)).fill(box(26, 150, 14, 30, 0), plum.alpha(0.15))
	return c
}

func flag() *canvas {
	c := newCanvas(80, 60)
	cloth := c.fill(path("M0,6 C26,-6 46,18 79,8 L64,31 L78,52 C46,62 26,40 0,52"), down(0, 60, berry.lit(0.1), berry))
	cloth.fill(path("M44,0 L58,0 L54,60 L40,60"), plum.alpha(0.12))
	cloth.fill(star(26, 27, 13, 6, 5), cream)
	return c
}

func coin() *canvas {
	c := newCanvas(36, 36)
	coinFace(c, func(p point) point { return p })
	return c
}

// coinFace draws one side of a coin, with each point where seen puts it.
func coinFace(c *canvas, seen func(point) point) {
	c.fill(circle(18, 18, 17.5).each(seen), amber.mix(rust, 0.45))
	face := c.fill(circle(18, 17.3, 15.8).each(seen), down(2, 34, gold.lit(0.45), gold))
	face.fill(circle(18, 17.5, 12).each(seen), down(6, 30, amber, amber.mix(gold, 0.5)))
	face.fill(star(18, 18, 9, 4.4, 5).each(seen), gold.lit(0.65))
	face.fill(arc(18, 17.3, 14, 200, 250).stroke(2).each(seen), white)
}

func gem() *canvas {
	c := newCanvas(52, 48)
	ruby := berry.mix(lilac, 0.15)
	stone := c.fill(path("M13,3 L39,3 L51,18 L26,47 L1,18"), ruby)
	stone.fill(path("M0,0 L52,0 L52,18 L0,18"), ruby.lit(0.3))
	stone.fill(path("M26,3 L37,18 L15,18"), ruby.lit(0.65))
	stone.fill(path("M13,3 L15,18 L1,18"), ruby.lit(0.5))
	stone.fill(path("M15,18 L37,18 L26,47"), ruby.lit(0.15))
	stone.fill(path("M37,18 L52,18 L26,48"), ruby.shaded(0.25))
	c.fill(star(40, 9, 9, 2, 4), white)
	return c
}

// glow is white, so that the scene can tint it into a light or a shadow.
func glow() *canvas {
	c := newCanvas(64, 64)
	c.fill(circle(32, 32, 32), outward(32, 32, 31, white, white.alpha(0.8), white.alpha(0.3), white.alpha(0)))
	return c
}

// lantern is unlit: the scene puts a glow over its glass.
func lantern() *canvas {
	c := newCanvas(80, 140)
	c.fill(path("M18,40 L38,16").stroke(5), bark.shaded(0.15))
	c.fill(box(12, 4, 11, 142, 5), wood).fill(box(19, 0, 6, 140, 0), bark.alpha(0.45))
	c.fill(box(4, 12, 66, 8, 4), down(12, 20, wood.lit(0.3), wood))
	c.fill(box(55, 18, 2, 14, 0), plum)
	c.fill(path("M41,40 L71,40 L67,72 L45,72"), plum)
	c.fill(path("M45,43 L67,43 L64,69 L48,69"), down(43, 69, lilac, lilac.shaded(0.35))).fill(path("M52,44 L49,62").stroke(2.5), cream.alpha(0.4))
	c.fill(path("M37,42 Q48,36 52,28 L60,28 Q64,36 75,42"), teal.shaded(0.2))
	c.fill(box(42, 70, 28, 6, 3), teal.shaded(0.2))
	return c
}

// den is the fox's home: a round door in a grassy mound.
func den() *canvas {
	c := newCanvas(320, 180)
	c.fill(box(222, 22, 24, 60, 3), clay).fill(box(238, 0, 10, 90, 0), plum.alpha(0.2))
	c.fill(box(217, 16, 34, 11, 4), sand)
	mound := c.fill(path("M0,180 C30,150 40,24 160,24 C280,24 290,150 320,180"), down(24, 180, lime, grass, fern))
	wall := mound.fill(path("M52,180 C56,40 264,40 268,180"), down(70, 180, sand.mix(clay, 0.45), sand))
	wall.fill(path("M52,180 C56,40 264,40 268,180").stroke(14), plum.alpha(0.2))
	c.fill(circle(160, 142, 52), bark)
	door := c.fill(circle(160, 142, 45), down(96, 180, teal.lit(0.15), teal.shaded(0.15)))
	for x := 132.0; x < 200; x += 18 {
		door.fill(box(x, 90, 2, 90, 0), plum.alpha(0.2))
	}
	c.fill(circle(188, 146, 5), gold)
	for _, x := range []float64{86, 234} {
		c.fill(circle(x, 144, 15), bark)
		glass := c.fill(circle(x, 144, 11), gold.lit(0.4))
		glass.fill(box(x-1, 130, 2, 30, 0), bark)
		glass.fill(box(x-15, 143, 30, 2, 0), bark)
	}
	for _, p := range []point{{110, 38}, {160, 27}, {196, 32}, {66, 80}} {
		tuft(c.at(p.x, p.y, 1.2), lime)
	}
	return c
}

// spark and dust are white, for a burst to tint.
func spark() *canvas {
	c := newCanvas(24, 24)
	c.fill(star(12, 12, 12, 4, 4), white)
	return c
}

func dust() *canvas {
	c := newCanvas(32, 32)
	c.fill(puff(16, 16, 12.5, 6), white)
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
