package stage_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/engine/view/rank"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

var churns = flag.Int("churns", 12, "the number of worlds that are changed at random")

func TestAWorldThatIsKeptUpToDateEqualsOneComputedAfresh(t *testing.T) {
	for seed := range uint64(*churns) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := newChurn(t, seed)
			var walker view.Walker
			past := c.Save()
			for step := 0; step < 80 && !t.Failed(); step++ {
				for range c.rand.IntN(3) {
					c.change(c.World)
					c.checkQueries(c.World)
					c.checkDrawing(&walker)
				}
				c.checkKeptPointer()
				switch c.rand.IntN(30) {
				case 0:
					past = c.Save()
				case 1:
					c.Restore(past)
				case 2: // live code
					saved := c.Save()
					c.Stage = c.build()
					c.Restore(saved)
					walker = view.Walker{}
				}
				c.tick(func(w *ecs.World) { c.checkQueries(w) })
				c.checkOrder()
				c.checkPositions()
				c.checkSizes()
				c.checkDrawing(&walker)
				c.checkTools()
			}
		})
	}
}

func (c *churn) checkOrder() {
	order := hierarchy.Order(c.World)
	all := hierarchy.Descendants(c.World, 0)
	if !slices.EqualFunc(order, all, func(n hierarchy.Node, e ecs.Entity) bool { return n.Entity == e }) {
		c.t.Fatal("the order is not that of the children")
	}
	for range 20 {
		i := c.rand.IntN(len(all))
		j := c.rand.IntN(len(all))
		if got := hierarchy.Compare(c.World, all[i], all[j]); got != cmp.Compare(i, j) {
			c.t.Fatalf("entities %d and %d of the order compare as %d", i, j, got)
		}
	}
}

func (c *churn) checkPositions() {
	worlds := map[ecs.Entity]geom.Affine{0: geom.Identity()}
	for _, e := range hierarchy.Descendants(c.World, 0) {
		worlds[e] = worlds[hierarchy.Parent(c.World, e)]
		t, placed := ecs.Get[transform.Transform](c.World, e)
		if !placed {
			continue
		}
		worlds[e] = worlds[e].Mul(t.Local())
		want := worlds[e].Apply(geom.V(3, 7))
		if got := t.World.Apply(geom.V(3, 7)); got.Sub(want).Len() > 1e-6 || math.IsNaN(got.Len()) != math.IsNaN(want.Len()) {
			c.t.Fatalf("%v has %v, want %v", e, t.World, worlds[e])
		}
	}
}

func (c *churn) checkSizes() {
	for e, sprite := range ecs.All[render.Sprite](c.World) {
		want := geom.V(64, 64)
		if region, _ := ecs.Get[render.Region](c.World, e); region.Size.X > 0 && region.Size.Y > 0 {
			want = region.Size
		}
		if !sprite.Size.Set && !ecs.Has[ui.Rect](c.World, e) && sprite.Size.V != want {
			c.t.Fatalf("the sprite of %v has the size %v, want %v", e, sprite.Size.V, want)
		}
	}
}

// checkQueries holds the searches to trying every shape, around some entities and a few others.
func (c *churn) checkQueries(w *ecs.World, around ...ecs.Entity) {
	var terms []ecs.Term
	if c.oneIn(2) {
		terms = [][]ecs.Term{{ecs.With[enemy]()}, {ecs.Without[enemy]()}, {ecs.IncludeInactive()}}[c.rand.IntN(3)]
	}
	var all []ecs.Entity
	for b := range w.Query(append(terms, ecs.With[shape.Shape]())...) {
		for i := range b.Len() {
			all = append(all, b.Entity(i))
		}
	}
	those := func(passes func(ecs.Entity) bool) []ecs.Entity {
		return slices.DeleteFunc(slices.Clone(all), func(e ecs.Entity) bool { return !passes(e) })
	}
	for _, own := range append(around, c.entity(), c.entity(), c.entity()) {
		want := those(func(e ecs.Entity) bool { return e != own && shape.Overlap(w, own, e) })
		if got := slices.Collect(shape.Overlapping(w, own, terms...)); !slices.Equal(got, want) {
			c.t.Errorf("%v overlaps %v, want %v", own, got, want)
		}
		p := shape.Bounds(w, own).Center()
		want = those(func(e ecs.Entity) bool { return shape.Contains(w, e, p) })
		if got := slices.Collect(shape.At(w, p, terms...)); !slices.Equal(got, want) {
			c.t.Errorf("at %v are %v, want %v", p, got, want)
		}
	}
}

