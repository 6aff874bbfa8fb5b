package paint

import (
	"bytes"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/colorm"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
)

// maxGlyphSize is the font size in pixels above which glyphs are magnified, not rasterised.
const maxGlyphSize = 1024

// letters rasterises glyphs at the size they have on the image, so they are sharp at any scale.
// Its slices keep their room from one text to the next.
type letters struct {
	// faces holds nil for a font that Ebitengine cannot read.
	faces   map[*typeset.Font]*text.GoTextFace
	shaped  []text.Glyph
	placed  glyphs
	offsets []geom.Vec2
}

func (l *letters) face(font *typeset.Font) *text.GoTextFace {
	face, known := l.faces[font]
	if known {
		return face
	}
	if source, err := text.NewGoTextFaceSource(bytes.NewReader(font.Data)); err == nil { // typeset has read the same bytes
		face = &text.GoTextFace{Source: source}
		face.SetVariation(text.MustParseTag(typeset.WeightAxis), typeset.RegularWeight)
	}
	if l.faces == nil {
		l.faces = map[*typeset.Font]*text.GoTextFace{}
	}
	l.faces[font] = face
	return face
}

// place returns the glyphs of a text, which are valid until the next call. An icon is one with no image yet.
func (l *letters) place(set textbox.Text, toImage geom.Affine) glyphs {
	l.placed = l.placed[:0]
	for i, line := range set.Lines {
		for j := range line.Runs {
			run := &line.Runs[j]
			start := set.Baseline(i).Add(geom.V(run.X*set.Size, 0))
			first := len(l.placed)
			if height := set.Size * run.Scale; run.Icon != "" {
				const raised = 0.85 // the share of an icon that stands above the baseline
				place := geom.Placement(start.Sub(geom.V(0, raised*height)), 0, geom.V(height, height))
				l.placed = append(l.placed, glyph{toImage: toImage.Mul(place), coloured: true})
			} else {
				l.placeAt(run, start, height, toImage)
			}
			for k := first; k < len(l.placed) && set.Rich != nil; k++ {
				l.placed[k].position = run.PositionOf(l.placed[k].position)
			}
		}
	}
	return l.placed
}

// placeAt appends the glyphs of a run whose baseline starts at a point, in a font size.
func (l *letters) placeAt(run *typeset.Run, start geom.Vec2, height float64, toImage geom.Affine) {
	pixels := height * max(toImage.X.Len(), toImage.Y.Len())
	if !(pixels >= 1) {
		return
	}
	size := min(math.Round(pixels*4)/4, maxGlyphSize)
	// The shaper spaces glyphs for the next whole size, so they are moved back by whole pixels.
	squeeze := size/math.Ceil(size) - 1
	placed := toImage.Mul(geom.Placement(start, 0, geom.V(1, 1).Scale(height/size)))
	if keepsAxes(toImage) && toImage.X.X > 0 && math.Abs(toImage.X.X-toImage.Y.Y) < 1e-9 && pixels <= maxGlyphSize {
		// Each pixel of a glyph lands on one of the image.
		squeeze = pixels/math.Ceil(size) - 1
		placed = geom.Translation(geom.V(math.Round(placed.Origin.X), math.Round(placed.Origin.Y)))
	}
	l.placeRun(run, size, squeeze, placed)
}

// placeRun appends the glyphs of a run, given the map from the left end of its baseline.
func (l *letters) placeRun(run *typeset.Run, size, squeeze float64, toImage geom.Affine) {
	face := l.face(run.Font)
	if face == nil {
		return
	}
	face.Size = size
	face.Direction = text.DirectionLeftToRight
	var options text.LayoutOptions
	if run.RTL {
		face.Direction = text.DirectionRightToLeft
		options.PrimaryAlign = text.AlignEnd
	}
	toImage.Origin = toImage.Apply(geom.V(0, -face.Metrics().HAscent))
	l.shaped = text.AppendGlyphs(l.shaped[:0], run.Text, face, &options)
	for _, g := range l.shaped {
		if g.Image != nil {
			at := geom.V(g.X+math.Round(g.OriginX*squeeze), g.Y)
			l.placed = append(l.placed, glyph{image: g.Image, toImage: toImage.Mul(geom.Translation(at)), coloured: g.Colored, position: g.StartIndexInBytes})
		}
	}
}

type glyph struct {
	image   *ebiten.Image
	toImage geom.Affine
	// coloured says that it has colours of its own, as an emoji does. Any other is white.
	coloured bool
	// position is that of its letter, in a rich text. ink, if set, replaces the text's colour.
	position int
	ink      opt.Value[color.NRGBA]
}

func (g *glyph) draw(dst *ebiten.Image, ink color.NRGBA, opacity float64, blend ebiten.Blend) {
	if g.coloured {
		ink = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: ink.A}
	}
	dst.DrawImage(g.image, &ebiten.DrawImageOptions{GeoM: GeoM(g.toImage), ColorScale: colorScale(ink, opacity), Filter: ebiten.FilterLinear, Blend: blend})
}

// inkFor returns the glyph's colour in a text of some colour, whose alpha it shares.
func (g *glyph) inkFor(ink color.NRGBA) color.NRGBA {
	if !g.ink.Set {
		return ink
	}
	own := g.ink.V
	own.A = uint8(int(own.A) * int(ink.A) / 0xff)
	return own
}

// glyphs are the letters of one text.
type glyphs []glyph

func (all glyphs) draw(dst *ebiten.Image, ink color.NRGBA, opacity float64) {
	for i := range all {
		all[i].draw(dst, all[i].inkFor(ink), opacity, ebiten.BlendSourceOver)
	}
}

// replace draws the letters in place of what dst holds under them.
func (all glyphs) replace(dst *ebiten.Image, ink color.NRGBA) {
	for i := range all {
		all[i].draw(dst, white, 1, ebiten.BlendDestinationOut)
		all[i].draw(dst, all[i].inkFor(ink), 1, ebiten.BlendLighter)
	}
}

// stamp draws the shapes of the letters in one colour, moved by some pixels.
func (all glyphs) stamp(dst *ebiten.Image, offset geom.Vec2, c color.NRGBA) {
	for _, g := range all {
		g.toImage.Origin = g.toImage.Origin.Add(offset)
		if !g.coloured {
			g.draw(dst, c, 1, ebiten.BlendSourceOver)
			continue
		}
		var silhouette colorm.ColorM
		silhouette.Scale(0, 0, 0, float64(c.A)/0xff)
		silhouette.Translate(float64(c.R)/0xff, float64(c.G)/0xff, float64(c.B)/0xff, 0)
		colorm.DrawImage(dst, g.image, silhouette, &colorm.DrawImageOptions{GeoM: GeoM(g.toImage), Filter: ebiten.FilterLinear})
	}
}

// stampAround stamps the letters at an offset and at a ring of offsets around that, ignoring the colour's alpha.
func (all glyphs) stampAround(dst *ebiten.Image, ring []geom.Vec2, offset geom.Vec2, c color.NRGBA) {
	c.A = 0xff
	all.stamp(dst, offset, c)
	for _, further := range ring {
		all.stamp(dst, offset.Add(further), c)
	}
}
