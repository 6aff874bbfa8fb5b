package hostlink

import (
	"cmp"
	"image"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// playback is the part of a Link that runs play mode. The host's process is the throwaway world:
// stopping starts a new one, so not even a game's global variables carry over.
type playback struct {
	// Toggled says that play mode has begun or ended, and Paced that it runs in another way.
	Toggled, Paced events.Event
	// Resumed says that the player has taken over from a tick of the past.
	Resumed events.Event
	// Copied is a text that the game has put on the clipboard.
	Copied events.Signal[string]
	// Rows are the entities of the running world whose place, name or switch has changed.
	Rows events.Signal[[]protocol.Row]

	playing, paused bool
	// speed is 0 for normal speed.
	speed float64
	// off holds the systems that are switched off for this run.
	off map[string]bool
}

// Playing reports whether the host is in play mode, paused or not.
func (l *Link) Playing() bool { return l.playing }

// Paused reports whether play mode is paused.
func (l *Link) Paused() bool { return l.paused }

// Speed returns the factor by which time runs in play mode.
func (l *Link) Speed() float64 { return cmp.Or(l.speed, 1) }

// SetSpeed sets the factor by which time runs, now and in later runs.
func (l *Link) SetSpeed(speed float64) {
	l.speed = speed
	if l.playing {
		l.Send(protocol.Request{Play: l.playRequest()})
	}
	l.Paced.Emit()
}

// Pace starts play mode if need be, lets it run or holds it, and runs some ticks at once.
// In the past, a game that runs goes on from there, and steps go through the recorded input.
func (l *Link) Pace(paused bool, steps int) {
	if !l.playing {
		l.begin(paused, steps, nil)
		return
	}
	if !paused && l.Rewind.InPast() {
		defer l.Resumed.Emit()
	}
	l.paused = paused
	l.Rewind.replaying = false
	request := l.playRequest()
	request.Steps = steps
	l.Send(protocol.Request{Play: request})
	l.Paced.Emit()
}

// begin starts play mode: with a recording, unless that is nil.
func (l *Link) begin(paused bool, steps int, file *protocol.Recording) {
	if l.process == nil {
		l.Restart()
	}
	l.playing = true
	l.paused = paused
	l.off = map[string]bool{}
	request := l.startRequest()
	request.Steps = steps
	request.Record.File = file
	l.call(protocol.Request{Screen: l.screen(), Play: request}, func(reply protocol.Reply) {
		if reply.Error != "" {
			l.Stop()
			l.Alarm("The game cannot start: "+reply.Error, "")
		}
	})
	l.Invalidate()
	l.Toggled.Emit()
	l.Paced.Emit()
}

// screen returns the size of the game's screen, or nil if there is no viewport.
func (l *Link) screen() *image.Point {
	if l.Aim == nil {
		return nil
	}
	size := l.Aim().Screen
	return &size
}

func (l *Link) startRequest() *protocol.Play {
	request := l.playRequest()
	request.Drafts = l.config.Drafts()
	request.SaveFolder = l.config.SaveFolder()
	record := l.config.Record()
	request.Record = &record
	return request
}

func (l *Link) playRequest() *protocol.Play {
	if l.paused {
		return &protocol.Play{}
	}
	return &protocol.Play{Speed: l.Speed(), Replay: l.Rewind.replaying}
}

// resume has a new host go on with the game that the last one was playing.
func (l *Link) resume(run *protocol.Run) {
	request := l.startRequest()
	request.Resume = run
	l.Send(protocol.Request{Unsaved: l.config.Scene().Unsaved, Play: request})
	for name, off := range l.off {
		if run.History == nil { // which has the switches
			l.SetSystemOff(name, off)
		}
	}
	l.Rewind.sendWatch()
}

// Stop leaves play mode.
func (l *Link) Stop() {
	if l.playing {
		l.Restart()
	}
}

func (l *Link) endPlay() {
	if !l.playing {
		return
	}
	l.Leaving.Emit()
	l.playing = false
	l.paused = false
	l.off = nil
	l.Rewind.reset()
	l.Toggled.Emit()
}

// SystemOff reports whether a system is switched off for this run.
func (l *Link) SystemOff(name string) bool { return l.off[name] }

// SetSystemOff switches a system off or on until play mode ends.
func (l *Link) SetSystemOff(name string, off bool) {
	if l.playing {
		l.off[name] = off
		l.Send(protocol.Request{Switch: &protocol.Switch{System: name, Off: off}})
		l.Paced.Emit()
	}
}
