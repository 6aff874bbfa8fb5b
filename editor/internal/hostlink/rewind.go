package hostlink

import (
	"cmp"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Rewind is the part of a Link that knows the past of the game in play mode.
type Rewind struct {
	link *Link
	// Status is that of the latest frame. Kept says that there is one: the host keeps its past.
	rewind.Status
	Kept bool
	// Busy says that the host is still at work on it.
	Busy bool
	// Trail is that of the main selected entity after a change of the past, or nil.
	Trail *rewind.Trail
	// Watched, unless nil, is the field whose changes are wanted. Trace has those, once they come.
	Watched *Watched
	Trace   *rewind.Trace
	// Moved announces a change of any of these.
	Moved events.Event
	// File names the recording that play mode has started from, or is "".
	File string

	marks, lines rewind.Marks
	replaying    bool
	// wanted is the tick to ask for next. Only one such request is out at a time.
	wanted  *protocol.Seek
	seeking bool
}

// Watched is a field of an entity, or with no Path that entity's coming and going.
type Watched struct {
	protocol.Watch
	// Name is the entity's, which may be gone at another tick.
	Name  string
	Break protocol.Break
}

func (r *Rewind) reset() {
	*r = Rewind{link: r.link, Moved: r.Moved}
	r.Moved.Emit()
}

// InPast reports whether the game is at a tick before its last.
func (r *Rewind) InPast() bool { return r.Kept && r.Now < r.End }

// Replaying reports whether time runs through the recorded input.
func (r *Rewind) Replaying() bool { return r.replaying && !r.link.paused }

// Marks returns what has happened in the ticks that can be sought, in the order of importance.
func (r *Rewind) Marks() rewind.Marks {
	marks := slices.Concat(r.lines, r.marks).Between(r.First, r.Known)
	slices.SortStableFunc(marks, func(a, b rewind.Mark) int { return cmp.Compare(a.Kind, b.Kind) })
	return marks
}

// Seek pauses the game, and goes to a tick.
func (r *Rewind) Seek(tick uint64) {
	l := r.link
	if !r.Kept {
		return
	}
	l.Leaving.Emit()
	r.Goal = min(max(tick, r.First), r.End)
	r.wanted = &protocol.Seek{Tick: r.Goal}
	r.sendSeek()
	if !l.paused {
		l.paused = true
		l.Paced.Emit()
	}
	r.Moved.Emit()
}

func (r *Rewind) sendSeek() {
	if r.seeking || r.wanted == nil {
		return
	}
	r.seeking = true
	r.link.ask(protocol.Request{Seek: r.wanted}, func(protocol.Reply) {
		r.seeking = false
		r.sendSeek()
	})
	r.wanted = nil
	r.link.Invalidate()
}

// StepBack goes to the tick before.
func (r *Rewind) StepBack() { r.Seek(max(r.Goal, 1) - 1) }

// Replay lets time run through the recorded input, from its start if the game is at its end.
func (r *Rewind) Replay() {
	if !r.InPast() {
		r.link.Send(protocol.Request{Seek: &protocol.Seek{Tick: r.First}})
	}
	l := r.link
	r.replaying = true
	l.paused = false
	l.Send(protocol.Request{Play: l.playRequest()})
	l.Paced.Emit()
}

// Watch asks for the changes of a field, in place of the last one's. nil ends that.
func (r *Rewind) Watch(watched *Watched) {
	r.Watched = watched
	r.Trace = nil
	r.sendWatch()
	r.Moved.Emit()
}

func (r *Rewind) sendWatch() {
	request := protocol.Request{Watch: &protocol.Watch{}}
	if w := r.Watched; w != nil {
		request = protocol.Request{Watch: &w.Watch, Break: &w.Break}
	}
	r.link.Send(request)
	r.link.watches++
}

// SetBreak says at which changes of the watched field the game is to pause.
func (r *Rewind) SetBreak(b protocol.Break) {
	watched := *r.Watched
	watched.Break = b
	r.Watched = &watched
	r.link.Send(protocol.Request{Break: &b})
	r.Moved.Emit()
}

// Save asks for the whole history as a recording.
func (r *Rewind) Save(done func(data []byte)) {
	r.link.ask(protocol.Request{SaveRecording: true}, func(reply protocol.Reply) {
		if reply.Error == "" {
			done(reply.Recording)
		}
	})
}

// Open starts play mode anew, paused, with the history of a recording.
func (r *Rewind) Open(file protocol.Recording) {
	r.link.Stop()
	r.link.begin(true, 0, &file)
	r.File = file.Name
}

func (r *Rewind) follow(rewound *protocol.Rewound) {
	l := r.link
	goal := r.Goal
	toldOfParting := r.Parting != nil
	r.Status = rewound.Status
	if r.seeking {
		r.Goal = goal
	}
	first := !r.Kept
	r.Kept = true
	r.Busy = rewound.Busy
	r.Trail = rewound.Trail
	if rewound.NewMarks {
		r.marks = rewound.Marks
	}
	if rewound.Trace != nil && r.Watched != nil {
		r.Trace = rewound.Trace
	}
	if r.InPast() {
		clear(l.off)
		for _, name := range r.Off {
			l.off[name] = true
		}
	}
	if p := r.Parting; p != nil && !toldOfParting {
		l.Alarm(sentence(p.Error()), p.Causes())
	}
	if rewound.Halted != "" {
		l.paused = true
		l.queue.Said.Emit(rewound.Halted)
	}
	if first || rewound.Halted != "" || toldOfParting != (r.Parting != nil) {
		l.Paced.Emit()
	}
	r.Moved.Emit()
}

// PartingText says where the game has parted from what was recorded, and what follows from that. It is "" if it has not.
func (r *Rewind) PartingText() string {
	switch p := r.Parting; {
	case p == nil:
		return ""
	case p.Unsteady:
		return sentence(p.Error()) + " Only ticks that are stored, or that repeat exactly, are shown. The Console has the usual causes."
	default:
		return sentence(p.Error()) + " From there on you see what happens now, not what was recorded."
	}
}

func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] + "." }

// noteLine marks a line that a tick has printed.
func (r *Rewind) noteLine(line printed) {
	if line.cuts {
		r.lines = r.lines.Between(0, line.Tick-1)
	} else if line.Tick > 0 {
		r.lines, _ = r.lines.With(rewind.Mark{Tick: line.Tick, Kind: rewind.MarkLine, Text: line.text})
	}
}
