package main

// logo spells Foxglove in round strokes, so that it needs no font.
func logo() *canvas {
	c := newCanvas(580, 190)
	strokes := []shape{
		path("M0,10 L0,100"), path("M0,10 L48,10"), path("M0,54 L32,54"),
		circle(82, 74, 26),
		path("M134,49 L174,100"), path("M174,49 L134,100"),
		circle(224, 74, 26), path("M251,48 L251,100 C251,142 214,140 204,127"),
		path("M284,10 L284,100"),
		circle(342, 74, 26),
		path("M391,49 L413,100"), path("M435,49 L413,100"),
		path("M460,75 L510,73"), arc(484, 74, 27, -2, -310),
	}
	for _, coat := range []struct {
		width, drop float64
		paint       paint
	}{
		{40, 8, loam},
		{40, 0, cream},
		{18, 3, rust.shaded(0.15)},
		{18, 0, down(10, 120, amber, orange, orange.mix(rust, 0.3))},
	} {
		for _, s := range strokes {
			c.at(34, 20+coat.drop, 1).fill(s.stroke(coat.width), coat.paint)
		}
	}
	return c
}
