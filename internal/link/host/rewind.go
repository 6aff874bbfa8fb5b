package host

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// past is the part of play mode that keeps its history.
type past struct {
	*rewind.History
	// replaying says that time runs through the recorded input, and sought that the last tick was not played.
	replaying, sought bool
	breaks            protocol.Break
	halted            string
	// unread holds the files that have changed while the game was in its past.
	unread  []string
	traceAt time.Time
}

const (
	// workPerFrame is how long a paused game works on its history before it shows how far that has got.
	workPerFrame = 60 * time.Millisecond
	// traceInterval is how often a trace that keeps growing is sent.
	traceInterval = 200 * time.Millisecond
)

func (s *Server) historyOptions(record *protocol.Record) rewind.Options {
	return rewind.Options{Cap: record.Cap, Announce: func(tick uint64, kind rewind.Kind) {
		if isTick := tick > store.Ticks((*store.World)(s.Stage.World)); isTick || kind == rewind.Repeated {
			s.notify(protocol.Notice{Tick: tick, Kind: kind})
		} else if kind == rewind.Live {
			s.notify(protocol.Notice{})
		}
	}}
}

// notify tells the editor, through the game's output, where the next lines are from.
func (s *Server) notify(n protocol.Notice) {
	if n.Kind == rewind.Repeated {
		n.Tick = 0
	}
	if n != s.notice && s.Output != nil {
		fmt.Fprint(s.Output, n)
	}
	s.notice = n
}

// beginHistory starts the game anew, so that it is what a replay will be.
func (s *Server) beginHistory(record *protocol.Record, drafts []stage.Draft) (h *rewind.History, err error) {
	options := s.historyOptions(record)
	s.Stage.OnReplace = func() {
		s.Stage.OnReplace = nil
		if slices.ContainsFunc(drafts, func(d stage.Draft) bool { return d.Handles != nil && d.Name == stage.Current(s.Stage.World) }) {
			s.play.skipRows(s.Stage)
		}
	}
	if file := record.File; file != nil {
		r, err := recording.Read(file.Name, file.Data)
		if err != nil {
			return nil, err
		}
		return rewind.Open(s.Stage, r, options)
	}
	if i := slices.IndexFunc(drafts, func(d stage.Draft) bool { return d.Name == record.Scene }); i >= 0 {
		options.First, err = scene.Parse(record.Scene, drafts[i].Data, s.Stage.Components.Schema()) // which plays even with findings
		if err != nil {
			return nil, err
		}
	}
	h, failures, err := rewind.Begin(s.Stage, record.Scene, options)
	s.note(failures)
	return h, err
}

// act does something to a game that keeps its past, and reports whether there is such a game.
func (s *Server) act(a recording.Action) bool {
	if s.past == nil {
		return false
	}
	failures, _ := s.past.Do(a, recording.Action{Settle: true}) // only a load or a value that is no YAML fails
	s.note(failures)
	return true
}

func (s *Server) inPast() bool { return s.past != nil && s.past.InPast() }

// resume has the game go on from its present tick with the player's own input.
func (s *Server) resume() {
	wasPast := s.inPast()
	s.past.Resume()
	s.past.replaying = false
	if wasPast {
		s.play.input = nil
		for _, control := range controls.Names {
			s.play.input = append(s.play.input, protocol.InputEvent{Control: control}) // the player holds none of what they did then
		}
	}
}

// rereadFiles takes on the files that have changed, unless the game is in its past.
func (s *Server) rereadFiles() {
	if len(s.past.unread) == 0 || s.inPast() {
		return
	}
	for _, name := range s.past.unread {
		s.reload(name)
	}
	s.past.unread = nil
	failures, _ := s.past.Do(recording.Action{Settle: true}) // which cannot fail
	s.note(failures)
	s.past.Keep()
}

func (s *Server) steer(r protocol.Request) {
	p := s.past
	if r.Watch != nil {
		p.Watch(s.Stage.Entity(r.Watch.Entity), r.Watch.Path)
		p.breaks = protocol.Break{}
		p.traceAt = time.Time{}
	}
	if r.Break != nil {
		p.breaks = *r.Break
	}
	if r.Seek != nil {
		s.pace(0)
		p.replaying = false
		p.sought = true
		p.Seek(r.Seek.Tick)
	}
}

// tickInPast goes to the next recorded tick.
func (s *Server) tickInPast() {
	p := s.past
	p.sought = true
	p.Seek(p.Now() + 1)
	p.CatchUp(workPerFrame)
	if !p.InPast() && p.replaying {
		s.halt("The recorded input ends here")
	}
}

func (s *Server) checkBreak() {
	p := s.past
	if !p.breaks.Set || s.play.speed == 0 {
		return
	}
	if c := p.Trips(p.breaks.When); c != nil {
		s.halt(fmt.Sprintf("Paused at tick %d, where %s changed %s to %s", c.Tick, c.System, cmp.Or(c.Old, "nothing"), cmp.Or(c.New, "nothing")))
	}
}

func (s *Server) halt(why string) {
	s.pace(0)
	s.past.replaying = false
	s.past.halted = why
}

// work goes on with what the history of a paused game has left to do.
func (s *Server) work() *protocol.Rewound {
	p := s.past
	rewound := &protocol.Rewound{Halted: p.halted}
	p.halted = ""
	if s.play.speed == 0 {
		rewound.Busy = p.Work(workPerFrame)
	}
	s.rereadFiles()
	rewound.Status = p.Status()
	rewound.Marks, rewound.NewMarks = p.NewMarks()
	if atRest := s.play.speed == 0 && !rewound.Busy; atRest || time.Since(p.traceAt) > traceInterval {
		rewound.Trace = p.NewTrace()
		p.traceAt = time.Now()
	}
	return rewound
}

func (s *Server) saveRecording() ([]byte, error) {
	if s.past == nil {
		return nil, errors.New("nothing is being recorded")
	}
	var file bytes.Buffer
	err := s.past.Save(&file)
	return file.Bytes(), err
}

func (s *Server) replay(r *protocol.Replay) ([]byte, error) {
	s.Stage.OnEnter = s.entered
	return rewind.Check(s.Stage, r.Name, r.Data, r.Again)
}
