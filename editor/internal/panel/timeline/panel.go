// Package timeline is the Timeline panel: the keys of a clip on a dope sheet.
package timeline

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/keyframe"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// panel is the sheet with its toolbar.
type panel struct {
	ws       *session.Workspace
	timeline *session.Timeline
	commands *command.Table
	sheet    *sheet

	clip, loop, snap *widgets.Button
	time             *widgets.NumberField
	// origin is the time at which a preview that is running was at 0. It is zero while none is.
	origin time.Time
}

const (
	toStart command.ID = "timeline.toStart"
	run     command.ID = "timeline.run"
	record  command.ID = "timeline.record"
)

var timelineMenu = &command.Menu{Title: "Timeline", Parent: command.ToolsMenu}

// Install adds the panel, and its commands.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, timeline: ws.Timeline, commands: bench.Commands}
	p.sheet = newSheet(p)
	p.addCommands()
	bench.Pasters = append(bench.Pasters, p.sheet.paste)
	ws.Timeline.Changed.Listen(p.refresh)
	ws.Settling.Listen(p.stop)
	bench.Dock.Add(dock.Page{
		Name: "timeline", Title: "Timeline", Body: look.Docked(p.toolbar(), p.sheet, nil),
		Shown: func() { ws.Timeline.SetOpen(true) }, Hidden: func() { ws.Timeline.SetOpen(false) },
	})
}

func (p *panel) addCommands() {
	t := p.timeline
	hasClip := func() bool { return t.Clip() != nil }
	p.commands.Add(timelineMenu, []command.Command{
		{ID: "timeline.newClip", Title: "New Clip…", Apart: true, Enabled: p.canAddClip, Run: func() { p.askNewClip(nil) }},
		{ID: "timeline.addTrack", Title: "Add a Track…", Enabled: hasClip, Run: p.pickTrack},
		{ID: "timeline.addEvent", Title: "Add an Event or a Sound…", Enabled: hasClip, Run: func() { p.askEvent(t.At()) }},
		{ID: toStart, Title: "Go to the Start", Apart: true, Icon: look.Rewind, Enabled: t.IsOpen, Run: func() { p.seek(0) }},
		{ID: "timeline.goTo", Title: "Go to a Time", Keys: command.WithShift(fyne.KeyT), Enabled: t.IsOpen, Run: p.typeTime},
		{ID: "timeline.previousKey", Title: "Previous Key", Keys: command.Plain(fyne.KeyComma), Enabled: hasClip, Run: func() { p.seekKey(-1) }},
		{ID: "timeline.nextKey", Title: "Next Key", Keys: command.Plain(fyne.KeyPeriod), Enabled: hasClip, Run: func() { p.seekKey(1) }},
		{ID: run, Title: "Preview the Clip", Icon: look.Play, Keys: command.WithShift(fyne.KeyP), Enabled: t.IsOpen, Checked: p.running, Run: p.toggleRun},
		{
			ID: record, Title: "Record Edits as Keys", Icon: look.Record.In(theme.ColorNameError), Keys: command.WithShift(fyne.KeyR),
			Enabled: hasClip, Checked: t.Recording, Run: func() { t.SetRecording(!t.Recording()) },
		},
	}...)
}

