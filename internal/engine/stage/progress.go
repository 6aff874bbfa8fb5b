package stage

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/persist"
	"github.com/diorama-editor/diorama/scene"
)

// progress is the resource that holds what a game remembers beyond its scene. Its maps and slices
// are replaced, never changed.
type progress struct {
	store.Structural
	// scenes is as a saved game has it. The present scene's entry is as of when that was entered.
	scenes map[string]map[string]json.RawMessage
	// marks holds the saved entities of the world, once recalled says so.
	marks    []mark
	recalled bool
	// foreign holds the resources of a loaded game that this build does not know.
	foreign map[string]json.RawMessage
	// version is that of the loaded game.
	version opt.Value[int]
	// settledAt is the last tick in which the players count as having just arrived.
	settledAt uint64
}

// mark is a saved entity, with its state as its scene has it.
type mark struct {
	entity, keeper ecs.Entity
	scene, id      string
	authored       string
}

const keyActive = "active"

// Encoding names an entity by its id.
func (s *Stage) Encoding() bind.Encoding {
	return bind.Encoding{Name: func(e ecs.Entity) string { return hierarchy.ID(s.World, e) }}
}

// stateOf returns what may be remembered of an entity. A listed component that it lacks is false.
func (s *Stage) stateOf(e ecs.Entity) scene.Value {
	state := scene.Map().With(keyActive, scene.Bool(hierarchy.ActiveSelf(s.World, e)))
	saved, _ := ecs.Get[persist.Saved](s.World, e)
	for _, name := range saved.Components {
		if c := s.Components.Component(name); c != nil && c.Has(s.World, e) {
			state = state.With(c.Name, c.Value(s.World, e, s.Encoding()))
		} else if c != nil {
			state = state.With(c.Name, scene.Bool(false))
		}
	}
	return state
}

// changesOf returns the switch and the fields in which an entity differs from its scene. So what a
// designer changes later reaches a saved game too.
func (s *Stage) changesOf(m mark) scene.Value {
	authored, _ := scene.ParseValue(m.authored) // recall has written it
	changes := scene.Map()
	for name, now := range s.stateOf(m.entity).All() {
		before := authored.Get(name)
		if now.Equal(before) {
			continue
		}
		if _, isSwitch := now.Bool(); !isSwitch {
			now = differingFields(now, before)
		}
		changes = changes.With(name, now)
	}
	return changes
}

func differingFields(now, before scene.Value) scene.Value {
	fields := scene.Map()
	for key, value := range now.All() {
		if !value.Equal(before.Get(key)) {
			fields = fields.With(key, value)
		}
	}
	return fields
}

// remembered returns progress.scenes as of now.
func (s *Stage) remembered() map[string]map[string]json.RawMessage {
	p := ecs.Resource[progress](s.World)
	scenes := map[string]map[string]json.RawMessage{}
	for name, states := range p.scenes {
		scenes[name] = maps.Clone(states)
	}
	for _, m := range p.marks {
		if scenes[m.scene] == nil {
			scenes[m.scene] = map[string]json.RawMessage{}
		}
		states := scenes[m.scene]
		delete(states, m.id)
		switch {
		case m.keeper == m.entity, m.keeper != 0 && !s.World.Alive(m.keeper): // its scene makes a kept entity anew
		case !s.World.Alive(m.entity):
			states[m.id] = json.RawMessage("null")
		default:
			if changes := s.changesOf(m); !changes.Equal(scene.Map()) {
				states[m.id] = changes.JSON()
			}
		}
	}
	return scenes
}

// remember notes what has become of the saved entities, before their scene is left.
func (s *Stage) remember() {
	if p := ecs.MutResource[progress](s.World); len(p.marks) > 0 && p.recalled {
		p.scenes = s.remembered()
	}
}

// recall marks the saved entities of a scene that has just been entered, and makes them what they
// were when it was left. It reports whether that has changed any.
func (s *Stage) recall() (changed bool) {
	w := s.World
	p := ecs.MutResource[progress](w)
	p.recalled = true
	p.marks = slices.DeleteFunc(slices.Clone(p.marks), func(m mark) bool { return !w.Alive(m.keeper) })
	carried := len(p.marks)
	for _, e := range s.keptEntities() {
		keep := ecs.Mut[persist.Keep](w, e)
		keep.Scene = cmp.Or(keep.Scene, Current(w))
	}
	for b := range w.Query(ecs.With[persist.Saved](), ecs.IncludeInactive()) {
		for i := range b.Len() {
			m := mark{entity: b.Entity(i), keeper: s.keeperOf(b.Entity(i)), scene: Current(w), id: hierarchy.ID(w, b.Entity(i))}
			known := slices.ContainsFunc(p.marks[:carried], func(old mark) bool { return old.entity == m.entity })
			if !known && (m.id != "" || m.keeper == m.entity) {
				m.authored = s.stateOf(m.entity).String()
				p.marks = append(p.marks, m)
			}
		}
	}
	for _, m := range p.marks[carried:] {
		if state, found := p.scenes[m.scene][m.id]; found && m.keeper != m.entity {
			s.restoreEntity(m.entity, state)
			changed = true
		}
	}
	return changed
}

// valueOf reads JSON that has been checked. On one line, it is YAML too.
func valueOf(data json.RawMessage) scene.Value {
	var line bytes.Buffer
	_ = json.Compact(&line, data)
	v, _ := scene.ParseValue(line.String())
	return v
}

func (s *Stage) restoreEntity(e ecs.Entity, data json.RawMessage) {
	w := s.World
	if string(data) == "null" {
		w.Despawn(e)
	}
	if !w.Alive(e) {
		return
	}
	for name, value := range valueOf(data).All() {
		on, isSwitch := value.Bool()
		switch c := s.Components.Component(name); {
		case name == keyActive:
			hierarchy.SetActive(w, e, on)
		case c == nil, isSwitch && c.Always:
		case isSwitch:
			c.Remove(w, e)
		default:
			s.warnOfLost(c.Restore(w, e, value, s.Resolve))
		}
	}
	s.fillTilesets(e)
	behaviour.CatchUp(w, e)
}

func (s *Stage) warnOfLost(paths []string) {
	for _, path := range paths {
		store.Warn((*store.World)(s.World), "the saved value of %s no longer fits that field, which keeps what the scene or the code gives it", path)
	}
}

// ResetProgress forgets all that a saved game would hold. The present scene stays as it is, but
// nothing of it is kept or remembered. w may be a system's view.
func (s *Stage) ResetProgress(w *ecs.World) {
	w.Defer(func(w *ecs.World) {
		*ecs.MutResource[progress](w) = progress{recalled: true}
		for kept := s.keptEntities(); len(kept) > 0; kept = s.keptEntities() {
			for _, e := range kept {
				ecs.Remove[persist.Keep](w, e)
			}
		}
		for _, r := range s.SavedResources {
			r.Restore(w, scene.Value{}, s.Resolve)
		}
	})
}
