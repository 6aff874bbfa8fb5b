package stage

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/persist"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// SavesSystem names the failures of writing a saved game, which happens between ticks.
const SavesSystem = "diorama.Saves"

// readSave returns a saved game that this version of the project can go on with.
func (s *Stage) readSave(slot string) (*savefile.Game, error) {
	name, err := savefile.GameFile(slot)
	if err != nil {
		return nil, err
	}
	saved, err := savefile.Read[savefile.Game](s.Storage, name)
	switch {
	case err != nil:
		return nil, err
	case saved.Scene == "":
		return nil, fmt.Errorf("%s %w (it names no scene); it is left as it is until it is mended or deleted", s.Storage.Place(name), savefile.ErrDamaged)
	case saved.Version > s.Project.SaveVersion:
		return nil, fmt.Errorf("%s is from a later version of the game; play it with that", s.Storage.Place(name))
	}
	return &saved, nil
}

// WriteSave has the game saved when the tick ends, after any switch of scene. w may be a system's view.
func (s *Stage) WriteSave(w *ecs.World, slot string) error {
	if _, err := s.readSave(slot); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	name, _ := savefile.GameFile(slot)
	s.store(w, func() error {
		data, err := savefile.Encode(s.savedGame())
		if err != nil {
			return err
		}
		return s.Storage.Write(name, data)
	})
	return nil
}

// RemoveSave has a saved game deleted when the tick ends. w may be a system's view.
func (s *Stage) RemoveSave(w *ecs.World, slot string) error {
	name, err := savefile.GameFile(slot)
	if err == nil {
		s.store(w, func() error { return s.Storage.Remove(name) })
	}
	return err
}

// store has the storage changed when the tick ends, or at once between ticks.
func (s *Stage) store(w *ecs.World, change func() error) {
	w.Defer(func(*ecs.World) {
		s.toStore = append(s.toStore, change)
		if !s.ticking {
			s.storeErr = errors.Join(s.storeErr, s.flushStorage())
		}
	})
}

func (s *Stage) flushStorage() (err error) {
	for _, change := range s.toStore {
		err = errors.Join(err, change())
	}
	s.toStore = nil
	return err
}

// endStoring does the tick's writes, and returns what has failed since the last call.
func (s *Stage) endStoring() []*schedule.Failure {
	err := errors.Join(s.storeErr, s.flushStorage())
	s.storeErr = nil
	if err == nil {
		return nil
	}
	return []*schedule.Failure{{System: SavesSystem, Tick: store.Ticks((*store.World)(s.World)), Err: err}}
}

func (s *Stage) savedGame() savefile.Game {
	w := s.World
	p := ecs.Resource[progress](w)
	saved := savefile.Game{
		Format: savefile.Format, Version: s.Project.SaveVersion, Scene: Current(w),
		Scenes: s.remembered(), Resources: map[string]json.RawMessage{},
	}
	maps.Copy(saved.Resources, p.foreign)
	for _, r := range s.SavedResources {
		saved.Resources[r.Name] = r.Value(w, s.Encoding()).JSON()
	}
	for _, e := range s.keptEntities() {
		state := s.stateOf(e)
		if i := slices.IndexFunc(p.marks, func(m mark) bool { return m.entity == e }); i >= 0 {
			state = s.changesOf(p.marks[i])
		}
		placed, _ := ecs.Get[transform.Transform](w, e)
		keep, _ := ecs.Get[persist.Keep](w, e)
		fields := scene.MapOf(state.Get("transform").All()).With("position", vector(placed.Position))
		saved.Kept = append(saved.Kept, savefile.Kept{Scene: keep.Scene, Name: hierarchy.Name(w, e), State: state.With("transform", fields).JSON()})
	}
	return saved
}

// LoadSave has the stage go on with a saved game when the tick ends. w may be a system's view.
func (s *Stage) LoadSave(w *ecs.World, slot string) error {
	saved, err := s.readSave(slot)
	if err != nil {
		return err
	}
	d, err := s.Scene(saved.Scene)
	if err != nil {
		return fmt.Errorf("the game %q was saved in a scene that cannot be loaded: %w", slot, err)
	}
	w.Defer(func(*ecs.World) { s.next = journey{scene: d, saved: saved} })
	return nil
}

// LoadedVersion returns the version of the saved game that is being played, or else the project's.
func (s *Stage) LoadedVersion(w *ecs.World) int {
	return ecs.Resource[progress](w).version.Or(s.Project.SaveVersion)
}

// beginRestoring takes on a saved game's progress, and fetches its kept entities from their scenes.
func (s *Stage) beginRestoring(saved *savefile.Game) {
	w := s.World
	s.ResetProgress(w)
	p := ecs.MutResource[progress](w)
	p.scenes = saved.Scenes
	p.foreign = saved.Resources
	p.version = opt.Of(saved.Version)

	var visited []string
	for _, kept := range saved.Kept {
		if kept.Scene == "" || slices.Contains(visited, kept.Scene) {
			continue
		}
		visited = append(visited, kept.Scene)
		d, err := s.Scene(kept.Scene)
		if err != nil {
			store.Warn((*store.World)(w), "the saved game goes on without %q: %v", kept.Name, err)
			continue
		}
		s.replaceScene(d)
		s.recall()
		for _, e := range s.keptEntities() {
			if !slices.ContainsFunc(saved.Kept, func(k savefile.Kept) bool { return k.Name == hierarchy.Name(w, e) }) {
				w.Despawn(e)
			}
		}
	}
}

// endRestoring gives the kept entities and the resources their values, once their references can be resolved.
func (s *Stage) endRestoring(saved *savefile.Game) {
	left := s.keptEntities()
	for _, kept := range saved.Kept {
		if i := slices.IndexFunc(left, func(e ecs.Entity) bool { return hierarchy.Name(s.World, e) == kept.Name }); i >= 0 {
			s.restoreEntity(left[i], kept.State)
			left = slices.Delete(left, i, i+1)
		}
	}
	for _, r := range s.SavedResources {
		s.warnOfLost(r.Restore(s.World, valueOf(saved.Resources[r.Name]), s.Resolve))
	}
	s.noteArrival()
}
