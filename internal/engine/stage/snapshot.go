package stage

import (
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// Snapshot is a running game, for a new build of it to go on with.
type Snapshot struct {
	World *store.Snapshot
	// Entities is indexed by the editor's handles for the document.
	Entities []ecs.Entity
	// NextHandle is above those of the entities that the game has spawned too.
	NextHandle scene.Handle
}

// Save takes a snapshot.
func (s *Stage) Save() *Snapshot {
	return &Snapshot{World: store.Save((*store.World)(s.World), s.Components.Known()), Entities: s.handles.loaded, NextHandle: s.NextHandle()}
}

// Restore makes the world that of a snapshot. A field that is new has its registered default. It
// returns the names of the components and resources that are lost, since this build has not
// registered, declared or used their types.
func (s *Stage) Restore(snapshot *Snapshot) (lost []string) {
	w := (*store.World)(s.World)
	for _, c := range s.Components.All() {
		store.Provide(w, store.Term(c.Writes))
	}
	store.Provide(w, store.Term(ecs.With[authoredHeight]()))
	store.Provide(w, store.Term(ecs.With[theming.Use]()))
	for _, name := range store.Restore(w, snapshot.World, s.Components.Known()) {
		lost = append(lost, name[strings.Index(name, " ")+1:]) // without the path of its package
	}
	s.restoreHandles(snapshot)
	s.referrers = map[scene.Handle]Record{}
	s.next = journey{}
	s.theme, s.ThemeFindings = s.readTheme(ecs.Resource[themeChoice](s.World).file) // the entities have its values already
	return lost
}
