package paint

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

var white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

func (p *Painter) sprite(it view.Item, s *render.Sprite) {
	toImage := p.toImage(it)
	if s.Color.A == 0 && !it.Styled || !p.sees(toImage, s.Bounds()) {
		return
	}
	if s.Image == "" && !it.Styled && it.Tint.A == 0 {
		p.addSolid(toImage, s.Bounds(), colorScale(s.Color, it.Opacity))
		return
	}
	texture := p.textures.white()
	found := false
	if s.Image != "" {
		texture, found = p.textures.get(p.stage.Assets, s.Image)
	}
	part := texture.bounds()
	if r := p.regions.Get(store.Entity(it.Entity)); found && r != nil && r.Size.X > 0 && r.Size.Y > 0 {
		part = geom.Rect{Min: r.Position, Max: r.Position.Add(r.Size)}
	}
	smooth := found && p.smooths(s.Filter)
	if it.Styled || it.Tint.A > 0 {
		if shaded := p.panelOf(it, s, toImage); shaded != nil {
			shaded.texture = texture
			shaded.part = part
			shaded.smooth = smooth
			p.flush()
			shaded.draw(p.dst)
			return
		}
	}
	box := s.Bounds()
	if s.FlipX {
		box.Min.X, box.Max.X = box.Max.X, box.Min.X
	}
	if s.FlipY {
		box.Min.Y, box.Max.Y = box.Max.Y, box.Min.Y
	}
	sample := texture.sample(part, drawnScale(toImage, box.Size(), part.Size()), smooth)
	vertices := corners(sample, toImage, box, false, colorScale(s.Color, it.Opacity))
	if len(p.solids) > 0 {
		p.flush()
	}
	p.batch.add(p.dst, sample, vertices)
}

func (p *Painter) smooths(filter render.Filter) bool {
	return filter == render.Linear || filter == render.ProjectFilter && p.stage.Project.Filter != "nearest"
}

// panelOf returns nil for a sprite that can do without the shader.
func (p *Painter) panelOf(it view.Item, s *render.Sprite, toImage geom.Affine) *panel {
	w := p.stage.World
	border, bordered := ecs.Get[render.Border](w, it.Entity)
	slices, sliced := ecs.Get[render.NineSlice](w, it.Entity)
	tiles, tiled := ecs.Get[render.Tiled](w, it.Entity)
	fill, filled := ecs.Get[render.Fill](w, it.Entity)
	if !bordered && !sliced && !tiled && !filled && it.Tint.A == 0 {
		return nil
	}
	shaded := &panel{
		box: s.Bounds(), toImage: toImage, color: s.Color, Style: it.Style,
		flip:   [2]bool{s.FlipX != (s.Size.V.X < 0), s.FlipY != (s.Size.V.Y < 0)},
		border: border, slices: slices, tiles: tiles, sweep: fill.Direction,
	}
	if filled {
		shaded.hidden = 1 - fill.Amount
		if r, _ := ecs.Get[ui.Rect](w, it.Entity); r.Driven&ui.Mirrored != 0 && fill.Direction <= render.Leftward {
			shaded.sweep = render.Leftward - fill.Direction
		}
	}
	return shaded
}

func colorScale(c color.NRGBA, opacity float64) (scale ebiten.ColorScale) {
	a := float32(c.A) / 0xff * float32(opacity)
	scale.Scale(float32(c.R)/0xff*a, float32(c.G)/0xff*a, float32(c.B)/0xff*a, a)
	return scale
}
