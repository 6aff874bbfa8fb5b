package schedule

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/widgets"
)

const detailsWidth = 290

// details describes the selected system or edge.
type details struct {
	*panel
	box   fyne.CanvasObject
	list  *widgets.Outline
	lines []line
}

// line is a row, and what a click on it does.
type line struct {
	widgets.Row
	click func()
}

func newDetails(p *panel) *details {
	d := &details{panel: p}
	d.list = widgets.NewOutline(func() int { return len(d.lines) }, func(i int) widgets.Row { return d.lines[i].Row })
	d.list.Min.Width = detailsWidth
	d.list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 && d.lines[i].click != nil {
			d.lines[i].click()
		}
	}
	d.box = look.On(theme.ColorNameInputBackground, d.list)
	return d
}

func (d *details) refresh() {
	d.lines = d.lines[:0]
	if d.system >= 0 {
		d.describeSystem(d.system)
	} else if d.edge >= 0 {
		d.describeEdge(d.ws.Host.Graph.Edges[d.edge])
	}
	look.SetShown(d.box, len(d.lines) > 0)
	d.list.Refresh()
}

// say adds a text, in as many rows as it needs. An empty tone is ordinary text.
func (d *details) say(tone fyne.ThemeColorName, format string, args ...any) {
	var style widgets.Style
	if tone != "" {
		style.Color = theme.Color(tone)
	}
	for _, text := range style.Wrap(fmt.Sprintf(format, args...), detailsWidth-26) {
		d.lines = append(d.lines, line{Row: widgets.Row{Text: text, Style: style}})
	}
}

func (d *details) heading(text, detail string) {
	d.lines = append(d.lines, line{Row: widgets.Row{Text: text, Detail: detail, Style: widgets.Style{Bold: true}}})
}

func (d *details) link(icon fyne.Resource, text, detail string, click func()) {
	style := widgets.Style{Color: theme.Color(theme.ColorNamePrimary)}
	d.lines = append(d.lines, line{widgets.Row{Icon: icon, Text: text, Detail: detail, Tip: detail, Style: style}, click})
}

func (d *details) describeEdge(e schedule.Edge) {
	d.heading(e.From+" before "+e.To, "")
	for reason := range strings.SplitSeq(e.Reason, "; ") {
		d.say("", "%s", reason)
	}
	if e.Declared {
		d.say(theme.ColorNamePlaceHolder, "If %s fails, %s is skipped.", e.From, e.To)
	} else {
		d.say(theme.ColorNamePlaceHolder, "%s runs even if %s fails.", e.To, e.From)
	}
}

func (d *details) describeSystem(i int) {
	n := d.systems()[i]
	d.heading(n.Name, fmt.Sprintf("%s in %s", n.Kind, strings.Join(slices.Concat([]string{n.Phase}, n.Compounds), " › ")))
	d.fortune(i)
	if off := d.ws.Host.SystemOff(n.Name); d.ws.Playing() {
		text := map[bool]string{false: "Switch off for this run", true: "Switch on again"}[off]
		d.link(nil, text, "", func() {
			d.ws.Host.SetSystemOff(n.Name, !off)
			d.panel.refresh()
		})
	}
	if n.Source != "" {
		d.link(nil, "Source", filepath.Base(n.Source), func() {
			dialogs.ShowSource(fyne.CurrentApp().Driver().CanvasForObject(d.list), n.Name, n.Source)
		})
	}
	for j, names := range [][]string{n.Reads, n.Writes, n.Receives, n.Sends, n.Filters, traits(n)} {
		if len(names) > 0 {
			d.say("", "%s%s", [...]string{"Reads ", "Writes ", "Receives ", "Sends ", "Only ", ""}[j], strings.Join(names, ", "))
		}
	}
	d.matches(n)
	d.neighbours(n.Name)
}

func traits(n schedule.Node) (list []string) {
	for j, has := range []bool{n.Exclusive, n.Parallel, n.Conditional, n.NoRollback, n.WhileEditing} {
		if has {
			list = append(list, [...]string{"Exclusive", "Parallel chunks", "Has a run condition", "No rollback", "Runs while editing"}[j])
		}
	}
	return list
}

// fortune tells of a system's timings and failures.
func (d *details) fortune(i int) {
	n := d.systems()[i]
	stats, ticks := d.stats(i)
	switch {
	case stats.Failed > 0:
		undone := "and was rolled back"
		if n.NoRollback {
			undone = "with no rollback"
		}
		d.say(theme.ColorNameError, "Failed in %d of %d ticks, %s: %s", stats.Failed, ticks, undone, stats.Failure.Message)
		for j, other := range d.systems() {
			if theirs, _ := d.stats(j); theirs.Blocked > 0 && theirs.Failure.System == n.Name {
				d.link(look.Warning, other.Name, "was skipped for it", func() { d.show(j) })
			}
		}
		for frame := range strings.Lines(stats.Failure.Stack) {
			frame = strings.TrimSpace(frame)
			style := widgets.Style{Monospace: true, Size: 11, Color: look.Muted()}
			d.lines = append(d.lines, line{Row: widgets.Row{Text: filepath.Base(frame), Tip: frame, Style: style}})
		}
	case stats.Blocked > 0:
		d.say(theme.ColorNameWarning, "Skipped in %d of %d ticks, because %s failed.", stats.Blocked, ticks, stats.Failure.System)
	case ticks > 0 && stats.Outcome != schedule.Ran && d.ws.Playing():
		d.say(theme.ColorNamePlaceHolder, "In the last tick: %s.", stats.Outcome)
	}
	if stats.Ran > 0 {
		d.say("", "Mean %s, p95 %s, max %s", duration(stats.Mean), duration(stats.P95), duration(stats.Max))
	}
	if d.ws.Playing() && d.critical[i] && stats.Ran > 0 {
		d.say(look.Playing, "On the critical path")
	}
}

func (d *details) matches(n schedule.Node) {
	t := d.ws.Host.Telemetry
	model := d.ws.Model()
	if n.Kind != schedule.KindQuery || t == nil || t.MatchesOf != n.Name {
		return
	}
	d.heading("Entities", fmt.Sprint(t.MatchCount))
	for _, h := range t.Matches {
		d.link(look.EntityIcon(model.Components(h), false), session.DisplayName(model, h), "", func() { d.ws.Select(h) })
	}
	if more := t.MatchCount - len(t.Matches); more > 0 {
		d.say(theme.ColorNamePlaceHolder, "and %d more", more)
	}
}

// neighbours lists every edge into a system, also those that the picture hides as implied.
func (d *details) neighbours(name string) {
	first := true
	for _, e := range d.ws.Host.Graph.Edges {
		if e.To != name {
			continue
		}
		if first {
			d.heading("Runs after", "")
		}
		first = false
		d.link(nil, e.From, e.Reason, func() { d.show(d.indexOf(e.From)) })
	}
}
