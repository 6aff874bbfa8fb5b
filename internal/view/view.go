// Package view works out, with no display, what a world shows and where: the order of drawing,
// the outline of each entity, and what lies under a point.
package view

import (
	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/internal/store"
	"github.com/diorama-editor/diorama/internal/typeset"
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
	// Sprite and Text may be nil.
	Sprite *render.Sprite
	Text   *render.Text
}

// Walker visits entities in the order of drawing. It keeps its buffers between frames.
type Walker struct {
	spaces []ui.Space
	// at holds the position in spaces for each depth.
	at []int
}

// Walk visits the active entities of the world, or those of the overlay above it.
func (k *Walker) Walk(w *ecs.World, overlay bool, visit func(Item)) {
	inner := (*store.World)(w)
	active, transforms := store.Open[ecs.Active](inner, false), store.Open[transform.Transform](inner, false)
	canvases, sprites, texts := store.Open[ui.Canvas](inner, false), store.Open[render.Sprite](inner, false), store.Open[render.Text](inner, false)
	k.spaces, k.at = append(k.spaces[:0], ui.SpaceOf(w, 0)), append(k.at[:0], 0)
	for _, n := range hierarchy.Order(w) {
		e, at := store.Entity(n.Entity), k.at[n.Depth]
		shown := active.Has(e)
		if shown && canvases.Has(e) {
			at, k.spaces = len(k.spaces), append(k.spaces, ui.SpaceOf(w, n.Entity))
		}
		k.at = append(k.at[:n.Depth+1], at)
		if !shown || k.spaces[at].Overlay != overlay {
			continue
		}
		if t := transforms.Get(e); t != nil {
			visit(Item{n.Entity, &k.spaces[at], &t.World, sprites.Get(e), texts.Get(e)})
		}
	}
}

// SetText is a text component in lines.
type SetText struct {
	typeset.Block
	Font *typeset.Font
	// Bounds holds the lines, in the entity's space. Each is aligned at the fraction Align of its width.
	Bounds geom.Rect
	Align  float64
}

// Set breaks a text into lines and places them in its box.
func Set(library *assets.Library, t *render.Text) SetText {
	font, _ := library.Font(t.Font) // checking the scene reports a bad one
	box := t.Box.Canon()
	block := font.Break(t.Value, box.Size().X/t.Size)
	size := geom.V(block.Width, font.Height*float64(len(block.Lines))).Scale(t.Size)
	align := geom.V(float64(t.Align), float64(t.VAlign)).Scale(0.5)
	return SetText{block, font, geom.Around(size, align).Add(box.At(align)), align.X}
}
