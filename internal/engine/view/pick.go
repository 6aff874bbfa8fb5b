package view

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// each visits the active entities from the bottom up, with the map from each one's space to the world.
func each(w *ecs.World, visit func(Item, geom.Affine)) {
	var walker Walker
	var last ui.Space
	space := geom.Identity()
	for _, overlay := range []bool{false, true} {
		walker.Walk(w, overlay, func(it Item) {
			if *it.Space != last {
				last = *it.Space
				space = toWorld(w, *it.Space)
			}
			visit(it, space.Mul(*it.World))
		})
	}
}

// marked reports whether an entity that shows nothing gets a marker in the editor.
func marked(w *ecs.World, it Item) bool {
	return it.Sprite == nil && it.Text == nil && it.Map == nil && !ecs.Has[ui.Rect](w, it.Entity) && !ecs.Has[shape.Shape](w, it.Entity) &&
		(len(hierarchy.Children(w, it.Entity)) == 0 || ecs.Has[render.Camera](w, it.Entity))
}

// Markers returns up to most of the cameras and empty entities in an area of the world.
func Markers(s *stage.Stage, area geom.Rect, most int) []Shape {
	var markers []Shape
	each(s.World, func(it Item, world geom.Affine) {
		if len(markers) < most && marked(s.World, it) && (area.Contains(world.Origin) || ecs.Has[render.Camera](s.World, it.Entity)) {
			markers = append(markers, ownShape(s, it.Entity))
		}
	})
	return markers
}

// Pick returns the active entities at a point of the world, likeliest first: markers within
// reach, then what shows there from the top down, then what only has its box there.
func Pick(s *stage.Stage, p geom.Vec2, reach float64) []ecs.Entity {
	var markers, shown, boxed []ecs.Entity
	w := s.World
	each(w, func(it Item, world geom.Affine) {
		marker := world.Origin
		if ecs.Has[render.Camera](w, it.Entity) {
			marker = ownShape(s, it.Entity).Marker()
		}
		if marker.Sub(p).Len() < reach && marked(w, it) {
			markers = append(markers, it.Entity)
		}
		toLocal, ok := world.Invert()
		local := toLocal.Apply(p)
		inSprite := it.Sprite != nil && it.Sprite.Bounds().Canon().Contains(local)
		onEdge, inShape := touches(w, it, world, p, reach)
		var onTile, inTile bool
		if it.Map != nil {
			onTile, inTile = tileAt(s.Assets, it.Map, local)
		}
		switch {
		case !ok:
		case onEdge && it.Sprite == nil:
			markers = append(markers, it.Entity)
		case inSprite && shows(s, it, local), it.Text != nil && textbox.Set(s.Assets, it.Text).Bounds.Contains(local), onTile:
			shown = append(shown, it.Entity)
		case inSprite, inTile, inShape, onEdge:
			boxed = append(boxed, it.Entity)
		case it.Sprite == nil && !ecs.Has[ui.Canvas](w, it.Entity):
			if r, ok := ecs.Get[ui.Rect](w, it.Entity); ok && r.Bounds().Canon().Contains(local) {
				boxed = append(boxed, it.Entity)
			}
		}
	})
	all := slices.DeleteFunc(slices.Concat(boxed, shown, markers), func(e ecs.Entity) bool { return clipped(s, e, p) })
	slices.Reverse(all)
	return all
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

func shows(s *stage.Stage, it Item, local geom.Vec2) bool {
	sprite := it.Sprite
	if sprite.Image == "" || sprite.Color.A == 0 {
		return sprite.Color.A > 0
	}
	at := local.Sub(sprite.Bounds().Min)
	u := at.X / sprite.Size.V.X
	v := at.Y / sprite.Size.V.Y
	if sprite.FlipX {
		u = 1 - u
	}
	if sprite.FlipY {
		v = 1 - v
	}
	if size, err := s.Assets.ImageSize(sprite.Image); err == nil && it.Region != nil && it.Region.Size.X*it.Region.Size.Y > 0 {
		at := it.Region.Position.Add(it.Region.Size.Mul(geom.V(u, v)))
		u = at.X / float64(size.X)
		v = at.Y / float64(size.Y)
	}
	return s.Assets.Opaque(sprite.Image, u, v)
}

// Within returns the active entities that lie wholly inside an area of the world, in the order
// of drawing. Groups are left to their members.
func Within(s *stage.Stage, area geom.Rect) []ecs.Entity {
	var inside []ecs.Entity
	each(s.World, func(it Item, world geom.Affine) {
		var box geom.Rect
		if r, ok := ecs.Get[ui.Rect](s.World, it.Entity); ok {
			box = r.Bounds()
		} else if it.Sprite != nil {
			box = it.Sprite.Bounds()
		} else if it.Text != nil {
			box = textbox.Set(s.Assets, it.Text).Bounds
		} else if it.Map != nil {
			box = it.Map.Bounds()
		} else if area, ok := ecs.Get[shape.Shape](s.World, it.Entity); ok {
			box = area.Bounds()
		} else if !marked(s.World, it) {
			return
		}
		if world.Bounds(box).Union(area) == area {
			inside = append(inside, it.Entity)
		}
	})
	return inside
}

// Neighbours returns up to most boxes, in the world, that a dragged entity can line up with: its
// parent's rect, and those of its active siblings that touch an area.
func Neighbours(s *stage.Stage, e ecs.Entity, area geom.Rect, most int) []Shape {
	var shapes []Shape
	parent := hierarchy.Parent(s.World, e)
	if above := ownShape(s, parent); above.Form != Point && above.Form != Camera {
		shapes = append(shapes, above)
	}
	for _, sibling := range hierarchy.Children(s.World, parent) {
		if len(shapes) >= most {
			break
		}
		if sibling != e && s.World.IsActive(sibling) {
			if own := ownShape(s, sibling); own.Form != Point && own.Bounds().Overlaps(area) {
				shapes = append(shapes, own)
			}
		}
	}
	return shapes
}
