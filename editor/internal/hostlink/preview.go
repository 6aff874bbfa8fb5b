package hostlink

import (
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// preview is the part of a Link that lets the user listen to a sound file.
type preview struct {
	// Previewed says that Previewing has changed.
	Previewed events.Event

	clip     string
	previews int
}

// Previewing returns the sound that is being listened to, or "".
func (l *Link) Previewing() string { return l.clip }

// TogglePreview plays a sound file of some length in place of the last one, or stops it if it is that.
func (l *Link) TogglePreview(name string, length time.Duration) {
	if name == l.clip {
		name = ""
	}
	l.Send(protocol.Request{Preview: &protocol.Preview{Clip: name}})
	l.setPreview(name)
	count := l.previews
	l.queue.After(length, func() {
		if count == l.previews {
			l.setPreview("")
		}
	})
}

func (l *Link) setPreview(name string) {
	l.previews++
	if name != l.clip {
		l.clip = name
		l.Previewed.Emit()
	}
}
