// Package view works out, with no display, what a world shows and where: the order of drawing,
// the outline of each entity, and what lies under a point.
package view

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/view/rank"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Item is an active entity. Its pointers are for reading, during the visit.
type Item struct {
	Entity ecs.Entity
	Space  *ui.Space
	World  *geom.Affine
	// Depth counts from the outermost element that holds the entity, and is 0 outside any.
	Depth int32
	Style
	// Styled says that the entity has a component which changes how it is drawn, such as a border or a clip.
	Styled bool
}

// Style is what an entity hands down to its descendants.
type Style struct {
	Opacity float64
	// Tint is laid over sprites, for the state of the control that they belong to.
	Tint color.NRGBA
}

// Walker visits entities in the order of drawing. It keeps its buffers between frames.
type Walker struct {
	spaces []ui.Space
	// levels holds what the latest entity above each depth hands down.
	levels []level
	styled store.Set
	// unmarked holds the marks of toggles that are off.
	unmarked map[ecs.Entity]bool
	// placed holds the world's items while they are sorted.
	placed []placed
}

type level struct {
	// space is a position in spaces.
	space int
	// depth is the depth of the entity's children.
	depth int32
	Style
	rank rank.Rank
}

type placed struct {
	Item
	rank  rank.Rank
	place int32
}

var styleComponents = []ecs.Term{
	ecs.With[render.NineSlice](), ecs.With[render.Tiled](), ecs.With[render.Fill](), ecs.With[render.Border](), ecs.With[render.Clip](),
	ecs.With[render.Opacity](), ecs.With[render.TextOutline](), ecs.With[render.TextShadow](), ecs.With[ui.Control](), ecs.With[ui.Scroll](),
}

func (k *Walker) prepare(w *ecs.World) {
	k.styled.Clear()
	if k.unmarked == nil {
		k.unmarked = map[ecs.Entity]bool{}
	}
	for _, has := range styleComponents {
		k.styled.Union(store.Members((*store.World)(w), store.Term(has)))
	}
	clear(k.unmarked)
	for _, toggle := range ecs.All[ui.Toggle](w) {
		if !toggle.On && w.Alive(toggle.Mark) {
			k.unmarked[toggle.Mark] = true
			k.styled.Add(store.Entity(toggle.Mark))
		}
	}
}

func (k *Walker) restyle(w *ecs.World, e ecs.Entity, s Style) Style {
	if opacity, ok := ecs.Get[render.Opacity](w, e); ok {
		s.Opacity *= min(max(opacity.Value, 0), 1)
	}
	if k.unmarked[e] {
		s.Opacity = 0
	}
	switch control, ok := ecs.Get[ui.Control](w, e); {
	case !ok:
	case control.Disabled:
		s = Style{Opacity: s.Opacity * control.DisabledOpacity}
	case control.Pressed:
		s.Tint = control.PressedColor
	case control.Hovered:
		s.Tint = control.HoverColor
	default:
		s.Tint = color.NRGBA{}
	}
	return s
}

// Walk visits the active entities of the world, or those of the overlay above it.
func (k *Walker) Walk(w *ecs.World, overlay bool, visit func(Item)) {
	inner := (*store.World)(w)
	active := store.Open[ecs.Active](inner, false)
	transforms := store.Open[transform.Transform](inner, false)
	canvases := store.Open[ui.Canvas](inner, false)
	rects := store.Open[ui.Rect](inner, false)
	layers := store.Open[render.Layer](inner, false)
	parallaxes := store.Open[render.Parallax](inner, false)
	sorted := !overlay && !layers.Empty()
	k.prepare(w)
	k.spaces = append(k.spaces[:0], ui.SpaceOf(w, 0))
	k.levels = append(k.levels[:0], level{Style: Style{Opacity: 1}})
	for i, n := range hierarchy.Order(w) {
		e := store.Entity(n.Entity)
		at := k.levels[n.Depth]
		t := transforms.Get(e)
		depth := at.depth
		shown := active.Has(e)
		styled := k.styled.Has(e)
		if shown && (canvases.Has(e) || parallaxes.Has(e)) {
			at.space = len(k.spaces)
			k.spaces = append(k.spaces, ui.SpaceOf(w, n.Entity))
		}
		if styled {
			at.Style = k.restyle(w, n.Entity, at.Style)
		}
		if sorted && depth == 0 && t != nil {
			at.rank = at.rank.Below(int32(i), t.World.Origin.Y, layers.Get(e), rects.Has(e))
		}
		if depth > 0 || rects.Has(e) {
			at.depth++
		}
		k.levels = append(k.levels[:n.Depth+1], at)
		if !shown || k.spaces[at.space].Overlay != overlay || t == nil {
			continue
		}
		it := Item{Entity: n.Entity, Space: &k.spaces[at.space], World: &t.World, Depth: depth, Style: at.Style, Styled: styled}
		if sorted {
			k.placed = append(k.placed, placed{it, at.rank, int32(i)})
		} else {
			visit(it)
		}
	}
	slices.SortFunc(k.placed, func(a, b placed) int { return cmp.Or(a.rank.Compare(b.rank), cmp.Compare(a.place, b.place)) })
	for i := range k.placed {
		visit(k.placed[i].Item)
	}
	k.placed = k.placed[:0]
}

// Clips reports whether an element hides what its descendants draw outside it.
func Clips(w *ecs.World, e ecs.Entity) bool {
	return ecs.Has[render.Clip](w, e) || ecs.Has[ui.Scroll](w, e)
}
