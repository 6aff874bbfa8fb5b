package editor

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/panel/conflicts"
	"github.com/diorama-editor/diorama/editor/internal/panel/console"
	"github.com/diorama-editor/diorama/editor/internal/panel/history"
	"github.com/diorama-editor/diorama/editor/internal/panel/problems"
	"github.com/diorama-editor/diorama/editor/internal/panel/schedule"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// newSceneBar returns the tabs of the open scenes, with the play controls at their end.
func (w *window) newSceneBar() fyne.CanvasObject {
	tabs := widgets.NewTabs()
	tabs.OnSelect = func(i int) { w.ws.Show(w.ws.Tabs()[i]) }
	tabs.OnClose = func(i int) { w.closeTab(w.ws.Tabs()[i]) }
	var speed *widgets.Button
	speed = widgets.NewButton(nil, "", "Speed", func() { look.ShowMenu(w.commands.Menu("Play/Speed"), speed) })
	speed.Min.Width = 44
	w.ws.Touched.Listen(func() {
		items := make([]widgets.Tab, len(w.ws.Tabs()))
		current := slices.Index(w.ws.Tabs(), w.ws.Tab())
		for i, t := range w.ws.Tabs() {
			items[i] = (widgets.Tab{Title: t.Title(), Tip: t.Name})
			if t.History.Modified() {
				items[i].Title += " •"
			}
		}
		if text := speedTitle(w.ws.Host.Speed()); !slices.Equal(items, tabs.Items) || current != tabs.Current || text != speed.Text {
			tabs.Items = items
			tabs.Current = current
			speed.Text = text
			tabs.Refresh()
			speed.Refresh()
		}
	})
	controls := container.NewHBox()
	for _, path := range []string{"Play/Play", "Play/Pause", "Play/Step", "Play/Stop"} {
		b := w.commands.Button(path)
		b.Min.Width = 28
		controls.Add(b)
	}
	controls.Add(speed)
	controls.Add(w.commands.Button("Game/Run in Its Own Window"))
	return look.On(theme.ColorNameHeaderBackground, container.NewBorder(nil, nil, nil, look.Pad(controls, 4, 2), tabs))
}

// newDock returns the panels under the viewport, and adds a command that shows each.
func (w *window) newDock(schedule *schedule.Panel, console *console.Panel) fyne.CanvasObject {
	const problemsAt, consoleAt, tilesAt, conflictsAt = 1, 2, 4, 6
	pages := []struct {
		title       string
		body, tools fyne.CanvasObject
	}{
		{"Schedule", schedule.Object, schedule.Tools}, {"Problems", problems.New(w.ws), nil}, {"Console", console.Object, nil},
		{"Assets", w.assets.Object, w.assets.Tools}, {"Tiles", w.palette.Object, nil},
		{"History", history.New(w.ws), nil}, {"Conflicts", conflicts.New(w.ws), nil},
	}
	tabs := widgets.NewTabs()
	body := container.NewStack()
	tools := container.NewStack()
	usual := 0
	tabs.OnSelect = func(current int) {
		for i, page := range pages {
			look.SetShown(page.body, i == current)
			if page.tools != nil {
				look.SetShown(page.tools, i == current)
			}
		}
		tabs.Current = current
		if current != conflictsAt {
			usual = current
			w.ws.Prefs.Dock = pages[current].title
		}
		tabs.Refresh()
		body.Refresh()
	}
	body.Add(pages[conflictsAt].body)
	for i, page := range pages[:conflictsAt] {
		body.Add(page.body)
		if page.tools != nil {
			tools.Add(page.tools)
		}
		tabs.Items = append(tabs.Items, widgets.Tab{Title: page.title})
		if page.title == w.ws.Prefs.Dock {
			usual = i
		}
		w.commands.Add(command.Command{Path: "Window/" + page.title, Checked: func() bool { return tabs.Current == i }, Run: func() { tabs.OnSelect(i) }})
	}
	tabs.OnSelect(usual)
	// Taking up a tile tool brings the palette forward.
	w.ws.Brushed.Listen(func() {
		if w.ws.Painting() && tabs.Current != tilesAt {
			tabs.OnSelect(tilesAt)
		}
	})
	w.ws.Selected.Listen(func() {
		if w.ws.TileLayer() != scene.Root && tabs.Current != tilesAt && w.ws.Tab().Doc.Value(w.ws.Primary(), scene.Path{"tilemap", "cells"}).IsZero() {
			tabs.OnSelect(tilesAt) // and so does a layer that is yet to be painted
		}
	})
	// The last page is there only while the scene has conflicts.
	w.ws.Touched.Listen(func() {
		if wanted, there := w.ws.Tab().Conflict != nil, len(tabs.Items) > conflictsAt; wanted && !there {
			tabs.Items = append(tabs.Items, widgets.Tab{Title: pages[conflictsAt].title, Icon: look.Warning})
			tabs.OnSelect(conflictsAt)
		} else if there && !wanted {
			tabs.Items = tabs.Items[:conflictsAt]
			tabs.OnSelect(usual)
		}
	})

	count := func(at, n int, icon fyne.Resource) {
		tabs.Items[at] = (widgets.Tab{Title: pages[at].title})
		if n > 0 {
			tabs.Items[at] = widgets.Tab{Title: fmt.Sprintf("%s (%d)", pages[at].title, n), Icon: icon}
		}
		tabs.Refresh()
	}
	console.Changed.Listen(func() { count(consoleAt, console.Failures(), look.Error) })
	w.ws.Problems.Checked.Listen(func() {
		worst := scene.Warning
		if w.ws.Problems.Findings.Err() != nil {
			worst = scene.Error
		}
		count(problemsAt, len(w.ws.Problems.Findings), look.Severity(worst))
	})
	end := look.Pad(container.NewHBox(tools, w.newEnlarger()), 4, 1)
	return look.Docked(look.On(theme.ColorNameHeaderBackground, container.NewBorder(nil, nil, nil, end, tabs)), body, nil)
}

// newEnlarger returns the button that gives the dock the viewport's room, and takes it back.
func (w *window) newEnlarger() fyne.CanvasObject {
	const path = "Window/Enlarge the Lower Panel"
	before := dockOffset
	enlarged := func() bool { return w.splits["dock"] != nil && w.splits["dock"].Offset == 0 }
	w.commands.Add(command.Command{Path: path, Icon: look.Up, Keys: ctrl(fyne.KeyJ), Checked: enlarged, Run: func() {
		if split := w.splits["dock"]; enlarged() {
			split.SetOffset(before)
		} else {
			before = split.Offset
			split.SetOffset(0)
		}
	}})
	return w.commands.Button(path)
}

// newStatusBar shows passing messages, what is selected, and work that is under way.
func newStatusBar(ws *session.Workspace) fyne.CanvasObject {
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
		case ws.Playing():
			message.SetText("Playing: changes last until you stop, unless you keep them.")
		case ws.Painting():
			message.Tone = theme.ColorNameDisabled
			message.SetText("Painting tiles  ·  Right-drag erases  ·  " + strings.TrimSuffix(ctrl("")[0].String(), "+") + "-drag picks  ·  W goes back to selecting")
		default:
			message.Tone = theme.ColorNameDisabled
			message.SetText("Shift-drag to box-select  ·  Space-drag to pan  ·  " + ctrlShift(fyne.KeyP)[0].String() + " for every command")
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
	ws.Selected.Listen(refresh)
	row := container.NewBorder(nil, nil, busy, look.Wide(selected, 320), message)
	return look.On(theme.ColorNameHeaderBackground, look.Pad(row, 8, 0))
}
