// Package layout has the system that resolves every rect.
//
// Most elements need only their parent's rect, and take the few lines of walk. The others (those
// in or of groups, fitted ones, parts of widgets) are marked first, and go through place.
package layout

import (
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/treepass"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// System returns the system UILayout. At the end of each tick, before the system Transform, it
// resolves every rect afresh, so a new screen size is simply picked up.
func System(library *assets.Library) schedule.System {
	return &system{library: library, slots: map[ecs.Entity]slot{}, parts: map[ecs.Entity]part{}, contents: map[measurement]extent{}}
}

type system struct {
	library *assets.Library
	// laidOut holds the elements and the canvases, which outline puts in order.
	laidOut store.Set
	outline treepass.Outline
	pass    treepass.Pass[frame]
	// firsts holds the sort depth at which each branch starts.
	firsts []int32
	// overlays lists the screen-space canvases, and taken their cameras.
	overlays, taken []ecs.Entity

	// The rest lasts for one run.
	w          *ecs.World
	screen     geom.Vec2
	canvases   *store.Column[ui.Canvas]
	rects      *store.Column[ui.Rect]
	transforms *store.Column[transform.Transform]
	sprites    *store.Column[render.Sprite]
	texts      *store.Column[render.Text]
	// special holds the entities that need more than their parent's rect.
	special  store.Set
	slots    map[ecs.Entity]slot
	parts    map[ecs.Entity]part
	contents map[measurement]extent
	// members is a stack of the children of the groups that are being measured.
	members []member
	nesting int
	// rtl says that the language reads from right to left.
	rtl bool
}

// frame is what an element is resolved against.
type frame struct {
	rect          geom.Rect
	pivot         geom.Vec2
	pixelsPerUnit float64
	// canvas is the size of the screen-space canvas above, or zero.
	canvas          geom.Vec2
	group, mirrored bool
}

// blocks holds the components of the entities around the latest one.
type blocks struct {
	number     int
	canvases   store.Block[ui.Canvas]
	rects      store.Block[ui.Rect]
	transforms store.Block[transform.Transform]
	sprites    store.Block[render.Sprite]
	texts      store.Block[render.Text]
}

func (*system) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "UILayout", Phase: schedule.Post, Last: true, Before: []string{"Transform"}, WhileEditing: true,
		NoRollback: true, // it cannot fail, and writes only what the next run works out again
		Uses: []ecs.Term{
			ecs.Writes[ui.Rect](), ecs.Writes[ui.Canvas](), ecs.Writes[transform.Transform](), ecs.Writes[render.Sprite](),
			ecs.Writes[render.Text](), ecs.Writes[render.Camera](), ecs.Writes[ui.Scroll](), ecs.WritesResource[render.Screen](),
			ecs.Reads[ui.Layout](), ecs.Reads[ui.LayoutItem](), ecs.Reads[ui.Fit](), ecs.Reads[ui.Aspect](),
			ecs.Reads[ui.Slider](), ecs.Reads[ui.Progress](), ecs.Reads[render.PixelPerfect](), ecs.Reads[render.Region](),
		},
	}
}

// Gather lays out all but the branches that hold no special entity. Special ones are measured
// through caches that only one goroutine may use.
func (l *system) Gather(c *schedule.Context) (int, error) {
	l.screen = ecs.Resource[render.Screen](c.World).Size
	if !(l.screen.X > 0 && l.screen.Y > 0) {
		return 0, nil // a minimised window keeps the last layout
	}
	l.fitCameras(c.World, l.screen)
	l.prepare(c.World)
	l.pass.Begin(frame{pixelsPerUnit: 1})
	l.firsts = l.firsts[:0]
	var depth int32
	for nodes, isBranch := range treepass.Cut(l.outline.Of(c.World, &l.laidOut)) {
		elements, plain := l.count(nodes)
		if isBranch && plain {
			l.pass.Fork(nodes)
			l.firsts = append(l.firsts, depth)
		} else {
			l.walk(l.pass.Trunk(nodes), depth)
		}
		depth += elements
	}
	return l.pass.Items(), nil
}

func (l *system) Process(_ *schedule.Context, start, end int) error {
	for i, walk := range l.pass.Branches(start, end) {
		l.walk(walk, l.firsts[start+i])
	}
	return nil
}

func (*system) Scatter(*schedule.Context) error { return nil }

// count returns how many of the nodes have a rect, and whether none is special.
func (l *system) count(nodes []hierarchy.Node) (elements int32, plain bool) {
	plain = true
	for _, n := range nodes {
		if e := store.Entity(n.Entity); l.rects.Has(e) {
			elements++
			plain = plain && !l.special.Has(e)
		}
	}
	return elements, plain
}

