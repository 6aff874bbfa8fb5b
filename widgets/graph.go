package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/widgets/internal/layered"
)

// GraphNode is one node of a Graph.
type GraphNode struct {
	Title string
	// Lane is a position in the lanes, and Groups names the boxes around it, the outermost first.
	Lane   int
	Groups []string
}

// GraphEdge joins two nodes by their positions.
type GraphEdge struct{ From, To int }

// NodeLook is the state of a node, which can change without a new layout.
type NodeLook struct {
	Detail string
	// Tint is laid over its face, and Accent colours its border. Both may be nil.
	Tint, Accent color.Color
	Dim          bool
}

// Graph shows a directed acyclic graph in lanes, hiding the edges that others imply. It pans by
// dragging and zooms by the wheel. Its callbacks may be nil.
type Graph struct {
	hover
	NodeLook func(node int) NodeLook
	// EdgeLook returns a colour to emphasise an edge with, or nil; EdgeTip, its tooltip.
	EdgeLook func(edge int) color.Color
	EdgeTip  func(edge int) string
	// Node and Edge are the positions of the selected node and edge, or -1. OnSelect is called when a click has set them.
	Node, Edge int
	OnSelect   func()

	lanes  []string
	nodes  []GraphNode
	edges  []GraphEdge
	layout layered.Layout
	// A point of the layout is drawn at point*zoom + pan. While fitted, they follow the size,
	// down to the zoom least.
	zoom, least     float32
	pan             fyne.Position
	fitted, dragged bool
}

// NewGraph returns an empty graph.
func NewGraph() *Graph {
	g := &Graph{Node: -1, Edge: -1, zoom: 1, fitted: true}
	g.Min = fyne.NewSize(120, 60)
	g.extend(g, g.draw)
	return g
}

// Set lays out a graph, and shows as much of it as can be read. Edges must lead to later nodes,
// and lanes never go back.
func (g *Graph) Set(lanes []string, nodes []GraphNode, edges []GraphEdge) {
	inputs := make([]layered.Node, len(nodes))
	links := make([]layered.Edge, len(edges))
	for i, n := range nodes {
		inputs[i] = layered.Node{Width: min(max(Style{Bold: true}.Measure(n.Title).Width+20, 116), 190), Lane: n.Lane, Groups: n.Groups}
	}
	for i, e := range edges {
		links[i] = layered.Edge(e)
	}
	g.lanes = lanes
	g.nodes = nodes
	g.edges = edges
	g.Node = -1
	g.Edge = -1
	g.layout = layered.Arrange(inputs, links, len(lanes))
	g.fitted = true
	g.least = readableZoom
	g.Refresh()
}

// readableZoom is the least at which titles are easy to read.
const readableZoom = 0.72

// Fit shows the whole graph, and keeps doing so until the user pans or zooms.
func (g *Graph) Fit() {
	g.fitted = true
	g.least = 0
	g.Refresh()
}

// Reveal selects a node and brings it into view, at a size that can be read.
func (g *Graph) Reveal(node int) {
	if node >= len(g.nodes) {
		node = -1
	}
	g.Node = node
	g.Edge = -1
	g.fitted = true
	g.least = readableZoom
	g.Refresh()
}

func (g *Graph) box(r layered.Rect) Box {
	return Box{X: r.X*g.zoom + g.pan.X, Y: r.Y*g.zoom + g.pan.Y, W: r.W * g.zoom, H: r.H * g.zoom}
}

func inView(b, all Box) bool { return b.X < all.W && b.Y < all.H && b.X+b.W > 0 && b.Y+b.H > 0 }

// text scales a style, and reports whether that can still be read.
func (g *Graph) text(style Style, size float32) (Style, bool) {
	style.Size = float32(math.Floor(float64(size*g.zoom)*2)) / 2
	return style, style.Size >= 5
}

