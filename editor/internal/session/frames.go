package session

import (
	"image"
	"time"

	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// frames is the part of a Host that fetches pictures: one at a time, and only when something
// has changed or the game is running.
type frames struct {
	// Aim, set by the viewport, says what to draw. With no Size, nothing is.
	Aim func() protocol.Draw
	// System names the one whose matches telemetry is to list.
	System string

	// Picture, Frame and Asked are those of the latest frame, which Drawn announces. The first
	// two are nil until there has been one.
	Picture *image.RGBA
	Frame   *protocol.Frame
	Asked   protocol.Draw
	Drawn   Event
	// Telemetry is the latest, or nil, and Measured announces it.
	Telemetry *protocol.Telemetry
	Measured  Event

	values scene.Value
	// pictures is what the host draws into, and shown what Picture lies in.
	pictures, shown *client.Pictures
	// A picture that is wanted is waited for, first to be asked for and then to come.
	wanted, waiting, asked bool
	// requests counts those for frames, and loads the documents that hosts have been given.
	requests, loads int
	askedAt         time.Time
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

func (h *Host) initFrames() {
	h.w.Selected.Listen(h.Invalidate)
}

func (h *Host) dropFrames() {
	if h.pictures != h.shown {
		h.pictures.Close()
	}
	h.pictures = nil
	h.waiting = false
	h.Telemetry = nil
	h.requests++
	h.Measured.Emit()
}

// Values returns the components of an entity as the host last had them, computed fields
// included. It has them only for the main selected one.
func (h *Host) Values(entity scene.Handle) scene.Value {
	if h.Frame == nil || h.Frame.ValuesOf != entity {
		return scene.Value{}
	}
	return h.values
}

// Animating reports whether the animations of a scene that is not playing run.
func (h *Host) Animating() bool { return !h.animated.IsZero() && !h.w.Playing() }

// ToggleAnimating starts or ends that preview.
func (h *Host) ToggleAnimating() {
	if h.Animating() {
		h.animated = time.Time{}
	} else {
		h.animated = time.Now()
	}
	h.Invalidate()
	h.w.Touched.Emit()
}

// Idle reports whether the picture is up to date.
func (h *Host) Idle() bool { return h.Frame != nil && !h.wanted && !h.waiting }

// Invalidate asks for a new picture.
func (h *Host) Invalidate() {
	h.wanted = true
	if h.waiting || h.client == nil {
		return
	}
	h.waiting = true
	h.asked = false
	h.requests++
	request := h.requests
	h.w.After(frameInterval-time.Since(h.askedAt), func() {
		if request == h.requests {
			h.Hurry()
		}
	})
}

// Hurry sends a request for a picture that would otherwise wait its turn, so that the host draws
// while the window paints.
func (h *Host) Hurry() {
	if h.waiting && !h.asked {
		h.draw()
	}
}

func (h *Host) draw() {
	var d protocol.Draw
	if h.Aim != nil {
		d = h.Aim()
	}
	h.wanted = false
	if d.Size.X < 1 || d.Size.Y < 1 {
		h.waiting = false
		return
	}
	if !h.pictures.Holds(d.Size) {
		pictures, err := h.client.NewPictures(d.Size.Mul(5).Div(4)) // room to grow while a splitter is dragged
		if err != nil {
			h.giveUp(err)
			return
		}
		if h.pictures != h.shown {
			h.pictures.Close()
		}
		h.pictures = pictures
	}
	selection := h.w.Selection()
	d.Screen = h.w.Screen()
	d.System = h.System
	d.Selected = selection[max(len(selection)-maxShapes, 0):]
	if h.Animating() {
		d.Preview = time.Since(h.animated)
	}
	picture := h.pictures.Aim(&d)
	request := h.requests
	loads := h.loads
	h.asked = true
	h.askedAt = time.Now()
	h.call(protocol.Request{Draw: &d}, func(reply protocol.Reply) {
		h.waiting = false
		if reply.Frame == nil {
			h.trouble("The viewport cannot be drawn: "+reply.Error, false)
			return
		}
		if loads != h.loads { // its handles are another document's
			reply.Frame.Selected = nil
			reply.Frame.ValuesOf = scene.Root
		}
		h.show(d, picture, reply.Frame)
	})
	h.w.After(patience, func() {
		if request != h.requests || !h.waiting {
			return
		}
		if h.Frame == nil || loads != h.loads {
			h.trouble("Loading the scene…", false)
			h.w.After(4*patience, func() { h.suspect(request) })
		} else {
			h.suspect(request)
		}
	})
}

// suspect tells the user, and finds out why, if a request for a frame has still had no answer.
func (h *Host) suspect(request int) {
	if request != h.requests || !h.waiting {
		return
	}
	h.trouble("The viewport's host is not answering. The Console shows where it is. You can still edit and save.", true)
	h.call(protocol.Request{Stacks: true}, func(reply protocol.Reply) {
		h.alarm("The game is not answering, and may be in an endless loop.", reply.Stacks)
	})
}

func (h *Host) show(asked protocol.Draw, picture *image.RGBA, frame *protocol.Frame) {
	h.Picture = picture
	h.Frame = frame
	h.Asked = asked
	_ = h.values.UnmarshalText([]byte(frame.Values)) // with none, the inspector shows defaults
	h.trouble("", false)
	for _, f := range frame.Failures {
		text := f.System + " failed and was rolled back: " + f.Message
		if f.System == protocol.OnLoad {
			text = f.System + " failed: " + f.Message
		}
		h.Printed.Emit(Line{Text: text, Failure: true, Stack: f.Stack})
	}
	if w := h.w; w.Playing() && len(frame.Rows) > 0 {
		w.changed(w.play.live.apply(frame.Rows))
	}
	if frame.Telemetry != nil {
		h.Telemetry = frame.Telemetry
		h.Measured.Emit()
	}
	h.Drawn.Emit()
	if h.shown != h.pictures { // only now does the viewport let go of the old memory
		h.shown.Close()
		h.shown = h.pictures
	}
	if frame.Quit && h.w.Playing() {
		h.w.Stop()
		h.w.Said.Emit("The game has quit")
	} else if h.wanted || h.w.Playing() && !h.w.Paused() || h.Animating() {
		h.Invalidate()
	}
}
