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
	hub, timber := c.at(100, 100, 1), bark.lit(0.15)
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
	c.fill(circle(18, 18, 17.5), amber.mix(rust, 0.45))
	face := c.fill(circle(18, 17.3, 15.8), down(2, 34, gold.lit(0.45), gold))
	face.fill(circle(18, 17.5, 12), down(6, 30, amber, amber.mix(gold, 0.5)))
	face.fill(star(18, 18, 9, 4.4, 5), gold.lit(0.65))
	face.fill(arc(18, 17.3, 14, 200, 250).stroke(2), white)
	return c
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
