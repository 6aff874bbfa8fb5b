package paint

import (
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// label paints a text component, which in a text input is what has been typed.
func (p *Painter) label(it *view.Item, t *render.Text) {
	switch {
	case !(t.Size > 0):
	case it.Styled && ecs.Has[ui.TextInput](p.stage.World, it.Entity):
		p.flush()
		p.textInput(*it, t, p.toImage(it))
	case t.Shown != "":
		p.text(*it, textbox.Set(p.stage.Assets, t), t.Color, p.toImage(it))
	}
}

// text draws an entity's letters, with their shadow and outline.
func (p *Painter) text(it view.Item, set textbox.Text, ink color.NRGBA, toImage geom.Affine) {
	var outline render.TextOutline
	var shadow render.TextShadow
	if it.Styled {
		outline, _ = ecs.Get[render.TextOutline](p.stage.World, it.Entity)
		shadow, _ = ecs.Get[render.TextShadow](p.stage.World, it.Entity)
	}
	reach := drawable.Ink(set, outline, shadow)
	if !p.sees(&toImage, reach) {
		return
	}
	defer p.endFinish(p.beginFinish(reach, toImage))
	if it.Opacity < 1 && (outline.Width > 0 || shadow.Color.A > 0) { // or those would show through the letters
		defer p.endClip(p.beginFade(reach, toImage, it.Opacity))
		it.Opacity = 1
	}
	glyphs := p.glyphsOf(&set, toImage)
	ring := p.ring(outline.Width, set.Size, toImage)
	if shadow.Color.A > 0 {
		offset := p.pixelOffset(toImage.ApplyVector(shadow.Offset))
		p.shadow(glyphs, ring, offset, shadow.Color, reach, toImage)
	}
	if len(ring) == 0 || outline.Color.A == 0 {
		glyphs.draw(p.dst, ink, it.Opacity)
		return
	}
	if outline.Color.A == 0xff && ink.A == 0xff { // the letters cover what is drawn under them
		glyphs.stampAround(p.dst, ring, geom.Vec2{}, outline.Color)
		glyphs.draw(p.dst, ink, 1)
		return
	}
	// On a layer, the line gets its alpha as a whole, and the letters replace it where they are.
	defer p.endClip(p.beginFade(reach, toImage, 1))
	glyphs.stampAround(p.dst, ring, geom.Vec2{}, outline.Color)
	p.fade(outline.Color.A)
	glyphs.replace(p.dst, ink)
}

// shadow draws the letters and their outline in one even colour.
func (p *Painter) shadow(glyphs glyphs, ring []geom.Vec2, offset geom.Vec2, c color.NRGBA, reach geom.Rect, toImage geom.Affine) {
	if len(ring) == 0 {
		glyphs.stamp(p.dst, offset, c)
		return
	}
	if c.A < 0xff {
		defer p.endClip(p.beginFade(reach, toImage, float64(c.A)/0xff))
	}
	glyphs.stampAround(p.dst, ring, offset, c)
}

// fade multiplies all that has been drawn on a layer by an alpha.
func (p *Painter) fade(alpha uint8) {
	area := rectOf(p.dst.Bounds())
	options := ebiten.DrawImageOptions{GeoM: GeoM(geom.Placement(area.Min, 0, area.Size())), Blend: ebiten.BlendDestinationIn}
	options.ColorScale.ScaleAlpha(float32(alpha) / 0xff)
	p.dst.DrawImage(p.textures.white().level(0).picture, &options)
}

// These bound the copies of the letters that make an outline.
const (
	maxRingCopies = 64
	maxCopies     = 512
)

// ring returns the offsets, in pixels, at which copies of the letters make an outline of some
// width. They lie on circles that are near enough to each other for a stroke to bridge the gap.
func (p *Painter) ring(width, fontSize float64, toImage geom.Affine) []geom.Vec2 {
	offsets := p.letters.offsets[:0]
	scale := toImage.X.Len()
	if p.crisp() && width > 0 {
		width = max(width, 1/scale)
	}
	for radius := width; radius > 0 && len(offsets) < maxCopies; radius -= max(fontSize/10, width/8) {
		count := min(max(math.Ceil(4*radius*scale), 8), maxRingCopies)
		if p.crisp() { // with the axes and diagonals among them, for the same line on every side
			count = 8 * math.Ceil(count/8)
		}
		for i := 0.0; i < count; i++ {
			offset := p.pixelOffset(toImage.ApplyVector(geom.Placement(geom.Vec2{}, 360*i/count, geom.V(radius, radius)).X))
			if !slices.Contains(offsets, offset) {
				offsets = append(offsets, offset)
			}
		}
	}
	p.letters.offsets = offsets
	return offsets
}

// crisp reports whether the picture is pixel art, in which nothing lies between two pixels.
func (p *Painter) crisp() bool { return p.pixelPerfect || !p.smooths(render.ProjectFilter) }

func (p *Painter) pixelOffset(offset geom.Vec2) geom.Vec2 {
	if p.crisp() {
		return geom.V(math.Round(offset.X), math.Round(offset.Y))
	}
	return offset
}
