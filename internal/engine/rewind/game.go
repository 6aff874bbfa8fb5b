// Package rewind records a running game, goes to any tick of it, and tells which system has changed a value.
//
// Ticks are repeatable, so it keeps only a checkpoint now and then, and the input between. A digest of
// each tick shows whether running that again has given the same world.
package rewind

import (
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/lang"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// game is a stage whose every input passes through here, so that it can be given again.
type game struct {
	stage       *stage.Stage
	checkpoints *stage.Checkpointer
	input       inputTracker
	storage     *storage
	// off holds the systems that are switched off. It is replaced, never changed.
	off []string
	// first, if set, is the scene that the next load enters, in place of its file.
	first *scene.Document
}

func newGame(s *stage.Stage) game {
	return game{stage: s, checkpoints: s.NewCheckpointer(), storage: &storage{}}
}

// Now returns the tick that the world is at.
func (g *game) Now() uint64 { return store.Ticks((*store.World)(g.stage.World)) }

// Opening returns the actions with which a recording of a stage starts, before it loads a scene.
// They have the game write through to the storage that it has.
func (g *game) Opening() []recording.Action {
	s := g.stage
	size := ecs.Resource[render.Screen](s.World).Size
	language := lang.Current(s.World)
	theme := s.ChosenTheme()
	return []recording.Action{
		{Screen: &[2]int{int(size.X), int(size.Y)}}, g.Attach(s.Storage), {Language: &language}, {Theme: &theme},
	}
}

// Attach has the game write through to a storage, and returns the action that gives it what that holds now.
func (g *game) Attach(real savefile.Storage) recording.Action {
	return recording.Action{Saves: g.storage.attach(real)}
}

// perform does an action. It fills in what an edit replaces.
func (g *game) perform(a recording.Action) ([]*schedule.Failure, error) {
	s := g.stage
	switch {
	case a.Screen != nil:
		s.SetScreen(a.Screen[0], a.Screen[1])
	case a.Saves != nil:
		g.storage.files = a.Saves.Files
		s.UseStorage(g.storage)
		g.input.settle(s.Input())
	case a.Language != nil:
		s.SetLanguage(*a.Language)
	case a.Theme != nil:
		s.ShowTheme(*a.Theme)
	case a.Load != nil:
		return g.load(*a.Load)
	case a.Edit != nil:
		return nil, g.edit(a.Edit)
	case a.Switch != nil:
		off := slices.DeleteFunc(slices.Clone(g.off), func(name string) bool { return name == a.Switch.System })
		if a.Switch.Off {
			off = append(off, a.Switch.System)
		}
		g.switchOff(off)
	case a.Settle:
		return s.Schedule.RunEditing(), nil
	}
	return nil, nil
}

func (g *game) load(name string) (_ []*schedule.Failure, err error) {
	d := g.first
	g.first = nil
	if d == nil {
		d, err = g.stage.Scene(name)
	}
	if err != nil {
		return nil, err
	}
	if g.Now() == 0 {
		g.stage.Renew()
	}
	return g.stage.Enter(d), nil
}

func (g *game) edit(edit *recording.Edit) error {
	var v scene.Value
	if err := v.UnmarshalText([]byte(edit.Value)); err != nil {
		return fmt.Errorf("the edit of %s: %w", scene.Path(edit.Path), err)
	}
	e := ecs.Entity(edit.Entity)
	edit.Was = textOf(g.stage.ValueAt(e, edit.Path))
	g.stage.Edit(e, edit.Path, v)
	return nil
}

func (g *game) switchOff(off []string) {
	for _, name := range slices.Concat(g.off, off) {
		g.stage.Schedule.SetEnabled(name, !slices.Contains(off, name))
	}
	g.off = off
}

// textOf returns a value as YAML, or "" for none.
func textOf(v scene.Value) string {
	if v.IsZero() {
		return ""
	}
	return v.String()
}
