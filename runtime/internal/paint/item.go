package paint

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

var white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

// opened is an entity that has more to draw once its descendants have been.
type opened struct {
	view.Item
	toImage geom.Affine
	clip    clip
}

// item draws an entity, after closing those that it is not inside.
func (p *Painter) item(it view.Item) {
	p.closeTo(it.Depth)
	if it.Space.Overlay && len(p.opened) == 0 {
		p.through(it.Space.Camera)
	}
	if it.Sprite == nil && it.Text == nil && it.Map == nil && !it.Adorned || !(it.Opacity > 0) {
		return
	}
	toImage := p.fromScreen.Mul(it.Space.ToScreen).Mul(*it.World)
	if isPlain(it) {
		if box := it.Sprite.Bounds(); it.Sprite.Color.A > 0 && p.sees(toImage, box) {
			p.addPlain(toImage, box, colorScale(it.Sprite.Color, it.Opacity))
		}
		return
	}
	p.drawPlains()
	if it.Map != nil {
		p.tilemap(it, toImage)
	}
	if s := it.Sprite; s != nil && (s.Color.A > 0 || it.Adorned) && p.sees(toImage, s.Bounds()) {
		p.sprite(it, toImage)
	}
	w := p.stage.World
	if it.Adorned && ecs.Has[ui.Rect](w, it.Entity) {
		p.open(it, toImage)
	}
	switch t := it.Text; {
	case t == nil || !(t.Size > 0):
	case it.Adorned && ecs.Has[ui.TextInput](w, it.Entity):
		p.textInput(it, toImage)
	case t.Shown != "":
		p.text(it, textbox.Set(p.stage.Assets, t), toImage)
	}
}

func (p *Painter) open(it view.Item, toImage geom.Affine) {
	w := p.stage.World
	o := opened{Item: it, toImage: toImage}
	if view.Clips(w, it.Entity) {
		r, _ := ecs.Get[ui.Rect](w, it.Entity)
		o.clip = p.beginClip(r.Bounds(), toImage, p.radius(it.Entity))
	}
	p.opened = append(p.opened, o)
}

func (p *Painter) closeTo(depth int32) {
	for n := len(p.opened); n > 0 && p.opened[n-1].Depth >= depth; n-- {
		p.drawPlains()
		o := p.opened[n-1]
		p.opened = p.opened[:n-1]
		if o.clip.outer != nil {
			p.endClip(o.clip)
		}
		p.widgetParts(o)
	}
}

func (p *Painter) radius(e ecs.Entity) float64 {
	border, _ := ecs.Get[render.Border](p.stage.World, e)
	return border.Radius
}

// sees reports whether any of a rectangle lands on the image. It is false for NaN.
func (p *Painter) sees(toImage geom.Affine, r geom.Rect) bool {
	b := p.dst.Bounds()
	return toImage.Bounds(r).Overlaps(geom.Rect{Min: geom.V(float64(b.Min.X), float64(b.Min.Y)), Max: geom.V(float64(b.Max.X), float64(b.Max.Y))}) && !b.Empty()
}

func (p *Painter) sprite(it view.Item, toImage geom.Affine) {
	s := it.Sprite
	texture := p.textures.white()
	smooth := false
	if s.Image != "" {
		texture, smooth = p.textures.get(p.stage.Assets, s.Image)
	}
	part := geom.Rect{}
	if r := it.Region; smooth && r != nil && r.Size.X > 0 && r.Size.Y > 0 { // not of a placeholder
		part = geom.Rect{Min: r.Position, Max: r.Position.Add(r.Size)}
	}
	smooth = smooth && p.smooths(s.Filter)
	if it.Adorned || it.Tint.A > 0 {
		if shaded := p.panelOf(it, toImage, texture, smooth); shaded != nil {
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
		p.cuts.add(p.dst, texture, smooth, toImage, box, part, false, colorScale(s.Color, it.Opacity))
		p.cuts.flush()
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
func (p *Painter) panelOf(it view.Item, toImage geom.Affine, texture *ebiten.Image, smooth bool) *panel {
	w := p.stage.World
	s := it.Sprite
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
