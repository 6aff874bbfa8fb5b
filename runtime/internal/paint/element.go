package paint

import (
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// opened is an entity that has more to draw once its descendants have been.
type opened struct {
	view.Item
	toImage geom.Affine
	clip    clip
}

// element begins what an element does to its text and its descendants, such as clipping them.
func (p *Painter) element(it *view.Item, rect *ui.Rect) {
	if !it.Styled {
		return
	}
	p.flush()
	o := opened{Item: *it, toImage: p.toImage(it)}
	if view.Clips(p.stage.World, it.Entity) {
		o.clip = p.beginClip(rect.Bounds(), o.toImage, p.radius(it.Entity))
	}
	p.opened = append(p.opened, o)
}

// closeTo ends the open elements that are at a depth or below it.
func (p *Painter) closeTo(depth int32) {
	for n := len(p.opened); n > 0 && p.opened[n-1].Depth >= depth; n-- {
		p.flush()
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
