package timeline

import (
	"maps"
	"math"
	"time"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// sheet is the dope sheet: a ruler, and under it a row of keys for the events and for each track.
type sheet struct {
	widgets.Sketch
	*panel
	selected clips.Selection
	// of is the clip that the selection and the view belong to.
	of clipID
	// step is what times snap to.
	step time.Duration
	// start is the time at the left edge. zoom is the points in a second, or 0 for all of the clip.
	start time.Duration
	zoom  float64
	// scrolled is the number of rows that are out of sight above.
	scrolled int

	pointer fyne.Position
	drag    *drag
	clicks  widgets.Clicks
}

type clipID struct {
	owner scene.Handle
	name  string
}

// The measures of the sheet, in points.
const (
	namesWidth  = 190
	easeWidth   = 96
	rulerHeight = 18
	rowHeight   = 20
	inset       = 14
	reach       = 6
)

// maxTime is as far as the playhead and keys can be taken.
const maxTime = time.Hour

func newSheet(p *panel) *sheet {
	s := &sheet{panel: p, selected: clips.Selection{}, step: 50 * time.Millisecond}
	s.Draw = s.draw
	s.Min = fyne.NewSize(0, rulerHeight+2*rowHeight)
	s.ExtendBaseWidget(s)
	p.ws.Settling.Listen(func() { s.endDrag(true) })
	return s
}

// follow takes in a change of the clip or the playhead.
func (s *sheet) follow() {
	c := s.timeline.Clip()
	var of clipID
	if c != nil {
		of = clipID{c.Owner, c.Name}
	}
	if of != s.of {
		s.of = of
		s.selected = clips.Selection{}
		s.scrolled = 0
		s.start = 0
		s.zoom = 0
	}
	if s.drag == nil {
		maps.DeleteFunc(s.selected, func(place clips.Place, _ bool) bool {
			return place.Row >= len(c.Tracks) || clips.IndexAt(c.Row(place.Row), place.At) < 0
		})
	}
	s.Refresh()
}

func (s *sheet) fit() {
	s.start = 0
	s.zoom = 0
	s.Refresh()
}

// lanes returns the part that time runs along.
func (s *sheet) lanes() widgets.Box {
	return widgets.Box{X: namesWidth, W: max(s.Size().Width-namesWidth-easeWidth, 4*inset), H: s.Size().Height}
}

func (s *sheet) pointsPerSecond() float64 {
	if s.zoom > 0 {
		return s.zoom
	}
	length := s.timeline.At()
	if c := s.timeline.Clip(); c != nil {
		length = max(length, c.Length())
	}
	// Whole seconds, so that the view seldom changes as keys are added.
	return float64(s.lanes().W-2*inset) / max(math.Ceil(length.Seconds()*1.1), 2)
}

func (s *sheet) xOf(at time.Duration) float32 {
	return namesWidth + inset + float32((at-s.start).Seconds()*s.pointsPerSecond())
}

func (s *sheet) timeAt(x float32) time.Duration {
	return s.start + time.Duration(float64(x-namesWidth-inset)/s.pointsPerSecond()*float64(time.Second))
}

func (s *sheet) snapped(at time.Duration) time.Duration {
	step := s.step
	if widgets.Modifiers()&command.Ctrl != 0 {
		step = time.Millisecond
	}
	return min(max(at.Round(step), 0), maxTime)
}

// yOf returns the middle of a row.
func (s *sheet) yOf(row int) float32 {
	return rulerHeight + (float32(row-clips.EventRow-s.scrolled)+0.5)*rowHeight
}

// rowAt returns the row at a height, and whether the clip has that.
func (s *sheet) rowAt(y float32) (int, bool) {
	c := s.timeline.Clip()
	row := int((y-rulerHeight)/rowHeight) + clips.EventRow + s.scrolled
	return row, c != nil && y >= rulerHeight && row < len(c.Tracks)
}

// keyAt returns the nearest key within reach of a point.
func (s *sheet) keyAt(at fyne.Position) (place clips.Place, found bool) {
	row, ok := s.rowAt(at.Y)
	if !ok {
		return place, false
	}
	nearest := float64(reach)
	for _, key := range s.timeline.Clip().Row(row) {
		if distance := math.Abs(float64(s.xOf(key.At) - at.X)); distance <= nearest {
			nearest = distance
			place = clips.Place{Row: row, At: key.At}
			found = true
		}
	}
	return place, found
}

// keysWhere returns the keys whose places pass a test.
func (s *sheet) keysWhere(wanted func(clips.Place) bool) clips.Selection {
	keys := clips.Selection{}
	c := s.timeline.Clip()
	for row := clips.EventRow; c != nil && row < len(c.Tracks); row++ {
		for _, key := range c.Row(row) {
			if place := (clips.Place{Row: row, At: key.At}); wanted(place) {
				keys[place] = true
			}
		}
	}
	return keys
}

// ease returns the easing of the first selected key of a track, and whether there is such a key.
func (s *sheet) ease() (animate.Ease, bool) {
	c := s.timeline.Clip()
	for row := 0; c != nil && row < len(c.Tracks); row++ {
		for _, key := range c.Row(row) {
			if s.selected[clips.Place{Row: row, At: key.At}] {
				return key.Ease(), true
			}
		}
	}
	return animate.Linear, false
}

// Selecting implements [tool.Selector].
func (s *sheet) Selecting() bool { return s.timeline.Clip() != nil }

// Copied implements [tool.Selector].
func (s *sheet) Copied() string { return s.timeline.Clip().Copy(s.selected) }

// Delete implements [tool.Selector].
func (s *sheet) Delete() {
	if c := s.timeline.Clip(); c != nil {
		s.do(c, "Delete keys", c.Rework(maps.Clone(s.selected), func(clips.Key) []clips.Key { return nil }))
	}
}

// SelectAll selects every key.
func (s *sheet) SelectAll() {
	s.selected = s.keysWhere(func(clips.Place) bool { return true })
	s.Refresh()
}

// paste adds copied keys at the playhead, and reports whether the text holds any.
func (s *sheet) paste(text string) bool {
	c := s.timeline.Clip()
	if c == nil {
		return false
	}
	edit := c.Paste(text, s.timeline.At())
	if edit == nil {
		return false
	}
	before := s.keysWhere(func(clips.Place) bool { return true })
	s.do(c, "Paste keys", edit)
	s.selected = s.keysWhere(func(place clips.Place) bool { return !before[place] })
	s.Refresh()
	return true
}
