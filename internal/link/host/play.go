package host

import (
	"cmp"
	"errors"
	"log"
	"slices"
	"strings"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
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
	// input waits for the next tick.
	input []protocol.InputEvent
}

// maxCatchUp is the longest that one frame spends on ticks. A game that cannot keep up slows down.
const maxCatchUp = 100 * time.Millisecond

// maxFailures bounds the failures that wait for the next frame.
const maxFailures = 1000

func (s *Server) control(r protocol.Request) error {
	if r.Play != nil && s.play == nil {
		if err := s.start(r.Play); err != nil {
			return err
		}
	}
	if s.play == nil {
		return nil
	}
	if !s.inPast() {
		s.play.input = append(s.play.input, r.Input...)
	}
	for _, edit := range r.Edits {
		s.edit(edit)
	}
	if s.past != nil {
		s.steer(r)
	}
	if r.Play == nil {
		return nil
	}
	if s.past != nil && r.Play.Speed > 0 && !r.Play.Replay {
		s.resume()
	} else if s.past != nil {
		s.past.replaying = r.Play.Replay
	}
	s.pace(r.Play.Speed)
	for range r.Play.Steps {
		s.tick()
	}
	return nil
}

// readInput gives the stage what the player has done since the last tick.
func (s *Server) readInput() {
	in := s.Stage.Input()
	for _, event := range s.play.input {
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
	s.play.input = s.play.input[:0]
	if s.ReadPads != nil && s.play.speed > 0 {
		s.ReadPads(in)
	}
}

func (s *Server) pace(speed float64) {
	s.play.speed = speed
	s.play.owed = 0
	s.play.last = time.Now()
	s.stats.due = time.Time{}
	if s.Speaker != nil {
		s.Speaker.Pause(speed == 0 || s.inPast())
	}
}

func (s *Server) start(play *protocol.Play) error {
	s.settle()
	w := s.Stage.World
	s.Stage.OnEnter = s.entered
	s.Stage.Audit()
	*ecs.MutResource[behaviour.Clock](w) = behaviour.Clock{}
	if play.Silent {
		s.Speaker = nil
	}
	s.stats = statistics{}
	s.Stage.SetDrafts(play.Drafts)
	if play.SaveFolder != "" {
		s.Stage.UseStorage(savefile.Unversioned{Folder: savefile.Folder(play.SaveFolder)})
		s.stale = true
	}
	s.play = &playback{authored: s.Stage.NextHandle()}
	s.play.changes = store.NewTx((*store.World)(w), store.TxOptions{
		Query:    []store.Term{store.Term(ecs.Changed[hierarchy.Hierarchy]()), store.Term(ecs.IncludeInactive())},
		Observer: true,
	})
	if run := play.Resume; run != nil {
		// OnLoad sets up what a snapshot cannot hold, such as pointers and the game's variables.
		// All else that it does has been done before, so it is undone.
		s.Stage.Restore(run.Snapshot)
		s.entered()
		if lost := s.Stage.Restore(run.Snapshot); len(lost) > 0 {
			log.Printf("the new build goes on without %s; to keep such a type, register it or declare it in a system", strings.Join(lost, ", "))
		}
		s.play.authored = run.Authored
		s.stale = true
		if run.History != nil && play.Record != nil {
			s.settle()
			s.past = &past{History: rewind.TakeOver(s.Stage, run.History, s.historyOptions(play.Record))}
		}
		return nil // with every row to be sent
	}
	if play.Record == nil {
		s.play.skipRows(s.Stage)
		s.entered()
		return nil
	}
	h, err := s.beginHistory(play.Record, play.Drafts)
	if err == nil {
		s.past = &past{History: h, sought: play.Record.File != nil}
	}
	return err
}

// skipRows leaves out of the next frame the rows so far, which the editor has from its document.
func (p *playback) skipRows(s *stage.Stage) {
	p.roots = slices.Clone(hierarchy.Children(s.World, 0))
	p.changes.Begin()
	p.changes.Match()
	p.changes.Commit(true)
}

func (s *Server) entered() {
	if s.OnLoad == nil {
		return
	}
	if err := cmp.Or(s.OnLoad(), s.Stage.LateChange()); err != nil && s.notice.Kind == rewind.Live {
		s.note([]*schedule.Failure{{System: protocol.OnLoad, Err: err}})
	}
}

func (s *Server) save() *protocol.Run {
	s.pace(0)
	run := &protocol.Run{Authored: s.play.authored}
	if s.past != nil {
		run.History = s.past.HandOver()
	}
	run.Snapshot = s.Stage.Save()
	return run
}

// advance runs the ticks that are due.
func (s *Server) advance() {
	p := s.play
	now := time.Now()
	length := time.Second / time.Duration(s.Stage.Project.TPS)
	p.owed += time.Duration(float64(min(now.Sub(p.last), 250*time.Millisecond)) * p.speed)
	p.last = now
	for p.owed >= length {
		p.owed -= length
		s.tick()
		if time.Since(now) > maxCatchUp {
			p.owed = 0
		}
	}
}

func (s *Server) tick() {
	if s.Stage.Ended {
		return
	}
	if s.inPast() {
		s.tickInPast()
		return
	}
	s.readInput()
	if s.past != nil {
		s.past.sought = false
		s.note(s.past.Tick())
		s.checkBreak()
	} else {
		s.note(s.Stage.Tick())
	}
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
	var v scene.Value
	e := s.Stage.Entity(edit.Entity)
	if e == 0 || len(edit.Path) == 0 || v.UnmarshalText([]byte(edit.Value)) != nil {
		return
	}
	if !s.act(recording.Action{Edit: &recording.Edit{Entity: uint64(e), Path: edit.Path, Value: edit.Value}}) {
		s.Stage.Edit(e, edit.Path, v)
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
