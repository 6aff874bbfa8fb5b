package paint

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/internal/engine/text/markup"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/scene"
)

// glyphsOf returns the glyphs of a text that show, as its markup has them.
func (p *Painter) glyphsOf(set *textbox.Text, toImage geom.Affine) glyphs {
	all := p.letters.place(*set, toImage)
	if set.Rich == nil {
		return all
	}
	shown := all[:0]
	for _, g := range all {
		if g.position >= set.Revealed {
			continue
		}
		if g.position < len(set.Rich.Looks) {
			p.dress(&g, &set.Rich.Looks[g.position], toImage.Y.Scale(set.Size))
		}
		if g.image != nil {
			shown = append(shown, g)
		}
	}
	return shown
}

// dress gives a glyph its look. down is the font's size on the image.
func (p *Painter) dress(g *glyph, look *markup.Style, down geom.Vec2) {
	if g.image == nil && look.Icon != "" {
		icon, _ := p.textures.get(p.stage.Assets, look.Icon)
		s := icon.sample(icon.still, down.Len()*look.Scale/icon.still.Max.Y, true)
		g.image = s.level.picture.SubImage(pixels(s.part)).(*ebiten.Image)
		g.toImage = g.toImage.Mul(geom.Placement(geom.Vec2{}, 0, geom.V(1, 1).Scale(1/s.part.Max.Y)))
	}
	if look.Color != "" {
		g.ink = opt.Of(p.colorNamed(look.Color, white))
	}
	seconds := p.realTime.Seconds()
	if look.Wave {
		g.toImage.Origin = g.toImage.Origin.Add(p.pixelOffset(down.Scale(0.12 * math.Sin(6*seconds-0.6*float64(g.position)))))
	}
	if look.Shake {
		turn := exact.Fraction(exact.Mix(uint64(g.position)<<32 + uint64(seconds*20)))
		g.toImage.Origin = g.toImage.Origin.Add(p.pixelOffset(geom.Direction(360 * turn).Scale(0.05 * down.Len())))
	}
}

// namedColors holds the colours that texts and uniforms spell, under one theme.
type namedColors struct {
	theme *theming.Theme
	all   map[string]opt.Value[color.NRGBA]
}

// maxNamedColors bounds those.
const maxNamedColors = 4096

func (p *Painter) colorNamed(text string, fallback color.NRGBA) color.NRGBA {
	named := &p.colors
	if theme := p.stage.Theme(); theme != named.theme || len(named.all) > maxNamedColors {
		*named = namedColors{theme, map[string]opt.Value[color.NRGBA]{}}
	}
	c, known := named.all[text]
	if !known {
		c.V, c.Set = named.theme.Resolve(scene.Text(text))
		named.all[text] = c
	}
	return c.Or(fallback)
}
