package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

type point struct{ x, y float64 }

func (p point) toward(q point, t float64) point { return point{lerp(p.x, q.x, t), lerp(p.y, q.y, t)} }

// turn rotates clockwise about the origin.
func (p point) turn(degrees float64) point {
	u := polar(0, 0, 1, degrees)
	return point{p.x*u.x - p.y*u.y, p.x*u.y + p.y*u.x}
}

// shape is a run of points: an outline when filled, a centre line when stroked.
type shape []point

// path reads a small part of SVG's notation, with spaces between commands: "M x,y" starts,
// "L x,y" adds a line, and "Q" and "C" add Bézier curves through two and three such pairs.
func path(d string) (s shape) {
	for words := strings.Fields(d); len(words) > 0; {
		n := map[byte]int{'M': 1, 'L': 1, 'Q': 2, 'C': 3}[words[0][0]]
		if n == 0 || n > len(words) {
			panic("bad path: " + d)
		}
		controls := make(shape, n)
		for i, word := range words[:n] {
			if _, err := fmt.Sscanf(strings.TrimLeft(word, "MLQC"), "%f,%f", &controls[i].x, &controls[i].y); err != nil {
				panic("bad path: " + d)
			}
		}
		words = words[n:]
		if n > 1 {
			controls = curve(append(shape{s[len(s)-1]}, controls...)...)[1:]
		}
		s = append(s, controls...)
	}
	return s
}

// curve flattens a Bézier curve of any degree.
func curve(controls ...point) (s shape) {
	const steps = 32
	for step := range steps + 1 {
		p := slices.Clone(controls)
		for n := len(p) - 1; n > 0; n-- {
			for i := range n {
				p[i] = p[i].toward(p[i+1], float64(step)/steps)
			}
		}
		s = append(s, p[0])
	}
	return s
}

func polar(x, y, radius, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{x + radius*cos, y + radius*sin}
}

func arc(x, y, radius, from, to float64) (s shape) {
	const steps = 72
	for i := range steps + 1 {
		s = append(s, polar(x, y, radius, lerp(from, to, float64(i)/steps)))
	}
	return s
}

func circle(x, y, radius float64) shape { return arc(x, y, radius, 0, 360) }

func oval(x, y, rx, ry float64) shape {
	return circle(0, 0, 1).each(func(p point) point { return point{x + p.x*rx, y + p.y*ry} })
}

// box is a rectangle whose corners have radius r.
func box(x, y, w, h, r float64) shape {
	return slices.Concat(
		arc(x+r, y+r, r, 180, 270), arc(x+w-r, y+r, r, 270, 360),
		arc(x+w-r, y+h-r, r, 0, 90), arc(x+r, y+h-r, r, 90, 180))
}

func star(x, y, outer, inner float64, tips int) (s shape) {
	for i := range 2 * tips {
		s = append(s, polar(x, y, [...]float64{outer, inner}[i%2], float64(i)*180/float64(tips)-90))
	}
	return s
}

func (s shape) each(f func(point) point) shape {
	out := make(shape, len(s))
	for i, p := range s {
		out[i] = f(p)
	}
	return out
}

func (s shape) move(dx, dy float64) shape {
	return s.each(func(p point) point { return point{p.x + dx, p.y + dy} })
}

// turn rotates clockwise about the origin.
func (s shape) turn(degrees float64) shape {
	return s.each(func(p point) point { return p.turn(degrees) })
}

// stroke outlines a smooth line, with round ends.
func (s shape) stroke(width float64) shape { return s.taper(width, width) }

// taper is a stroke whose width changes along the way.
func (s shape) taper(from, to float64) shape {
	var left, right shape
	last := len(s) - 1
	heading := func(i int) float64 {
		a := s[max(i-1, 0)]
		b := s[min(i+1, last)]
		return math.Atan2(b.y-a.y, b.x-a.x) * 180 / math.Pi
	}
	for i, p := range s {
		r := lerp(from, to, float64(i)/float64(last)) / 2
		left = append(left, polar(p.x, p.y, r, heading(i)-90))
		right = append(right, polar(p.x, p.y, r, heading(i)+90))
	}
	slices.Reverse(right)
	return slices.Concat(
		left, arc(s[last].x, s[last].y, to/2, heading(last)-90, heading(last)+90),
		right, arc(s[0].x, s[0].y, from/2, heading(0)+90, heading(0)+270))
}

// height returns the Y at x of a line that runs from left to right, to stand things on it.
func (s shape) height(x float64) float64 {
	for i, p := range s[1:] {
		if p.x >= x {
			return lerp(s[i].y, p.y, (x-s[i].x)/(p.x-s[i].x))
		}
	}
	return s[len(s)-1].y
}

// downTo closes a skyline into the land beneath it.
func (s shape) downTo(y float64) shape {
	return slices.Concat(s, shape{{s[len(s)-1].x, y}, {s[0].x, y}})
}

// simplified leaves out the points that lie within tolerance of a line through those that stay.
func (s shape) simplified(tolerance float64) shape {
	a := s[0]
	b := s[len(s)-1]
	length := math.Hypot(b.x-a.x, b.y-a.y)
	furthest := 0
	most := tolerance
	for i, p := range s {
		off := math.Hypot(p.x-a.x, p.y-a.y)
		if length > tolerance {
			off = math.Abs((b.x-a.x)*(p.y-a.y)-(b.y-a.y)*(p.x-a.x)) / length
		}
		if off > most {
			furthest = i
			most = off
		}
	}
	if furthest == 0 {
		return shape{a, b}
	}
	return slices.Concat(s[:furthest+1].simplified(tolerance), s[furthest:].simplified(tolerance)[1:])
}
