// Package schedule is the panel that shows the schedule: the scheduler's own nodes and edges, and
// how each system fares while the game plays.
package schedule

import (
	"fmt"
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
	edges    []widgets.GraphEdge
	// critical marks the systems and the edges of the longest path by mean time.
	critical, criticalEdges []bool
	slowest                 time.Duration
}

var lanes = []string{schedule.Pre.String(), schedule.Update.String(), schedule.Post.String()}

// Install adds the panel.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, graph: widgets.NewGraph(), search: widgets.NewField()}
	p.details = newDetails(p)
	p.timeline = widgets.NewSketch(p.drawTimeline)
	p.graph.NodeLook = p.nodeLook
	p.graph.OnSelect = p.selected
	p.graph.EdgeTip = func(i int) string { return ws.Host.Graph.Edges[i].Reason }
	p.graph.EdgeLook = func(i int) color.Color {
		if ws.Playing() && p.criticalEdges[i] {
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
	tools := container.NewHBox(look.Wide(p.search, 120), widgets.NewButton(look.Fit, "", "Show the whole schedule", p.graph.Fit))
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
	p.load()
	bench.Dock.Add(dock.Page{Name: "schedule", Title: "Schedule", Body: p.body, Tools: tools})
}

func (p *panel) systems() []schedule.Node { return p.ws.Host.Graph.Systems }

func (p *panel) indexOf(name string) int {
	return slices.IndexFunc(p.systems(), func(n schedule.Node) bool { return n.Name == name })
}

func (p *panel) load() {
	nodes := make([]widgets.GraphNode, len(p.systems()))
	for i, n := range p.systems() {
		nodes[i] = widgets.GraphNode{Title: n.Name, Lane: max(slices.Index(lanes, n.Phase), 0), Groups: n.Compounds}
	}
	p.edges = nil
	for _, e := range p.ws.Host.Graph.Edges {
		p.edges = append(p.edges, widgets.GraphEdge{From: p.indexOf(e.From), To: p.indexOf(e.To)})
	}
	p.measure()
	p.graph.Set(lanes, nodes, p.edges)
	p.graph.Node = p.indexOf(p.ws.Host.System)
	p.refresh()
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

// measure finds the critical path: in each phase, the chain of systems that takes longest.
func (p *panel) measure() {
	systems := p.systems()
	p.critical = make([]bool, len(systems))
	p.criticalEdges = make([]bool, len(p.edges))
	p.slowest = 1
	finish := make([]time.Duration, len(systems))
	via := make([]int, len(systems))
	last := map[string]int{}
	for i, n := range systems {
		via[i] = -1
		for j, e := range p.edges {
			if e.To == i && systems[e.From].Phase == n.Phase && finish[e.From] >= finish[i] {
				finish[i] = finish[e.From]
				via[i] = j
			}
		}
		stats, _ := p.stats(i)
		finish[i] = finish[i] + stats.Mean
		p.slowest = max(p.slowest, stats.Mean)
		if best, ok := last[n.Phase]; !ok || finish[i] >= finish[best] {
			last[n.Phase] = i
		}
	}
	for _, i := range last {
		for p.critical[i] = finish[i] > 0; via[i] >= 0 && finish[i] > 0; p.critical[i] = true {
			p.criticalEdges[via[i]] = true
			i = p.edges[via[i]].From
		}
	}
}

// state says in a few words how a system fares, with the colour that goes with it, if any. A
// failure shows for as long as the figures cover it, or one on every third tick would flicker.
func (p *panel) state(i int) (text string, tone fyne.ThemeColorName) {
	n := p.systems()[i]
	stats, ticks := p.stats(i)
	switch paused := p.ws.Host.Paused(); {
	case p.ws.Host.SystemOff(n.Name):
		return "switched off", theme.ColorNameDisabled
	case stats.Outcome == schedule.Failed || stats.Failed > 0 && !paused:
		if n.NoRollback {
			return "failed", theme.ColorNameError
		}
		return "failed, rolled back", theme.ColorNameError
	case stats.Outcome == schedule.SkippedAfterFailure || stats.Blocked > 0 && !paused:
		return "skipped: failure", theme.ColorNameWarning
	case !p.ws.Playing() || ticks == 0:
		if n.NoRollback {
			return string(n.Kind) + ", no rollback", ""
		}
		return string(n.Kind), ""
	case stats.Outcome == schedule.Ran || stats.Ran > 0 && !paused:
		if n.NoRollback {
			return duration(stats.Mean) + ", no rollback", ""
		}
		return "ran, " + duration(stats.Mean), ""
	case stats.Outcome == schedule.SkippedByCondition:
		return "skipped: condition", theme.ColorNameDisabled
	}
	return "skipped: no work", theme.ColorNameDisabled
}

func duration(d time.Duration) string {
	if d < 10*time.Microsecond {
		return fmt.Sprintf("%.1f µs", float64(d)/1e3)
	}
	if d < time.Millisecond {
		return fmt.Sprintf("%.0f µs", float64(d)/1e3)
	}
	return fmt.Sprintf("%.2f ms", float64(d)/1e6)
}

func (p *panel) found(i int) bool {
	n := p.systems()[i]
	words := strings.Join(slices.Concat([]string{n.Name}, n.Compounds), " ")
	return strings.Contains(strings.ToLower(words), strings.ToLower(strings.TrimSpace(p.search.Text)))
}

func (p *panel) nodeLook(i int) widgets.NodeLook {
	text, tone := p.state(i)
	out := widgets.NodeLook{Detail: text, Dim: tone == theme.ColorNameDisabled || !p.found(i)}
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
		if i := (p.graph.Node + 1 + step) % len(p.systems()); p.found(i) {
			p.show(i)
			return
		}
	}
}

func (p *panel) show(system int) {
	p.graph.Reveal(system)
	p.selected()
}

func (p *panel) selected() {
	p.ws.Host.System = ""
	if p.graph.Node >= 0 {
		p.ws.Host.System = p.systems()[p.graph.Node].Name
	}
	p.ws.Host.Invalidate() // for the matches
	p.details.list.Reveal(0)
	p.refresh()
}

const laneHeight = 15

// drawTimeline shows the latest tick, with a row for each worker.
func (p *panel) drawTimeline(pen *widgets.Pen) {
	const left, right = 62, 84
	all := pen.Bounds()
	end := time.Duration(1)
	workers := int(p.timeline.Min.Height / laneHeight)
	for i := range p.systems() {
		stats, _ := p.stats(i)
		end = max(end, stats.Start+stats.Duration)
	}
	small := widgets.Style{Color: look.Muted(), Size: 10}
	pen.Fill(all, theme.Color(theme.ColorNameHeaderBackground), 0)
	pen.Text(widgets.Box{X: all.W - right + 6, Y: 2, W: right, H: laneHeight}, "tick "+duration(end), small)
	for worker := range workers {
		pen.Text(widgets.Box{X: 8, Y: 2 + float32(worker)*laneHeight, W: left, H: laneHeight}, fmt.Sprint("worker ", worker), small)
	}
	for i, n := range p.systems() {
		stats, _ := p.stats(i)
		scale := (all.W - left - right) / float32(end)
		tone := theme.ColorNameScrollBar
		switch {
		case stats.Outcome == schedule.Failed:
			tone = theme.ColorNameError
		case stats.Outcome != schedule.Ran:
			continue
		case i == p.graph.Node:
			tone = theme.ColorNamePrimary
		case p.critical[i]:
			tone = look.Playing
		}
		bar := widgets.Box{
			X: left + float32(stats.Start)*scale,
			Y: 3 + float32(stats.Worker)*laneHeight,
			W: max(float32(stats.Duration)*scale-1, 1),
			H: laneHeight - 2,
		}
		pen.Fill(bar, widgets.Fade(theme.Color(tone), 0.6), 2)
		pen.Text(widgets.Box{X: bar.X + 3, Y: bar.Y, W: bar.W - 4, H: bar.H}, n.Name, widgets.Style{Size: 10})
	}
}
