package main

func tree(leaves foliage) *canvas {
	c := newCanvas(280, 340)
	clump(c.at(78, 168, 0.95), leaves.inShade())
	clump(c.at(204, 164, 0.98), leaves.inShade())
	c.fill(path("M138,260 Q132,220 84,160").taper(15, 7), bark.shaded(0.2))
	c.fill(path("M144,240 Q160,206 200,156").taper(14, 6), bark.shaded(0.2))
	trunk := c.fill(path("M104,340 C130,326 128,270 126,150 L154,150 C150,260 152,324 180,340"),
		down(180, 280, bark.shaded(0.35), bark))
	trunk.fill(path("M146,150 C140,250 140,310 156,340 L190,340 L190,150"), plum.alpha(0.22))
	trunk.fill(oval(138, 276, 5, 8), plum.alpha(0.55))
	clump(c.at(140, 72, 1.1), leaves)
	clump(c.at(70, 122, 0.98), leaves)
	clump(c.at(210, 118, 0.98), leaves)
	clump(c.at(138, 142, 0.95), leaves)
	return c
}

func (f foliage) inShade() foliage {
	return foliage{f.dark.shaded(0.15), f.dark, f.dark.mix(f.mid, 0.5)}
}

// clump draws a ball of leaves about the origin, lit from above.
func clump(c *canvas, leaves foliage) {
	ball := c.fill(puff(0, 0, 54, 10), down(-20, 60, leaves.mid, leaves.mid.mix(leaves.dark, 0.65)))
	ball.fill(puff(-8, -24, 44, 9), down(-60, 30, leaves.light, leaves.light.mix(leaves.mid, 0.8)))
	for _, p := range []point{{-26, -28}, {-14, -36}, {18, -18}, {-30, 30}, {24, 30}, {36, 18}} {
		ball.fill(oval(0, 0, 5, 2.6).turn(-35).move(p.x, p.y), leaves.light.lit(0.25).alpha(0.4-p.y/120))
	}
}

// puff is a lobed oval, a little wider than it is tall.
func puff(x, y, radius float64, lobes int) (s shape) {
	step := 360 / float64(lobes)
	for i := range lobes {
		a := float64(i) * step
		s = append(s, curve(polar(0, 0, radius, a), polar(0, 0, radius*1.2, a+step*0.15),
			polar(0, 0, radius*1.2, a+step*0.85), polar(0, 0, radius, a+step))...)
	}
	return s.each(func(p point) point { return point{x + p.x*1.08, y + p.y*0.92} })
}

func bush() *canvas {
	c := newCanvas(140, 64)
	clump(c.at(36, 50, 0.52), green)
	clump(c.at(106, 52, 0.48), green)
	clump(c.at(70, 42, 0.68), green)
	for _, p := range []point{{26, 46}, {54, 28}, {64, 48}, {86, 32}, {112, 46}} {
		c.fill(circle(p.x, p.y, 3.8), berry).fill(circle(p.x-1.2, p.y-1.4, 1.3), cream.alpha(0.8))
	}
	return c
}

func flowers() *canvas {
	c := newCanvas(80, 52)
	for _, f := range []struct {
		root, x, y float64
		petals     ink
	}{{20, 12, 26, cream}, {36, 34, 12, berry.lit(0.35)}, {48, 53, 30, gold}, {62, 68, 19, cream}} {
		c.fill(curve(point{f.root, 52}, point{f.root, 36}, point{f.x, f.y}).stroke(2.2), grass.mix(lime, 0.3))
		tuft(c.at(f.root, 52, 1.1), grass.mix(lime, 0.5))
		for angle := 0.0; angle < 360; angle += 60 {
			c.fill(oval(0, 5.2, 3, 4.2).turn(angle).move(f.x, f.y), f.petals)
		}
		c.fill(circle(f.x, f.y, 3), amber)
	}
	return c
}

func mushrooms() *canvas {
	c := newCanvas(60, 44)
	for _, m := range []*canvas{c.at(22, 44, 1), c.at(46, 44, 0.6)} {
		m.fill(path("M-7,0 Q-7,-12 -4,-24 L4,-24 Q7,-12 7,0"), down(-20, -6, wood, cream))
		hood := m.fill(path("M-20,-22 C-18,-48 18,-48 20,-22 C20,-15 -20,-15 -20,-22"), down(-42, -16, berry.lit(0.1), berry.shaded(0.15)))
		for _, spot := range []shape{circle(-10, -29, 3.6), circle(3, -36, 3), circle(11, -25, 3.2), circle(0, -24, 1.8)} {
			hood.fill(spot, cream)
		}
	}
	return c
}

func foxgloves() *canvas {
	c := newCanvas(90, 120)
	pink := berry.mix(lilac, 0.5)
	for _, f := range []struct {
		stem  shape
		bells ink
	}{
		{path("M30,120 Q28,70 18,34"), pink.lit(0.45)},
		{path("M60,120 Q62,80 73,46"), lilac.lit(0.1)},
		{path("M45,120 Q43,60 47,5"), pink},
	} {
		c.fill(f.stem.taper(3.5, 2), fern.mix(grass, 0.5))
		for i, side := 12, 1.0; i < len(f.stem); i, side = i+2, -side {
			bell := c.at(f.stem[i].x, f.stem[i].y, 1.45-float64(i)/32)
			bell.fill(path("M0,-1 C-5,0 -4,9 -6,15 L6,15 C4,9 5,0 0,-1").turn(38*side), down(0, 14, f.bells.shaded(0.12), f.bells.lit(0.15)))
			bell.fill(oval(0, 15, 6, 2.8).turn(38*side), f.bells.lit(0.6)).fill(oval(0, 15, 3.4, 1.4).turn(38*side), f.bells.shaded(0.35))
		}
	}
	for _, angle := range []float64{-68, 68, -34, 34} {
		c.fill(path("M0,0 Q-11,-18 0,-36 Q11,-18 0,0").turn(angle).move(45, 121), down(90, 120, grass, fern))
	}
	return c
}

// toadstool is broad and taut, so that it looks as if it would bounce.
func toadstool() *canvas {
	c := newCanvas(88, 60)
	c.fill(path("M30,60 Q34,46 33,30 L55,30 Q54,46 58,60"), down(36, 54, wood, cream))
	hood := c.fill(path("M2,32 C4,-8 84,-8 86,32 C86,44 2,44 2,32"), down(2, 42, berry.lit(0.15), berry, berry.shaded(0.25)))
	for _, spot := range []shape{oval(20, 22, 7, 6), oval(44, 11, 8, 5), oval(67, 23, 7.5, 6), oval(42, 30, 5, 4), circle(4, 33, 4)} {
		hood.fill(spot, cream)
	}
	return c
}
