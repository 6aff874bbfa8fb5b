package stage

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/scene"
)

// Checkpoint is a running game between two ticks. It never changes, and serves only the stage that it is from.
type Checkpoint struct {
	*store.Checkpoint
	theme          *theming.Theme
	themeFindings  scene.Findings
	ended          bool
	entered        int
	pace           opt.Value[float64]
	loaded         []ecs.Entity
	storedSettings []byte
}

// Checkpointer takes and restores the checkpoints of a stage.
type Checkpointer struct {
	*store.Checkpointer
	stage *Stage
	// loaded is the copy of the stage's handles that the last checkpoint has.
	loaded []ecs.Entity
}

// NewCheckpointer starts following the stage, for as long as that lasts.
func (s *Stage) NewCheckpointer() *Checkpointer {
	return &Checkpointer{Checkpointer: store.NewCheckpointer((*store.World)(s.World)), stage: s}
}

// Take returns the game as it is now.
func (c *Checkpointer) Take() *Checkpoint {
	s := c.stage
	if !slices.Equal(c.loaded, s.handles.loaded) {
		c.loaded = slices.Clone(s.handles.loaded)
	}
	return &Checkpoint{
		Checkpoint: c.Checkpointer.Take(), theme: s.theme, themeFindings: s.ThemeFindings, ended: s.Ended, entered: s.entered,
		pace: s.pace().Last, loaded: c.loaded, storedSettings: s.storedSettings,
	}
}

// Restore makes the game what it was. If that is in another scene, OnEnter is called for the sake of the
// game's own variables, and all that it does to the world is undone.
func (c *Checkpointer) Restore(p *Checkpoint) {
	s := c.stage
	otherScene := p.entered != s.entered
	c.restore(p)
	if otherScene && s.OnEnter != nil {
		s.OnEnter()
		c.restore(p)
	}
}

func (c *Checkpointer) restore(p *Checkpoint) {
	s := c.stage
	s.rewindHandles(p.loaded, func() { c.Checkpointer.Restore(p.Checkpoint) })
	s.theme = p.theme
	s.ThemeFindings = p.themeFindings
	s.Ended = p.ended
	s.entered = p.entered
	s.pace().Last = p.pace
	s.storedSettings = p.storedSettings
	s.next = journey{}
}

// Entered counts the scenes that the game has entered.
func (s *Stage) Entered() int { return s.entered }

// Renew despawns all entities, and has the next get the handles that they would in a new game.
func (s *Stage) Renew() {
	s.despawnAll(nil)
	clear(s.handles.loaded)
	store.Renew((*store.World)(s.World))
}
