package paint

import (
	"bytes"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"github.com/diorama-editor/diorama/internal/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// maxGlyphSize is the font size in pixels above which glyphs are magnified, not rasterised.
const maxGlyphSize = 1024

// letters draws text. Glyphs are rasterised at the size they have on the image, so they are
// sharp at any scale.
type letters struct {
	// sources holds nil for a font that Ebitengine cannot read.
	sources map[string]*text.GoTextFaceSource
}

func (l *letters) draw(dst *ebiten.Image, t *render.Text, set view.SetText, toImage geom.Affine) {
	source, known := l.sources[t.Font]
	if !known {
		if l.sources == nil {
			l.sources = map[string]*text.GoTextFaceSource{}
		}
		source, _ = text.NewGoTextFaceSource(bytes.NewReader(set.Font.Data)) // typeset has read the same bytes
		l.sources[t.Font] = source
	}
	pixels := t.Size * max(toImage.X.Len(), toImage.Y.Len())
	if source == nil || !(pixels >= 1) {
		return
	}
	face := &text.GoTextFace{Source: source, Size: min(math.Round(pixels*4)/4, maxGlyphSize)}
	upright := toImage.X.Y == 0 && toImage.Y.X == 0 && toImage.X.X > 0 && math.Abs(toImage.X.X-toImage.Y.Y) < 1e-9 && pixels <= maxGlyphSize

	var options text.DrawOptions
	options.ColorScale, options.Filter = colorScale(t.Color), ebiten.FilterLinear
	options.PrimaryAlign = [...]text.Align{text.AlignStart, text.AlignCenter, text.AlignEnd}[min(t.Align, render.Right)]
	top := set.Bounds.At(geom.V(set.Align, 0))
	for i, line := range set.Lines {
		at := top.Add(geom.V(0, float64(i)*set.Font.Height*t.Size))
		placed := toImage.Mul(geom.Placement(at, 0, geom.V(1, 1).Scale(t.Size/face.Size)))
		if upright { // each pixel of a glyph lands on one of the image
			placed = geom.Translation(geom.V(math.Round(placed.Origin.X), math.Round(placed.Origin.Y)))
		}
		options.GeoM = GeoM(placed)
		text.Draw(dst, line, face, &options)
	}
}
