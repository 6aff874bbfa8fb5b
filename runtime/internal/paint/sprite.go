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
	p.drawSolids()
	texture := p.textures.white()
	smooth := false
	if s.Image != "" {
		texture, smooth = p.textures.get(p.stage.Assets, s.Image)
	}
	part := geom.Rect{}
	if r := p.regions.Get(store.Entity(it.Entity)); smooth && r != nil && r.Size.X > 0 && r.Size.Y > 0 { // not of a placeholder
		part = geom.Rect{Min: r.Position, Max: r.Position.Add(r.Size)}
	}
	smooth = smooth && p.smooths(s.Filter)
	if it.Styled || it.Tint.A > 0 {
		if shaded := p.panelOf(it, s, toImage, texture, smooth); shaded != nil {
			if part != (geom.Rect{}) {
				shaded.texture = texture.SubImage(pixels(part).Add(texture.Bounds().Min)).(*ebiten.Image)
			}
			shaded.draw(p.dst)
			return
		}
	}
	box := s.Bounds()
	filter := ebiten.FilterNearest
	if s.FlipX {
		box.Min.X, box.Max.X = box.Max.X, box.Min.X
	}
	if s.FlipY {
		box.Min.Y, box.Max.Y = box.Max.Y, box.Min.Y
	}
	if part != (geom.Rect{}) {
		p.batch.add(p.dst, texture, smooth, toImage, box, part, false, colorScale(s.Color, it.Opacity))
		p.batch.flush()
		return
	}
	if smooth {
		filter = ebiten.FilterLinear
	}
	pixels := texture.Bounds().Size()
	size := box.Size()
	fit := geom.Affine{X: geom.V(size.X/float64(pixels.X), 0), Y: geom.V(0, size.Y/float64(pixels.Y)), Origin: box.Min}
	p.quad(texture, toImage.Mul(fit), colorScale(s.Color, it.Opacity), filter)
}

func (p *Painter) smooths(filter render.Filter) bool {
	return filter == render.Linear || filter == render.ProjectFilter && p.stage.Project.Filter != "nearest"
}

// panelOf returns nil for a sprite that can do without the shader.
func (p *Painter) panelOf(it view.Item, s *render.Sprite, toImage geom.Affine, texture *ebiten.Image, smooth bool) *panel {
	w := p.stage.World
	border, bordered := ecs.Get[render.Border](w, it.Entity)
	slices, sliced := ecs.Get[render.NineSlice](w, it.Entity)
	tiles, tiled := ecs.Get[render.Tiled](w, it.Entity)
	fill, filled := ecs.Get[render.Fill](w, it.Entity)
	if !bordered && !sliced && !tiled && !filled && it.Tint.A == 0 {
		return nil
	}
	shaded := &panel{
		box: s.Bounds(), toImage: toImage, texture: texture, color: s.Color, Style: it.Style, flip: [2]bool{s.FlipX != (s.Size.V.X < 0), s.FlipY != (s.Size.V.Y < 0)},
		border: border, slices: slices, tiles: tiles, sweep: fill.Direction,
	}
	if filled {
		shaded.hidden = 1 - fill.Amount
		if r, _ := ecs.Get[ui.Rect](w, it.Entity); r.Driven&ui.Mirrored != 0 && fill.Direction <= render.Leftward {
			shaded.sweep = render.Leftward - fill.Direction
		}
	}
	if smooth {
		shaded.sampling = linearSampling
	}
	return shaded
}

// quad draws a texture. Ebitengine joins successive ones into one batch.
func (p *Painter) quad(texture *ebiten.Image, toImage geom.Affine, tint ebiten.ColorScale, filter ebiten.Filter) {
	p.dst.DrawImage(texture, &ebiten.DrawImageOptions{GeoM: GeoM(toImage), ColorScale: tint, Filter: filter})
}

func colorScale(c color.NRGBA, opacity float64) (scale ebiten.ColorScale) {
	a := float32(c.A) / 0xff * float32(opacity)
	scale.Scale(float32(c.R)/0xff*a, float32(c.G)/0xff*a, float32(c.B)/0xff*a, a)
	return scale
}
