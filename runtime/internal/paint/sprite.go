package paint

import (
	"image/color"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

var white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

func (p *Painter) sprite(it *view.Item, s *render.Sprite) {
	var toImage geom.Affine
	p.place(it, &toImage)
	box := s.Bounds()
	if s.FlipX {
		box.Min.X, box.Max.X = box.Max.X, box.Min.X
	}
	if s.FlipY {
		box.Min.Y, box.Max.Y = box.Max.Y, box.Min.Y
	}
	var q quad
	q.place(&toImage, box)
	if s.Color.A == 0 && !it.Styled || !p.holds(&q) && !p.sees(&toImage, box) {
		return
	}
	if s.Image == "" && !it.Styled && it.Tint.A == 0 && p.batch.finish.isPlain() {
		p.addSolid(&toImage, box, tintOf(s.Color, it.Opacity))
		return
	}
	texture, found := p.textures.ofSprite(p.stage.Assets, s.Image)
	part := texture.still
	if r := p.regions.Get(store.Entity(it.Entity)); found && r != nil && r.Size.X > 0 && r.Size.Y > 0 {
		part = geom.Rect{Min: r.Position, Max: r.Position.Add(r.Size)}
	}
	smooth := found && p.smooths(s.Filter)
	// An effect must see a plain rectangle as many pixels.
	layered := s.Image == "" && p.batch.finish.program != nil && p.batch.finish.material.Shader == "" && p.batch.finish.material.Effect != render.Flash
	if it.Styled || it.Tint.A > 0 || layered {
		if shaded, needed := p.panelOf(it, s, toImage, layered); needed {
			shaded.texture = texture
			shaded.part = part
			shaded.smooth = smooth
			layer := p.beginFinish(box, toImage)
			p.drawPanel(shaded)
			p.endFinish(layer)
			return
		}
	}
	scale := 1.0
	if smooth {
		scale = drawnScale(toImage, box.Size(), part.Size())
	}
	if p.batch.finish.program == nil {
		p.addQuad(texture.source(&p.textures.atlas, part, scale, smooth), &q, tintOf(s.Color, it.Opacity))
		return
	}
	margin := box.Size().Mul(geom.V(p.batch.finish.margin/part.Size().X, p.batch.finish.margin/part.Size().Y))
	q.place(&toImage, geom.Rect{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)})
	p.addQuad(p.shaded(texture, part, scale, smooth), &q, tintOf(s.Color, it.Opacity))
}

// warmRun is the number of sprites that are warmed at a time.
const warmRun = 128

// warmSprites brings some sprites into the processor's cache. Here it waits for many at once, where
// painting them would wait for each in turn.
func (p *Painter) warmSprites(items []view.Item) {
	var sum int
	for i := range items {
		if s := p.sprites.Get(store.Entity(items[i].Entity)); s != nil {
			sum += len(s.Image) + int(s.Filter)
		}
	}
	p.warmed = sum
}

func (p *Painter) smooths(filter render.Filter) bool {
	return filter == render.Linear || filter == render.ProjectFilter && p.stage.Project.Filter != "nearest"
}

// panelOf returns the panel of a sprite, and whether that sprite needs one.
func (p *Painter) panelOf(it *view.Item, s *render.Sprite, toImage geom.Affine, always bool) (shaded panel, needed bool) {
	w := p.stage.World
	border, bordered := ecs.Get[render.Border](w, it.Entity)
	slices, sliced := ecs.Get[render.NineSlice](w, it.Entity)
	tiles, tiled := ecs.Get[render.Tiled](w, it.Entity)
	fill, filled := ecs.Get[render.Fill](w, it.Entity)
	if !bordered && !sliced && !tiled && !filled && it.Tint.A == 0 && !always {
		return shaded, false
	}
	shaded = panel{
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
	return shaded, true
}
