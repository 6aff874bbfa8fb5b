package main

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// density is the pixels to a world unit. Two keeps the art crisp on screens up to 1440 high.
const density = 2

// canvas is a picture that is drawn on in world units, with Y down.
type canvas struct {
	img    *image.NRGBA
	origin point
	zoom   float64
	angle  float64
	clip   *image.Alpha
}

func newCanvas(w, h int) *canvas {
	return &canvas{img: image.NewNRGBA(image.Rect(0, 0, w*density, h*density)), zoom: density}
}

// at returns a view of the same picture with its origin at x, y, and magnified by zoom.
func (c canvas) at(x, y, zoom float64) *canvas {
	c.origin = c.pixel(point{x, y})
	c.zoom = c.zoom * zoom
	return &c
}

// turned returns a view of the same picture that is turned clockwise about x, y.
func (c *canvas) turned(x, y, degrees float64) *canvas {
	view := c.at(x, y, 1)
	view.angle += degrees
	return view.at(-x, -y, 1)
}

// sheet lays pictures of one size out in rows, as the frames of an animation or as tiles.
func sheet(columns int, pictures ...*canvas) *canvas {
	size := pictures[0].img.Rect.Size()
	rows := (len(pictures) + columns - 1) / columns
	all := image.NewNRGBA(image.Rect(0, 0, columns*size.X, rows*size.Y))
	for i, c := range pictures {
		draw.Copy(all, image.Pt(i%columns*size.X, i/columns*size.Y), c.img, c.img.Rect, draw.Src, nil)
	}
	return &canvas{img: all, zoom: density}
}

// cycle returns the frames of a loop. Its phase runs from 0 towards 2π.
func cycle(count int, frame func(phase float64) *canvas) (frames []*canvas) {
	for i := range count {
		frames = append(frames, frame(2*math.Pi*float64(i)/float64(count)))
	}
	return frames
}

// softened returns the picture with half as many pixels each way, which is enough for the distance.
func (c *canvas) softened() *canvas {
	small := image.NewNRGBA(image.Rectangle{Max: c.img.Rect.Max.Div(2)})
	draw.ApproxBiLinear.Scale(small, small.Rect, c.img, c.img.Rect, draw.Src, nil)
	return &canvas{img: small, zoom: c.zoom / 2}
}

func (c *canvas) pixel(p point) point {
	p = p.turn(c.angle)
	return point{c.origin.x + p.x*c.zoom, c.origin.y + p.y*c.zoom}
}

// fill paints a shape, and returns a view that draws only inside it, for shading.
func (c canvas) fill(s shape, p paint) *canvas {
	mask := c.mask(s)
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			// Sixteen levels make an edge smooth enough, and its file much smaller.
			cover := mask.AlphaAt(x, y).A / 16 * 17
			if c.clip != nil {
				cover = uint8(int(cover) * int(c.clip.AlphaAt(x, y).A) / 0xff)
				mask.SetAlpha(x, y, color.Alpha{A: cover})
			}
			if cover > 0 {
				here := point{(float64(x) - c.origin.x) / c.zoom, (float64(y) - c.origin.y) / c.zoom}.turn(-c.angle)
				c.img.SetNRGBA(x, y, p.at(here).alpha(float64(cover)/0xff).over(c.img.NRGBAAt(x, y)))
			}
		}
	}
	c.clip = mask
	return &c
}

// mask rasterises only the shape's bounding box, as most shapes are specks on a wide picture.
func (c *canvas) mask(s shape) *image.Alpha {
	var bounds image.Rectangle
	for _, p := range s {
		p = c.pixel(p)
		bounds = bounds.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+2, int(p.y)+2))
	}
	r := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	step := r.MoveTo
	for _, p := range s {
		p = c.pixel(p)
		step(float32(p.x)-float32(bounds.Min.X), float32(p.y)-float32(bounds.Min.Y))
		step = r.LineTo
	}
	r.ClosePath()
	mask := image.NewAlpha(bounds)
	r.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// paint gives each point of a shape its colour.
type paint interface{ at(point) ink }

// ink is a plain colour. Its channels run from 0 to 255, and its alpha from 0 to 1.
type ink struct{ r, g, b, a float64 }

func rgb(hex uint32) ink {
	return ink{r: float64(hex >> 16), g: float64(hex >> 8 & 0xff), b: float64(hex & 0xff), a: 1}
}

func (k ink) at(point) ink { return k }

func (k ink) alpha(a float64) ink { return ink{r: k.r, g: k.g, b: k.b, a: k.a * a} }

func (k ink) mix(to ink, t float64) ink {
	return ink{r: lerp(k.r, to.r, t), g: lerp(k.g, to.g, t), b: lerp(k.b, to.b, t), a: lerp(k.a, to.a, t)}
}

func (k ink) over(old color.NRGBA) color.NRGBA {
	a := lerp(float64(old.A)/0xff, 1, k.a)
	if a == 0 {
		return old
	}
	m := ink{r: float64(old.R), g: float64(old.G), b: float64(old.B), a: a}.mix(k, k.a/a)
	return color.NRGBA{R: uint8(m.r + 0.5), G: uint8(m.g + 0.5), B: uint8(m.b + 0.5), A: uint8(a*0xff + 0.5)}
}

// gradient spreads its stops evenly over the values 0 to 1 of a function of place.
type gradient struct {
	along func(point) float64
	stops []ink
}

func (g gradient) at(p point) ink {
	t := min(max(g.along(p), 0), 1) * float64(len(g.stops)-1)
	i := min(int(t), len(g.stops)-2)
	return g.stops[i].mix(g.stops[i+1], t-float64(i))
}

// down is a vertical gradient. Its rows are each one colour, which PNG packs to almost nothing.
func down(top, bottom float64, stops ...ink) paint {
	return gradient{func(p point) float64 { return (p.y - top) / (bottom - top) }, stops}
}

func outward(x, y, radius float64, stops ...ink) paint {
	return gradient{func(p point) float64 { return math.Hypot(p.x-x, p.y-y) / radius }, stops}
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

// dice returns a source of numbers in a range. It is seeded, so every run draws the same art.
func dice(seed uint64) func(low, high float64) float64 {
	r := rand.New(rand.NewPCG(seed, 0))
	return func(low, high float64) float64 { return lerp(low, high, r.Float64()) }
}
