// Package schedule is the panel that shows the schedule: the scheduler's own nodes and edges, and
// how each system fares while the game plays.
package schedule

import (
	"image/color"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/widgets"
)

// panel is the schedule's graph, its timeline, and the details of what is selected in it.
type panel struct {
	body     fyne.CanvasObject
	ws       *session.Workspace
	graph    *widgets.Graph
	search   *widgets.Field
	details  *details
	timeline *widgets.Sketch
	// edges are those of the whole schedule, and digest is what the graph shows of that.
	edges  []widgets.GraphEdge
	digest digest
	// system and edge are the positions in the schedule of what is selected, or -1.
	system, edge int
	// folded holds the paths of the folded compounds. alone limits the graph to the selected system's neighbours.
	folded map[string]bool
	alone  bool
	// critical marks the systems and the edges of the longest path by mean time.
	critical, criticalEdges []bool
	slowest                 time.Duration
}

var lanes = []string{schedule.Pre.String(), schedule.Update.String(), schedule.Post.String()}

// Install adds the panel.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, graph: widgets.NewGraph(), search: widgets.NewField(), folded: map[string]bool{}}
	p.details = newDetails(p)
	p.timeline = widgets.NewSketch(p.drawTimeline)
	p.graph.NodeLook = p.nodeLook
	p.graph.OnSelect = p.clicked
	p.graph.OnGroup = func(node, depth int) {
		p.folded[compoundPath(p.systems()[p.digest.members[node][0]], depth)] = true
		p.show(-1)
	}
	p.graph.EdgeTip = func(i int) string { return ws.Host.Graph.Edges[p.digest.sources[i]].Reason }
	p.graph.EdgeLook = func(i int) color.Color {
		if ws.Playing() && p.criticalEdges[p.digest.sources[i]] {
			return theme.Color(look.Playing)
		}
		return nil
	}
	p.search.PlaceHolder = "Find a system"
	p.search.OnTyped = func(string) { p.graph.Refresh() }
	p.search.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyReturn {
			p.next()
			p.search.SelectAll()
		}
		return key.Name == fyne.KeyReturn
	}
	p.body = container.NewBorder(nil, nil, nil, p.details.box, look.Docked(nil, p.graph, p.timeline))

	ws.Host.Rescheduled.Listen(p.load)
	later := ws.NewDelay(200*time.Millisecond, p.refresh)
	shown := uint64(0)
	ws.Host.Measured.Listen(func() {
		if t := ws.Host.Telemetry; t != nil && t.Tick != shown {
			shown = t.Tick
			p.refresh()
		} else {
			later.Ask() // a drag brings new timings at each frame
		}
	})
	ws.Switched.Listen(p.refresh)
	ws.SystemSought.Listen(func(name string) {
		bench.Dock.Show("schedule")
		p.show(p.indexOf(name))
	})
	p.load()
	bench.Dock.Add(dock.Page{Name: "schedule", Title: "Schedule", Body: p.body, Tools: p.newTools()})
}

func (p *panel) newTools() fyne.CanvasObject {
	toggle := func(icon fyne.Resource, tip string, set func(on bool)) *widgets.Button {
		b := widgets.NewButton(icon, "", tip, nil)
		b.OnTapped = func() {
			b.On = !b.On
			b.Refresh()
			set(b.On)
		}
		return b
	}
	return container.NewHBox(look.Wide(p.search, 110),
		toggle(look.Group, "Fold every compound. A click on the name of one folds that alone.", p.foldAll),
		toggle(look.Solo, "Show only the selected system and its neighbours", func(on bool) {
			p.alone = on
			p.show(p.system)
		}),
		toggle(look.Right, "Keep the schedule in one line, however long", func(on bool) {
			p.graph.Unwrapped = on
			p.arrange()
		}),
		widgets.NewButton(look.Fit, "", "Show the whole schedule", p.graph.Fit))
}

func (p *panel) foldAll(fold bool) {
	clear(p.folded)
	for _, n := range p.systems() {
		if fold && len(n.Compounds) > 0 {
			p.folded[compoundPath(n, 0)] = true
		}
	}
	p.show(-1)
}

func (p *panel) systems() []schedule.Node { return p.ws.Host.Graph.Systems }

func (p *panel) indexOf(name string) int {
	return slices.IndexFunc(p.systems(), func(n schedule.Node) bool { return n.Name == name })
}

func (p *panel) load() {
	p.edges = nil
	for _, e := range p.ws.Host.Graph.Edges {
		p.edges = append(p.edges, widgets.GraphEdge{From: p.indexOf(e.From), To: p.indexOf(e.To)})
	}
	p.system = p.indexOf(p.ws.Host.System)
	p.edge = -1
	p.measure()
	p.arrange()
	p.refresh()
}

