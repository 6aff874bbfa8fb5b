package paint

import (
	"bytes"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// label paints a text component, which in a text input is what has been typed.
func (p *Painter) label(it view.Item, t *render.Text) {
	switch {
	case !(t.Size > 0):
	case it.Styled && ecs.Has[ui.TextInput](p.stage.World, it.Entity):
		p.drawSolids()
		p.textInput(it, t, p.toImage(it))
	case t.Shown != "":
		p.text(it, textbox.Set(p.stage.Assets, t), t.Color, p.toImage(it))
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
	reach := grown(set.Bounds, set.Size+outline.Width+shadow.Offset.Len()) // letters can overhang their lines
	if !p.sees(toImage, reach) {
		return
	}
	p.drawSolids()
	if it.Opacity < 1 && (outline.Width > 0 || shadow.Color.A > 0) { // or those would show through the letters
		defer p.endClip(p.beginFade(reach, toImage, it.Opacity))
		it.Opacity = 1
	}
	// An outline is copies of the letters in rings around them. About half overlap at any pixel.
	stamp := func(c color.NRGBA, offset geom.Vec2, width float64) {
		ring := []geom.Vec2{{}}
		for radius := width; radius > 0 && len(ring) < 100; radius -= max(set.Size/10, width/3) {
			count := min(max(math.Ceil(4*radius*toImage.X.Len()), 8), 32)
			for i := range int(count) {
				ring = append(ring, geom.Placement(geom.Vec2{}, 360*float64(i)/count, geom.V(radius, radius)).X)
			}
		}
		each := 1 - math.Pow(1-float64(c.A)/0xff, min(2/float64(len(ring)), 1))
		for c.A = 0xff; len(ring) > 0 && each > 0; ring = ring[1:] {
			p.letters.draw(p.dst, set, toImage, colorScale(c, each), offset.Add(ring[0]))
		}
	}
	if shadow.Color.A > 0 {
		stamp(shadow.Color, shadow.Offset, outline.Width)
	}
	if outline.Width > 0 {
		stamp(outline.Color, geom.Vec2{}, outline.Width)
	}
	p.letters.draw(p.dst, set, toImage, colorScale(ink, it.Opacity), geom.Vec2{})
}

// maxGlyphSize is the font size in pixels above which glyphs are magnified, not rasterised.
const maxGlyphSize = 1024

// letters draws text. Glyphs are rasterised at the size they have on the image, so they are
// sharp at any scale.
type letters struct {
	// sources holds nil for a font that Ebitengine cannot read.
	sources map[*typeset.Font]*text.GoTextFaceSource
	glyphs  []text.Glyph
}

func (l *letters) source(font *typeset.Font) *text.GoTextFaceSource {
	source, known := l.sources[font]
	if !known {
		if l.sources == nil {
			l.sources = map[*typeset.Font]*text.GoTextFaceSource{}
		}
		source, _ = text.NewGoTextFaceSource(bytes.NewReader(font.Data)) // typeset has read the same bytes
		l.sources[font] = source
	}
	return source
}

// draw moves the finished glyphs by offset, so that copies of a text share them.
func (l *letters) draw(dst *ebiten.Image, set textbox.Text, toImage geom.Affine, tint ebiten.ColorScale, offset geom.Vec2) {
	pixels := set.Size * max(toImage.X.Len(), toImage.Y.Len())
	if !(pixels >= 1) || tint.A() == 0 {
		return
	}
	size := min(math.Round(pixels*4)/4, maxGlyphSize)
	upright := keepsAxes(toImage) && toImage.X.X > 0 && math.Abs(toImage.X.X-toImage.Y.Y) < 1e-9 && pixels <= maxGlyphSize
	// The shaper spaces glyphs for the next whole size, so they are moved back by whole pixels.
	squeeze := size/math.Ceil(size) - 1
	if upright {
		squeeze = pixels/math.Ceil(size) - 1
	}
	var options text.LayoutOptions
	for i, line := range set.Lines {
		for _, run := range line.Runs {
			face := &text.GoTextFace{Source: l.source(run.Font), Size: size}
			if face.Source == nil {
				continue
			}
			options.PrimaryAlign = text.AlignStart
			if run.RTL {
				face.Direction = text.DirectionRightToLeft
				options.PrimaryAlign = text.AlignEnd
			}
			placed := toImage.Mul(geom.Placement(set.Baseline(i).Add(geom.V(run.X*set.Size, 0)), 0, geom.V(1, 1).Scale(set.Size/size)))
			if upright { // each pixel of a glyph lands on one of the image
				placed = geom.Translation(geom.V(math.Round(placed.Origin.X), math.Round(placed.Origin.Y)))
			}
			placed.Origin = placed.Apply(geom.V(0, -face.Metrics().HAscent)).Add(toImage.ApplyVector(offset))
			l.glyphs = text.AppendGlyphs(l.glyphs[:0], run.Text, face, &options)
			for _, glyph := range l.glyphs {
				if at := geom.V(glyph.X+math.Round(glyph.OriginX*squeeze), glyph.Y); glyph.Image != nil {
					dst.DrawImage(glyph.Image, &ebiten.DrawImageOptions{GeoM: GeoM(placed.Mul(geom.Translation(at))), ColorScale: tint, Filter: ebiten.FilterLinear})
				}
			}
		}
	}
}
