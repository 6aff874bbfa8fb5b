package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// builtIn lists how the built-in components are painted, in the order that they are on one entity.
func builtIn() []painting {
	return []painting{
		paintingOf((*Painter).tilemap),
		paintingOf((*Painter).sprite),
		paintingOf((*Painter).element),
		paintingOf((*Painter).label),
		paintingOf((*Painter).particles),
		paintingOf((*Painter).light),
	}
}

// painting paints one type of component.
type painting interface {
	// open readies it for a frame, and reports whether any entity has the component.
	open(w *ecs.World) bool
	// paint does nothing for an entity without the component.
	paint(p *Painter, it *view.Item)
}

// paintingOf returns the painting that calls draw, which must call flush before it draws.
func paintingOf[T any](draw func(*Painter, *view.Item, *T)) painting {
	return &columnPainting[T]{draw: draw}
}

type columnPainting[T any] struct {
	draw   func(*Painter, *view.Item, *T)
	column *store.Column[T]
}

func (c *columnPainting[T]) open(w *ecs.World) bool {
	c.column = store.Open[T]((*store.World)(w), false)
	return !c.column.Empty()
}

func (c *columnPainting[T]) paint(p *Painter, it *view.Item) {
	if component := c.column.Get(store.Entity(it.Entity)); component != nil {
		c.draw(p, it, component)
	}
}

// Add has a painter call draw for each active entity whose component T has its bounds in view.
// That comes after the entity's built-in components. toImage maps the entity's space to dst.
func Add[T any](p *Painter, bounds func(T) geom.Rect, draw func(dst *ebiten.Image, it *view.Item, component T, toImage geom.Affine)) {
	p.paintings = append(p.paintings, paintingOf(func(p *Painter, it *view.Item, component *T) {
		if toImage := p.toImage(it); p.sees(&toImage, bounds(*component)) {
			p.flush()
			draw(p.dst, it, *component, toImage)
		}
	}))
}

// gather finds the entities that may show, and the paintings that any entity needs.
func (p *Painter) gather() {
	p.inUse = p.inUse[:0]
	for _, painting := range p.paintings {
		if painting.open(p.stage.World) {
			p.inUse = append(p.inUse, painting)
		}
	}
	p.materials = store.Open[render.Material]((*store.World)(p.stage.World), false)
	p.finishes = !p.materials.Empty() || p.lighting.ambient.Set
	margin := 2.0 // for vertices that are moved off a pixel's centre, or snapped to a pixel
	if p.pixelPerfect {
		margin += p.grid.Reach()
	}
	toImage := func(space ui.Space) geom.Affine { return p.fromScreen.Mul(space.ToScreen) }
	p.walker.Gather(p.stage.World, view.Painted(p.stage).Find(drawable.Grown(p.window, margin), toImage))
}

// walk paints the gathered entities of the world, or those of the overlay above it.
func (p *Painter) walk(overlay bool) {
	p.space = nil
	p.walker.Walk(overlay, p.items)
	p.finishWith(nil, false)
	p.flush()
	p.closeTo(0)
}

func (p *Painter) items(items []view.Item) {
	for run := range slices.Chunk(items, warmRun) {
		p.warmSprites(run)
		for i := range run {
			p.item(&run[i])
		}
	}
}

// item paints an entity, after closing the elements that it is not inside.
func (p *Painter) item(it *view.Item) {
	if len(p.opened) > 0 {
		p.closeTo(it.Depth)
	}
	if it.Space.Overlay && len(p.opened) == 0 {
		p.through(it.Space.Camera)
	}
	if !(it.Opacity > 0) {
		return
	}
	if p.finishes {
		m := p.materials.Get(store.Entity(it.Entity))
		if m != nil && ecs.Has[render.Camera](p.stage.World, it.Entity) {
			m = nil
		}
		p.finishWith(m, it.Unlit && p.lighting.ambient.Set)
	}
	if it.Part == view.OneRow {
		p.inUse[0].paint(p, it) // tile layers come first
		return
	}
	for _, painting := range p.inUse {
		painting.paint(p, it)
	}
}

// toImage maps an entity's space to the image that is being drawn on.
func (p *Painter) toImage(it *view.Item) (toImage geom.Affine) {
	p.place(it, &toImage)
	return toImage
}

// place is toImage for hot loops, where copying the result would show.
func (p *Painter) place(it *view.Item, toImage *geom.Affine) {
	if it.Space != p.space {
		p.space = it.Space
		p.fromSpace = p.fromScreen.Mul(it.Space.ToScreen)
	}
	x := p.fromSpace.X
	y := p.fromSpace.Y
	world := it.World
	toImage.X = x.Scale(world.X.X).Add(y.Scale(world.X.Y))
	toImage.Y = x.Scale(world.Y.X).Add(y.Scale(world.Y.Y))
	toImage.Origin = x.Scale(world.Origin.X).Add(y.Scale(world.Origin.Y)).Add(p.fromSpace.Origin)
	if p.pixelPerfect && !it.Space.Overlay {
		toImage.Origin = p.grid.Snap(it.Entity, toImage.Origin)
	}
}

// sees reports whether any of a rectangle lands on the image. It is false for NaN.
func (p *Painter) sees(toImage *geom.Affine, r geom.Rect) bool {
	return toImage.Bounds(r).Overlaps(p.window) && area(p.window) > 0
}

// holds reports whether two opposite corners of a quad are on the image, which is quicker than sees.
func (p *Painter) holds(q *quad) bool { return p.window.Contains(q[0]) && p.window.Contains(q[2]) }