func (g *Graph) draw(p *Pen) {
	all := p.Bounds()
	if len(g.layout.Lanes) == 0 {
		return
	}
	last := g.layout.Lanes[len(g.layout.Lanes)-1]
	if g.fitted {
		g.zoom = max(min(all.W/(last.X+last.W), all.H/last.H, 1), g.least)
		g.pan = fyne.NewPos(max((all.W-(last.X+last.W)*g.zoom)/2, 0), max((all.H-last.H*g.zoom)/3, 0))
	}
	if g.fitted && g.Node >= 0 && g.Node < len(g.nodes) { // where not all fits, the selected node must
		r := g.layout.Nodes[g.Node]
		g.pan.X = max(min(all.W/2-(r.X+r.W/2)*g.zoom, g.pan.X), min(all.W-(last.X+last.W)*g.zoom, g.pan.X))
		g.pan.Y = max(min(all.H/2-(r.Y+r.H/2)*g.zoom, g.pan.Y), min(all.H-last.H*g.zoom, g.pan.Y))
	}
	for i, lane := range g.layout.Lanes {
		b := g.box(lane)
		b.Y = 0
		b.H = all.H
		if i%2 == 1 {
			p.Fill(b, Fade(theme.Color(theme.ColorNameHeaderBackground), 0.55), 0)
		}
		left := max(b.X, 0) + 8
		p.Text(Box{X: left, Y: 0, W: b.X + b.W - left, H: 20}, g.lanes[i], Style{Color: muted(), Bold: true, Size: 11})
	}
	accent := theme.Color(theme.ColorNamePrimary)
	for _, group := range g.layout.Boxes {
		if b := g.box(group.Rect); inView(b, all) {
			p.Shape(b, Fade(accent, 0.07), Fade(accent, 0.45), 1, 6*g.zoom)
		}
	}
	for i := range g.edges {
		g.drawEdge(p, i)
	}
	for i := range g.nodes {
		if b := g.box(g.layout.Nodes[i]); inView(b, all) {
			g.drawNode(p, i, b)
		}
	}
	for _, group := range g.layout.Boxes {
		// From afar, where titles are too small to draw, the groups' labels are the map.
		style, _ := g.text(Style{Color: accent}, 11)
		b := g.box(group.Rect)
		label := Box{X: b.X + 8*g.zoom, Y: b.Y, W: b.W - 8*g.zoom, H: layered.BoxHeader * g.zoom}
		if style.Size < 5 {
			style = Style{Bold: true, Size: 11, Align: fyne.TextAlignCenter}
			label = b
		}
		if inView(b, all) {
			p.Text(label, group.Label, style)
		}
	}
}

func (g *Graph) drawNode(p *Pen, i int, b Box) {
	var look NodeLook
	if g.NodeLook != nil {
		look = g.NodeLook(i)
	}
	radius := 4 * g.zoom
	border := theme.Color(theme.ColorNameScrollBar)
	width := float32(1)
	title := Style{Bold: true}
	detail := Style{Color: muted()}
	if look.Tint != nil {
		detail.Color = nil
	}
	if look.Accent != nil {
		border = look.Accent
		width = 2
	}
	if look.Dim {
		title.Color = theme.Color(theme.ColorNameDisabled)
	}
	face := theme.Color(theme.ColorNameButton)
	if look.Tint != nil {
		p.Fill(b, face, radius)
		face = look.Tint
	}
	p.Shape(b, face, border, width, radius)
	if i == g.Node {
		p.Shape(b.Inset(-3), nil, theme.Color(theme.ColorNamePrimary), 2, radius+2)
	}
	line := Box{X: b.X + 9*g.zoom, Y: b.Y + 3*g.zoom, W: b.W - 12*g.zoom, H: b.H/2 - 2*g.zoom}
	if detail, ok := g.text(detail, 10.5); ok && detail.Size >= 7 {
		p.Text(Box{X: line.X, Y: b.Y + b.H/2 - g.zoom, W: line.W, H: line.H}, look.Detail, detail)
	} else {
		line.Y = b.Y
		line.H = b.H
	}
	if title, ok := g.text(title, 12); ok {
		p.Text(line, g.nodes[i].Title, title)
	}
}

