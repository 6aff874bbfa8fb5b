// Package view works out, with no display, what a world shows and where: the order of drawing,
// the outline of each entity, and what lies under a point.
package view

import (
	"image"
	"image/color"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/treepass"
	"github.com/diorama-editor/diorama/internal/engine/view/rank"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Item is an active entity. It and its pointers are for reading, during the visit.
type Item struct {
	Entity ecs.Entity
	Space  *ui.Space
	World  *geom.Affine
	// Depth counts from the outermost element that holds the entity, and is 0 outside any.
	Depth int32
	// Styled says that the entity has a component which changes how it is drawn, such as a border or a clip.
	Styled bool
	// Part is the part of a tile layer that the item stands for, and Row the number for OneRow.
	Part Part
	Style
	Row int32
}

// Part is how much of its entity an item stands for.
type Part uint8

// The parts.
const (
	Whole Part = iota
	// AllButRows is an entity whose tile layer has an item for each row.
	AllButRows
	OneRow
)

// Style is what an entity hands down to its descendants.
type Style struct {
	Opacity float64
	// Tint is laid over sprites, for the state of the control that they belong to.
	Tint  color.NRGBA
	Unlit bool
}

// Walker puts entities into the order of drawing. It keeps its buffers between frames.
type Walker struct {
	// Visible, if set, returns what is in view of an item's own space. Tile layers that sort by Y then get an item for each row.
	Visible func(*Item) geom.Rect

	outline treepass.Outline
	spaces  []ui.Space
	// levels holds what the latest entity above each depth hands down.
	levels []level
	// special holds the entities that differ from their parents in space, style, layer or depth.
	// styled holds those that differ in style.
	special, styled             store.Set
	canvases, parallaxes, rects *store.Set
	layers                      *store.Column[render.Layer]
	maps                        *store.Column[tiles.Map]
	layered                     bool
	// unmarked holds the marks of toggles that are off.
	unmarked map[ecs.Entity]bool
	// world and overlay are in the order of the hierarchy. ranks has one for each item of world, if layered.
	world, overlay []Item
	ranks          []rank.Rank
	sorter         rank.Sorter
	run            struct {
		items  [runLength]Item
		worlds [runLength]geom.Affine
	}
}

type level struct {
	// space is a position in spaces.
	space int
	// depth is the depth of the entity's children.
	depth int32
	Style
	rank rank.Rank
}

var styleComponents = []ecs.Term{
	ecs.With[render.NineSlice](), ecs.With[render.Tiled](), ecs.With[render.Fill](), ecs.With[render.Border](), ecs.With[render.Clip](),
	ecs.With[render.Opacity](), ecs.With[render.TextOutline](), ecs.With[render.TextShadow](), ecs.With[ui.Control](), ecs.With[ui.Scroll](),
	ecs.With[render.Unlit](),
}

func (k *Walker) prepare(w *ecs.World) {
	k.world = k.world[:0]
	k.overlay = k.overlay[:0]
	k.ranks = k.ranks[:0]
	k.spaces = append(k.spaces[:0], ui.SpaceOf(w, 0))
	k.levels = append(k.levels[:0], level{Style: Style{Opacity: 1}})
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
	inner := (*store.World)(w)
	k.canvases = store.Open[ui.Canvas](inner, false).Members()
	k.parallaxes = store.Open[render.Parallax](inner, false).Members()
	k.rects = store.Open[ui.Rect](inner, false).Members()
	k.layers = store.Open[render.Layer](inner, false)
	k.maps = store.Open[tiles.Map](inner, false)
	k.layered = !k.layers.Empty()
	k.special.Clear()
	for _, set := range [...]*store.Set{&k.styled, k.canvases, k.parallaxes, k.rects, k.layers.Members(), k.maps.Members()} {
		k.special.Union(set)
	}
}

func (k *Walker) restyle(w *ecs.World, e ecs.Entity, s Style) Style {
	if opacity, ok := ecs.Get[render.Opacity](w, e); ok {
		s.Opacity *= min(max(opacity.Value, 0), 1)
	}
	s.Unlit = s.Unlit || ecs.Has[render.Unlit](w, e)
	if k.unmarked[e] {
		s.Opacity = 0
	}
	switch control, ok := ecs.Get[ui.Control](w, e); {
	case !ok:
	case control.Disabled:
		s = Style{Opacity: s.Opacity * control.DisabledOpacity, Unlit: s.Unlit}
	case control.Pressed:
		s.Tint = control.PressedColor
	case control.Hovered:
		s.Tint = control.HoverColor
	default:
		s.Tint = color.NRGBA{}
	}
	return s
}

// Gather readies some active entities for [Walker.Walk].
func (k *Walker) Gather(w *ecs.World, members *store.Set) {
	transforms := store.Open[transform.Transform]((*store.World)(w), false)
	k.prepare(w)
	for i, n := range k.outline.Of(w, members) {
		e := store.Entity(n.Entity)
		t := transforms.Get(e)
		at := &k.levels[n.Depth]
		depth := at.depth
		ordinary := n.Descendants == 0 && !k.special.Has(e)
		if !ordinary {
			at = k.descend(w, n, int32(i), t)
		}
		if t == nil || !members.Has(e) {
			continue
		}
		space := &k.spaces[at.space]
		list := &k.world
		if space.Overlay {
			list = &k.overlay
		} else if k.layered {
			own := grow(&k.ranks)
			*own = at.rank
			if ordinary && depth == 0 {
				own.Descend(int32(i), t.World.Origin.Y, nil, false)
			}
		}
		it := grow(list)
		it.Entity = n.Entity
		it.Space = space
		it.World = &t.World
		it.Depth = depth
		it.Style = at.Style
		it.Styled = !ordinary && k.styled.Has(e)
		it.Part = Whole
		if !ordinary && !space.Overlay && k.layered && k.Visible != nil {
			k.addRows(k.maps.Get(e), at.rank)
		}
	}
	store.Cache[mask]((*store.World)(w)).dim(k.world)
}

// maxSortedRows is the most rows that are sorted. More than that are too small to tell apart.
const maxSortedRows = 1024

// addRows follows the latest item of the world by one for each row of its tile layer, which may be nil.
func (k *Walker) addRows(m *tiles.Map, own rank.Rank) {
	if m == nil || !m.SortY || !own.Sorted() {
		return
	}
	layer := &k.world[len(k.world)-1]
	from, to := drawable.RowsToSort(m, k.Visible(layer))
	if to-from > maxSortedRows {
		return
	}
	layer.Part = AllButRows
	row := *layer
	row.Part = OneRow
	for y := from; y < to; y++ {
		row.Row = int32(y)
		k.world = append(k.world, row)
		k.ranks = append(k.ranks, own.At(row.World.Apply(m.Box(image.Pt(0, y)).Max).Y))
	}
}

// grow adds an element to a slice, for the caller to fill in. That is quicker than appending a struct.
func grow[T any](list *[]T) *T {
	n := len(*list)
	*list = slices.Grow(*list, 1)[:n+1]
	return &(*list)[n]
}

// descend works out what an entity hands down, given its place in the outline and its transform, if any.
func (k *Walker) descend(w *ecs.World, n hierarchy.Node, place int32, t *transform.Transform) *level {
	e := store.Entity(n.Entity)
	k.levels = append(k.levels[:n.Depth+1], k.levels[n.Depth])
	at := &k.levels[n.Depth+1]
	if k.canvases.Has(e) || k.parallaxes.Has(e) {
		at.space = len(k.spaces)
		k.spaces = append(k.spaces, ui.SpaceOf(w, n.Entity))
	}
	if k.styled.Has(e) {
		at.Style = k.restyle(w, n.Entity, at.Style)
	}
	if k.layered && at.depth == 0 && t != nil {
		at.rank.Descend(place, t.World.Origin.Y, k.layers.Get(e), k.rects.Has(e))
	}
	if at.depth > 0 || k.rects.Has(e) {
		at.depth++
	}
	return at
}

// Walk visits the gathered entities of the world from the back to the front, or those of the
// overlay above it, some at a time.
func (k *Walker) Walk(overlay bool, visit func([]Item)) {
	switch {
	case overlay:
		visit(k.overlay)
	case len(k.ranks) == 0:
		visit(k.world)
	default:
		for entries := range slices.Chunk(k.sorter.Sort(k.ranks), runLength) {
			visit(k.fetch(entries))
		}
	}
}

// runLength is the number of sorted items that are fetched at a time.
const runLength = 128

// fetch copies some items side by side. Sorting has scattered them, and in a loop that does nothing
// else the processor waits for many of them at once.
func (k *Walker) fetch(entries []rank.Entry) []Item {
	items := k.run.items[:len(entries)]
	for i, e := range entries {
		items[i] = k.world[e.Index]
	}
	for i := range items {
		k.run.worlds[i] = *items[i].World
		items[i].World = &k.run.worlds[i]
	}
	return items
}

// Clips reports whether an element hides what its descendants draw outside it.
func Clips(w *ecs.World, e ecs.Entity) bool {
	return ecs.Has[render.Clip](w, e) || ecs.Has[ui.Scroll](w, e)
}