func (p *panel) toolbar() fyne.CanvasObject {
	menuButton := func(icon fyne.Resource, tip string, menu func() *fyne.Menu) *widgets.Button {
		b := widgets.NewButton(icon, "", tip, nil)
		b.Trailing = look.Down
		b.OnTapped = func() { look.ShowMenu(menu(), b) }
		return b
	}
	p.clip = menuButton(look.Keyed, "The clip", p.clipMenu)
	p.loop = menuButton(look.Repeat, "What the clip does at its end, and its length", p.loopMenu)
	p.snap = menuButton(look.Guides, "What times snap to. Ctrl suspends that.", p.snapMenu)
	p.time = widgets.NewNumberField()
	p.time.Min = 0
	p.time.Step = 0.05
	p.time.OnNumber = func(seconds float64, err error) {
		if err == nil {
			p.origin = time.Time{}
			p.timeline.Seek(time.Duration(min(seconds, maxTime.Seconds()) * float64(time.Second)))
		}
	}
	p.time.OnCommit = func() { widgets.Focus(p.sheet) }
	left := container.NewHBox(p.clip, look.Divider(), p.commands.Button(toStart), p.commands.Button(run), p.commands.Button(record), look.Wide(p.time, 56), p.loop)
	right := container.NewHBox(
		widgets.NewButton(look.Add, "Track", "Key a field of the selected entity", func() { p.commands.Run("timeline.addTrack") }),
		widgets.NewButton(look.Add, "Event", "Add an event or a sound at the playhead", func() { p.commands.Run("timeline.addEvent") }),
		p.snap, widgets.NewButton(look.Fit, "", "Show the whole clip. The wheel zooms.", p.sheet.fit),
	)
	return container.NewHScroll(look.Pad(container.NewBorder(nil, nil, left, right), 4, 2))
}

func (p *panel) refresh() {
	label := func(b *widgets.Button, text string) {
		if b.Text != text {
			b.Text = text
			b.Refresh()
		}
	}
	title := "No clip"
	c := p.timeline.Clip()
	if c != nil {
		title = session.DisplayName(p.ws.Model(), c.Owner) + " › " + c.Name
		label(p.loop, loopTitles[c.Loop])
	}
	look.SetShown(p.loop, c != nil)
	label(p.clip, title)
	label(p.snap, stepTitle(p.sheet.step))
	p.time.ShowText(fmt.Sprintf("%.2f", p.timeline.At().Seconds()))
	p.sheet.follow()
	if !p.running() {
		p.commands.Refresh()
	}
}

func (p *panel) typeTime() {
	p.time.FocusIn(p.commands.Canvas())
	p.time.SelectAll()
}

func (p *panel) seek(at time.Duration) {
	p.ws.Settling.Emit()
	p.timeline.Seek(at)
}

// seekKey goes to the nearest key before the playhead, for -1, or after it.
func (p *panel) seekKey(direction time.Duration) {
	c := p.timeline.Clip()
	nearest := maxTime
	for row := clips.EventRow; row < len(c.Tracks); row++ {
		for _, key := range c.Row(row) {
			if ahead := (key.At - p.timeline.At()) * direction; ahead > 0 {
				nearest = min(nearest, ahead)
			}
		}
	}
	if nearest < maxTime {
		p.seek(p.timeline.At() + nearest*direction)
	}
}

func (p *panel) running() bool { return !p.origin.IsZero() }

func (p *panel) stop() {
	if p.running() {
		p.origin = time.Time{}
		p.commands.Refresh()
	}
}

func (p *panel) toggleRun() {
	wasRunning := p.running()
	p.ws.Settling.Emit()
	if wasRunning {
		return
	}
	from := p.timeline.At()
	if c := p.timeline.Clip(); c != nil && from >= c.Length() {
		from = 0
	}
	p.origin = time.Now().Add(-from)
	p.advance(p.origin, from-1)
}

// advance moves the playhead of the run that has an origin, as the clip would play. before is how far that had got.
func (p *panel) advance(origin time.Time, before time.Duration) {
	if origin != p.origin {
		return
	}
	at := time.Since(origin)
	if c := p.timeline.Clip(); c != nil {
		if c.Loop == animate.Once && at >= c.Length() {
			p.stop()
		}
		at = keyframe.Local(c.Loop, c.Length(), at)
		p.sound(c, before, at)
	}
	p.timeline.Seek(at)
	p.ws.After(time.Second/60, func() { p.advance(origin, at) })
}

// sound plays the sound of an event that the playhead has passed on its way forward.
func (p *panel) sound(c *clips.Clip, from, to time.Duration) {
	for _, event := range c.Events {
		wrapped := to < from && c.Loop == animate.Repeat && (event.At > from || event.At <= to)
		if file := scene.AssetPath(event.Written.Get("sound")); file != "" && (wrapped || from < event.At && event.At <= to) {
			p.ws.Host.Send(protocol.Request{Preview: &protocol.Preview{Clip: file}})
		}
	}
}