// walk numbers its elements from depth on. It writes only what differs, which keeps change filters quiet.
func (l *system) walk(walk *treepass.Walk[frame], depth int32) {
	near := blocks{number: -1}
	for _, n := range walk.Nodes {
		e := store.Entity(n.Entity)
		parent, own := walk.At(n)
		own.pixelsPerUnit = parent.pixelsPerUnit
		own.canvas = parent.canvas
		own.mirrored = parent.mirrored
		own.group = false
		if e.Block() != near.number {
			near = blocks{
				number:     e.Block(),
				canvases:   l.canvases.Block(e),
				rects:      l.rects.Block(e),
				transforms: l.transforms.Block(e),
				sprites:    l.sprites.Block(e),
				texts:      l.texts.Block(e),
			}
		}
		canvas := near.canvases.Get(e)
		if canvas != nil {
			own.pixelsPerUnit = canvas.PixelsPerUnit
			own.mirrored = canvas.Mirror && l.rtl
			own.canvas = geom.Vec2{}
		}
		r := near.rects.Get(e)
		if r == nil {
			own.rect = geom.Rect{}
			own.pivot = geom.Vec2{}
			continue
		}
		pivot := geom.V(pivotOf(&r.X), pivotOf(&r.Y))
		special := l.special.Has(e)
		driven := ui.Driven(0)
		switch {
		case canvas != nil && canvas.Mode == ui.ScreenSpace:
			height := canvasHeight(canvas, l.screen)
			own.canvas = geom.V(height*l.screen.X/l.screen.Y, height)
			own.rect = geom.Around(own.canvas, geom.V(0.5, 0.5))
		case special || parent.group || parent.mirrored:
			own.rect, driven = l.place(n.Entity, r, parent, own.pixelsPerUnit)
			if parent.mirrored {
				own.rect = parent.mirror(own.rect)
				driven |= ui.Mirrored | ui.DrivenX
			}
		default:
			own.rect.Min.X, own.rect.Max.X = resolve(&r.X, parent.rect.Min.X, parent.rect.Max.X, pivot.X, r.Offset.X, own.pixelsPerUnit)
			own.rect.Min.Y, own.rect.Max.Y = resolve(&r.Y, parent.rect.Min.Y, parent.rect.Max.Y, pivot.Y, r.Offset.Y, own.pixelsPerUnit)
		}
		size := own.rect.Size()
		own.pivot = own.rect.Min.Add(size.Mul(pivot))
		if r.Resolved != own.rect || r.SortDepth != depth || r.Driven != driven || geom.V(r.X.Pivot.V, r.Y.Pivot.V) != pivot {
			l.rects.Changed(e)
			r.Resolved = own.rect
			r.SortDepth = depth
			r.Driven = driven
			r.X.Pivot.V = pivot.X
			r.Y.Pivot.V = pivot.Y
		}
		l.drive(&near, e, own.pivot.Sub(parent.pivot), size, pivot, depth, own.mirrored)
		depth++
		if special {
			l.open(n.Entity, own)
		}
	}
}

// mirror returns r with left and right swapped inside the frame.
func (f *frame) mirror(r geom.Rect) geom.Rect {
	sum := f.rect.Min.X + f.rect.Max.X
	return geom.Rect{Min: geom.V(sum-r.Max.X, r.Min.Y), Max: geom.V(sum-r.Min.X, r.Max.Y)}
}

func pivotOf(a *ui.Axis) float64 {
	switch {
	case a.Pivot.Set:
		return a.Pivot.V
	case a.Stretch.Set:
		return 0.5
	}
	return a.Anchor
}

// resolve places an axis in a parent that spans p0 to p1. Nothing is clamped.
func resolve(a *ui.Axis, p0, p1, pivot, offset, pixelsPerUnit float64) (low, high float64) {
	from := a.Anchor
	span := 0.0
	extra := a.Size
	if a.Stretch.Set {
		from = a.Stretch.V.X
		span = (a.Stretch.V.Y - a.Stretch.V.X) * (p1 - p0)
		extra = a.Margin
	}
	if a.Unit == ui.ScreenPixels {
		extra /= pixelsPerUnit
	}
	low = p0 + from*(p1-p0) + offset - extra*pivot
	return low, low + span + extra
}

// drive passes an element's layout on to its other components.
func (l *system) drive(near *blocks, e store.Entity, position, size, pivot geom.Vec2, depth int32, mirrored bool) {
	if t := near.transforms.Get(e); t != nil && t.Position != position {
		l.transforms.Changed(e)
		t.Position = position
	}
	if s := near.sprites.Get(e); s != nil && (s.Size.V != size || s.Pivot != pivot || s.SortDepth != depth) {
		l.sprites.Changed(e)
		s.Size.V = size
		s.Pivot = pivot
		s.SortDepth = depth
	}
	if t := near.texts.Get(e); t != nil {
		if box := geom.Around(size, pivot); t.Box != box || t.SortDepth != depth || t.Mirrored != mirrored {
			l.texts.Changed(e)
			t.Box = box
			t.SortDepth = depth
			t.Mirrored = mirrored
		}
	}
}
