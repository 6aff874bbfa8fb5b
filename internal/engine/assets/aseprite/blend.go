package aseprite

import (
	"image/color"
	"math"
)

// mode is how a layer's colours combine with those below it. The formulas are those of the W3C's
// Compositing and Blending, in Aseprite's arithmetic of 0 to 255.
type mode uint16

const (
	normal mode = iota
	multiply
	screen
	overlay
	darken
	lighten
	colorDodge
	colorBurn
	hardLight
	softLight
	difference
	exclusion
	hue
	saturation
	colorMode
	luminosity
	addition
	subtract
	divide
)

// times multiplies two fractions of 255, of which a may be negative.
func times(a, b int) int {
	product := a*b + 0x80
	return (product>>8 + product) >> 8
}

// quotient divides one fraction of 255 by another, up to 255.
func quotient(a, b int) int {
	switch {
	case a == 0:
		return 0
	case a >= b:
		return 0xff
	}
	return (a*0xff + b/2) / b
}

// blend lays a colour over another.
func (m mode) blend(below, above color.NRGBA, opacity uint8) color.NRGBA {
	alpha := times(int(above.A), int(opacity))
	plain := over(below, above, alpha)
	if m == normal || below.A == 0 {
		return plain
	}
	// The mode counts for as much as there is below to combine with.
	combined := over(below, m.combine(below, above), alpha)
	partly := between(plain, combined, int(below.A))
	return between(partly, combined, times(int(below.A), alpha))
}

// over lays the colour of above over below, with an alpha.
func over(below, above color.NRGBA, alpha int) color.NRGBA {
	if below.A == 0 {
		above.A = uint8(alpha)
		return above
	}
	total := alpha + int(below.A) - times(int(below.A), alpha)
	channel := func(b, a uint8) uint8 { return uint8(int(b) + (int(a)-int(b))*alpha/total) }
	return color.NRGBA{R: channel(below.R, above.R), G: channel(below.G, above.G), B: channel(below.B, above.B), A: uint8(total)}
}

// between goes a fraction of 255 from one colour to another of the same alpha.
func between(from, to color.NRGBA, fraction int) color.NRGBA {
	channel := func(from, to uint8) uint8 { return uint8(int(from) + times(int(to)-int(from), fraction)) }
	return color.NRGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: from.A}
}

// combine ignores the alphas.
func (m mode) combine(below, above color.NRGBA) color.NRGBA {
	switch m {
	case hue:
		return rgbOf(above).withSaturation(rgbOf(below).saturation()).withLuminosity(rgbOf(below).luminosity())
	case saturation:
		return rgbOf(below).withSaturation(rgbOf(above).saturation()).withLuminosity(rgbOf(below).luminosity())
	case colorMode:
		return rgbOf(above).withLuminosity(rgbOf(below).luminosity())
	case luminosity:
		return rgbOf(below).withLuminosity(rgbOf(above).luminosity())
	default:
		channel := func(b, a uint8) uint8 { return uint8(m.channel(int(b), int(a))) }
		return color.NRGBA{R: channel(below.R, above.R), G: channel(below.G, above.G), B: channel(below.B, above.B)}
	}
}

// channel is for the modes that take each channel by itself.
func (m mode) channel(below, above int) int {
	switch m {
	case multiply:
		return times(below, above)
	case screen:
		return below + above - times(below, above)
	case overlay:
		return hardLight.channel(above, below)
	case darken:
		return min(below, above)
	case lighten:
		return max(below, above)
	case colorDodge:
		return quotient(below, 0xff-above)
	case colorBurn:
		return 0xff - quotient(0xff-below, above)
	case hardLight:
		if above < 0x80 {
			return multiply.channel(below, 2*above)
		}
		return screen.channel(below, 2*above-0xff)
	case softLight:
		return int(math.Round(0xff * soften(float64(below)/0xff, float64(above)/0xff)))
	case difference:
		return max(below-above, above-below)
	case exclusion:
		return below + above - 2*times(below, above)
	case addition:
		return min(below+above, 0xff)
	case subtract:
		return max(below-above, 0)
	default:
		return quotient(below, above)
	}
}

func soften(below, above float64) float64 {
	if above <= 0.5 {
		return below - (1-2*above)*below*(1-below)
	}
	lit := math.Sqrt(below)
	if below <= 0.25 {
		lit = ((16*below-12)*below + 4) * below
	}
	return below + (2*above-1)*(lit-below)
}

// rgb has channels from 0 to 1.
type rgb [3]float64

func rgbOf(c color.NRGBA) rgb {
	return rgb{float64(c.R) / 0xff, float64(c.G) / 0xff, float64(c.B) / 0xff}
}

func (c rgb) lowest() float64     { return min(c[0], c[1], c[2]) }
func (c rgb) highest() float64    { return max(c[0], c[1], c[2]) }
func (c rgb) saturation() float64 { return c.highest() - c.lowest() }
func (c rgb) luminosity() float64 { return 0.3*c[0] + 0.59*c[1] + 0.11*c[2] }

func (c rgb) withSaturation(saturation float64) (result rgb) {
	if c.saturation() > 0 {
		for i := range c {
			result[i] = (c[i] - c.lowest()) * saturation / c.saturation()
		}
	}
	// Unlike the W3C, Aseprite leaves a channel as it is if the next one ties with it for the lowest.
	for i := range 2 {
		if c[i] == c[i+1] && c[i] == c.lowest() {
			result[i] = c[i]
			break
		}
	}
	return result
}

// withLuminosity gives up saturation where a channel would leave its range.
func (c rgb) withLuminosity(luminosity float64) color.NRGBA {
	shift := luminosity - c.luminosity()
	lowest := c.lowest() + shift
	highest := c.highest() + shift
	scale := 1.0
	if lowest < 0 {
		scale *= luminosity / (luminosity - lowest)
	}
	if highest > 1 {
		scale *= (1 - luminosity) / (highest - luminosity)
	}
	channel := func(i int) uint8 { return uint8(0xff * min(max(luminosity+(c[i]+shift-luminosity)*scale, 0), 1)) }
	return color.NRGBA{R: channel(0), G: channel(1), B: channel(2)}
}
