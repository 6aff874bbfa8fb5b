package main

// The fox's coat, in the space of foxBody.
var (
	fur   = down(20, 120, orange.mix(amber, 0.4), orange, orange.mix(rust, 0.4))
	socks = loam.shaded(0.5)
)

// fox looks at the viewer, so that it can hop either way without being flipped.
func fox() *canvas {
	c := newCanvas(100, 130)
	f := c.at(50, 0, 1)
	for _, leg := range []string{"M-8,106 Q-10,116 -11,124", "M9,106 Q11,116 11,124"} {
		foxLeg(f, path(leg))
	}
	foxBody(f, gesture{})
	return c
}

// foxLeg draws a leg along a line from the hip to the paw.
func foxLeg(f *canvas, line shape) {
	f.fill(line.taper(14, 10), fur).fill(box(-30, 118, 60, 14, 0), socks)
	f.fill(oval(line[len(line)-1].x+2, 125.5, 8, 4.5), socks)
}

// gesture is what the fox does above its hips. Angles are in degrees, clockwise from rest.
type gesture struct {
	farArm, nearArm, scarf float64
	eyesShut               bool
}

// foxBody draws all but the legs and the tail, with the origin between the tips of the ears.
func foxBody(f *canvas, g gesture) {
	f.turned(12, 84, g.farArm).fill(path("M12,84 Q24,88 32,80").taper(11, 9), fur).fill(circle(34, 78, 8), socks)
	body := f.fill(path("M-13,72 C-24,92 -22,116 0,116 C22,116 24,92 13,72"), fur)
	body.fill(oval(3, 98, 11, 15), cream)
	f.turned(-13, 84, g.nearArm).fill(path("M-13,84 Q-22,90 -23,100").taper(11, 9), orange.mix(rust, 0.4)).fill(circle(-24, 103, 7), socks)

	f.turned(-12, 81, g.scarf).fill(path("M-12,78 C-24,72 -32,80 -44,74 L-39,82 L-43,89 C-30,92 -24,82 -12,84"), teal.shaded(0.2))
	f.fill(path("M-15,77 Q1,86 16,77").stroke(10), down(72, 88, teal.shaded(0.2), teal.lit(0.15)))

	for _, ear := range [][2]string{
		{"M-30,42 C-36,26 -34,10 -29,3 C-18,6 -8,16 -4,28", "M-26,36 Q-30,24 -27,15 Q-17,20 -13,30"},
		{"M33,42 C39,26 37,10 32,3 C21,6 11,16 7,28", "M29,36 Q33,24 30,15 Q20,20 16,30"},
	} {
		outer := f.fill(path(ear[0]), fur)
		outer.fill(path("M-40,0 L43,0 L43,20 Q1,-8 -40,20"), socks)
		outer.fill(path(ear[1]), cream.mix(peach, 0.5))
	}
	head := f.fill(path(`M2,21 C-20,21 -31,34 -34,47 Q-37,53 -43,56 L-37,59 L-39,63 C-28,73 -12,78 3,78
		C18,78 32,73 42,63 L40,59 L46,56 Q40,53 37,47 C34,34 23,21 2,21`), fur)
	head.fill(path("M-46,56 C-28,48 -10,54 0,62 L10,62 C18,54 32,48 48,56").downTo(80), down(60, 80, cream, cream.mix(sand, 0.6)))
	for _, x := range []float64{-11, 20} {
		if g.eyesShut {
			head.fill(path("M-4.5,49 Q0,54 4.5,49").move(x, 0).stroke(2), plum)
		} else {
			eye(head.at(x, 49, 1))
		}
		head.fill(oval(x, 38.5, 3.4, 2), cream.alpha(0.75))
	}
	head.fill(oval(-20, 61, 5.5, 3.4), berry.alpha(0.3))
	head.fill(oval(28, 61, 5, 3.4), berry.alpha(0.3))
	head.fill(path("M5,64 Q2,71 -2,67").stroke(1.5), plum)
	head.fill(path("M5,64 Q8,71 12,67").stroke(1.5), plum)
	head.fill(path("M0,60 C0,57 10,57 10,60 Q9,64 5,65 Q1,64 0,60"), plum)
}

func eye(c *canvas) {
	c.fill(oval(0, 0, 4.2, 5.4), plum)
	c.fill(circle(1.3, -2, 1.7), white)
}

