package main

// ware is a thing in the tavern's inventory. It draws itself within 36 units of the origin.
type ware func(c *canvas)

var (
	steel = rgb(0xcfd6e4)
	crust = wood.mix(amber, 0.35)
)

// tile shows a ware on a square, which the scene rounds.
func tile(draw ware, ground ink) *canvas {
	c := newCanvas(104, 104)
	c.fill(box(0, 0, 104, 104, 0), ground.mix(soot, 0.62))
	c.fill(circle(52, 52, 41), ground.mix(soot, 0.48))
	draw(c.at(52, 52, 1))
	return c
}

func shine(c *canvas, line string) { c.fill(path(line).stroke(3.5), white.alpha(0.6)) }

func ale(c *canvas) {
	c.fill(path("M14,-8 C38,-12 38,22 14,18").stroke(7), steel.shaded(0.25))
	mug := c.fill(box(-25, -18, 42, 49, 6), wood)
	for x := -15.0; x < 15; x += 10.5 {
		mug.fill(box(x, -20, 1.5, 54, 0), bark.alpha(0.5))
	}
	mug.fill(box(-26, -6, 44, 5, 0), steel)
	mug.fill(box(-26, 19, 44, 5, 0), steel)
	mug.fill(box(7, -20, 12, 54, 0), plum.alpha(0.2))
	for _, s := range []shape{
		circle(-20, -19, 8), circle(-8, -24, 10), circle(4, -23, 9), circle(13, -18, 7),
		box(-19, -20, 8, 22, 4), box(-20, -22, 34, 10, 4),
	} {
		c.fill(s, cream)
	}
}

func wine(c *canvas) {
	c.fill(box(-4.5, -37, 9, 10, 2), wood)
	glass := c.fill(path("M-6,-31 L6,-31 L6,-16 Q15,-11 15,0 L15,30 Q15,35 10,35 L-10,35 Q-15,35 -15,30 L-15,0 Q-15,-11 -6,-16"), fern)
	glass.fill(box(-16, -32, 32, 9, 0), berry)
	glass.fill(box(-16, 4, 32, 22, 0), cream).fill(circle(0, 15, 6), berry.shaded(0.3))
	glass.fill(box(8, -32, 10, 70, 0), plum.alpha(0.2))
	shine(c, "M-9,-1 Q-9,-7 -5,-10")
}

func bread(c *canvas) {
	loaf := c.fill(path("M-35,10 C-35,-28 35,-28 35,10 Q35,21 22,21 L-22,21 Q-35,21 -35,10"), crust)
	loaf.fill(box(-36, 12, 72, 12, 0), clay.alpha(0.7))
	for _, x := range []float64{-16, 0, 16} {
		loaf.fill(path("M3,-12 Q-2,-7 -3,2").move(x, 0).stroke(5), sand)
	}
}

func cheese(c *canvas) {
	c.fill(path("M-31,-2 L12,-25 Q28,-18 31,-2"), gold.lit(0.5))
	side := c.fill(box(-31, -3, 62, 28, 2), gold)
	for _, s := range []shape{circle(-17, 9, 5.5), circle(3, 18, 4), circle(15, 6, 5), circle(31, 16, 5), circle(-8, 26, 4)} {
		side.fill(s, amber)
	}
	c.fill(oval(9, -12, 6, 2.6), gold)
}

func apple(c *canvas) {
	c.fill(path("M0,-14 Q-1,-24 -6,-30").stroke(4), wood)
	c.fill(path("M0,-21 Q4,-36 20,-31 Q16,-18 0,-21"), grass)
	c.fill(path("M0,-14 C-36,-32 -36,32 -7,30 Q0,27 7,30 C36,32 36,-32 0,-14"), berry.shaded(0.25)).fill(circle(-6, 0, 27), berry)
	shine(c, "M-18,2 Q-18,-7 -11,-9")
}

func trout(c *canvas) {
	c.fill(path("M16,0 L36,-16 Q31,0 36,16"), water)
	c.fill(path("M-12,-12 Q0,-28 10,-8"), water)
	body := c.fill(path("M-36,0 C-22,-22 8,-20 25,0 C8,20 -22,22 -36,0"), azure)
	body.fill(oval(-4, 15, 34, 11), mist.lit(0.5))
	body.fill(path("M-16,-10 Q-10,0 -16,10").stroke(2), water.shaded(0.2))
	c.fill(circle(-24, -3, 2.6), plum)
}

func ham(c *canvas) {
	for _, s := range []shape{path("M4,4 L23,23").stroke(9), circle(27, 20, 6), circle(20, 27, 6)} {
		c.fill(s, cream)
	}
	c.fill(path("M-10,-10 L6,6").taper(44, 20), rust).fill(circle(-16, -16, 27), rust.mix(orange, 0.6))
	c.fill(oval(0, -20, 17, 9).turn(-45), peach).fill(oval(0, -20, 5, 3).turn(-45), cream)
}

func pie(c *canvas) {
	c.fill(path("M-32,6 L32,6 L25,24 L-25,24"), steel.shaded(0.2))
	c.fill(path("M-31,5 C-24,-26 24,-26 31,5"), crust)
	for x := -28.0; x < 30; x += 9.3 {
		c.fill(circle(x, 6, 6), crust.lit(0.4))
	}
	for _, vent := range []string{"M-10,-11 L-14,-5", "M0,-13 L0,-6", "M10,-11 L14,-5"} {
		c.fill(path(vent).stroke(3.5), berry.shaded(0.4))
	}
}

