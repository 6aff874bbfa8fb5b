package rewind

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/widgets"
)

// track is the ticks that are kept, with their marks and the present one.
type track struct {
	axis
	ws *session.Workspace
}

// newBar returns the bar, which shows while the game is paused or in its past.
func newBar(bench *workbench.Workbench) fyne.CanvasObject {
	ws := bench.Workspace
	past := &ws.Host.Rewind
	t := &track{axis: axis{past: past}, ws: ws}
	t.Draw = t.draw
	t.snap = func(at fyne.Position) (uint64, bool) {
		mark, found := t.markAt(at.X)
		return mark.Tick, found
	}
	t.Min = fyne.NewSize(60, widgets.RowHeight)
	t.ExtendBaseWidget(t)

	position := widgets.NewLabel("")
	position.Style.Align = fyne.TextAlignTrailing
	buttons := container.NewHBox(bench.Commands.Button(stepBack), bench.Commands.Button(command.Step), bench.Commands.Button(replay))
	end := container.NewHBox(look.Wide(position, 124), bench.Commands.Button(save))
	bar := look.On(theme.ColorNameHeaderBackground, look.Pad(container.NewBorder(nil, nil, buttons, end, t), 4, 2))
	refresh := func() {
		if look.SetShown(bar, past.Kept && (ws.Host.Paused() || past.InPast())) {
			bench.UnderViewport.Refresh()
			bench.Rearranged.Emit()
		}
		if bar.Visible() {
			position.SetText(fmt.Sprintf("%s  ·  tick %d", clock(ws, past.Now), past.Now))
			position.Tip = fmt.Sprintf("The past takes %d of %d MiB.", past.Size>>20, ws.Settings.RewindMemory)
			t.Refresh()
		}
	}
	past.Moved.Listen(refresh)
	ws.Host.Paced.Listen(refresh)
	bar.Hide()
	return bar
}

func markColor(kind rewind.MarkKind) color.Color {
	switch kind {
	case rewind.MarkFailure:
		return theme.Color(theme.ColorNameError)
	case rewind.MarkLoad:
		return theme.Color(theme.ColorNameSuccess)
	case rewind.MarkEdit:
		return theme.Color(look.Themed)
	default:
		return look.Muted()
	}
}

func (t *track) draw(p *widgets.Pen) {
	past := t.past
	middle := p.Bounds().H / 2
	stretch := func(from, to uint64, c color.Color) {
		p.Fill(widgets.Box{X: t.xOf(from), Y: middle + 1, W: t.xOf(to) - t.xOf(from), H: 5}, c, 2)
	}
	stretch(past.First, past.End, theme.Color(theme.ColorNameButton))
	stretch(past.First, past.Known, widgets.Fade(theme.Color(look.Playing), 0.35))
	stretch(past.First, past.Now, theme.Color(look.Playing))
	if past.Changed {
		stretch(past.ChangedAt, past.End, theme.Color(look.Themed))
	}
	if past.Parting != nil {
		stretch(past.Parting.Tick, past.End, theme.Color(theme.ColorNameError))
	}
	last := widgets.Box{}
	for _, mark := range past.Marks() {
		if box := (widgets.Box{X: float32(int(t.xOf(mark.Tick))) - 1, Y: middle - 8, W: 3, H: 7}); box != last || mark.Kind != rewind.MarkLine {
			p.Fill(box, markColor(mark.Kind), 1)
			last = box
		}
	}
	knob := widgets.Box{X: t.xOf(past.Goal) - 6, Y: middle - 2.5, W: 12, H: 12}
	p.Shape(knob, theme.Color(theme.ColorNameForeground), theme.Color(theme.ColorNameHeaderBackground), 1, 6)
}

// markAt returns the most important mark within reach, and the nearest among equals.
func (t *track) markAt(x float32) (best rewind.Mark, found bool) {
	const reach = 4
	distance := func(m rewind.Mark) float64 { return math.Abs(float64(t.xOf(m.Tick) - x)) }
	for _, mark := range t.past.Marks() {
		if distance(mark) <= reach && (!found || mark.Kind > best.Kind || distance(mark) < distance(best)) {
			best = mark
			found = true
		}
	}
	return best, found
}

var markTitles = map[rewind.MarkKind]string{rewind.MarkLine: "Printed: ", rewind.MarkEdit: "You changed ", rewind.MarkLoad: "Loaded "}

// MouseIn implements [desktop.Hoverable].
func (t *track) MouseIn(e *desktop.MouseEvent) { t.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (t *track) MouseMoved(e *desktop.MouseEvent) {
	tip := ""
	if mark, found := t.markAt(e.Position.X); found {
		tip = fmt.Sprintf("Tick %d\n%s%s", mark.Tick, markTitles[mark.Kind], mark.Text)
	}
	widgets.ShowTip(t, tip, e.AbsolutePosition)
}

// MouseOut implements [desktop.Hoverable].
func (t *track) MouseOut() { widgets.ShowTip(t, "", fyne.Position{}) }
