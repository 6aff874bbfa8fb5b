package stage

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// editorHandle is the component that ties an entity to the editor's handle for it.
type editorHandle struct{ handle scene.Handle }

// IsIncidental implements [store.Incidental].
func (editorHandle) IsIncidental() {}

// handleTable finds entities by the editor's handles. No handle is given out twice, yet the table
// takes room only for the loaded document and the entities that are alive.
type handleTable struct {
	// loaded is indexed by the handles of the document.
	loaded []ecs.Entity
	// spawned holds the entities that the game has made and the editor has been told of.
	spawned map[scene.Handle]ecs.Entity
	// next is above every handle that has been in spawned.
	next scene.Handle
	// former has the handles that spawned entities had when the game was rewound, for when they come again.
	former map[ecs.Entity]scene.Handle
}

func (s *Stage) installHandles() {
	s.handles.spawned = map[scene.Handle]ecs.Entity{}
	handles := store.Open[editorHandle]((*store.World)(s.World), false)
	store.OnDespawn((*store.World)(s.World), func(_ *store.World, e store.Entity) {
		if h := handles.Get(e); h != nil {
			delete(s.handles.spawned, h.handle)
		}
	})
}

// Entity returns the entity that stands for a handle, or zero.
func (s *Stage) Entity(h scene.Handle) ecs.Entity {
	if loaded := s.handles.loaded; h > 0 && int(h) < len(loaded) && s.World.Alive(loaded[h]) {
		return loaded[h]
	}
	return s.handles.spawned[h]
}

// Handle is the inverse of Entity. An entity that the game spawned gets a new handle.
func (s *Stage) Handle(e ecs.Entity) scene.Handle {
	if !s.World.Alive(e) {
		return scene.Root
	}
	if known, ok := ecs.Get[editorHandle](s.World, e); ok {
		return known.handle
	}
	h, comesAgain := s.handles.former[e]
	if !comesAgain {
		h = s.NextHandle()
		s.handles.next = h + 1
	}
	s.handles.spawned[h] = e
	ecs.Add(s.World, e, editorHandle{h})
	return h
}

// NextHandle returns a handle above all that have been in use.
func (s *Stage) NextHandle() scene.Handle {
	return max(scene.Handle(len(s.handles.loaded)), s.handles.next, 1)
}

// bindHandle makes e the entity of one of the document's handles.
func (s *Stage) bindHandle(h scene.Handle, e ecs.Entity) {
	t := &s.handles
	if int(h) >= len(t.loaded) {
		t.loaded = append(t.loaded, make([]ecs.Entity, int(h)+1-len(t.loaded))...)
	}
	t.loaded[h] = e
	ecs.Add(s.World, e, editorHandle{h})
}

// restoreHandles makes the table that of a snapshot, whose world has been restored.
func (s *Stage) restoreHandles(snapshot *Snapshot) {
	s.handles = handleTable{
		loaded:  append([]ecs.Entity(nil), snapshot.Entities...),
		spawned: map[scene.Handle]ecs.Entity{},
		next:    snapshot.NextHandle,
	}
	s.findSpawned()
}

// maxFormer is the number of former handles from which those of dead entities are forgotten.
const maxFormer = 1 << 16

// rewindHandles has restore take the world to another time. An entity of both times keeps its handle.
func (s *Stage) rewindHandles(loaded []ecs.Entity, restore func()) {
	t := &s.handles
	if t.former == nil || len(t.former) > maxFormer {
		t.former = map[ecs.Entity]scene.Handle{}
	}
	for h, e := range t.spawned {
		t.former[e] = h
	}
	restore()
	t.loaded = append(t.loaded[:0], loaded...)
	clear(t.spawned)
	handles := store.Open[editorHandle]((*store.World)(s.World), false)
	for e, h := range t.former {
		if own := handles.Get(store.Entity(e)); s.World.Alive(e) && (own == nil || own.handle != h && int(own.handle) >= len(loaded)) {
			ecs.Add(s.World, e, editorHandle{h})
		}
	}
	s.findSpawned()
}

func (s *Stage) findSpawned() {
	for b := range s.World.Query(ecs.Reads[editorHandle](), ecs.IncludeInactive()) {
		for i, h := range ecs.Read[editorHandle](b) {
			if s.Entity(h.handle) == 0 {
				s.handles.spawned[h.handle] = b.Entity(i)
			}
		}
	}
}
