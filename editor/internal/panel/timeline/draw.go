package timeline

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

func (s *sheet) draw(p *widgets.Pen) {
	all := p.Bounds()
	c := s.timeline.Clip()
	p.Fill(s.lanes(), theme.Color(theme.ColorNameInputBackground), 0)
	if c != nil {
		end := max(s.xOf(c.Length()), namesWidth)
		p.Fill(widgets.Box{X: end, W: all.W - end, H: all.H}, theme.Color(theme.ColorNameHover), 0)
	}
	s.drawRuler(p)
	if c != nil {
		s.drawKeys(p, c)
	}
	s.drawPlayhead(p)
	if s.drag != nil && s.drag.box != (widgets.Box{}) {
		accent := theme.Color(theme.ColorNamePrimary)
		p.Shape(s.drag.box, widgets.Fade(accent, 0.15), accent, 1, 0)
	}

	// The columns at the sides cover what has scrolled out of the lanes.
	ground := theme.Color(theme.ColorNameBackground)
	p.Fill(widgets.Box{W: namesWidth, H: all.H}, ground, 0)
	p.Fill(s.easeBox(), ground, 0)
	if c != nil {
		s.drawNames(p, c)
		s.drawEase(p)
	}
	if advice := s.advice(c); advice != "" {
		style := widgets.Style{Color: look.Muted(), Align: fyne.TextAlignCenter}
		for i, line := range style.Wrap(advice, s.lanes().W-2*inset) {
			p.Text(widgets.Box{X: namesWidth, Y: rulerHeight + rowHeight + 16*float32(i), W: s.lanes().W, H: 16}, line, style)
		}
	}
}

func (s *sheet) advice(c *clips.Clip) string {
	switch {
	case s.ws.Playing():
		return "Stop the game to work on clips."
	case c == nil:
		return "Select an entity, and click the diamond beside a field in the inspector."
	case len(c.Tracks) == 0:
		return "Click the diamond beside a field, or press the red button and edit the scene."
	}
	return ""
}

func (s *sheet) drawRuler(p *widgets.Pen) {
	lanes := s.lanes()
	p.Fill(widgets.Box{X: lanes.X, W: lanes.W, H: rulerHeight}, theme.Color(theme.ColorNameHeaderBackground), 0)
	step := tool.RulerStep(s.pointsPerSecond())
	tool.Multiples(max(s.timeAt(lanes.X).Seconds(), 0), s.timeAt(lanes.X+lanes.W).Seconds(), step, func(seconds float64) {
		x := s.xOf(time.Duration(seconds * float64(time.Second)))
		p.Fill(widgets.Box{X: x, Y: 4, W: 1, H: lanes.H}, widgets.Fade(theme.Color(theme.ColorNameScrollBar), 0.4), 0)
		p.Text(widgets.Box{X: x + 5, W: 56, H: rulerHeight}, fmt.Sprintf("%g s", ops.Round(seconds, 0.001)), widgets.Style{Color: look.Muted(), Size: 10})
	})
}

func (s *sheet) drawPlayhead(p *widgets.Pen) {
	ink := theme.Color(theme.ColorNamePrimary)
	if s.timeline.Recording() {
		ink = theme.Color(theme.ColorNameError)
	}
	x := s.xOf(s.timeline.At())
	p.Fill(widgets.Box{X: x - 0.5, W: 2, H: p.Bounds().H}, ink, 0)
	p.Fill(widgets.Box{X: x - 4, W: 9, H: rulerHeight - 5}, ink, 3)
}

// rowsInView yields the rows that show.
func (s *sheet) rowsInView(c *clips.Clip) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := clips.EventRow + s.scrolled; row < len(c.Tracks) && s.yOf(row)-rowHeight/2 < s.Size().Height; row++ {
			if !yield(row) {
				return
			}
		}
	}
}

func (s *sheet) drawKeys(p *widgets.Pen, c *clips.Clip) {
	lanes := s.lanes()
	if box, scalable := s.scaleBox(); scalable {
		accent := theme.Color(theme.ColorNamePrimary)
		p.Fill(box, widgets.Fade(accent, 0.12), 0)
		p.Fill(widgets.Box{X: box.X, Y: box.Y, W: 3, H: box.H}, accent, 1)
		p.Fill(widgets.Box{X: box.X + box.W - 3, Y: box.Y, W: 3, H: box.H}, accent, 1)
	}
	for row := range s.rowsInView(c) {
		y := s.yOf(row)
		keys := c.Row(row)
		for i := 1; i < len(keys) && row != clips.EventRow; i++ {
			from := max(s.xOf(keys[i-1].At), lanes.X)
			p.Fill(widgets.Box{X: from, Y: y - 1, W: max(min(s.xOf(keys[i].At), lanes.X+lanes.W)-from, 0), H: 2}, theme.Color(theme.ColorNameScrollBar), 0)
		}
		for _, key := range keys {
			x := s.xOf(key.At)
			if x < lanes.X-inset || x > lanes.X+lanes.W+inset {
				continue
			}
			icon := look.Keyed
			if row == clips.EventRow {
				icon = look.Bolt
				label := cmp.Or(key.Written.Get("name").Text(), assets.Stem(key.Written.Get("sound").Text()))
				p.Text(widgets.Box{X: x + 8, Y: y - rowHeight/2, W: 80, H: rowHeight}, label, widgets.Style{Color: look.Muted(), Size: 10})
			}
			if s.selected[clips.Place{Row: row, At: key.At}] {
				icon = icon.In(look.Playing)
			}
			p.Icon(widgets.Box{X: x + 0.5, Y: y}.Centered(16), icon)
		}
	}
}

