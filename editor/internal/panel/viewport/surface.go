package viewport

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// surface shows the host's pictures, draws the tools over them, and takes the mouse and keyboard.
type surface struct {
	widgets.Sketch
	ws      *session.Workspace
	picture *canvas.Image
	// changed tells the toolbar that the view or tool has.
	changed func()
	// menu opens the context menu at a position of the window.
	menu func(fyne.Position)

	tools   *tool.Box
	control func() string
	// game is the Game view. In it, fill makes the screen the surface's size, and heldScale,
	// unless 0, stops it from being fitted while its edge is dragged.
	game, fill bool
	heldScale  float64
	// all makes the Game view that of all screens, and single is the size to go back to.
	all    bool
	single image.Point

	// pointer is where the mouse is, and held the modifiers that its button went down with.
	// Fyne knows them only from key events, so held stands in until the next of those.
	pointer geom.Vec2
	held    fyne.KeyModifier
	// clicked is where the last click was.
	clicked geom.Vec2
	inside  bool
	space   bool
	press   *press
	drag    *tool.Drag
	nudge   *nudge
	hover   hover
	input   gameInput
	// selectedAt is when the selection last changed.
	selectedAt time.Time
}

// hover is the entity under the pointer. One question about it is out at a time.
type hover struct {
	shape   *view.Shape
	asking  bool
	askedAt geom.Vec2
}

func newSurface(bench *workbench.Workbench) *surface {
	ws := bench.Workspace
	s := &surface{ws: ws, tools: bench.Tools, control: bench.Control, picture: &canvas.Image{ScaleMode: canvas.ImageScalePixels}}
	s.Draw = s.draw
	s.Min = fyne.NewSize(200, 120)
	s.ExtendBaseWidget(s)
	ws.Host.Aim = s.aim
	ws.Host.Drawn.Listen(func() {
		s.picture.Image = ws.Host.Picture
		s.picture.Refresh()
		s.Refresh()
	})
	ws.Host.Troubled.Listen(s.Refresh)
	ws.Selected.Listen(func() { s.selectedAt = time.Now() })
	ws.Settling.Listen(func() {
		s.press = nil
		s.endNudge()
		s.endDrag(true)
	})
	// A host that has gone answers no more questions.
	ws.Host.Greeted.Listen(func() {
		s.hover = hover{}
		s.press = nil
	})
	ws.Switched.Listen(func() {
		s.hover = hover{}
		s.press = nil
		s.input = gameInput{}
	})
	ws.Touched.Listen(func() { s.hover.shape = nil })
	return s
}

// Resize implements [fyne.Widget].
func (s *surface) Resize(size fyne.Size) {
	if size != s.Size() {
		s.Sketch.Resize(size)
		s.ws.Host.Invalidate()
	}
}

func (s *surface) setGame(game bool) {
	s.setAll(s.all && game)
	s.game = game
	s.hover.shape = nil
	s.ws.Host.Invalidate()
	s.changed()
}

// live reports whether the mouse and keyboard belong to the game.
func (s *surface) live() bool { return s.game && s.ws.Playing() && !s.ws.Host.Rewind.InPast() }

// Pointer implements [tool.Surface].
func (s *surface) Pointer() geom.Vec2 { return s.pointer }

// Hovering implements [tool.Surface].
func (s *surface) Hovering() bool { return s.inside && s.drag == nil }

// Holding implements [tool.Surface].
func (s *surface) Holding(modifier fyne.KeyModifier) bool {
	if modifier&command.Ctrl != 0 {
		modifier |= command.ClickCtrl
	}
	return (s.held|widgets.Modifiers())&modifier != 0
}

// reach is how near the pointer must be to a handle or a marker, in points.
const reach = 7

func (s *surface) pickAt(p geom.Vec2) protocol.Pick {
	return protocol.Pick{Point: s.toWorld(p), Reach: reach / s.ToView().X.Len()}
}

func (s *surface) askHover() {
	if s.hover.asking || !s.inside || s.drag != nil || s.ws.Host.Frame == nil {
		return
	}
	s.hover.asking = true
	s.hover.askedAt = s.pointer
	s.pick(s.pickAt(s.pointer), func(shapes []view.Shape) {
		was := s.hover.shape
		s.hover.asking = false
		s.hover.shape = nil
		if len(shapes) > 0 && s.inside && s.drag == nil {
			s.hover.shape = &shapes[0]
		}
		if !samePointee(was, s.hover.shape) {
			s.Refresh()
		}
		if s.pointer != s.hover.askedAt {
			s.askHover()
		}
	})
}