// foxTail is a picture of its own so that it can wag, about its bottom right corner.
func foxTail() *canvas {
	c := newCanvas(70, 70)
	brush(c)
	return c
}

// brush draws the fox's tail, with its root at 70, 70.
func brush(c *canvas) {
	tail := c.fill(path("M69,68 C36,74 4,62 4,30 Q4,14 10,2 C16,12 34,12 43,28 C50,42 54,54 69,56"),
		down(10, 70, orange.mix(amber, 0.4), orange, rust))
	tail.fill(path("M0,0 L44,0 L38,20 L29,21 L30,31 L19,27 L15,37 L9,29 L0,35"), cream)
}

func snail() *canvas {
	c := newCanvas(70, 52)
	skin := down(10, 52, cream, sand.mix(peach, 0.6))
	for _, stalk := range []shape{path("M12,24 Q10,16 6,9"), path("M17,24 Q18,15 20,8")} {
		tip := stalk[len(stalk)-1]
		c.fill(stalk.stroke(2.6), skin)
		c.fill(circle(tip.x, tip.y, 4.4), white)
		c.fill(circle(tip.x-1, tip.y, 2.3), plum)
	}
	c.fill(path("M18,52 C6,52 5,40 5,30 C5,18 23,18 23,30 Q24,40 34,42 Q58,42 69,52"), skin)
	c.fill(path("M8,31 Q12,36 16,31").stroke(1.4), plum)
	shell := c.fill(circle(42, 28, 19), down(8, 48, lilac.mix(berry, 0.35).lit(0.2), lilac.mix(berry, 0.25).shaded(0.25)))
	var spiral shape
	for angle := 0.0; angle < 800; angle += 8 {
		spiral = append(spiral, polar(43, 29, 1+angle/52, angle+40))
	}
	shell.fill(spiral.taper(2, 3), cream.alpha(0.75))
	return c
}

func fish() *canvas {
	c := newCanvas(48, 28)
	c.fill(path("M32,14 L47,4 Q43,14 47,24"), orange)
	c.fill(path("M14,6 Q22,-2 29,8"), orange)
	body := c.fill(path("M1,15 C8,0 28,2 38,14 C28,26 8,28 1,15"), down(4, 24, amber, gold.lit(0.3)))
	body.fill(path("M18,2 Q23,14 18,26").stroke(4), cream)
	eye(body.at(10, 13, 0.45))
	return c
}

// bee has its wings swept back by some degrees.
func bee(sweep float64) *canvas {
	c := newCanvas(52, 48)
	c.fill(oval(0, -11, 7, 11).turn(35+sweep).move(28, 22), white.alpha(0.7))
	c.fill(oval(0, -11, 7, 11).turn(-5+sweep*1.4).move(26, 23), white.alpha(0.9))
	c.fill(path("M42,28 L51,32 L42,36"), plum)
	c.fill(path("M14,22 Q12,14 7,13").taper(1.2, 2.4), plum)
	body := c.fill(oval(25, 32, 20, 14), down(18, 46, gold.lit(0.2), amber))
	body.fill(path("M24,16 Q30,32 24,48").stroke(5.5), plum)
	body.fill(path("M35,16 Q41,32 35,48").stroke(5.5), plum)
	eye(body.at(13, 30, 0.62))
	body.fill(oval(17, 36, 3, 2), berry.alpha(0.45))
	return c
}

func hedgehog() *canvas {
	c := newCanvas(80, 56)
	for _, x := range []float64{28, 56} {
		c.fill(oval(x, 52.5, 6.5, 3.5), socks)
	}
	coat := c.fill(box(0, 0, 80, 51, 0), white.alpha(0))
	coat.fill(star(46, 35, 34, 23, 17), outward(46, 35, 34, plum, plum, plum, loam, cream))
	coat.fill(star(46, 37, 24, 15, 13), outward(46, 37, 24, loam, loam, bark, wood))
	face := c.fill(path("M4,38 Q14,35 19,28 C30,20 40,34 38,44 Q36,52 26,51 Q12,50 4,42"), down(24, 52, cream, sand))
	face.fill(oval(26, 44, 4, 2.5), berry.alpha(0.35))
	c.fill(circle(33, 28, 4.5), sand).fill(circle(33, 28.5, 2.3), peach.shaded(0.15))
	c.fill(circle(4.5, 39.5, 3.6), plum)
	eye(c.at(20, 37, 0.55))
	c.fill(path("M16,33 L24,30").stroke(1.6), plum)
	return c
}