func carrot(c *canvas) {
	for _, leaf := range []string{"M12,-12 L15,-30", "M12,-12 L26,-26", "M12,-12 L30,-15"} {
		c.fill(path(leaf).taper(4, 9), grass)
	}
	root := c.fill(path("M6,-6 L-25,25").taper(24, 5), orange)
	for _, mark := range []string{"M-6,-10 L1,-3", "M3,11 L-3,5", "M-18,7 L-12,13"} {
		root.fill(path(mark).stroke(2), rust)
	}
}

func honey(c *canvas) {
	jar := c.fill(box(-25, -17, 50, 48, 17), amber)
	jar.fill(circle(-7, 0, 26), gold.mix(amber, 0.4))
	jar.fill(star(0, 10, 11, 9.5, 6), cream)
	c.fill(path("M-17,-29 L17,-29 L24,-11 L12,-14 L0,-10 L-12,-14 L-24,-11"), berry)
	c.fill(box(-21, -22, 42, 3.5, 1.5), cream)
}

func mushroom(c *canvas) {
	c.fill(path("M0,0 L-1,20").taper(16, 22), cream).fill(box(-14, 0, 28, 11, 0), sand.shaded(0.15))
	top := c.fill(path("M-32,0 C-30,-38 30,-38 32,0 Q0,12 -32,0"), berry)
	for _, s := range []shape{circle(-15, -10, 6), circle(5, -20, 5), circle(18, -5, 5), circle(0, -3, 3)} {
		top.fill(s, cream)
	}
}

func potion(liquid ink) ware {
	return func(c *canvas) {
		c.fill(box(-6, -35, 12, 12, 3), wood)
		c.fill(box(-8, -26, 16, 20, 0), mist)
		c.fill(box(-11, -28, 22, 6, 3), mist.lit(0.5))
		brew := c.fill(circle(0, 10, 24), mist).fill(circle(0, 10, 21), mist.shaded(0.15)).fill(box(-24, 1, 48, 34, 0), liquid)
		brew.fill(circle(8, 12, 3.5), liquid.lit(0.5))
		brew.fill(circle(0, 21, 2.5), liquid.lit(0.5))
		shine(c, "M-15,10 Q-15,0 -8,-4")
	}
}

func candle(c *canvas) {
	c.fill(circle(23, 19, 6).stroke(3.5), amber)
	c.fill(box(-9, -10, 18, 36, 3), cream).fill(box(4, -10, 6, 36, 0), sand)
	c.fill(path("M-24,23 L24,23 Q20,32 10,32 L-10,32 Q-20,32 -24,23"), gold.mix(amber, 0.5))
	c.fill(path("M0,-36 C12,-22 8,-12 0,-12 C-8,-12 -12,-22 0,-36"), amber).fill(oval(0, -17, 4, 7), gold.lit(0.6))
}

func key(c *canvas) {
	for _, s := range []shape{circle(-19, 0, 12).stroke(7), path("M-6,0 L32,0").stroke(7), box(15, 0, 6, 13, 1.5), box(25, 0, 6, 16, 1.5)} {
		c.fill(s.turn(-40), gold).fill(box(-40, 1.5, 80, 20, 0).turn(-40), gold.mix(amber, 0.7))
	}
}

func chart(c *canvas) {
	sheet := c.fill(path("M-29,-19 L-10,-25 L10,-19 L29,-25 L29,19 L10,25 L-10,19 L-29,25"), cream)
	sheet.fill(box(-10, -26, 20, 52, 0), sand)
	for _, p := range []point{{-21, 13}, {-15, 6}, {-7, 4}, {1, 6}, {8, 2}} {
		sheet.fill(circle(p.x, p.y, 2), bark)
	}
	sheet.fill(path("M13,-13 L23,-3").stroke(3.5), berry)
	sheet.fill(path("M23,-13 L13,-3").stroke(3.5), berry)
}

func sword(c *canvas) {
	c.fill(path("M-6,14 L-6,-30 L0,-41 L6,-30 L6,14").turn(45), steel.lit(0.5)).fill(box(0, -42, 8, 60, 0).turn(45), steel.shaded(0.15))
	c.fill(box(-3.5, 14, 7, 18, 0).turn(45), clay)
	c.fill(box(-15, 12, 30, 6, 3).turn(45), gold)
	c.fill(circle(0, 33, 5).turn(45), gold)
}

func shield(c *canvas) {
	outline := path("M0,-31 Q13,-23 27,-24 C29,6 20,24 0,34 C-20,24 -29,6 -27,-24 Q-13,-23 0,-31")
	c.fill(outline, steel)
	face := c.at(0, 0, 0.82).fill(outline, teal)
	face.fill(star(0, 0, 16, 7, 5), gold)
	face.fill(box(0, -32, 30, 70, 0), plum.alpha(0.18))
}

func purse(c *canvas) {
	c.fill(path("M-8,-12 L-17,-29 Q-8,-25 0,-30 Q8,-25 17,-29 L8,-12"), clay.lit(0.15))
	c.fill(path("M-8,-15 C-40,6 -32,31 0,31 C32,31 40,6 8,-15"), clay.shaded(0.15)).fill(circle(-7, 4, 26), clay.lit(0.15))
	c.fill(box(-12, -17, 24, 5, 2.5), gold)
	c.fill(circle(0, 11, 11), gold).fill(star(0, 11, 7, 3.2, 5), amber)
}

func ring(c *canvas) {
	c.fill(circle(0, 11, 18).stroke(7), gold).fill(box(6, -12, 20, 48, 0), amber.alpha(0.6))
	stone := c.fill(path("M-9,-30 L9,-30 L16,-20 L0,-4 L-16,-20"), azure)
	stone.fill(box(-16, -30, 32, 10, 0), mist)
	stone.fill(path("M0,-30 L7,-20 L0,-4 L-7,-20"), white.alpha(0.45))
}
