package ecs

import (
	"fmt"

	"github.com/diorama-editor/diorama/internal/engine/store"
)

// Entity is a handle. It carries a generation, so one that outlives its entity never names
// another. The zero Entity is none.
//
// As a field of a registered component, it is saved as the id of the entity that it names.
type Entity store.Entity

// String returns the slot and generation, such as "12v1".
func (e Entity) String() string { return fmt.Sprintf("%dv%d", uint32(e), (e>>32+1)/2) }

// Active and Inactive are tags, of which every entity carries exactly one. They are computed:
// to change them, use package hierarchy.
type (
	Active   = store.Active
	Inactive = store.Inactive
)

// World holds entities, resources and events. It is not safe for concurrent use, except as
// a schedule arranges it.
type World store.World

// NewWorld returns an empty world.
func NewWorld() *World { return (*World)(store.NewWorld()) }

func (w *World) inner() *store.World { return (*store.World)(w) }

// Spawn returns a new, active entity. In a system, which must declare [Spawns], the handle is
// final at once, but the entity is alive only when structural changes are applied.
func (w *World) Spawn() Entity { return Entity(store.Spawn(w.inner())) }

// Despawn removes e with its descendants. A stale handle is ignored.
func (w *World) Despawn(e Entity) { store.Despawn(w.inner(), store.Entity(e)) }

// Alive reports whether e is in the world.
func (w *World) Alive(e Entity) bool { return store.Alive(w.inner(), store.Entity(e)) }

// IsActive reports whether e is alive and carries the [Active] tag.
func (w *World) IsActive(e Entity) bool { return store.IsActive(w.inner(), store.Entity(e)) }

// Defer runs f with the whole world: at once outside a system, and otherwise in turn with the
// system's structural changes. If f panics, the system is reported as failed, but what has
// been applied by then stays.
func (w *World) Defer(f func(*World)) {
	store.Defer(w.inner(), func(w *store.World) { f((*World)(w)) })
}

// Get returns a copy of e's component, and whether it has one.
func Get[T any](w *World, e Entity) (component T, ok bool) {
	if p := store.Lookup[T](w.inner(), store.Entity(e), false); p != nil {
		return *p, true
	}
	return component, false
}

// Mut returns e's component for changing, or nil if it has none. The component counts as
// changed. Do not keep the pointer beyond the current system, or the next tick.
func Mut[T any](w *World, e Entity) *T { return store.Lookup[T](w.inner(), store.Entity(e), true) }

// Has reports whether e has a T. A system need not declare T for this.
func Has[T any](w *World, e Entity) bool { return store.Has[T](w.inner(), store.Entity(e)) }

// Add gives e a component, or replaces the one it has. A stale handle is ignored.
func Add[T any](w *World, e Entity, component T) {
	mustBeOrdinary[T]("Add")
	store.Add(w.inner(), store.Entity(e), component)
}

// Remove takes a component from e, if it has one.
func Remove[T any](w *World, e Entity) {
	mustBeOrdinary[T]("Remove")
	store.Remove[T](w.inner(), store.Entity(e))
}

func mustBeOrdinary[T any](call string) {
	if store.IsStructural[T]() {
		panic(fmt.Sprintf("ecs: %s cannot change %s; use package hierarchy", call, store.ComponentTerm[T](store.Read).Name()))
	}
}

// Resource returns the world's one T for reading. It starts as the zero value. The caller must
// not change it: the editor's play mode reports a system that does so without [WritesResource].
func Resource[T any](w *World) *T { return store.Resource[T](w.inner(), false) }

// MutResource returns the world's one T for changing.
func MutResource[T any](w *World) *T { return store.Resource[T](w.inner(), true) }

// Send passes an event to the systems that receive its type. Those that run later get it in
// this tick, and the others in the next; after that it is dropped.
func Send[T any](w *World, event T) { store.SendEvent(w.inner(), event) }

// Events returns, in a system, the events that it has not yet received. Outside, it returns
// those of the latest tick. The slice is valid until the system or the next tick ends.
func Events[T any](w *World) []T { return store.Events[T](w.inner()) }
