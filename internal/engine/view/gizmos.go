package view

import (
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Gizmos returns the gizmos of the active entities in an area of the world, up to most of each kind.
func Gizmos(s *stage.Stage, area geom.Rect, most int) []gizmo.Gizmo {
	var all []gizmo.Gizmo
	for _, kind := range s.Drawables {
		if kind.Gizmo != nil {
			all = append(all, gizmosOf(s, kind, area, most)...)
		}
	}
	return all
}

func gizmosOf(s *stage.Stage, kind drawable.Kind, area geom.Rect, most int) (found []gizmo.Gizmo) {
	w := (*store.World)(s.World)
	entities := near(s, area)
	entities.Intersect(store.Members(w, store.Term(kind.Term)))
	for holder := range entities.All(w) {
		if len(found) == most {
			break
		}
		e := ecs.Entity(holder)
		placed, _ := ecs.Get[transform.Transform](s.World, e)
		subject := subjectOf(s, e, toWorld(s.World, ui.SpaceOf(s.World, e)).Mul(placed.World))
		if box, _ := kind.Bounds(subject); !subject.ToWorld.Bounds(box).Overlaps(area) {
			continue
		}
		g := gizmo.Gizmo{Entity: s.Handle(e), World: subject.ToWorld}
		kind.Gizmo(subject, &g)
		found = append(found, g)
	}
	return found
}
