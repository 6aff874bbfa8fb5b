package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// clip is a rectangle outside which nothing is drawn, from its beginning to its end.
type clip struct {
	// outer is the image that was drawn on before.
	outer *ebiten.Image
	// mask has no layer for an upright clip with square corners, which is only a part of that image.
	// Any other is drawn on a layer, and through the mask at its end.
	mask panel
}

func pixels(r geom.Rect) image.Rectangle {
	return image.Rect(round(r.Min.X), round(r.Min.Y), round(r.Max.X), round(r.Max.Y))
}

func rectOf(r image.Rectangle) geom.Rect {
	return geom.Rect{Min: geom.V(float64(r.Min.X), float64(r.Min.Y)), Max: geom.V(float64(r.Max.X), float64(r.Max.Y))}
}

func (p *Painter) beginClip(box geom.Rect, toImage geom.Affine, radius float64) clip {
	c := clip{outer: p.dst}
	area := pixels(toImage.Bounds(box))
	if radius == 0 && (keepsAxes(toImage) || toImage.X.X == 0 && toImage.Y.Y == 0) || !area.Overlaps(p.dst.Bounds()) {
		p.drawOn(p.dst.SubImage(area).(*ebiten.Image))
		return c
	}
	if p.nesting == len(p.layers) {
		p.layers = append(p.layers, nil)
	}
	// A layer has the coordinates of the image under it, and only grows.
	p.layers[p.nesting] = atLeast(p.layers[p.nesting], p.dst.Bounds().Max)
	p.drawOn(p.layers[p.nesting].SubImage(area.Inset(-1).Intersect(p.dst.Bounds())).(*ebiten.Image))
	p.dst.Clear()
	p.nesting++
	c.mask = p.roundedRect(box, toImage, white, math.Max(radius, 1e-3))
	c.mask.layer = p.dst
	return c
}

// beginFade is a clip whose contents fade as one picture.
func (p *Painter) beginFade(box geom.Rect, toImage geom.Affine, opacity float64) clip {
	c := p.beginClip(box, toImage, math.SmallestNonzeroFloat32)
	c.mask.Opacity = opacity
	return c
}

func (p *Painter) endClip(c clip) {
	p.drawOn(c.outer)
	if c.mask.layer != nil {
		p.nesting--
		p.drawPanel(c.mask)
	}
}
