package editor

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/widgets"
)

// newSceneBar returns the tabs of the open documents, with the play controls at their end.
func (w *window) newSceneBar() fyne.CanvasObject {
	tabs := widgets.NewTabs()
	tabs.OnSelect = func(i int) { w.ws.Show(w.ws.Tabs()[i]) }
	tabs.OnClose = func(i int) { w.closeTab(w.ws.Tabs()[i]) }
	var speed *widgets.Button
	speed = widgets.NewButton(nil, "", "Speed", func() { look.ShowMenu(w.commands.Menu(command.SpeedMenu), speed) })
	speed.Min.Width = 44
	refresh := func() {
		items := make([]widgets.Tab, len(w.ws.Tabs()))
		current := slices.Index(w.ws.Tabs(), w.ws.Front())
		for i, t := range w.ws.Tabs() {
			items[i] = w.tabOf(t)
		}
		if text := speedTitle(w.ws.Host.Speed()); !slices.Equal(items, tabs.Items) || current != tabs.Current || text != speed.Text {
			tabs.Items = items
			tabs.Current = current
			speed.Text = text
			tabs.Refresh()
			speed.Refresh()
		}
	}
	w.ws.Touched.Listen(refresh)
	w.ws.Host.Drawn.Listen(func() {
		if w.ws.Playing() {
			refresh()
		}
	})
	controls := container.NewHBox()
	for _, id := range []command.ID{command.Play, command.Pause, command.Step, command.Stop} {
		b := w.commands.Button(id)
		b.Min.Width = 28
		controls.Add(b)
	}
	controls.Add(speed)
	controls.Add(w.commands.Button(command.RunAlone))
	return look.On(theme.ColorNameHeaderBackground, container.NewBorder(nil, nil, nil, look.Pad(controls, 4, 2), tabs))
}

// tabOf returns the look of a document's tab. In play mode, that of the scene names the one that the game has gone on to.
func (w *window) tabOf(t *session.Tab) widgets.Tab {
	tab := widgets.Tab{Title: t.Title(), Tip: t.Name, Marked: t.History.Modified()}
	if t.IsResource() {
		tab.Icon = look.AssetIcon(t.Kind.Kind)
	}
	frame := w.ws.Host.Frame
	if t == w.ws.Tab() && w.ws.Playing() && frame != nil && frame.Scene != "" && frame.Scene != t.Doc.File() {
		tab.Title += " › " + assets.Stem(frame.Scene)
		tab.Tip = "The game has gone on to " + frame.Scene
	}
	return tab
}

// newEnlarger returns the button that gives the dock the viewport's room, and takes it back.
func (w *window) newEnlarger() fyne.CanvasObject {
	before := dockOffset
	enlarged := func() bool { return w.splits["dock"] != nil && w.splits["dock"].Offset == 0 }
	enlarge := command.Command{
		ID: "window.enlargeDock", Title: "Enlarge the Lower Panel", Icon: look.Up, Keys: command.WithCtrl(fyne.KeyJ), Checked: enlarged,
		Run: func() {
			if split := w.splits["dock"]; enlarged() {
				split.SetOffset(before)
			} else {
				before = split.Offset
				split.SetOffset(0)
			}
		},
	}
	w.commands.Add(command.WindowMenu, enlarge)
	return w.commands.Button(enlarge.ID)
}

// newStatusBar shows passing messages, what is selected, and work that is under way.
func newStatusBar(ws *session.Workspace, tools *tool.Box) fyne.CanvasObject {
	message := widgets.NewLabel("")
	selected := widgets.NewLabel("")
	progress := widget.NewProgressBarInfinite()
	selected.Tone = theme.ColorNamePlaceHolder
	selected.Style.Align = fyne.TextAlignTrailing
	busy := look.Pad(look.Wide(look.Pad(container.NewGridWrap(fyne.NewSize(90, 8), progress), 0, 7), 90), 4, 0)
	var said string
	var saidAt time.Time
	const lasts = 8 * time.Second
	refresh := func() {
		working := ws.Working()
		look.SetShown(busy, working != "")
		if working == "" {
			progress.Stop()
		} else if !progress.Running() {
			progress.Start()
		}
		message.Tone = ""
		switch {
		case working != "":
			message.SetText(working + "…")
		case time.Since(saidAt) < lasts:
			message.SetText(said)
		case ws.Playing() && ws.Host.Paused() && ws.Host.Rewind.Kept:
			message.SetText("Drag the bar to go back. Change a value there to see what follows. F5 plays on from there.")
		case ws.Playing():
			message.SetText("Playing: changes last until you stop, unless you keep them.")
		default:
			message.Tone = theme.ColorNameDisabled
			message.SetText(tools.Current().Hint())
		}
		if n := len(ws.Selection()); n > 1 {
			selected.SetText(fmt.Sprintf("%d entities selected", n))
		} else if ws.Authored(ws.Primary()) {
			selected.SetText(ws.Tab().Doc.Path(ws.Primary()))
		}
	}
	ws.Said.Listen(func(text string) {
		said = text
		saidAt = time.Now()
		refresh()
		ws.After(lasts, refresh)
	})
	ws.Touched.Listen(refresh)
	tools.Changed.Listen(refresh)
	ws.Selected.Listen(refresh)
	row := container.NewBorder(nil, nil, busy, look.Wide(selected, 320), message)
	return look.On(theme.ColorNameHeaderBackground, look.Pad(row, 8, 0))
}