// scaleBox returns the box around selected keys of several times, whose sides stretch them.
func (s *sheet) scaleBox() (widgets.Box, bool) {
	first, last := s.selected.Span()
	top := s.Size().Height
	bottom := float32(rulerHeight)
	for place := range s.selected {
		top = min(top, max(s.yOf(place.Row)-rowHeight/2, rulerHeight))
		bottom = max(bottom, s.yOf(place.Row)+rowHeight/2)
	}
	const margin = 12
	return widgets.Box{X: s.xOf(first) - margin, Y: top, W: s.xOf(last) - s.xOf(first) + 2*margin, H: bottom - top}, first < last
}

func (s *sheet) drawNames(p *widgets.Pen, c *clips.Clip) {
	if hidden := len(c.Tracks) + 1 - len(slices.Collect(s.rowsInView(c))); hidden > 0 {
		p.Text(widgets.Box{X: 8, W: namesWidth - 12, H: rulerHeight}, fmt.Sprintf("%d more: scroll here", hidden), widgets.Style{Color: look.Muted(), Size: 10})
	}
	for row := range s.rowsInView(c) {
		line := widgets.Box{X: 8, Y: s.yOf(row) - rowHeight/2, W: namesWidth - 12, H: rowHeight}
		if row == clips.EventRow {
			p.Text(line, "Events and sounds", widgets.Style{Color: look.Muted()})
			continue
		}
		track := &c.Tracks[row]
		if s.ws.IsSelected(track.Target) {
			p.Fill(widgets.Box{Y: line.Y, W: namesWidth, H: rowHeight}, theme.Color(theme.ColorNameSelection), 0)
		}
		entity := "Lost: " + track.TargetID
		style := widgets.Style{Color: theme.Color(theme.ColorNameWarning)}
		if track.Target != scene.Root {
			entity = session.DisplayName(s.ws.Model(), track.Target)
		}
		if track.Target != scene.Root && track.Field != nil {
			style = widgets.Style{}
		}
		used := p.Text(widgets.Box{X: line.X, Y: line.Y, W: line.W / 2, H: rowHeight}, entity, style) + 6
		field := widgets.Style{Color: look.Muted(), Size: 11}
		name := track.Name
		if field.Measure(name).Width > line.W-used {
			name = name[strings.LastIndex(name, ".")+1:]
		}
		p.Text(widgets.Box{X: line.X + used, Y: line.Y, W: line.W - used, H: rowHeight}, name, field)
	}
}

// easeBox returns the column that shows the easing of the selected keys.
func (s *sheet) easeBox() widgets.Box {
	lanes := s.lanes()
	return widgets.Box{X: lanes.X + lanes.W, W: easeWidth, H: lanes.H}
}

func (s *sheet) drawEase(p *widgets.Pen) {
	ease, chosen := s.ease()
	column := s.easeBox()
	style := widgets.Style{Color: look.Muted(), Size: 10, Align: fyne.TextAlignCenter}
	if !chosen {
		p.Text(widgets.Box{X: column.X, W: column.W, H: rulerHeight}, "No key selected", style)
		return
	}
	style.Color = nil
	p.Text(widgets.Box{X: column.X, W: column.W, H: rulerHeight}, easeTitles[ease], style)
	frame := widgets.Box{X: column.X + 8, Y: rulerHeight + 2, W: easeWidth - 16, H: min(column.H-rulerHeight-8, easeWidth-16)}
	p.Shape(frame, theme.Color(theme.ColorNameInputBackground), theme.Color(theme.ColorNameInputBorder), 1, 3)
	point := func(t float64) fyne.Position {
		return fyne.NewPos(frame.X+6+(frame.W-12)*float32(t), frame.Y+frame.H*(0.9-0.55*float32(ease.Apply(t))))
	}
	const segments = 20
	for i := 0.0; i < segments; i++ {
		p.Line(point(i/segments), point((i+1)/segments), theme.Color(look.Playing), 1.5)
	}
}
