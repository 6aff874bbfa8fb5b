package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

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

// Graph shows a directed acyclic graph in lanes, hiding the edges that others imply. One that is too
// long to be read that way is wrapped into lines. It pans by dragging and zooms by the wheel.
// Its callbacks may be nil.
type Graph struct {
	hover
	NodeLook func(node int) NodeLook
	// EdgeLook returns a colour to emphasise an edge with, or nil; EdgeTip, its tooltip.
	EdgeLook func(edge int) color.Color
	EdgeTip  func(edge int) string
	// Node and Edge are the positions of the selected node and edge, or -1. OnSelect is called when a click has set them.
	Node, Edge int
	OnSelect   func()
	// OnGroup is called for a click on a group's label, with one of its nodes and its position among that one's Groups.
	OnGroup func(node, depth int)
	// Unwrapped keeps the graph in one line, however long. Call Fit after changing it.
	Unwrapped bool

	lanes []string
	nodes []GraphNode
	edges []GraphEdge
	// layout is the one on show, and columns the one that is not wrapped.
	layout, columns layered.Layout
	// wrappedFor is the size of the view that the layout was chosen for.
	wrappedFor fyne.Size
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
	g.lanes = lanes
	g.nodes = nodes
	g.edges = edges
	g.Node = -1
	g.Edge = -1
	inputs, links := g.inputs(nodeWidth)
	g.columns = layered.Arrange(inputs, links, len(lanes))
	g.layout = g.columns
	g.wrappedFor = fyne.Size{}
	g.fitted = true
	g.least = readableZoom
	g.Refresh()
}

// nodeWidth leaves room for a node's detail, and chipWidth only for its title.
func nodeWidth(title string) float32 {
	return min(max(Style{Bold: true}.Measure(title).Width+20, 116), 190)
}
func chipWidth(title string) float32 { return Style{}.Measure(title).Width + 14 }

func labelWidth(label string) float32 {
	return Style{Bold: true, Size: labelSize}.Measure(label).Width + labelPad
}

func (g *Graph) inputs(width func(title string) float32) (nodes []layered.Node, edges []layered.Edge) {
	for _, n := range g.nodes {
		nodes = append(nodes, layered.Node{Width: width(n.Title), Lane: n.Lane, Groups: n.Groups})
	}
	for _, e := range g.edges {
		edges = append(edges, layered.Edge(e))
	}
	return nodes, edges
}

// readableZoom is the least at which titles are easy to read.
const readableZoom = 0.8

// The size of the names of lanes and groups, and the room beside them.
const labelSize, labelPad = 11, 12

// choose takes the columns if they can be read in a view, and otherwise a wrapping, with details if there is room.
func (g *Graph) choose(view fyne.Size) {
	g.wrappedFor = view
	g.layout = g.columns
	if g.Unwrapped || min(view.Width/g.columns.Size.X, view.Height/g.columns.Size.Y) >= readableZoom {
		return
	}
	if !g.wrap(view, nodeWidth, layered.NodeHeight) {
		g.wrap(view, chipWidth, layered.ChipHeight)
	}
}

// wrap takes the largest wrapping that fits a view, and reports whether there is one. If not, it takes the smallest that can be read.
func (g *Graph) wrap(view fyne.Size, width func(title string) float32, height float32) bool {
	nodes, edges := g.inputs(width)
	for _, zoom := range []float32{1, 0.92, 0.84} {
		g.layout = layered.Wrap(nodes, edges, g.lanes, view.Width/zoom, height, labelWidth)
		if g.layout.Size.Y*zoom <= view.Height {
			return true
		}
	}
	return false
}

// isChip reports whether a node has no room for its detail.
func (g *Graph) isChip(node int) bool { return g.layout.Nodes[node].H < layered.NodeHeight }

// fit zooms and pans to the whole graph. Where not all of it can be read at once, the selected node is in view.
func (g *Graph) fit(view Box) {
	if size := fyne.NewSize(view.W, view.H); size != g.wrappedFor {
		g.choose(size)
	}
	size := g.layout.Size
	g.zoom = max(min(view.W/size.X, view.H/size.Y, 1), g.least)
	if g.layout.Wrapped {
		g.zoom = view.W / size.X
	}
	g.pan = fyne.NewPos(max((view.W-size.X*g.zoom)/2, 0), max((view.H-size.Y*g.zoom)/3, 0))
	if g.Node >= 0 && g.Node < len(g.nodes) {
		r := g.layout.Nodes[g.Node]
		g.pan.X = max(min(view.W/2-(r.X+r.W/2)*g.zoom, g.pan.X), min(view.W-size.X*g.zoom, g.pan.X))
		g.pan.Y = max(min(view.H/2-(r.Y+r.H/2)*g.zoom, g.pan.Y), min(view.H-size.Y*g.zoom, g.pan.Y))
	}
}

// Fit shows the whole graph, and keeps doing so until the user pans or zooms.
func (g *Graph) Fit() {
	g.fitted = true
	g.least = 0
	g.wrappedFor = fyne.Size{}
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

// groupAt returns the group whose label can be clicked at a position, or nil.
func (g *Graph) groupAt(p fyne.Position) *layered.Box {
	for i, group := range g.layout.Boxes {
		if g.OnGroup != nil && g.box(group.Title).Contains(p) {
			return &g.layout.Boxes[i]
		}
	}
	return nil
}

// MouseMoved implements [desktop.Hoverable].
func (g *Graph) MouseMoved(e *desktop.MouseEvent) {
	switch node, edge := g.at(e.Position); {
	case node >= 0 && g.isChip(node) && g.NodeLook != nil:
		g.Tip = g.nodes[node].Title + ": " + g.NodeLook(node).Detail
	case node >= 0 && g.zoom < 0.7:
		g.Tip = g.nodes[node].Title
	case g.groupAt(e.Position) != nil:
		g.Tip = "Click to fold " + g.groupAt(e.Position).Label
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
	if group := g.groupAt(e.Position); group != nil {
		g.OnGroup(group.Node, group.Depth)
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
	if g.layout.Wrapped { // which reads like a page
		g.pan.Y = min(max(g.pan.Y+2*e.Scrolled.DY, g.Size().Height-g.layout.Size.Y*g.zoom), max(g.pan.Y, 0))
		g.fitted = g.fitted && g.layout.Size.Y*g.zoom <= g.Size().Height
		g.Refresh()
		return
	}
	zoom := min(max(g.zoom*float32(math.Pow(1.006, float64(e.Scrolled.DY))), 0.1), 2.5)
	by := zoom / g.zoom
	g.pan = fyne.NewPos(e.Position.X-(e.Position.X-g.pan.X)*by, e.Position.Y-(e.Position.Y-g.pan.Y)*by)
	g.zoom = zoom
	g.fitted = false
	g.Refresh()
}
