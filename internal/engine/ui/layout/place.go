package layout

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// slot is the place that a group has given a child, from the group's top left.
type slot struct {
	rect   geom.Rect
	driven ui.Driven
}

// part is what a slider or a progress bar does to an element.
type part struct {
	fraction float64
	// moves says that it is a handle. Otherwise it is cut.
	moves, vertical bool
}

const drivenAll = ui.DrivenX | ui.DrivenY | ui.DrivenWidth | ui.DrivenHeight

// prepare opens the columns, and marks the special entities.
func (l *system) prepare(w *ecs.World) {
	inner := (*store.World)(w)
	l.w = w
	l.rects = store.Open[ui.Rect](inner, true)
	l.transforms = store.Open[transform.Transform](inner, true)
	l.canvases = store.Open[ui.Canvas](inner, true)
	l.sprites = store.Open[render.Sprite](inner, true)
	l.texts = store.Open[render.Text](inner, true)
	l.rtl = ecs.Resource[translate.Catalog](w).RTL()
	l.members = l.members[:0]
	l.nesting = 0
	l.laidOut.Clear()
	l.laidOut.Union(l.rects.Members())
	l.laidOut.Union(l.canvases.Members())
	l.special.Clear()
	clear(l.slots)
	clear(l.parts)
	clear(l.contents)
	for _, has := range [...]ecs.Term{ecs.With[ui.Layout](), ecs.With[ui.Fit](), ecs.With[ui.Aspect](), ecs.With[ui.SafeArea](), ecs.With[ui.Scroll]()} {
		l.special.Union(store.Members(inner, store.Term(has)))
	}
	eachEntity(w, func(e ecs.Entity, s *ui.Slider) {
		l.addPart(e, s.Fill, part{s.Fraction(), false, s.Vertical})
		l.addPart(e, s.Handle, part{s.Fraction(), true, s.Vertical})
	})
	eachEntity(w, func(e ecs.Entity, p *ui.Progress) {
		l.addPart(e, p.Fill, part{(&ui.Slider{Value: p.Value, Max: 1}).Fraction(), false, p.Vertical})
	})
}

// addPart takes only a widget's own descendants, so that no two widgets contend for one.
func (l *system) addPart(widget, e ecs.Entity, p part) {
	for above := e; l.w.Alive(above); above = hierarchy.Parent(l.w, above) {
		if ecs.Has[ui.Slider](l.w, above) || ecs.Has[ui.Progress](l.w, above) {
			if above == widget {
				l.special.Add(store.Entity(e))
				l.parts[e] = p
			}
			return
		}
	}
}

// place returns the rect of an element, before any mirroring.
func (l *system) place(e ecs.Entity, r *ui.Rect, parent *frame, pixelsPerUnit float64) (rect geom.Rect, driven ui.Driven) {
	pivot := geom.V(pivotOf(&r.X), pivotOf(&r.Y))
	room := parent.rect
	aspect, proportioned := ecs.Get[ui.Aspect](l.w, e)
	given, grouped := l.slots[e]
	switch {
	case grouped:
		rect = given.rect.Add(parent.rect.Min)
		driven = given.driven
		room = rect
	case ecs.Has[ui.SafeArea](l.w, e):
		return l.safe(parent), drivenAll
	default:
		rect.Min.X, rect.Max.X = resolve(&r.X, room.Min.X, room.Max.X, pivot.X, r.Offset.X, pixelsPerUnit)
		rect.Min.Y, rect.Max.Y = resolve(&r.Y, room.Min.Y, room.Max.Y, pivot.Y, r.Offset.Y, pixelsPerUnit)
		if fit, ok := ecs.Get[ui.Fit](l.w, e); ok {
			rect, driven = l.fitted(e, fit, rect, pivot, pixelsPerUnit)
		}
	}
	if proportioned && aspect.Ratio > 0 {
		rect, driven = proportion(aspect, rect, room, pivot, driven)
	}
	if p, ok := l.parts[e]; ok {
		rect, driven = p.apply(rect, parent.rect, driven)
	}
	return rect, driven
}

// resized keeps a rectangle's pivot where it is.
func resized(r geom.Rect, size, pivot geom.Vec2) geom.Rect {
	return geom.Around(size, pivot).Add(r.At(pivot))
}

func (l *system) fitted(e ecs.Entity, fit ui.Fit, rect geom.Rect, pivot geom.Vec2, pixelsPerUnit float64) (_ geom.Rect, driven ui.Driven) {
	size := rect.Size()
	if fit.Width {
		size.X = l.measure(e, horizontal, 0, pixelsPerUnit).preferred
		driven = ui.DrivenWidth
	}
	if fit.Height {
		size.Y = l.measure(e, vertical, size.X, pixelsPerUnit).preferred
		driven |= ui.DrivenHeight
	}
	return resized(rect, size, pivot), driven
}

