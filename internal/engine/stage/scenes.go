package stage

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/persist"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// stageInfo is the resource through which a system reaches its stage.
type stageInfo struct {
	store.Structural
	stage *Stage
	scene string
}

// Of returns the stage that w belongs to, or nil unless that is open.
func Of(w *ecs.World) *Stage { return ecs.Resource[stageInfo](w).stage }

// Current returns the name of the scene that w holds.
func Current(w *ecs.World) string { return ecs.Resource[stageInfo](w).scene }

// Draft is a scene as the editor has it, which takes the place of its file.
type Draft struct {
	Name string
	// Data has no instances, so that the game shows what the editor has made of them.
	Data []byte
	// Handles are the editor's handles, in the order of the file. Only the scene that it shows has any.
	Handles []scene.Handle
}

// sceneCache holds the scenes that a game asks for. Systems reach it from several goroutines.
type sceneCache struct {
	sync.Mutex
	drafts map[string]Draft
	// added holds the scenes that have been added to the world, which often happens again.
	added   map[string]*scene.Document
	prefabs *scene.Prefabs
	// warnings wait for the end of the tick.
	warnings scene.Findings
}

// SetDrafts makes the stage use drafts in place of the files of their names.
func (s *Stage) SetDrafts(drafts []Draft) {
	s.scenes.drafts = map[string]Draft{}
	for _, draft := range drafts {
		s.scenes.drafts[draft.Name] = draft
	}
	s.forgetScenes()
}

func (s *Stage) forgetScenes() {
	s.scenes.prefabs = scene.NewPrefabs(s.Components.Schema(), s.file)
	s.scenes.added = map[string]*scene.Document{}
}

func (s *Stage) file(name string) ([]byte, error) {
	if draft, ok := s.scenes.drafts[name]; ok {
		return draft.Data, nil
	}
	return scene.ReadFile(s.Assets.FS, name)
}

// Scene reads and checks a scene of the project. The error is of type [scene.Findings] if the
// file has more than warnings.
func (s *Stage) Scene(name string) (d *scene.Document, err error) {
	name = path.Clean(name)
	s.scenes.Lock()
	defer s.scenes.Unlock()
	if d := s.scenes.added[name]; d != nil {
		return d, nil
	}
	data, err := s.file(name)
	if err != nil {
		return nil, err
	}
	d, warnings, err := s.Read(name, data)
	s.scenes.warnings = append(s.scenes.warnings, warnings...)
	return d, err
}

// Warnings returns the warnings of the scenes that have been read since the last call.
func (s *Stage) Warnings() scene.Findings {
	warnings := s.scenes.warnings
	s.scenes.warnings = nil
	return warnings
}

// Switch has the stage Enter a scene when the tick ends. w may be a system's view.
func (s *Stage) Switch(w *ecs.World, name string) error {
	d, err := s.Scene(name)
	if err == nil {
		w.Defer(func(*ecs.World) { s.next = journey{scene: d} })
	}
	return err
}

// journey is where the game goes when the tick ends. The zero value stays.
type journey struct {
	scene *scene.Document
	door  string
	// saved, if set, is the game to go on with.
	saved *savefile.Game
}

// Enter replaces the world's entities by those of a scene that a game has asked for, works out
// their computed values, and calls OnEnter.
func (s *Stage) Enter(d *scene.Document) []*schedule.Failure { return s.travel(journey{scene: d}) }

// IsEntering reports whether the stage is on its way into a scene.
func (s *Stage) IsEntering() bool { return s.entering }

func (s *Stage) travel(to journey) []*schedule.Failure {
	s.entering = true
	defer func() { s.entering = false }()
	s.cancelFade()
	if to.saved != nil {
		s.beginRestoring(to.saved)
	}
	s.entered++
	failures := s.replaceScene(to.scene)
	if s.OnReplace != nil {
		s.OnReplace()
	}
	changed := s.recall()
	if to.saved != nil {
		s.endRestoring(to.saved)
	}
	if to.door != "" {
		s.placePlayers(to.door)
	}
	changed = s.animators.Begin(s.World) || changed
	behaviour.BeginTyping(s.World)
	if changed || to.saved != nil || to.door != "" {
		failures = s.Schedule.RunEditing()
	}
	store.Reclaim((*store.World)(s.World))
	if s.OnEnter != nil {
		s.OnEnter()
	}
	s.freeUnused()
	return failures
}