// checkKeptPointer moves an entity through a pointer from before a query.
func (c *churn) checkKeptPointer() {
	e := c.entity()
	if t := ecs.Mut[transform.Transform](c.World, e); t != nil {
		c.checkQueries(c.World)
		c.move(t)
		if c.oneIn(2) { // or else the next to ask is a system
			c.checkQueries(c.World, e)
		}
	}
}

// shows reports whether the painter would find anything of an entity in a window.
func (c *churn) shows(e ecs.Entity, window geom.Rect) bool {
	w := c.World
	t, placed := ecs.Get[transform.Transform](w, e)
	toScreen := ui.SpaceOf(w, e).ToScreen.Mul(t.World)
	// A corner is enough for this test, and leaves out boxes that come near only by being turned.
	reaches := func(box geom.Rect) bool {
		corners := box.Corners()
		return slices.ContainsFunc(append(corners[:], box.Center()), func(p geom.Vec2) bool { return window.Contains(toScreen.Apply(p)) })
	}
	sprite, hasSprite := ecs.Get[render.Sprite](w, e)
	text, hasText := ecs.Get[render.Text](w, e)
	shadow, _ := ecs.Get[render.TextShadow](w, e)
	return placed && w.IsActive(e) && (ecs.Has[ui.Rect](w, e) || hasSprite && reaches(sprite.Bounds()) ||
		hasText && reaches(drawable.Ink(textbox.Set(c.Assets, &text), render.TextOutline{}, shadow)))
}

func (c *churn) checkDrawing(walker *view.Walker) {
	w := c.World
	window := geom.Rect{Max: geom.V(1280, 720)}
	found := view.Painted(c.Stage).Find(drawable.Grown(window, 1), func(space ui.Space) geom.Affine { return space.ToScreen })
	walker.Gather(w, found)
	for _, overlay := range []bool{false, true} {
		var got []ecs.Entity
		walker.Walk(overlay, func(items []view.Item) {
			for _, it := range items {
				if c.shows(it.Entity, window) {
					got = append(got, it.Entity)
				}
			}
		})
		want := slices.DeleteFunc(hierarchy.Descendants(w, 0), func(e ecs.Entity) bool {
			return !c.shows(e, window) || ui.SpaceOf(w, e).Overlay != overlay
		})
		if !overlay {
			slices.SortStableFunc(want, func(a, b ecs.Entity) int { return rank.Compare[ui.Rect](w, a, b) })
		}
		if !slices.Equal(got, want) {
			c.t.Fatalf("the order of drawing is\n%v, want\n%v", got, want)
		}
	}
}

// checkTools holds the editor's picking to that of a stage with no past.
func (c *churn) checkTools() {
	if !c.oneIn(6) {
		view.Markers(c.Stage, drawable.Grown(geom.Rect{}, 900), 0)
		return
	}
	fresh := c.build()
	fresh.Restore(c.Save())
	area := drawable.Grown(geom.Rect{}.Add(c.point(1500)), 700)
	if got, want := view.Within(c.Stage, area), view.Within(fresh, area); !slices.Equal(got, want) {
		c.t.Fatalf("within %v are %v, want %v", area, got, want)
	}
	if got, want := view.Pick(c.Stage, area.Min, 200), view.Pick(fresh, area.Min, 200); !slices.Equal(got, want) {
		c.t.Fatalf("at %v are %v, want %v", area.Min, got, want)
	}
}
