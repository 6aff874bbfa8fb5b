package timeline

import (
	"cmp"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// drag follows the pointer until the button comes up.
type drag struct {
	move func(to fyne.Position)
	// end, which may be nil, gets false for Escape.
	end func(keep bool)
	// box is that of a box selection.
	box widgets.Box
}

func (s *sheet) endDrag(keep bool) {
	d := s.drag
	s.drag = nil
	if d != nil && d.end != nil {
		d.end(keep)
		s.follow()
	}
}

// MouseDown implements [desktop.Mouseable].
func (s *sheet) MouseDown(e *desktop.MouseEvent) {
	widgets.Focus(s)
	s.ws.Settling.Emit()
	at := e.Position
	row, onRow := s.rowAt(at.Y)
	_, hasEase := s.ease()
	switch {
	case !s.timeline.IsOpen():
	case at.X < namesWidth:
		if onRow && row != clips.EventRow {
			s.pressName(row, e)
		}
	case s.easeBox().Contains(at):
		if hasEase {
			s.commands.PopUp(s.easeMenu(), e.AbsolutePosition)
		}
	case e.Button == desktop.MouseButtonTertiary:
		s.drag = s.pan(at)
	case at.Y < rulerHeight || s.timeline.Clip() == nil:
		s.drag = s.steady(&drag{move: func(to fyne.Position) { s.timeline.Seek(s.snapped(s.timeAt(to.X))) }})
		s.drag.move(at)
	default:
		s.pressLanes(e)
	}
	s.commands.Refresh()
	s.Refresh()
}

// steady keeps the view as it is for as long as a drag lasts.
func (s *sheet) steady(d *drag) *drag {
	zoom := s.zoom
	end := d.end
	s.zoom = s.pointsPerSecond()
	d.end = func(keep bool) {
		s.zoom = zoom
		if end != nil {
			end(keep)
		}
	}
	return d
}

func (s *sheet) pressName(row int, e *desktop.MouseEvent) {
	c := s.timeline.Clip()
	if e.Button == desktop.MouseButtonSecondary {
		s.commands.PopUp(s.trackMenu(row), e.AbsolutePosition)
		return
	}
	s.ws.Select(c.Tracks[row].Target)
	s.timeline.Choose(c.Owner, c.Name) // the target may have clips of its own
	s.selected = s.keysWhere(func(place clips.Place) bool { return place.Row == row })
}

func (s *sheet) pressLanes(e *desktop.MouseEvent) {
	at := e.Position
	key, onKey := s.keyAt(at)
	adds := e.Modifier&(fyne.KeyModifierShift|command.ClickCtrl) != 0
	first, last := s.selected.Span()
	if onKey && !adds && !s.selected[key] {
		s.selected = clips.Selection{key: true}
	}
	switch side := s.scaleSideAt(at); {
	case e.Button == desktop.MouseButtonSecondary:
		s.commands.PopUp(s.keyMenu(), e.AbsolutePosition)
	case s.clicks.Double(at):
		s.open(at)
	case onKey && adds && s.selected[key]:
		delete(s.selected, key)
	case onKey && adds:
		s.selected[key] = true
	case onKey:
		s.drag = s.move(at, key.At)
	case side < 0:
		s.drag = s.scale(at, last, first)
	case side > 0:
		s.drag = s.scale(at, first, last)
	default:
		s.drag = s.boxSelect(at, adds)
	}
}

// scaleSideAt returns -1 or 1 for a point on the left or right side of the selection's box, and otherwise 0.
func (s *sheet) scaleSideAt(at fyne.Position) int {
	box, scalable := s.scaleBox()
	switch {
	case !scalable || !box.Inset(-3).Contains(at):
	case at.X < box.X+reach:
		return -1
	case at.X > box.X+box.W-reach:
		return 1
	}
	return 0
}

// open answers a double click: it goes to a key and shows its field, edits an event, or adds either.
func (s *sheet) open(at fyne.Position) {
	c := s.timeline.Clip()
	row, onRow := s.rowAt(at.Y)
	key, onKey := s.keyAt(at)
	if !onKey {
		key = clips.Place{Row: row, At: s.snapped(s.timeAt(at.X))}
	}
	s.timeline.Seek(key.At)
	switch {
	case !onRow:
	case row == clips.EventRow:
		s.askEvent(key.At)
	case c.Tracks[row].Target == scene.Root || c.Tracks[row].Field == nil:
	case clips.IndexAt(c.Row(row), key.At) < 0:
		s.timeline.ToggleKey([]scene.Handle{c.Tracks[row].Target}, c.Tracks[row].Path)
	default:
		s.ws.Select(c.Tracks[row].Target)
		s.timeline.Choose(c.Owner, c.Name)
		s.ws.Sought.Emit(c.Tracks[row].Path)
	}
}

// retime drags the selected keys. next gets how far the pointer has moved in time, and a key's old time.
func (s *sheet) retime(label string, from fyne.Position, next func(by, old time.Duration) time.Duration) *drag {
	c := s.timeline.Clip()
	before := s.selected
	gesture := s.ws.Begin(label)
	moved := false
	return s.steady(&drag{
		move: func(to fyne.Position) {
			moved = moved || math.Abs(float64(to.X-from.X)) > 3
			if !moved {
				return
			}
			by := s.timeAt(to.X) - s.timeAt(from.X)
			s.selected = clips.Selection{}
			for place := range before {
				s.selected[clips.Place{Row: place.Row, At: next(by, place.At)}] = true
			}
			if err := gesture.Edit(c.Rework(before, func(key clips.Key) []clips.Key { return []clips.Key{key.MovedTo(next(by, key.At))} })); err != nil {
				s.ws.Said.Emit(err.Error())
			}
		},
		end: func(keep bool) {
			gesture.End(keep)
			if !keep {
				s.selected = before
			}
		},
	})
}

// move drags the selection by one of its keys, and stops it at the start of the clip.
func (s *sheet) move(from fyne.Position, held time.Duration) *drag {
	first, _ := s.selected.Span()
	return s.retime("Move keys", from, func(by, old time.Duration) time.Duration { return old + max(s.snapped(held+by)-held, -first) })
}

// scale drags one end of the selection, while the other stays.
func (s *sheet) scale(from fyne.Position, fixed, held time.Duration) *drag {
	return s.retime("Scale keys", from, func(by, old time.Duration) time.Duration {
		factor := max(float64(s.snapped(held+by)-fixed)/float64(held-fixed), 0.05)
		return (fixed + time.Duration(float64(old-fixed)*factor)).Round(time.Millisecond)
	})
}

func (s *sheet) boxSelect(from fyne.Position, adds bool) *drag {
	if !adds {
		s.selected = clips.Selection{}
	}
	before := s.selected
	d := &drag{end: func(bool) {}}
	d.move = func(to fyne.Position) {
		d.box = widgets.Box{X: min(from.X, to.X), Y: min(from.Y, to.Y), W: max(from.X-to.X, to.X-from.X), H: max(from.Y-to.Y, to.Y-from.Y)}
		s.selected = s.keysWhere(func(place clips.Place) bool {
			return before[place] || d.box.Inset(-3).Contains(fyne.NewPos(s.xOf(place.At), s.yOf(place.Row)))
		})
	}
	return d
}

func (s *sheet) pan(from fyne.Position) *drag {
	s.zoom = s.pointsPerSecond()
	held := s.timeAt(from.X)
	return &drag{move: func(to fyne.Position) { s.start = max(s.start+held-s.timeAt(to.X), 0) }}
}

// Scrolled implements [fyne.Scrollable]. Over the names the wheel scrolls; over the lanes it zooms.
func (s *sheet) Scrolled(e *fyne.ScrollEvent) {
	c := s.timeline.Clip()
	held := s.timeAt(e.Position.X)
	switch {
	case s.drag != nil:
	case e.Position.X < namesWidth && c != nil:
		room := int((s.Size().Height - rulerHeight) / rowHeight)
		s.scrolled = max(min(s.scrolled-cmp.Compare(e.Scrolled.DY, 0), len(c.Tracks)+1-room), 0)
	default:
		s.zoom = min(max(s.pointsPerSecond()*math.Pow(1.2, float64(cmp.Compare(e.Scrolled.DY, 0))), 0.5), 20000)
		s.start = max(s.start+held-s.timeAt(e.Position.X+e.Scrolled.DX), 0)
	}
	s.Refresh()
}

// MouseUp implements [desktop.Mouseable].
func (s *sheet) MouseUp(*desktop.MouseEvent) { s.endDrag(true) }

// Dragged implements [fyne.Draggable].
func (s *sheet) Dragged(e *fyne.DragEvent) {
	s.MouseMoved(&desktop.MouseEvent{PointEvent: e.PointEvent})
}

// DragEnd implements [fyne.Draggable].
func (s *sheet) DragEnd() { s.endDrag(true) }

// MouseMoved implements [desktop.Hoverable].
func (s *sheet) MouseMoved(e *desktop.MouseEvent) {
	s.pointer = e.Position
	if s.drag != nil {
		s.drag.move(e.Position)
		s.Refresh()
	}
}

// MouseIn implements [desktop.Hoverable].
func (*sheet) MouseIn(*desktop.MouseEvent) {}

// MouseOut implements [desktop.Hoverable].
func (*sheet) MouseOut() {}

// Cursor implements [desktop.Cursorable].
func (s *sheet) Cursor() desktop.Cursor {
	if _, onKey := s.keyAt(s.pointer); !onKey && s.scaleSideAt(s.pointer) != 0 {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

// TypedKey implements [fyne.Focusable].
func (s *sheet) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyEscape && s.drag != nil:
		s.endDrag(false)
	case s.drag != nil:
	case key.Name == fyne.KeySpace:
		s.commands.Run(run)
	case key.Name == fyne.KeyHome:
		s.seek(0)
	case key.Name == fyne.KeyLeft:
		s.seek(s.snapped(s.timeline.At() - s.step))
	case key.Name == fyne.KeyRight:
		s.seek(s.snapped(s.timeline.At() + s.step))
	default:
		widgets.PassKey(s, key)
	}
}

// TypedRune implements [fyne.Focusable].
func (*sheet) TypedRune(rune) {}

// FocusGained implements [fyne.Focusable].
func (*sheet) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (*sheet) FocusLost() {}
