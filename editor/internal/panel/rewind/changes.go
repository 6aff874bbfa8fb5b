package rewind

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// changes is the panel of the watched field: a plot of its value, and a list of who has changed it.
type changes struct {
	ws       *session.Workspace
	past     *hostlink.Rewind
	commands *command.Table
	title    *widgets.Label
	pause    *widgets.Button
	plot     *plot
	list     *widgets.Outline
	// watched is the field that is shown, or was last.
	watched hostlink.Watched
	shown   bool
	// trace is the one that is shown, and current the position of its last change up to the present tick, or -1.
	trace   *rewind.Trace
	current int
}

func installChanges(bench *workbench.Workbench) {
	ws := bench.Workspace
	c := &changes{ws: ws, past: &ws.Host.Rewind, commands: bench.Commands, title: widgets.NewLabel(""), trace: &rewind.Trace{}}
	c.plot = newPlot(c.past)
	c.title.Style.Bold = true
	c.pause = widgets.NewButton(look.Pause, "", "Pause the game when this changes, or passes a value", func() { look.ShowMenu(c.pauseMenu(), c.pause) })
	c.pause.Trailing = look.Down
	c.list = widgets.NewOutline(func() int { return len(c.trace.Changes) }, c.row)
	c.list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 {
			c.past.Seek(c.trace.Changes[i].Tick)
		}
	}
	c.list.OnButton = func(i, button int, _ fyne.KeyModifier) { c.follow(c.trace.Changes[i].System, button) }

	closer := widgets.NewButton(look.Close, "", "Stop watching", func() { c.past.Watch(nil) })
	head := look.Pad(container.NewBorder(nil, nil, nil, container.NewHBox(c.pause, closer), look.Pad(c.title, 4, 0)), 4, 2)
	split := container.NewHSplit(c.plot, c.list)
	split.Offset = 0.4
	bench.Dock.Add(dock.Page{Name: "changes", Title: "Changes", Body: look.Docked(head, split, nil), Needed: func() bool { return c.past.Watched != nil }})

	c.past.Moved.Listen(func() {
		before := c.watched
		wasShown := c.shown
		c.shown = c.past.Watched != nil
		if !c.shown {
			if wasShown {
				bench.Dock.Refresh()
			}
			return
		}
		c.watched = *c.past.Watched
		c.refresh()
		if !wasShown || before.Entity != c.watched.Entity || !slices.Equal(before.Path, c.watched.Path) {
			bench.Dock.Show("changes")
		}
	})
}

func (c *changes) refresh() {
	trace := c.past.Trace
	if trace == nil {
		trace = &rewind.Trace{Since: c.past.End}
	}
	if trace != c.trace {
		c.trace = trace
		c.plot.show(trace)
	}
	c.title.SetText(c.heading())
	if text := c.pauseTitle(); text != c.pause.Text {
		c.pause.Text = text
		c.pause.On = c.watched.Break.Set
		c.pause.Refresh()
	}
	c.list.Empty = "Nothing has changed it."
	if !trace.Complete {
		c.list.Empty = "No change so far."
	}
	if current := sort.Search(len(trace.Changes), func(i int) bool { return trace.Changes[i].Tick > c.past.Now }) - 1; current != c.current {
		c.current = current
		c.list.Reveal(max(current, 0))
	}
	c.list.Refresh()
	c.plot.Refresh()
}

func (c *changes) heading() string {
	w := c.watched
	text := w.Name + " › " + w.Path.String()
	if len(w.Path) == 0 {
		text = w.Name + ": spawned and despawned"
	}
	switch {
	case c.trace.Since <= c.past.First:
	case c.trace.Complete:
		text += fmt.Sprintf("  (after tick %d)", c.trace.Since)
	case c.ws.Host.Paused():
		text += fmt.Sprintf("  (looking back, at tick %d…)", c.trace.Since)
	default:
		text += "  (pause to look further back)"
	}
	return text
}

// short returns a value with its numbers rounded, or a dash for none.
func short(value string) string {
	v, _ := scene.ParseValue(value) // what is no YAML has no numbers
	if x, y, ok := v.Vector(); ok && v.Len() == 2 {
		return "[" + number(x) + ", " + number(y) + "]"
	}
	if f, ok := v.Float(); ok {
		return number(f)
	}
	return cmp.Or(value, "–")
}

func number(f float64) string { return strconv.FormatFloat(math.Round(f*100)/100+0, 'f', -1, 64) }

func (c *changes) row(i int) widgets.Row {
	change := c.trace.Changes[i]
	row := widgets.Row{
		Text: fmt.Sprintf("%d   %s → %s", change.Tick, short(change.Old), short(change.New)), Note: strings.TrimPrefix(change.System, "diorama."), Selected: i == c.current,
		Tip: fmt.Sprintf("Tick %d, by %s\nfrom %s\nto %s", change.Tick, change.System, cmp.Or(change.Old, "nothing"), cmp.Or(change.New, "nothing")),
	}
	if len(c.watched.Path) == 0 {
		row.Text = fmt.Sprint(change.Tick, "   ", map[bool]string{true: "spawned", false: "despawned"}[change.New == rewind.There])
	}
	if system, found := c.system(change.System); found {
		row.Buttons = []widgets.RowButton{{Icon: look.Grid, Tip: "Show " + system.Name + " in the schedule"}, {Icon: look.File, Tip: "Show the source of " + system.Name}}
	}
	return row
}

func (c *changes) system(name string) (schedule.Node, bool) {
	systems := c.ws.Host.Graph.Systems
	if i := slices.IndexFunc(systems, func(n schedule.Node) bool { return n.Name == name }); i >= 0 {
		return systems[i], true
	}
	return schedule.Node{}, false
}

func (c *changes) follow(name string, button int) {
	if system, _ := c.system(name); button == 0 {
		c.ws.SystemSought.Emit(name)
	} else {
		dialogs.ShowSource(c.commands.Canvas(), name, system.Source)
	}
}

// channelName returns what one of the numbers of the watched value is called.
func (c *changes) channelName(channel int) string {
	if len(c.plot.channels) == 2 {
		return [...]string{"x", "y"}[channel]
	}
	return "it"
}

func (c *changes) pauseTitle() string {
	switch b := c.watched.Break; {
	case !b.Set:
		return "Pause when…"
	case b.When.OnChange:
		return "When it changes"
	default:
		return "When " + c.channelName(b.When.Channel) + " passes " + number(b.When.Value)
	}
}

func (c *changes) pauseMenu() *fyne.Menu {
	set := func(b protocol.Break) {
		if c.past.Watched != nil { // play mode may have ended
			c.past.SetBreak(b)
		}
	}
	menu := fyne.NewMenu("",
		fyne.NewMenuItem("Never", func() { set(protocol.Break{}) }),
		fyne.NewMenuItem("When It Changes", func() { set(protocol.Break{Set: true, When: rewind.Break{OnChange: true}}) }),
	)
	for channel := range c.plot.channels {
		name := c.channelName(channel)
		accept := func(text string) error {
			value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
			if err != nil {
				return errors.New("type a number; a time is in seconds")
			}
			set(protocol.Break{Set: true, When: rewind.Break{Channel: channel, Value: value}})
			return nil
		}
		menu.Items = append(menu.Items, fyne.NewMenuItem("When "+strings.ToUpper(name[:1])+name[1:]+" Passes a Value…", func() {
			dialogs.Prompt(c.commands.Canvas(), "Pause at a value", "The game pauses when "+name+" gets to this value or past it, from either side.", "0", accept)
		}))
	}
	return menu
}
