package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// builtIn lists how the built-in components are painted, in the order that they are on one entity.
func builtIn() []painting {
	return []painting{
		paintingOf((*Painter).tilemap),
		paintingOf((*Painter).sprite),
		paintingOf((*Painter).element),
		paintingOf((*Painter).label),
	}
}

// painting paints one type of component.
type painting interface {
	// open readies it for a frame, and reports whether any entity has the component.
	open(w *ecs.World) bool
	// paint does nothing for an entity without the component.
	paint(p *Painter, it view.Item)
}

// paintingOf returns the painting that calls draw, which must call flush before it draws.
func paintingOf[T any](draw func(*Painter, view.Item, *T)) painting {
	return &columnPainting[T]{draw: draw}
}

type columnPainting[T any] struct {
	draw   func(*Painter, view.Item, *T)
	column *store.Column[T]
}

func (c *columnPainting[T]) open(w *ecs.World) bool {
	c.column = store.Open[T]((*store.World)(w), false)
	return !c.column.Empty()
}

func (c *columnPainting[T]) paint(p *Painter, it view.Item) {
	if component := c.column.Get(store.Entity(it.Entity)); component != nil {
		c.draw(p, it, component)
	}
}

// Add has a painter call draw for each active entity whose component T has its bounds in view.
// That comes after the entity's built-in components. toImage maps the entity's space to dst.
func Add[T any](p *Painter, bounds func(T) geom.Rect, draw func(dst *ebiten.Image, it view.Item, component T, toImage geom.Affine)) {
	p.paintings = append(p.paintings, paintingOf(func(p *Painter, it view.Item, component *T) {
		if toImage := p.toImage(it); p.sees(toImage, bounds(*component)) {
			p.flush()
			draw(p.dst, it, *component, toImage)
		}
	}))
}

// walk paints the entities of the world, or those of the overlay above it.
func (p *Painter) walk(overlay bool) {
	p.inUse = p.inUse[:0]
	for _, painting := range p.paintings {
		if painting.open(p.stage.World) {
			p.inUse = append(p.inUse, painting)
		}
	}
	p.walker.Walk(p.stage.World, overlay, p.item)
	p.flush()
	p.closeTo(0)
}

// item paints an entity, after closing the elements that it is not inside.
func (p *Painter) item(it view.Item) {
	p.closeTo(it.Depth)
	if it.Space.Overlay && len(p.opened) == 0 {
		p.through(it.Space.Camera)
	}
	if !(it.Opacity > 0) {
		return
	}
	for _, painting := range p.inUse {
		painting.paint(p, it)
	}
}

// toImage maps an entity's space to the image that is being drawn on.
func (p *Painter) toImage(it view.Item) geom.Affine {
	toImage := p.fromScreen.Mul(it.Space.ToScreen).Mul(*it.World)
	if p.pixelPerfect && !it.Space.Overlay {
		toImage.Origin = p.grid.Snap(it.Entity, toImage.Origin)
	}
	return toImage
}

// sees reports whether any of a rectangle lands on the image. It is false for NaN.
func (p *Painter) sees(toImage geom.Affine, r geom.Rect) bool {
	b := p.dst.Bounds()
	return toImage.Bounds(r).Overlaps(rectOf(b)) && !b.Empty()
}
