package main

// levelWidth is wider than the 1707 units that the camera shows on a 2560x1080 screen.
const levelWidth = 1920

// sky is a thin strip, which the scene stretches.
func sky() *canvas {
	c := newCanvas(4, 720)
	c.fill(box(0, 0, 4, 720, 0), down(0, 470, azure, azure.mix(mist, 0.6), mist.mix(haze, 0.4), haze, peach))
	return c
}

func sun() *canvas {
	c := newCanvas(300, 300)
	for _, radius := range []float64{148, 114, 84} {
		c.fill(circle(150, 150, radius), cream.alpha(20/radius))
	}
	c.fill(circle(150, 150, 60), down(90, 210, white.mix(cream, 0.5), cream.mix(gold, 0.3)))
	return c
}

func cloud() *canvas {
	c := newCanvas(240, 90)
	body := c.fill(path(`M20,88 C-4,88 -4,58 22,57 C24,38 46,30 62,39 C64,-4 128,-12 142,28
		C160,14 190,26 191,50 C204,46 216,52 219,62 C244,62 244,88 220,88`), down(20, 90, white, cream))
	body.fill(path("M0,74 Q30,84 54,68 Q86,86 122,66 Q152,82 180,68 Q208,82 240,72").downTo(90), peach.alpha(0.3))
	return c
}

func mountains() *canvas {
	c := newCanvas(levelWidth, 280)
	for _, p := range []point{{20, 90}, {300, 70}, {600, 100}, {880, 138}, {1190, 84}, {1500, 60}, {1850, 80}} {
		peak(c.at(p.x, p.y, 0.9), lilac.mix(haze, 0.5))
	}
	for _, p := range []point{{150, 50}, {470, 36}, {1060, 92}, {1340, 8}, {1690, 46}} {
		peak(c.at(p.x, p.y, 1.1), lilac)
	}
	return c
}

// peak draws a mountain with its summit at the origin. Its foot is lost in haze.
func peak(c *canvas, rock ink) {
	foot := peach.mix(haze, 0.5)
	body := c.fill(path("M-330,300 L-150,128 L-112,104 L-12,7 Q0,-4 12,7 L84,84 L118,102 L330,300"),
		down(20, 230, rock.mix(peach, 0.3), foot))
	body.fill(path("M-80,-9 L-80,76 L-48,58 L-36,74 L-14,54 L6,76 L26,52 L44,64 L70,56 L70,-9"), cream.mix(rock, 0.08))
	shadow := lilac.shaded(0.15)
	body.fill(path("M0,0 L-8,40 L18,78 L4,120 L52,180 L40,300 L340,300 L340,0"),
		down(0, 220, shadow.alpha(0.4), shadow.alpha(0)))
}

func farHills() *canvas {
	c := newCanvas(levelWidth, 260)
	back := path(`M0,70 C140,20 260,50 400,76 C560,104 700,96 840,78 C980,60 1080,104 1220,84
		C1360,64 1440,26 1600,44 C1740,60 1820,84 1920,60`)
	front := path(`M0,110 C120,96 240,140 380,104 C480,76 540,58 620,60 C740,62 820,138 980,138
		C1140,138 1240,104 1380,110 C1560,118 1700,92 1920,116`)
	distant := sage.mix(haze, 0.42)
	woods(c, back, 1, 0.55, distant.mix(teal, 0.12), 120, 330, 900, 1130, 1330, 1560, 1800)
	c.fill(back.downTo(260), down(40, 170, distant, distant.mix(haze, 0.6)))
	woods(c, front, 2, 0.85, sage.mix(pine, 0.12), 60, 420, 800, 1240, 1460, 1760)
	c.fill(front.downTo(260), down(60, 220, sage.mix(lime, 0.35), sage.mix(haze, 0.4)))
	return c
}

// woods stands a copse of firs on a skyline about each of the given places.
func woods(c *canvas, skyline shape, seed uint64, size float64, needles ink, places ...float64) {
	roll := dice(seed)
	for _, place := range places {
		for x := place - roll(20, 60); x < place+40; x += roll(14, 28) * size {
			fir(c.at(x, skyline.height(x)+6, size*roll(0.6, 1.15)), needles)
		}
	}
}

func fir(c *canvas, needles ink) {
	c.fill(path("M0,-58 L10,-36 L6,-36 L15,-19 L10,-19 L19,2 L-19,2 L-10,-19 L-15,-19 L-6,-36 L-10,-36"), needles)
}

// nearHills needs a headroom of 40 units to show the tops of all its poplars.
func nearHills(headroom int) *canvas {
	c := newCanvas(levelWidth, 280+headroom).at(0, float64(headroom), 1)
	line := path(`M0,50 C120,20 260,30 400,62 C540,94 640,92 780,80 C920,68 1000,92 1140,88
		C1280,84 1340,36 1500,30 C1660,24 1780,70 1920,48`)
	roll := dice(3)
	for _, x := range []float64{70, 104, 478, 506, 1268, 1300, 1810} {
		poplar := c.at(x, line.height(x)+4, roll(0.7, 1.05))
		poplar.fill(box(-2, -16, 4, 18, 0), bark.mix(sage, 0.5))
		crown := poplar.fill(path("M0,-9 C-26,-10 -14,-64 0,-64 C14,-64 26,-10 0,-9"), fern.mix(sage, 0.55))
		crown.fill(oval(12, -28, 13, 38), pine.alpha(0.18))
	}
	hill := c.fill(line.downTo(280), down(30, 170, sage.mix(grass, 0.55), sage.mix(fern, 0.55)))
	hill.fill(line.stroke(9), lime.alpha(0.35))
	// A dark hedge along the foot sets off the bright grass and the hero.
	hedge := down(105, 190, sage.mix(fern, 0.8), fern.mix(pine, 0.7))
	c.fill(box(0, 150, levelWidth, 130, 0), hedge)
	for x := 0.0; x < levelWidth; x += roll(26, 48) {
		c.fill(circle(x, roll(140, 156), roll(24, 36)), hedge)
	}
	return c
}
