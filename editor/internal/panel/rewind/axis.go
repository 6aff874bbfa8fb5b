package rewind

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/widgets"
)

// axis is a sketch whose width stands for the ticks that are kept. A click or a drag goes to one.
type axis struct {
	widgets.Sketch
	past *hostlink.Rewind
	// left is the room before the first tick.
	left float32
	// snap, if set, returns the tick of something at a position.
	snap func(fyne.Position) (uint64, bool)
}

const inset = 8

func (a *axis) span() float64 { return float64(max(a.past.End-a.past.First, 1)) }

func (a *axis) length() float32 { return a.Size().Width - a.left - 2*inset }

func (a *axis) xOf(tick uint64) float32 {
	return a.left + inset + a.length()*float32(float64(min(max(tick, a.past.First), a.past.End)-a.past.First)/a.span())
}

func (a *axis) tickAt(x float32) uint64 {
	share := min(max((x-a.left-inset)/a.length(), 0), 1)
	return a.past.First + uint64(math.Round(float64(share)*a.span()))
}

// Tapped implements [fyne.Tappable].
func (a *axis) Tapped(e *fyne.PointEvent) {
	tick := a.tickAt(e.Position.X)
	if a.snap != nil {
		if near, found := a.snap(e.Position); found {
			tick = near
		}
	}
	a.past.Seek(tick)
}

// Dragged implements [fyne.Draggable].
func (a *axis) Dragged(e *fyne.DragEvent) { a.past.Seek(a.tickAt(e.Position.X)) }

// DragEnd implements [fyne.Draggable].
func (*axis) DragEnd() {}

// Scrolled implements [fyne.Scrollable]: a notch is a tick.
func (a *axis) Scrolled(e *fyne.ScrollEvent) {
	if e.Scrolled.DY > 0 {
		a.past.StepBack()
	} else if e.Scrolled.DY < 0 {
		a.past.Seek(a.past.Goal + 1)
	}
}
