package layout

import (
	"cmp"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// axis is a direction. Widths are settled before heights, since text is the taller the narrower it is.
type axis int

const (
	horizontal axis = iota
	vertical
)

// of returns the one of two values that belongs to an axis.
func of[T any](a axis, x, y T) T {
	if a == horizontal {
		return x
	}
	return y
}

func (a axis) part(v geom.Vec2) float64 { return of(a, v.X, v.Y) }

// extent is what an element asks for on one axis.
type extent struct {
	minimum, preferred, flexible float64
	// own says that it asks for the size in its rect.
	own bool
}

// measurement names the content of an element, on the vertical axis at a width.
type measurement struct {
	entity ecs.Entity
	axis   axis
	width  float64
}

// measure returns what an element asks of a group, given its length on the other axis. Horizontally, that
// is 0 while it is not known.
func (l *system) measure(e ecs.Entity, a axis, other, pixelsPerUnit float64) extent {
	r := l.rects.Get(store.Entity(e))
	own := of(a, &r.X, &r.Y)
	x := extent{own: true, preferred: own.Size}
	if own.Unit == ui.ScreenPixels {
		x.preferred /= pixelsPerUnit
	}
	x.minimum = x.preferred
	fit, _ := ecs.Get[ui.Fit](l.w, e)
	if fits := of(a, fit.Width, fit.Height); fits || own.Stretch.Set {
		x = l.content(e, a, other, pixelsPerUnit)
		if own.Stretch.Set {
			x.flexible = 1
		}
		if fits && a == horizontal && fit.MaxWidth > 0 {
			x.preferred = min(x.preferred, fit.MaxWidth)
			x.minimum = min(x.minimum, fit.MaxWidth)
		}
	}
	switch aspect, ok := ecs.Get[ui.Aspect](l.w, e); {
	case ok && aspect.Ratio > 0 && a == vertical && aspect.Mode == ui.HeightFromWidth:
		x = extent{minimum: other / aspect.Ratio, preferred: other / aspect.Ratio}
	case ok && a == horizontal && aspect.Mode == ui.WidthFromHeight:
		height := other
		if height == 0 {
			height = l.measure(e, vertical, 0, pixelsPerUnit).preferred
		}
		x = extent{minimum: height * aspect.Ratio, preferred: height * aspect.Ratio}
	}
	item, _ := ecs.Get[ui.LayoutItem](l.w, e)
	if preferred := of(a, item.PreferredWidth, item.PreferredHeight); preferred.Set {
		x.minimum = min(x.minimum, preferred.V)
		x.preferred = preferred.V
		x.own = false
	}
	if least := of(a, item.MinWidth, item.MinHeight); least.Set {
		x.preferred = max(x.preferred, least.V)
		x.minimum = least.V
	}
	if flexible := of(a, item.FlexibleWidth, item.FlexibleHeight); flexible > 0 {
		x.flexible = flexible
	}
	return x
}

// content returns what an element's children, text or image need. Each is worked out once a run,
// so nested groups cost by their size, not their depth.
func (l *system) content(e ecs.Entity, a axis, width, pixelsPerUnit float64) (x extent) {
	key := measurement{e, a, of(a, 0, width)}
	if known, ok := l.contents[key]; ok || l.nesting > scene.MaxDepth {
		return known
	}
	l.nesting++
	group, grouped := ecs.Get[ui.Layout](l.w, e)
	if grouped {
		x = l.measureGroup(e, &group, a, width, pixelsPerUnit)
	}
	text := l.texts.Get(store.Entity(e))
	sprite := l.sprites.Get(store.Entity(e))
	switch {
	case text != nil && a == horizontal:
		least, unwrapped := textbox.Width(l.library, l.directed(e, *text))
		x.minimum = max(x.minimum, least)
		x.preferred = max(x.preferred, unwrapped)
	case text != nil:
		height := textbox.Height(l.library, l.directed(e, *text), width)
		x.minimum = max(x.minimum, height)
		x.preferred = max(x.preferred, height)
	case !grouped && sprite != nil && sprite.Image != "" && ecs.Has[ui.Fit](l.w, e):
		size, _ := l.library.ImageSize(sprite.Image)
		region, _ := ecs.Get[render.Region](l.w, e)
		x.preferred = cmp.Or(a.part(region.Size), float64(of(a, size.X, size.Y)))
		x.minimum = x.preferred
	}
	if scroll, _ := ecs.Get[ui.Scroll](l.w, e); of(a, scroll.Horizontal, scroll.Vertical) {
		x.minimum = 0
	}
	l.nesting--
	l.contents[key] = x
	return x
}

// directed returns an element's text as this run will mirror it, since it is measured before that.
func (l *system) directed(e ecs.Entity, t render.Text) render.Text {
	t.Mirrored = false
	for ; l.rtl && e != 0; e = hierarchy.Parent(l.w, e) {
		if canvas, ok := ecs.Get[ui.Canvas](l.w, e); ok {
			t.Mirrored = canvas.Mirror
			break
		}
	}
	return t
}
