package inspector

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// grip reorders an item of a list: by dragging, or from a menu.
type grip struct {
	widgets.Sketch
	list  *list
	index int
	// to is where the item would go, or -1 while it is not dragged. targets is the selection that the drag began with.
	to      int
	targets []scene.Handle
}

func newGrip(l *list, index int) *grip {
	g := &grip{list: l, index: index, to: -1}
	g.Min = fyne.NewSize(16, widgets.RowHeight)
	g.Draw = func(p *widgets.Pen) { p.Icon(p.Bounds().Centered(16), look.Grip.In(mutedTone)) }
	g.ExtendBaseWidget(g)
	return g
}

func (g *grip) Tapped(*fyne.PointEvent) {
	last := len(g.list.nodes) - 1
	item := func(label string, to int) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Disabled: to < 0 || to > last || to == g.index, Action: func() { g.list.move(g.index, to) }}
	}
	look.ShowMenu(fyne.NewMenu("", item("Move Up", g.index-1), item("Move Down", g.index+1), item("Move to the Top", 0), item("Move to the End", last)), g)
}

func (g *grip) Dragged(e *fyne.DragEvent) {
	if g.to < 0 {
		g.targets = slices.Clone(g.list.targets)
	}
	g.to = 0
	for i, n := range g.list.nodes {
		if n.object().Visible() && e.AbsolutePosition.Y >= fyne.CurrentApp().Driver().AbsolutePositionForObject(n.object()).Y {
			g.to = i
		}
	}
	widgets.ShowDragged(g, fmt.Sprintf("#%d becomes #%d", g.index, g.to), e.AbsolutePosition)
}

func (g *grip) DragEnd() {
	to := g.to
	g.to = -1
	widgets.ShowDragged(g.list.label, "", fyne.Position{})
	if to != g.index && slices.Equal(g.targets, g.list.targets) {
		g.list.move(g.index, to)
	}
}

func (*grip) Cursor() desktop.Cursor { return desktop.VResizeCursor }
