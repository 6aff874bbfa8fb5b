package view

import (
	"math"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// near returns the active entities that may show in an area of the world, or have their origins there.
func near(s *stage.Stage, area geom.Rect) *store.Set {
	const rounding = 1e-9
	largest := max(math.Abs(area.Min.X), math.Abs(area.Min.Y), math.Abs(area.Max.X), math.Abs(area.Max.Y), 1)
	window := drawable.Grown(area.Canon(), largest*rounding)
	return edited(s).Find(window, func(space ui.Space) geom.Affine { return toWorld(s.World, space) })
}

// toolWalker is the walker of a world's tools.
type toolWalker struct{ Walker }

// each visits the entities near an area from the bottom up, with the map from each one's space to the world.
func each(s *stage.Stage, area geom.Rect, visit func(ecs.Entity, geom.Affine)) {
	walker := store.Cache[toolWalker]((*store.World)(s.World))
	walker.Gather(s.World, near(s, area))
	var last ui.Space
	space := geom.Identity()
	for _, overlay := range []bool{false, true} {
		walker.Walk(overlay, func(items []Item) {
			for _, it := range items {
				if *it.Space != last {
					last = *it.Space
					space = toWorld(s.World, *it.Space)
				}
				visit(it.Entity, space.Mul(*it.World))
			}
		})
	}
}

// holders tells quickly which entities have each kind of drawable.
type holders []*store.Set

func holdersIn(s *stage.Stage) holders {
	sets := make(holders, len(s.Drawables))
	for i, kind := range s.Drawables {
		sets[i] = store.Members((*store.World)(s.World), store.Term(kind.Term))
	}
	return sets
}

// marked reports whether an entity gets a marker in the editor: a camera, or a leaf that shows nothing.
func (h holders) marked(s *stage.Stage, e ecs.Entity) bool {
	for i := range h {
		if h[i].Has(store.Entity(e)) {
			return s.Drawables[i].Form == drawable.Camera
		}
	}
	return len(hierarchy.Children(s.World, e)) == 0
}

// Markers returns up to most of the cameras and empty entities in an area of the world.
func Markers(s *stage.Stage, area geom.Rect, most int) []Shape {
	var markers []Shape
	holders := holdersIn(s)
	each(s, area, func(e ecs.Entity, toWorld geom.Affine) {
		if len(markers) < most && holders.marked(s, e) && (area.Contains(toWorld.Origin) || ecs.Has[render.Camera](s.World, e)) {
			markers = append(markers, ownShape(s, e))
		}
	})
	return markers
}

// Pick returns the active entities at a point of the world, likeliest first: markers within
// reach, then what shows there from the top down, then what only has its box there.
func Pick(s *stage.Stage, p geom.Vec2, reach float64) []ecs.Entity {
	var byHit [drawable.OnMarker + 1][]ecs.Entity
	holders := holdersIn(s)
	each(s, drawable.Grown(geom.Rect{Min: p, Max: p}, reach), func(e ecs.Entity, toWorld geom.Affine) {
		if hit := holders.hit(s, subjectOf(s, e, toWorld), p, reach); hit != drawable.Miss && !clipped(s, e, p) {
			byHit[hit] = append(byHit[hit], e)
		}
	})
	all := slices.Concat(byHit[:]...)
	slices.Reverse(all)
	return all
}

// hit returns the best hit among an entity's marker and its drawables.
func (h holders) hit(s *stage.Stage, subject drawable.Subject, p geom.Vec2, reach float64) drawable.Hit {
	if h.marked(s, subject.Entity) {
		marker := Shape{World: subject.ToWorld}
		marker.Form, marker.Box = s.Drawables.Box(subject)
		if marker.Marker().Sub(p).Len() < reach {
			return drawable.OnMarker
		}
	}
	best := drawable.Miss
	toLocal, invertible := subject.ToWorld.Invert()
	for i := range h {
		if invertible && h[i].Has(store.Entity(subject.Entity)) {
			best = max(best, s.Drawables[i].Hit(subject, drawable.Probe{World: p, Local: toLocal.Apply(p), Reach: reach}))
		}
	}
	return best
}

// clipped reports whether an ancestor of e hides a point of the world.
func clipped(s *stage.Stage, e ecs.Entity, p geom.Vec2) bool {
	for e = hierarchy.Parent(s.World, e); e != 0; e = hierarchy.Parent(s.World, e) {
		if Clips(s.World, e) {
			clip := ownShape(s, e)
			if toLocal, _ := clip.World.Invert(); !clip.Box.Canon().Contains(toLocal.Apply(p)) {
				return true
			}
		}
	}
	return false
}

// Within returns the active entities that lie wholly inside an area of the world, in the order
// of drawing. Groups are left to their members, and a camera counts as its position.
func Within(s *stage.Stage, area geom.Rect) []ecs.Entity {
	var inside []ecs.Entity
	holders := holdersIn(s)
	each(s, area, func(e ecs.Entity, toWorld geom.Affine) {
		var box geom.Rect
		if !holders.marked(s, e) {
			var form drawable.Form
			form, box = s.Drawables.Box(subjectOf(s, e, toWorld))
			if form == drawable.Point && len(hierarchy.Children(s.World, e)) > 0 {
				return
			}
		}
		if toWorld.Bounds(box).Union(area) == area {
			inside = append(inside, e)
		}
	})
	return inside
}

// Neighbours returns up to most boxes, in the world, that a dragged entity can line up with: its
// parent's rect, and those of its active siblings that touch an area.
func Neighbours(s *stage.Stage, e ecs.Entity, area geom.Rect, most int) []Shape {
	var shapes []Shape
	parent := hierarchy.Parent(s.World, e)
	if above := ownShape(s, parent); above.Form != drawable.Point && above.Form != drawable.Camera {
		shapes = append(shapes, above)
	}
	t := tree.Of(s.World)
	var siblings []ecs.Entity
	for other := range near(s, area).All((*store.World)(s.World)) {
		if ecs.Entity(other) != e && t.Parent(ecs.Entity(other)) == parent {
			siblings = append(siblings, ecs.Entity(other))
		}
	}
	slices.SortFunc(siblings, t.Compare)
	for _, sibling := range siblings {
		if len(shapes) >= most {
			break
		}
		if own := ownShape(s, sibling); own.Form != drawable.Point && own.Bounds().Overlaps(area) {
			shapes = append(shapes, own)
		}
	}
	return shapes
}
