package layered

import "slices"

// The measures of a wrapped layout.
const (
	// ChipHeight is that of a node with only its title.
	ChipHeight = 22
	lineGap    = 12
	chipGap    = 16
	wrapMargin = 8
	bandPad    = 3
)

// Wrap lays the nodes out in their order, as words are broken into lines of some width and height. It suits a
// graph that is mostly one chain, which Arrange would make too long to read. A lane and a group start
// with their names, whose widths measure gives. Routes are the corners of the edges' lines.
func Wrap(nodes []Node, edges []Edge, lanes []string, width, height float32, measure func(string) float32) Layout {
	w := wrapper{Layout: Layout{Wrapped: true, Lanes: make([]Rect, len(lanes))}, width: width, height: height, x: wrapMargin, y: wrapMargin}
	for i, n := range nodes {
		newLane := i == 0 || n.Lane != nodes[i-1].Lane
		shared := 0
		if !newLane {
			shared = len(commonGroups(nodes[i-1], n))
		}
		w.open = w.open[:shared]
		need := n.Width
		for _, label := range n.Groups[shared:] {
			need += measure(label)
		}
		if newLane {
			need += measure(lanes[n.Lane])
		}
		w.breakFor(need)
		if newLane {
			w.Lanes[n.Lane] = w.take(measure(lanes[n.Lane]))
		}
		for depth := shared; depth < len(n.Groups); depth++ {
			w.open = append(w.open, len(w.Boxes))
			label := w.take(measure(n.Groups[depth]))
			w.Boxes = append(w.Boxes, Box{Rect: label, Label: n.Groups[depth], Title: label, Node: i, Depth: depth})
		}
		w.Nodes = append(w.Nodes, w.take(n.Width))
		w.stretchBands()
		w.x += chipGap
	}
	w.Size = Point{width, w.y + height + wrapMargin}
	w.Routes = make([][]Point, len(edges))
	for i, kept := range reduce(len(nodes), edges) {
		if kept {
			w.Routes[i] = route(w.Nodes[edges[i].From], w.Nodes[edges[i].To], edges[i].To == edges[i].From+1)
		}
	}
	return w.Layout
}

type wrapper struct {
	Layout
	// width is that of the lines, and height that of a node.
	width, height float32
	// x and y are where the next thing goes.
	x, y float32
	// open holds the positions in Boxes of the bands around the latest node, the outermost first.
	open []int
}

// breakFor starts a new line unless there is room on this one. The open groups go on in new bands.
func (w *wrapper) breakFor(need float32) {
	if w.x == wrapMargin || w.x+need <= w.width-wrapMargin {
		return
	}
	w.x = wrapMargin
	w.y += w.height + lineGap
	for i, at := range slices.Clone(w.open) {
		band := w.Boxes[at]
		band.Rect = Rect{X: w.x - bandPad}
		band.Title = Rect{}
		w.open[i] = len(w.Boxes)
		w.Boxes = append(w.Boxes, band)
	}
}

func (w *wrapper) take(width float32) Rect {
	w.x += width
	return Rect{X: w.x - width, Y: w.y, W: width, H: w.height}
}

func (w *wrapper) stretchBands() {
	for _, at := range w.open {
		band := &w.Boxes[at]
		band.Y = w.y - bandPad
		band.H = w.height + 2*bandPad
		band.W = w.x + bandPad - band.X
	}
}

// route leads an edge straight to the next node of a line, and otherwise through the gaps between the lines.
func route(from, to Rect, next bool) []Point {
	if next && from.Y == to.Y && to.X-from.X-from.W <= chipGap {
		return []Point{{from.X + from.W, from.Y + from.H/2}, {to.X, to.Y + to.H/2}}
	}
	const gap = lineGap / 2
	start := Point{from.X + from.W - gap*2, from.Y + from.H}
	end := Point{to.X + gap*2, to.Y}
	if from.Y == to.Y {
		end.Y = start.Y
		return []Point{start, {start.X, start.Y + gap}, {end.X, start.Y + gap}, end}
	}
	return []Point{start, {start.X, to.Y - gap}, {end.X, to.Y - gap}, end}
}