// replaceScene leaves only the entities that are kept.
func (s *Stage) replaceScene(d *scene.Document) []*schedule.Failure {
	s.remember()
	clock.SetPaused(s.World, false)
	kept := s.liftKept(d.File())
	if handles := s.scenes.drafts[d.File()].Handles; handles != nil && len(kept) == 0 {
		s.Load(d, handles)
	} else {
		s.clear(d, kept)
		s.instantiate(d, 0, kept)
	}
	for _, e := range kept {
		behaviour.CatchUp(s.World, e)
	}
	return s.Schedule.RunEditing()
}

// Spawn is Add for a prefab, which it puts at a position under a parent.
func (s *Stage) Spawn(w *ecs.World, prefab string, parent ecs.Entity, at geom.Vec2) (ecs.Entity, error) {
	e, err := s.Add(w, prefab)
	w.Defer(func(w *ecs.World) {
		if !w.Alive(e) {
			return
		}
		_ = hierarchy.SetParent(w, e, parent) // it is new, so parent is not inside it
		if r := ecs.Mut[ui.Rect](w, e); r != nil {
			r.Offset = at
		}
		ecs.Mut[transform.Transform](w, e).Position = at
	})
	return e, err
}

// Add loads a scene into the world, and returns the entity that is or holds its top ones. w may
// be a system's view.
func (s *Stage) Add(w *ecs.World, name string) (ecs.Entity, error) {
	d, err := s.Scene(name)
	if err != nil {
		return 0, err
	}
	s.scenes.Lock()
	s.scenes.added[d.File()] = d
	s.scenes.Unlock()
	top := w.Spawn()
	w.Defer(func(w *ecs.World) {
		if w.Alive(top) {
			hierarchy.SetName(w, top, strings.TrimSuffix(path.Base(d.File()), assets.SceneSuffix))
			s.instantiate(d, top, nil)
		}
	})
	return top, nil
}

// instantiate spawns the entities of d, which has just been read, under top. A lone one becomes top.
// Entities that have been kept take the places of their doubles.
func (s *Stage) instantiate(d *scene.Document, top ecs.Entity, kept []ecs.Entity) {
	w := s.World
	entities := []ecs.Entity{top}
	ids := map[string]ecs.Entity{}
	lone := top != 0 && len(d.Children(scene.Root)) == 1
	doubles := s.doublesOf(d, kept)
	for h := range d.All() {
		entities = append(entities, make([]ecs.Entity, max(int(h)+1-len(entities), 0))...)
		if old, replaced := doubles[h]; replaced {
			s.takePlace(old, d, h, entities[d.Parent(h)], slices.Contains(kept, old))
			ids[d.ID(h)] = old
			continue
		}
		e := top
		parent := ecs.Entity(0)
		if !lone || d.Parent(h) != scene.Root {
			e = w.Spawn()
			parent = entities[d.Parent(h)]
		}
		entities[h] = e
		if parent != 0 {
			_ = hierarchy.SetParent(w, e, parent) // a new entity holds no other
		}
		id := d.ID(h)
		if id != "" {
			ids[id] = e
			if s.Resolve(id) != 0 {
				id = ""
			}
		}
		s.identify(e, d.Name(h), id, d.ActiveSelf(h))
		// Propagation comes only with the next tick, and a frame is drawn before that.
		store.SetActive((*store.World)(w), store.Entity(e), d.ActiveSelf(h) && (parent == 0 || w.IsActive(parent)))
	}
	resolve := func(id string) ecs.Entity {
		if e, ok := ids[id]; ok && id != "" {
			return e
		}
		return s.Resolve(id)
	}
	for h := range d.All() {
		if entities[h] != 0 {
			s.addComponents(entities[h], d.Written(h), resolve)
		}
		if ecs.Has[persist.Keep](w, entities[h]) {
			ecs.Mut[persist.Keep](w, entities[h]).Scene = d.File()
		}
	}
	for _, e := range kept {
		if hierarchy.Parent(w, e) == 0 && !slices.Contains(slices.Collect(maps.Values(doubles)), e) {
			_ = hierarchy.SetParent(w, e, 0) // in front of the new scene
		}
	}
}
