package ecs

// Part is something that is done to an entity as it comes into the world.
type Part func(*World, Entity)

// Component returns the part that gives an entity a component, in place of any that it has.
func Component[T any](component T) Part {
	return func(w *World, e Entity) { Add(w, e, component) }
}

// Change returns the part that changes a component which the entity has already, such as its
// transform or one from its prefab. It does nothing if there is none.
func Change[T any](change func(*T)) Part {
	return func(w *World, e Entity) {
		if component := Mut[T](w, e); component != nil {
			change(component)
		}
	}
}

// SpawnWith is [World.Spawn] for an entity that no system sees without its parts.
func SpawnWith(w *World, parts ...Part) Entity {
	e := w.Spawn()
	w.Defer(func(w *World) {
		for _, part := range parts {
			part(w, e)
		}
	})
	return e
}
