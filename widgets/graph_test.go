package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/widgets"
)

func showGraph(t *testing.T) *widgets.Graph {
	g := widgets.NewGraph()
	g.Set([]string{"Early", "Late"}, []widgets.GraphNode{{Title: "Input"}, {Title: "Move", Lane: 1}}, []widgets.GraphEdge{{From: 0, To: 1}})
	show(t, g, 600, 200)
	return g
}

func TestGraphSelectsWhatIsClicked(t *testing.T) {
	var got calls
	g := showGraph(t)
	g.OnSelect = func() { got.add("node %d, edge %d", g.Node, g.Edge) }
	from := centreOf(t, g, "Input")
	to := centreOf(t, g, "Move")
	click(g, to)
	click(g, fyne.NewPos(to.X-45, from.Y+9))
	click(g, fyne.NewPos(1, 199))
	got.want(t, "node 1, edge -1", "node -1, edge 0", "node -1, edge -1")
}

func TestGraphPansWithoutSelectingAndFitsAgain(t *testing.T) {
	g := showGraph(t)
	start := centreOf(t, g, "Move")
	end := start.AddXY(20, 10)
	g.MouseDown(mouse(start))
	drag(g, start, end)
	g.MouseUp(mouse(end))
	if got := centreOf(t, g, "Move"); !(widgets.Box{X: end.X, Y: end.Y}).Centered(1).Contains(got) || g.Node != -1 {
		t.Errorf("the node is at %v, want %v; node %d is selected", got, end, g.Node)
	}
	g.Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: end}, Scrolled: fyne.NewDelta(0, 100)})
	click(g, end)
	if g.Node != 1 {
		t.Error("zooming has moved the node from under the pointer")
	}
	g.Fit()
	if got := centreOf(t, g, "Move"); got != start {
		t.Errorf("after Fit the node is at %v, want %v", got, start)
	}
}

func TestGraphOutlivesItsNodes(t *testing.T) {
	g := showGraph(t)
	at := centreOf(t, g, "Move")
	g.Reveal(1)
	g.MouseDown(mouse(at))
	g.Set([]string{"Early"}, nil, nil)
	g.MouseMoved(mouse(at))
	g.MouseUp(mouse(at))
	g.Reveal(1)
	if g.Node != -1 {
		t.Errorf("node %d is selected, of none", g.Node)
	}
	g.Set(nil, nil, nil)
	wantTexts(t, g)
}