// path returns the points of an edge on the screen, with its bends rounded while that is cheap.
func (g *Graph) path(edge int) []fyne.Position {
	route := g.layout.Routes[edge]
	var points []fyne.Position
	for i := 0; i+1 < len(route); i += 2 {
		from := route[i]
		to := route[i+1]
		steps := 8
		if from.Y == to.Y || g.zoom < 0.55 {
			steps = 1
		}
		for step := range steps + 1 {
			t := float32(step) / float32(steps)
			points = append(points, fyne.NewPos((from.X+(to.X-from.X)*t)*g.zoom+g.pan.X, (from.Y+(to.Y-from.Y)*t*t*(3-2*t))*g.zoom+g.pan.Y))
		}
	}
	return points
}

func (g *Graph) drawEdge(p *Pen, i int) {
	stroke := color.Color(Fade(muted(), 0.8))
	width := float32(1)
	if g.EdgeLook != nil && g.EdgeLook(i) != nil {
		stroke = g.EdgeLook(i)
		width = 2
	}
	if e := g.edges[i]; i == g.Edge || e.From == g.Node || e.To == g.Node {
		stroke = theme.Color(theme.ColorNamePrimary)
		width = 2
	}
	points := g.path(i)
	for j := 1; j < len(points); j++ {
		a := points[j-1]
		b := points[j]
		if !inView(Box{X: a.X, Y: min(a.Y, b.Y) - 1, W: b.X - a.X, H: max(a.Y, b.Y) - min(a.Y, b.Y) + 2}, p.Bounds()) {
			continue
		}
		p.Line(a, b, stroke, width)
		if j == len(points)-1 && g.zoom >= 0.55 {
			p.Line(b.AddXY(-6*g.zoom, -4*g.zoom), b, stroke, width)
			p.Line(b.AddXY(-6*g.zoom, 4*g.zoom), b, stroke, width)
		}
	}
}

// at returns the node, or else the nearest edge, at a position.
func (g *Graph) at(p fyne.Position) (node, edge int) {
	for i, r := range g.layout.Nodes {
		if g.box(r).Contains(p) {
			return i, -1
		}
	}
	edge = -1
	nearest := 6.0
	for i := range g.edges {
		points := g.path(i)
		for j := 1; j < len(points); j++ {
			along := points[j].Subtract(points[j-1])
			to := p.Subtract(points[j-1])
			t := min(max((to.X*along.X+to.Y*along.Y)/(along.X*along.X+along.Y*along.Y), 0), 1)
			if distance := math.Hypot(float64(to.X-t*along.X), float64(to.Y-t*along.Y)); distance < nearest {
				edge = i
				nearest = distance
			}
		}
	}
	return -1, edge
}

// MouseMoved implements [desktop.Hoverable].
func (g *Graph) MouseMoved(e *desktop.MouseEvent) {
	switch node, edge := g.at(e.Position); {
	case node >= 0 && g.zoom < 0.7:
		g.Tip = g.nodes[node].Title
	case edge >= 0 && g.EdgeTip != nil:
		g.Tip = g.EdgeTip(edge)
	default:
		g.Tip = ""
	}
	g.hover.MouseMoved(e)
}

// MouseDown implements [desktop.Mouseable].
func (g *Graph) MouseDown(*desktop.MouseEvent) { g.dragged = false }

// MouseUp implements [desktop.Mouseable].
func (g *Graph) MouseUp(e *desktop.MouseEvent) {
	if g.dragged {
		return
	}
	g.Node, g.Edge = g.at(e.Position)
	if g.OnSelect != nil {
		g.OnSelect()
	}
	g.Refresh()
}

// Dragged implements [fyne.Draggable].
func (g *Graph) Dragged(e *fyne.DragEvent) {
	hideTip(g)
	g.pan = g.pan.Add(e.Dragged)
	g.fitted = false
	g.dragged = true
	g.Refresh()
}

// DragEnd implements [fyne.Draggable].
func (*Graph) DragEnd() {}

// Scrolled implements [fyne.Scrollable].
func (g *Graph) Scrolled(e *fyne.ScrollEvent) {
	zoom := min(max(g.zoom*float32(math.Pow(1.006, float64(e.Scrolled.DY))), 0.1), 2.5)
	by := zoom / g.zoom
	g.pan = fyne.NewPos(e.Position.X-(e.Position.X-g.pan.X)*by, e.Position.Y-(e.Position.Y-g.pan.Y)*by)
	g.zoom = zoom
	g.fitted = false
	g.Refresh()
}
