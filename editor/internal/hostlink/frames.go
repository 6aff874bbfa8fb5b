package hostlink

import (
	"cmp"
	"image"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// frames is the part of a Link that fetches pictures: one at a time, and only when something
// has changed or the game is running.
type frames struct {
	// Aim, set by the viewport, says what to draw. With no Size, nothing is.
	Aim func() protocol.Draw
	// System names the system whose matches telemetry is to list.
	System string

	// Picture, Frame and Asked belong to the latest frame, which Drawn announces. The first
	// two are nil until there has been one.
	Picture *image.RGBA
	Frame   *protocol.Frame
	Asked   protocol.Draw
	Drawn   events.Event
	// Telemetry holds the latest figures, or is nil, and Measured announces it.
	Telemetry *protocol.Telemetry
	Measured  events.Event

	values scene.Value
	// unloadable is why the host has refused the scene, or "".
	unloadable string
	// pictures is what the host draws into, and shown what Picture lies in.
	pictures, shown *client.Pictures
	// A picture that is wanted is waited for, first to be asked for and then to come.
	wanted, waiting, asked bool
	// requests counts the requests for frames, and loads the documents that hosts have been given.
	requests, loads int
	// watches counts the fields that have been watched.
	watches int
	askedAt time.Time
	// animated is when the preview of animations began, or zero.
	animated time.Time
}

const (
	// frameInterval keeps the host from drawing more than a window can show.
	frameInterval = time.Second / 64
	// patience is how long a frame may take before the user is told.
	patience = 3 * time.Second
	// maxShapes bounds the selected entities that get an outline.
	maxShapes = 400
)

// FreePicture releases the memory of the last picture, whose file Windows cannot delete until then.
// Call it after Close, once nothing can paint that picture any more.
func (l *Link) FreePicture() {
	l.shown.Close()
	l.shown = nil
}

func (l *Link) dropFrames() {
	if l.pictures != l.shown {
		l.pictures.Close()
	}
	l.pictures = nil
	l.waiting = false
	l.Telemetry = nil
	l.unloadable = ""
	l.requests++
	l.Measured.Emit()
}

// Values returns the components of an entity as the host last had them, computed fields
// included. It has them only for the main selected one.
func (l *Link) Values(entity scene.Handle) scene.Value {
	if l.Frame == nil || l.Frame.ValuesOf != entity {
		return scene.Value{}
	}
	return l.values
}

// Animating reports whether the animations of a scene that is not playing run.
func (l *Link) Animating() bool { return !l.animated.IsZero() && !l.playing }

// ToggleAnimating starts or ends that preview.
func (l *Link) ToggleAnimating() {
	if l.Animating() {
		l.animated = time.Time{}
	} else {
		l.animated = time.Now()
	}
	l.Invalidate()
	l.Paced.Emit()
}

// Idle reports whether the picture is up to date.
func (l *Link) Idle() bool { return l.Frame != nil && !l.wanted && !l.waiting }

// Invalidate asks for a new picture.
func (l *Link) Invalidate() {
	l.wanted = true
	if l.waiting || l.process == nil {
		return
	}
	l.waiting = true
	l.asked = false
	l.requests++
	request := l.requests
	l.queue.After(frameInterval-time.Since(l.askedAt), func() {
		if request == l.requests {
			l.Hurry()
		}
	})
}

// Hurry sends a request for a picture that would otherwise wait its turn, so that the host draws
// while the window paints.
func (l *Link) Hurry() {
	if l.waiting && !l.asked {
		l.draw()
	}
}

func (l *Link) draw() {
	var d protocol.Draw
	if l.Aim != nil {
		d = l.Aim()
	}
	l.wanted = false
	if d.Size.X < 1 || d.Size.Y < 1 {
		l.waiting = false
		return
	}
	if !l.pictures.Holds(d.Size) {
		pictures, err := l.process.client.NewPictures(d.Size.Mul(5).Div(4)) // room to grow while a splitter is dragged
		if err != nil {
			l.giveUp(err)
			return
		}
		if l.pictures != l.shown {
			l.pictures.Close()
		}
		l.pictures = pictures
	}
	d.System = l.System
	d.Selected = d.Selected[max(len(d.Selected)-maxShapes, 0):]
	if l.Animating() {
		d.Preview = time.Since(l.animated)
	}
	picture := l.pictures.Aim(&d)
	request := l.requests
	loads := l.loads
	watches := l.watches
	l.asked = true
	l.askedAt = time.Now()
	l.call(protocol.Request{Draw: &d}, func(reply protocol.Reply) {
		l.waiting = false
		if reason := cmp.Or(l.unloadable, reply.Error); reason != "" || reply.Frame == nil {
			l.Frame = nil
			l.trouble("The viewport cannot be drawn: "+reason, false)
			if l.wanted {
				l.Invalidate()
			}
			return
		}
		if loads != l.loads { // its handles are another document's
			reply.Frame.Selected = nil
			reply.Frame.ValuesOf = scene.Root
		}
		if rewound := reply.Frame.Rewound; rewound != nil && watches != l.watches { // its trace is another field's
			rewound.Trace = nil
		}
		l.show(d, picture, reply.Frame)
	})
	l.queue.After(patience, func() {
		if request != l.requests || !l.waiting {
			return
		}
		if l.Frame == nil || loads != l.loads {
			l.trouble("Loading the scene…", false)
			l.queue.After(4*patience, func() { l.suspect(request) })
		} else {
			l.suspect(request)
		}
	})
}

// suspect tells the user, and finds out why, if a request for a frame has still had no answer.
func (l *Link) suspect(request int) {
	if request != l.requests || !l.waiting {
		return
	}
	l.trouble("The viewport's host is not answering. The Console shows where it is. You can still edit and save.", true)
	l.call(protocol.Request{Stacks: true}, func(reply protocol.Reply) {
		l.Alarm("The game is not answering, and may be in an endless loop.", reply.Stacks)
	})
}

func (l *Link) show(asked protocol.Draw, picture *image.RGBA, frame *protocol.Frame) {
	l.Picture = picture
	l.Frame = frame
	l.Asked = asked
	_ = l.values.UnmarshalText([]byte(frame.Values)) // with none, the inspector shows defaults
	l.trouble("", false)
	for _, f := range frame.Failures {
		text := f.System + " failed and was rolled back: " + f.Message
		if f.System == protocol.OnLoad {
			text = f.System + " failed: " + f.Message
		}
		l.Printed.Emit(Line{Text: text, Failure: true, Stack: f.Stack})
	}
	if l.playing && len(frame.Rows) > 0 {
		l.Rows.Emit(frame.Rows)
	}
	if frame.Rewound != nil && l.playing {
		l.Rewind.follow(frame.Rewound)
		l.wanted = l.wanted || frame.Rewound.Busy || frame.Rewound.Screen != asked.Screen && l.Rewind.InPast()
	}
	if frame.Telemetry != nil {
		l.Telemetry = frame.Telemetry
		l.Measured.Emit()
	}
	if frame.Copied != "" {
		l.Copied.Emit(frame.Copied)
	}
	l.Drawn.Emit()
	if l.shown != l.pictures { // only now does the viewport let go of the old memory
		l.shown.Close()
		l.shown = l.pictures
	}
	if frame.Quit && l.playing {
		l.Stop()
		l.queue.Said.Emit("The game has quit")
	} else if l.wanted || l.playing && !l.paused || l.Animating() || asked.Particles > 0 {
		l.Invalidate()
	}
}