func proportion(a ui.Aspect, rect, room geom.Rect, pivot geom.Vec2, driven ui.Driven) (geom.Rect, ui.Driven) {
	size := rect.Size()
	switch a.Mode {
	case ui.HeightFromWidth:
		return resized(rect, geom.V(size.X, size.X/a.Ratio), pivot), driven | ui.DrivenHeight
	case ui.WidthFromHeight:
		return resized(rect, geom.V(size.Y*a.Ratio, size.Y), pivot), driven | ui.DrivenWidth
	case ui.CoverParent:
		size.Y = max(room.Size().Y, room.Size().X/a.Ratio)
	default:
		size.Y = min(room.Size().Y, room.Size().X/a.Ratio)
	}
	if driven&ui.InGroup == 0 { // in a group, its own size is what it asks for
		driven = drivenAll
	}
	return resized(room, geom.V(size.Y*a.Ratio, size.Y), pivot), driven
}

func (l *system) safe(parent *frame) geom.Rect {
	if parent.canvas == (geom.Vec2{}) {
		return parent.rect
	}
	u := ecs.Resource[render.Screen](l.w).Unsafe
	size := parent.canvas
	margins := geom.Insets{Left: u.Left * size.X, Top: u.Top * size.Y, Right: u.Right * size.X, Bottom: u.Bottom * size.Y}
	safe := geom.Around(size, geom.V(0.5, 0.5)).Inset(margins)
	if parent.mirrored { // a notch stays where it is, so this undoes the mirroring to come
		safe = parent.mirror(safe)
	}
	return parent.rect.Intersect(safe)
}

func (p part) apply(rect, track geom.Rect, driven ui.Driven) (geom.Rect, ui.Driven) {
	switch {
	case p.moves && p.vertical:
		return rect.Add(geom.V(0, track.At(geom.V(0, 1-p.fraction)).Y-rect.Center().Y)), driven | ui.DrivenY
	case p.moves:
		return rect.Add(geom.V(track.At(geom.V(p.fraction, 0)).X-rect.Center().X, 0)), driven | ui.DrivenX
	case p.vertical:
		rect.Min.Y = rect.At(geom.V(0, 1-p.fraction)).Y
		return rect, driven | ui.DrivenY | ui.DrivenHeight
	}
	rect.Max.X = rect.At(geom.V(p.fraction, 0)).X
	return rect, driven | ui.DrivenX | ui.DrivenWidth
}

// open readies the frame of a resolved element for its children: it arranges a group's, and
// shifts a scroll view's.
func (l *system) open(e ecs.Entity, own *frame) {
	scroll, scrolls := ecs.Get[ui.Scroll](l.w, e)
	content := own.rect.Size()
	if group, ok := ecs.Get[ui.Layout](l.w, e); ok {
		if scrolls && scroll.Horizontal {
			content.X = max(content.X, l.content(e, horizontal, 0, own.pixelsPerUnit).preferred)
		}
		if scrolls && scroll.Vertical {
			content.Y = max(content.Y, l.content(e, vertical, content.X, own.pixelsPerUnit).preferred)
		}
		own.group = true
		l.arrange(e, &group, content, own.pixelsPerUnit)
	}
	if !scrolls {
		return
	}
	// lead is how far the content starts before the view does, as a centred list that outgrows it does.
	var lead geom.Vec2
	for _, child := range hierarchy.Children(l.w, e) {
		if r := l.rects.Get(store.Entity(child)); r != nil && l.takesRoom(e, child) {
			rect, driven := l.place(child, r, own, own.pixelsPerUnit)
			content = geom.V(max(content.X, rect.Max.X-own.rect.Min.X), max(content.Y, rect.Max.Y-own.rect.Min.Y))
			// A backdrop that stretches past the view's edges is meant to be cropped.
			if scroll.Horizontal && (!r.X.Stretch.Set || driven&ui.DrivenWidth != 0) {
				lead.X = max(lead.X, own.rect.Min.X-rect.Min.X)
			}
			if scroll.Vertical && (!r.Y.Stretch.Set || driven&ui.DrivenHeight != 0) {
				lead.Y = max(lead.Y, own.rect.Min.Y-rect.Min.Y)
			}
		}
	}
	var reach geom.Vec2
	if scroll.Horizontal {
		reach.X = lead.X + content.X - own.rect.Size().X
	}
	if scroll.Vertical {
		reach.Y = lead.Y + content.Y - own.rect.Size().Y
	}
	offset := geom.V(max(min(scroll.Offset.X, reach.X), 0), max(min(scroll.Offset.Y, reach.Y), 0))
	if offset != scroll.Offset || reach != scroll.Range {
		s := ecs.Mut[ui.Scroll](l.w, e)
		s.Offset = offset
		s.Range = reach
	}
	offset = offset.Sub(lead)
	if own.mirrored {
		offset.X = -offset.X
	}
	own.rect = own.rect.Add(offset.Scale(-1))
}
