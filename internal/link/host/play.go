package host

import (
	"cmp"
	"errors"
	"log"
	"slices"
	"strings"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// playback is the state of play mode.
type playback struct {
	speed float64
	// owed is the game time that has passed, up to last, and that no tick has covered.
	owed time.Duration
	last time.Time

	// changes collects the entities whose place in the hierarchy has changed.
	changes *store.Tx
	roots   []ecs.Entity
	// authored bounds the handles of the document's entities.
	authored scene.Handle
}

// maxCatchUp is the longest that one frame spends on ticks. A game that cannot keep up slows down.
const maxCatchUp = 100 * time.Millisecond

// maxFailures bounds the failures that wait for the next frame.
const maxFailures = 1000

func (s *Server) control(r protocol.Request) {
	if r.Play != nil && s.play == nil {
		s.start(r.Play)
	}
	if s.play == nil {
		return
	}
	in := s.Stage.Input()
	for _, event := range r.Input {
		// A later editor may send controls that this host lacks.
		if _, known := controls.Lookup(event.Control); known && event.Down {
			in.Set(event.Control, 1)
		} else if known {
			in.Set(event.Control, 0)
		}
		if event.Moved {
			in.Pointer = event.Pointer
		}
		in.Wheel = in.Wheel.Add(event.Wheel)
		in.Text += event.Text
	}
	for _, edit := range r.Edits {
		s.edit(edit)
	}
	if r.Play != nil {
		s.pace(r.Play.Speed)
		for range r.Play.Steps {
			s.tick()
		}
	}
}

func (s *Server) pace(speed float64) {
	s.play.speed = speed
	s.play.owed = 0
	s.play.last = time.Now()
	s.stats.due = time.Time{}
	if s.Speaker != nil {
		s.Speaker.Pause(speed == 0)
	}
}

func (s *Server) start(play *protocol.Play) {
	s.settle()
	w := s.Stage.World
	s.Stage.OnEnter = s.entered
	s.Stage.Audit()
	if play.Silent {
		s.Speaker = nil
	}
	s.stats = statistics{}
	s.Stage.SetDrafts(play.Drafts)
	if play.SaveFolder != "" {
		s.Stage.UseStorage(savefile.Unversioned{Folder: savefile.Folder(play.SaveFolder)})
		s.stale = true
	}
	s.play = &playback{roots: slices.Clone(hierarchy.Children(w, 0)), authored: s.Stage.NextHandle()}
	s.play.changes = store.NewTx((*store.World)(w), store.TxOptions{
		Query: []store.Term{store.Term(ecs.Changed[hierarchy.Hierarchy]()), store.Term(ecs.IncludeInactive())},
	})
	if run := play.Resume; run != nil {
		// OnLoad sets up what a snapshot cannot hold, such as pointers and the game's variables.
		// All else that it does has been done before, so it is undone.
		s.Stage.Restore(run.Snapshot)
		s.entered()
		if lost := s.Stage.Restore(run.Snapshot); len(lost) > 0 {
			log.Printf("the new build goes on without %s; to keep such a type, register it or declare it in a system", strings.Join(lost, ", "))
		}
		s.play.roots = nil
		s.play.authored = run.Authored
		s.stale = true
		return // with every row to be sent
	}
	s.play.changes.Begin()
	s.play.changes.Match()
	s.play.changes.Commit(true) // the editor has these rows from its document
	s.entered()
}

func (s *Server) entered() {
	if s.OnLoad == nil {
		return
	}
	if err := cmp.Or(s.OnLoad(), s.Stage.LateChange()); err != nil {
		s.note([]*schedule.Failure{{System: protocol.OnLoad, Err: err}})
	}
}

func (s *Server) save() *protocol.Run {
	s.pace(0)
	return &protocol.Run{Snapshot: s.Stage.Save(), Authored: s.play.authored}
}

// advance runs the ticks that are due.
func (s *Server) advance() {
	p := s.play
	now := time.Now()
	length := time.Second / time.Duration(s.Stage.Project.TPS)
	p.owed += time.Duration(float64(min(now.Sub(p.last), 250*time.Millisecond)) * p.speed)
	p.last = now
	if s.ReadPads != nil && p.speed > 0 {
		s.ReadPads(s.Stage.Input())
	}
	for ; p.owed >= length; p.owed -= length {
		s.tick()
		if time.Since(now) > maxCatchUp {
			p.owed = length
		}
	}
}

func (s *Server) tick() {
	if s.Stage.Ended {
		return
	}
	s.note(s.Stage.Tick())
	s.stats.add(s.Stage.Schedule)
	for _, warning := range s.Stage.Warnings() {
		log.Println(warning)
	}
	if s.Speaker != nil {
		s.Speaker.Follow()
	}
	s.stale = false
}

func (s *Server) note(failures []*schedule.Failure) {
	for _, f := range failures {
		if s.play != nil && s.Quit != nil && errors.Is(f, s.Quit) {
			s.Stage.Ended = true
		} else if len(s.failures) < maxFailures {
			s.failures = append(s.failures, *failureOf(f))
		}
	}
}

func failureOf(f *schedule.Failure) *protocol.Failure {
	return &protocol.Failure{System: f.System, Message: f.Err.Error(), Stack: f.Stack}
}

func (s *Server) edit(edit protocol.LiveEdit) {
	w := s.Stage.World
	e := s.Stage.Entity(edit.Entity)
	var v scene.Value
	if e == 0 || len(edit.Path) == 0 || v.UnmarshalText([]byte(edit.Value)) != nil {
		return
	}
	switch c := s.Stage.Components.Component(edit.Path[0]); {
	case edit.Path[0] == "name":
		hierarchy.SetName(w, e, v.Text())
	case edit.Path[0] == "active":
		on, ok := v.Bool()
		hierarchy.SetActive(w, e, on || !ok)
	case c == nil:
	case len(edit.Path) == 1 && v.IsZero() && !c.Always:
		c.Remove(w, e)
	case len(edit.Path) == 1:
		s.Stage.AddComponent(e, c, v, s.Stage.Resolve)
	case c.Has(w, e):
		s.Stage.SetField(e, edit.Path, v)
	}
	if len(edit.Path) == 1 {
		hierarchy.MarkDirty(w, e) // so that its row is sent again
	}
}

// changedRows costs by what changed, not by the size of the world.
func (p *playback) changedRows(s *stage.Stage) []protocol.Row {
	var changed []ecs.Entity
	if roots := hierarchy.Children(s.World, 0); !slices.Equal(roots, p.roots) {
		p.roots = slices.Clone(roots)
		changed = append(changed, 0)
	}
	p.changes.Begin()
	p.changes.Match()
	p.changes.Batches(p.changes.World(), func(b store.Batch) bool {
		for i := range ecs.Batch(b).Len() {
			changed = append(changed, ecs.Batch(b).Entity(i))
		}
		return true
	})
	p.changes.Commit(true)

	w := s.World
	rows := make([]protocol.Row, len(changed))
	for i, e := range changed {
		h := s.Handle(e)
		rows[i] = protocol.Row{
			Handle: h, Parent: s.Handle(hierarchy.Parent(w, e)), Name: hierarchy.Name(w, e), ID: hierarchy.ID(w, e),
			Off: !hierarchy.ActiveSelf(w, e), Spawned: h >= p.authored,
		}
		for _, c := range s.Components.All() {
			if c.Has(w, e) {
				rows[i].Components = append(rows[i].Components, c.Name)
			}
		}
		for _, child := range hierarchy.Children(w, e) {
			rows[i].Children = append(rows[i].Children, s.Handle(child))
		}
	}
	return rows
}

// share returns how far the time of a running game is into its next tick.
func (s *Server) share() float64 {
	if s.play == nil || s.play.speed == 0 {
		return 1
	}
	return min(s.play.owed.Seconds()*float64(s.Stage.Project.TPS), 1)
}
