package collision

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// characters is the system that moves them, one after another in the order of queries.
type characters struct {
	mover      mover
	teleported store.Set
}

func (*characters) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "diorama.Characters", Phase: schedule.Post, After: []string{"Tween"}, Before: []string{"Follow"},
		NoRollback: true, // it cannot fail
		Uses:       append(Access(), ecs.Writes[Character](), ecs.Writes[transform.Transform](), ecs.Receives[tempo.Teleported]()),
	}
}

func (s *characters) Run(c *schedule.Context) error {
	w := c.World
	x := indexOf(w)
	x.mu.Lock()
	defer x.mu.Unlock()
	if !x.needed(w) {
		return nil
	}
	view := openColumns(w)
	x.refresh(&view)
	s.noteTeleports(w, x)

	for batch := range w.Query(ecs.Writes[Character]()) {
		all := ecs.Write[Character](batch)
		for i := range all {
			e := batch.Entity(i)
			b := x.find(e)
			seconds := clock.Delta(c, e)
			switch {
			case b == nil || seconds == 0:
			case !isFinite(all[i].Velocity) || !isFinite(geom.V(all[i].Gravity, 0)):
				store.Warn((*store.World)(w), "the character %q waits, since its velocity or its gravity is not a number", hierarchy.Path(w, e))
			default:
				s.move(&view, x, b, &all[i], seconds)
			}
		}
	}
	return nil
}

func (s *characters) noteTeleports(w *ecs.World, x *index) {
	s.teleported.Clear()
	for _, event := range ecs.Events[tempo.Teleported](w) {
		if w.Alive(event.Entity) {
			s.teleported.Add(store.Entity(event.Entity))
		}
	}
	x.descent.Extend(tree.Of(w), &s.teleported)
	for slot := range s.teleported.All((*store.World)(w)) {
		x.bodies.At(slot).start.Set = false
	}
}

func (s *characters) move(view *columns, x *index, b *body, character *Character, seconds float64) {
	w := view.world
	m := &s.mover
	m.begin(w, x, b, character)
	if floor := x.find(character.Floor); floor != nil && s.rides(w, b, floor, character) {
		m.shove(floor.toWorld.Apply(character.foot).Sub(character.footInWorld), floor)
		m.ridden = floor
	}
	m.yield()
	m.escape()
	if character.Gravity == 0 {
		m.glide(character.Velocity.Scale(seconds))
	} else {
		m.fall(seconds)
	}
	m.feel()
	character.Drop = false

	b.start = opt.Of(b.toWorld.Origin) // where the game has put it is no part of its way
	if m.offset != (geom.Vec2{}) {
		transform.Shift(w, b.entity, m.offset)
		x.update(view, b.entity)
	}
	x.unsettled.Add(store.Entity(b.entity))
	if floor := x.find(character.Floor); floor != nil {
		toFloor, _ := floor.toWorld.Invert()
		character.foot = toFloor.Apply(b.box.At(geom.V(0.5, 0.5-float64(m.up.Y/2))))
		character.footInWorld = floor.toWorld.Apply(character.foot)
	}
}

// rides reports whether a character is to go along with its floor, which one that lies below that does anyway.
func (s *characters) rides(w *ecs.World, b, floor *body, character *Character) bool {
	jumped := s.teleported.Has(store.Entity(b.entity)) || s.teleported.Has(store.Entity(floor.entity))
	return character.Gravity != 0 && !jumped && !hierarchy.Contains(w, floor.entity, b.entity)
}
