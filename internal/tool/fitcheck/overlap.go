package fitcheck

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

// target is an interactable element.
type target struct {
	entity ecs.Entity
	inherited
	local    geom.Rect
	toScreen geom.Affine
	box      geom.Rect
	// backdrop says that it fills its parent only to catch the pointer, as behind a dialog.
	backdrop bool
}

// overlaps yields, for each target that contends for the pointer with an earlier one, one such and
// itself. Two that are not of the same menu are taken never to show together.
func overlaps(w *ecs.World, targets []target) iter.Seq2[ecs.Entity, ecs.Entity] {
	// A sweep along the axis on which they are more spread out meets few at a time.
	var all geom.Rect
	var widths geom.Vec2
	order := []int{}
	backdrops := []int{}
	rivals := map[int]int{}
	for i, t := range targets {
		if t.backdrop {
			backdrops = append(backdrops, i)
		} else {
			order = append(order, i)
			all = all.Union(t.box)
			widths = widths.Add(t.box.Size())
		}
	}
	axis := geom.V(1, 0)
	if widths.Y*all.Size().X < widths.X*all.Size().Y {
		axis = geom.V(0, 1)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(targets[a].box.Min.Dot(axis), targets[b].box.Min.Dot(axis)) })
	for n, i := range order {
		for _, j := range order[n+1:] {
			if targets[j].box.Min.Dot(axis) >= targets[i].box.Max.Dot(axis)-slack {
				break
			}
			below := min(i, j)
			above := max(i, j)
			if known, ok := rivals[above]; ok && known < below {
				continue
			}
			at, contend := contest(w, &targets[below], &targets[above])
			if contend && !slices.ContainsFunc(backdrops, func(k int) bool {
				return below < k && k < above && targets[k].menu == targets[above].menu && targets[k].box.Contains(at)
			}) {
				rivals[above] = below
			}
		}
	}
	return func(yield func(below, above ecs.Entity) bool) {
		for above := range targets {
			if below, ok := rivals[above]; ok && !yield(targets[below].entity, targets[above].entity) {
				return
			}
		}
	}
}

// contest returns a pixel that two targets share, if they do.
func contest(w *ecs.World, a, b *target) (geom.Vec2, bool) {
	shared := a.box.Intersect(b.box).Intersect(a.inner).Intersect(b.inner)
	if a.scroll != b.scroll {
		shared = shared.Intersect(a.window).Intersect(b.window)
	}
	return shared.Center(), a.menu == b.menu && a.space.Overlay == b.space.Overlay && min(shared.Size().X, shared.Size().Y) > slack &&
		!apart(a, b) && !apart(b, a) && !hierarchy.Contains(w, a.entity, b.entity)
}

// apart reports whether a side of a, which may be turned, lies between it and b.
func apart(a, b *target) bool {
	toLocal, ok := a.toScreen.Invert()
	shared := toLocal.Mul(b.toScreen).Bounds(b.local).Intersect(a.local).Size()
	return !ok || math.Min(shared.X*a.toScreen.X.Len(), shared.Y*a.toScreen.Y.Len()) <= slack
}
