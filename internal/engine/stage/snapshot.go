package stage

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/scene"
)

// Snapshot is a running game, for a new build of it to go on with.
type Snapshot struct {
	World *store.Snapshot
	// Entities is indexed by the editor's handles.
	Entities []ecs.Entity
}

// Save takes a snapshot.
func (s *Stage) Save() *Snapshot {
	return &Snapshot{store.Save((*store.World)(s.World), s.Components.Known()), s.entities}
}

// Restore makes the world that of a snapshot. A field that is new has its registered default.
func (s *Stage) Restore(snapshot *Snapshot) {
	w := s.World
	for _, c := range s.Components.All() {
		store.Provide((*store.World)(w), store.Term(c.Writes))
	}
	store.Provide((*store.World)(w), store.Term(ecs.Writes[editorHandle]()))
	store.Restore((*store.World)(w), snapshot.World, s.Components.Known())
	hierarchy.SortChildren(w, 0, func(_, _ ecs.Entity) int { return 0 }) // has the outline worked out again
	s.entities = append([]ecs.Entity(nil), snapshot.Entities...)
	s.referrers = map[scene.Handle]Record{}
	s.next = nil
}