// arrange gives the graph what is to be shown now. The selected system is never folded away.
func (p *panel) arrange() {
	shown := func(int) bool { return true }
	folded := p.folded
	if p.system >= 0 {
		n := p.systems()[p.system]
		for depth := range n.Compounds {
			delete(p.folded, compoundPath(n, depth))
		}
	}
	if p.system >= 0 && p.alone {
		near := neighbours(p.system, p.edges)
		shown = func(i int) bool { return near[i] }
		folded = nil
	}
	p.digest = newDigest(p.systems(), p.edges, folded, shown)
	p.graph.Set(lanes, p.digest.nodes, p.digest.edges)
	if p.system >= 0 {
		p.graph.Reveal(p.digest.nodeOf[p.system])
	}
}

// stats returns how a system has fared of late, or nothing.
func (p *panel) stats(i int) (stats protocol.SystemStats, ticks int) {
	if t := p.ws.Host.Telemetry; t != nil && i < len(t.Systems) {
		return t.Systems[i], t.Ticks
	}
	return stats, 0
}

func (p *panel) refresh() {
	p.measure()
	workers := 0
	for i := range p.systems() {
		stats, _ := p.stats(i)
		workers = max(workers, stats.Worker+1)
	}
	// It only grows during a run, so that the graph above it holds still.
	p.timeline.Min.Height = max(p.timeline.Min.Height, float32(workers)*laneHeight+4)
	if !p.ws.Playing() {
		p.timeline.Min.Height = 0
	}
	look.SetShown(p.timeline, p.ws.Playing())
	if p.body.Visible() {
		p.timeline.Refresh()
		p.graph.Refresh()
		p.details.refresh()
	}
}

func (p *panel) found(i int) bool {
	n := p.systems()[i]
	words := strings.Join(slices.Concat([]string{n.Name}, n.Compounds), " ")
	return strings.Contains(strings.ToLower(words), strings.ToLower(strings.TrimSpace(p.search.Text)))
}

// nodeLook gives a folded compound the look of the system in it that most needs to be seen.
func (p *panel) nodeLook(node int) widgets.NodeLook {
	members := p.digest.members[node]
	if p.digest.compounds[node] == "" {
		return p.systemLook(members[0])
	}
	out := widgets.NodeLook{Tint: widgets.Fade(theme.Color(theme.ColorNamePrimary), 0.16), Dim: true}
	for _, i := range members {
		own := p.systemLook(i)
		out.Dim = out.Dim && own.Dim
		if out.Accent == nil {
			out.Accent = own.Accent
		}
	}
	out.Detail = "click to unfold"
	return out
}

func (p *panel) systemLook(i int) widgets.NodeLook {
	text, tone := p.state(i)
	out := widgets.NodeLook{Detail: text, Dim: tone == theme.ColorNameDisabled || !p.found(i) && !p.alone}
	switch stats, _ := p.stats(i); {
	case tone == theme.ColorNameError || tone == theme.ColorNameWarning:
		out.Accent = theme.Color(tone)
		out.Tint = widgets.Fade(theme.Color(tone), 0.14)
	case strings.TrimSpace(p.search.Text) != "" && p.found(i):
		out.Accent = theme.Color(theme.ColorNamePrimary)
	case p.ws.Playing() && tone == "":
		out.Tint = widgets.Fade(theme.Color(look.Playing), 0.4*float32(stats.Mean)/float32(p.slowest))
	}
	return out
}

// next selects the next system that the search finds.
func (p *panel) next() {
	for step := range p.systems() {
		if i := (p.system + 1 + step) % len(p.systems()); p.found(i) {
			p.show(i)
			return
		}
	}
}

// show selects a system, or none for -1, and brings it into view.
func (p *panel) show(system int) {
	p.system = system
	p.edge = -1
	p.arrange()
	p.selected()
}

// clicked follows a click in the graph.
func (p *panel) clicked() {
	node := p.graph.Node
	p.system = -1
	p.edge = -1
	switch {
	case p.graph.Edge >= 0:
		p.edge = p.digest.sources[p.graph.Edge]
	case node >= 0 && p.digest.compounds[node] != "":
		delete(p.folded, p.digest.compounds[node])
		p.arrange()
	case node >= 0:
		p.system = p.digest.members[node][0]
	}
	if p.alone && p.edge < 0 {
		p.arrange()
	}
	p.selected()
}

func (p *panel) selected() {
	p.ws.Host.System = ""
	if p.system >= 0 {
		p.ws.Host.System = p.systems()[p.system].Name
	}
	p.ws.Host.Invalidate() // for the matches
	p.details.list.Reveal(0)
	p.refresh()
}
