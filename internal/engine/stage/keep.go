package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/format/entitypath"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/persist"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// keptEntities returns the entities that have a Keep and lie below no other that has.
func (s *Stage) keptEntities() (kept []ecs.Entity) {
	w := s.World
	for b := range w.Query(ecs.With[persist.Keep](), ecs.IncludeInactive()) {
		for i := range b.Len() {
			if e := b.Entity(i); s.keeperOf(e) == e {
				kept = append(kept, e)
			}
		}
	}
	slices.SortFunc(kept, func(a, b ecs.Entity) int { return hierarchy.Compare(w, a, b) })
	return kept
}

// keeperOf returns the outermost entity with a Keep that is e or holds it, or zero.
func (s *Stage) keeperOf(e ecs.Entity) (keeper ecs.Entity) {
	for ; e != 0; e = hierarchy.Parent(s.World, e) {
		if ecs.Has[persist.Keep](s.World, e) {
			keeper = e
		}
	}
	return keeper
}

// liftKept moves the entities that come along to a scene to the top of the hierarchy, and returns them.
func (s *Stage) liftKept(next string) []ecs.Entity {
	w := s.World
	kept := slices.DeleteFunc(s.keptEntities(), func(e ecs.Entity) bool {
		keep, _ := ecs.Get[persist.Keep](w, e)
		return slices.Contains(keep.Until, next)
	})
	for _, e := range kept {
		position := transform.Position(w, e)
		_ = hierarchy.SetParent(w, e, 0) // the top is inside nothing
		transform.Teleport(w, e, position)
	}
	return kept
}

// doublesOf returns the entities of d that kept ones replace, and their descendants. Each comes with
// what takes its place: for a descendant, the one at the same path, or zero.
func (s *Stage) doublesOf(d *scene.Document, kept []ecs.Entity) map[scene.Handle]ecs.Entity {
	if len(kept) == 0 {
		return nil
	}
	doubles := map[scene.Handle]ecs.Entity{}
	left := slices.Clone(kept)
	for h := range d.All() {
		if parent, inside := doubles[d.Parent(h)]; inside {
			doubles[h] = 0
			if parent != 0 {
				doubles[h] = hierarchy.FindIn(s.World, parent, entitypath.Escape(d.Name(h)))
			}
			continue
		}
		i := slices.IndexFunc(left, func(e ecs.Entity) bool { return hierarchy.Name(s.World, e) == d.Name(h) })
		if i >= 0 && writes(d, h, "keep") {
			doubles[h] = left[i]
			left = slices.Delete(left, i, i+1)
		}
	}
	return doubles
}

func writes(d *scene.Document, h scene.Handle, component string) bool {
	for name := range d.Written(h) {
		if name == component {
			return true
		}
	}
	return false
}

// takePlace gives a kept entity, or one below it, the id of its double. The kept one also gets its parent and position.
func (s *Stage) takePlace(e ecs.Entity, d *scene.Document, h scene.Handle, parent ecs.Entity, isTop bool) {
	if id := d.ID(h); id != "" {
		hierarchy.SetID(s.World, e, strings.Clone(id))
	}
	if isTop {
		x, y, _ := d.Value(h, scene.Path{"transform", "position"}).Vector()
		_ = hierarchy.SetParent(s.World, e, parent) // that is new, so it is not inside e
		ecs.Mut[transform.Transform](s.World, e).Position = geom.V(x, y)
		tempo.NoteTeleport(s.World, e)
	}
}

// Arrive is Switch with the players at a door of the new scene, unless that is "". With no scene, they go to a door of this one.
func (s *Stage) Arrive(w *ecs.World, name, door string) error {
	if name == "" {
		w.Defer(func(*ecs.World) { s.placePlayers(door) })
		return nil
	}
	d, err := s.destination(name, door)
	if err == nil {
		w.Defer(func(*ecs.World) { s.next = journey{scene: d, door: door} })
	}
	return err
}

func (s *Stage) destination(name, door string) (*scene.Document, error) {
	d, err := s.Scene(name)
	if err != nil {
		return nil, err
	}
	if doors := Doors(d); door != "" && !slices.Contains(doors, door) {
		return nil, fmt.Errorf("%s has no door %q%s", d.File(), door, nearest.Hint(door, doors, "; add an entity with the component door"))
	}
	return d, nil
}

// Doors returns the names of a scene's doors.
func Doors(d *scene.Document) (names []string) {
	for h := range d.All() {
		if writes(d, h, "door") {
			names = append(names, cmp.Or(d.Value(h, scene.Path{"door", "name"}).Text(), d.Name(h)))
		}
	}
	return names
}

func (s *Stage) findDoor(name string) ecs.Entity {
	for b := range s.World.Query(ecs.Reads[persist.Door](), ecs.IncludeInactive()) {
		for i, door := range ecs.Read[persist.Door](b) {
			if cmp.Or(door.Name, hierarchy.Name(s.World, b.Entity(i))) == name {
				return b.Entity(i)
			}
		}
	}
	return 0
}

// placePlayers puts the entities that have a controller, and the kept characters, at a door.
func (s *Stage) placePlayers(name string) {
	w := s.World
	door := s.findDoor(name)
	if door == 0 {
		store.Warn((*store.World)(w), "%s has no door %q; add an entity with the component door", Current(w), name)
		return
	}
	characters := slices.DeleteFunc(s.keptEntities(), func(e ecs.Entity) bool { return !ecs.Has[collision.Character](w, e) })
	for _, e := range behaviour.AppendPlayers(characters, w) {
		transform.Teleport(w, e, transform.Position(w, door))
		if character := ecs.Mut[collision.Character](w, e); character != nil {
			character.Velocity = geom.Vec2{}
		}
		behaviour.CatchUp(w, e)
	}
	s.noteArrival()
}

// noteArrival has the doors that the players stand in leave them alone.
func (s *Stage) noteArrival() {
	ecs.MutResource[progress](s.World).settledAt = store.Ticks((*store.World)(s.World)) + 2 // sensors look, then triggers hear
}

// JustArrived implements [reaction.Stage].
func (*Stage) JustArrived(w *ecs.World) bool {
	return store.Ticks((*store.World)(w)) <= ecs.Resource[progress](w).settledAt
}