func (s *surface) startDrag(d *tool.Drag) {
	s.drag = d
	s.press = nil
	s.hover.shape = nil
	s.ws.Host.Invalidate() // for the neighbours
	d.Move()
	s.Refresh()
}

func (s *surface) endDrag(keep bool) {
	if d := s.drag; d != nil {
		s.drag = nil
		d.End(keep)
		s.Refresh()
	}
}

func (s *surface) pan() *tool.Drag {
	before := s.ws.Tab().View
	last := s.pointer
	return &tool.Drag{Cursor: moveCursor(), Move: func() {
		center, zoom := s.sceneLens()
		s.look(center.Sub(s.pointer.Sub(last).Scale(1/zoom)), zoom)
		last = s.pointer
	}, End: func(keep bool) {
		if !keep {
			s.ws.Tab().View = before
			s.ws.Host.Invalidate()
		}
	}}
}

// MouseDown implements [desktop.Mouseable].
func (s *surface) MouseDown(e *desktop.MouseEvent) {
	if s.drag != nil {
		s.endDrag(e.Button != desktop.MouseButtonSecondary) // a right click cancels
		return
	}
	widgets.Focus(s)
	s.ws.Settling.Emit()
	s.pointer = vec(e.Position)
	s.held = e.Modifier
	switch h := handleAt(s.screenHandles(), s.pointer); {
	case h != nil && e.Button == desktop.MouseButtonPrimary && !s.space:
		s.startDrag(h.begin())
	case s.live():
		s.sendButton(true)
	case e.Button == desktop.MouseButtonTertiary || s.space:
		if !s.game {
			s.startDrag(s.pan())
		}
	case e.Button == desktop.MouseButtonPrimary || e.Button == desktop.MouseButtonSecondary:
		if d := s.tools.Current().Press(s, e); d != nil {
			s.startDrag(d)
		}
	}
}

// MouseUp implements [desktop.Mouseable].
func (s *surface) MouseUp(*desktop.MouseEvent) {
	if s.live() {
		s.sendButton(false)
	}
	s.DragEnd()
}

// Dragged implements [fyne.Draggable].
func (s *surface) Dragged(e *fyne.DragEvent) { s.moved(e.Position) }

// DragEnd implements [fyne.Draggable].
func (s *surface) DragEnd() {
	if s.press != nil {
		s.press.released = true
		s.advance()
	} else {
		s.endDrag(true)
	}
}

func (s *surface) moved(to fyne.Position) {
	onScreenHandle := handleAt(s.screenHandles(), s.pointer) != nil
	s.pointer = vec(to)
	switch {
	case s.drag != nil:
		s.drag.Move()
		s.ws.Host.Hurry()
		s.Refresh()
	case s.live():
		s.sendPointer()
	case s.press != nil:
		s.advance()
	default:
		s.followPointer()
		if s.tools.Current().Hover(s) || onScreenHandle != (handleAt(s.screenHandles(), s.pointer) != nil) {
			s.Refresh()
		}
	}
}

// MouseIn implements [desktop.Hoverable].
func (s *surface) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (s *surface) MouseMoved(e *desktop.MouseEvent) {
	s.inside = true
	s.moved(e.Position)
}

// MouseOut implements [desktop.Hoverable].
func (s *surface) MouseOut() {
	s.inside = false
	s.hover.shape = nil
	if _, previews := s.tools.Current().(tool.Previewer); previews {
		s.ws.Host.Invalidate()
	}
	s.Refresh()
}

// Scrolled implements [fyne.Scrollable].
func (s *surface) Scrolled(e *fyne.ScrollEvent) {
	by := geom.V(float64(e.Scrolled.DX), float64(e.Scrolled.DY))
	if s.live() {
		s.send(protocol.InputEvent{Wheel: by.Scale(1 / look.WheelNotch())})
	} else if center, zoom := s.sceneLens(); math.Abs(by.X) > math.Abs(by.Y) && !s.game {
		s.look(center.Sub(by.Scale(1/zoom)), zoom)
	} else {
		s.zoomAt(vec(e.Position), math.Pow(1.2, min(max(by.Y/look.WheelNotch(), -4), 4)))
	}
}

// Cursor implements [desktop.Cursorable].
func (s *surface) Cursor() desktop.Cursor {
	switch h := handleAt(s.screenHandles(), s.pointer); {
	case s.drag != nil && s.drag.Cursor != nil:
		return s.drag.Cursor
	case s.space && !s.game:
		return moveCursor()
	case h != nil && s.drag == nil:
		return h.cursor
	default:
		return s.tools.Current().Cursor(s)
	}
}
