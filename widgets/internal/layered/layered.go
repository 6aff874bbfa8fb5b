// Package layered lays out a directed acyclic graph from left to right, in lanes, with boxes
// around groups of nodes.
//
// Nodes go into columns by their longest path. A node, a group and the straight part of a long
// edge are each a block that spans some columns; the blocks of a group are ordered by where
// their neighbours lie and stacked. So no edge runs through a node, and a box holds only its own.
package layered

import (
	"cmp"
	"math"
	"math/big"
	"slices"
)

// Node is the input for one node. Nodes must come in an order in which edges lead forward, and
// lanes never go back.
type Node struct {
	Width float32
	Lane  int
	// Groups names the boxes around it, the outermost first.
	Groups []string
}

// Edge joins two nodes by their positions in the input.
type Edge struct{ From, To int }

// Point and Rect are in the layout's own units, from the top left.
type (
	Point struct{ X, Y float32 }
	Rect  struct{ X, Y, W, H float32 }
)

// Box is the frame of a group.
type Box struct {
	Rect
	Label string
	// Title is where the label stands, or is empty.
	Title Rect
	// Node is one of the group's nodes, and Depth the group's position among that one's Groups.
	Node, Depth int
}

// Layout is the result.
type Layout struct {
	Nodes []Rect
	// Routes has points for each edge: in turn, ends of a bend between columns and of a straight
	// run. It is nil for an edge that others imply.
	Routes [][]Point
	// Boxes come before those inside them.
	Boxes []Box
	// Lanes are whole lanes or, if the layout is Wrapped, only the places of their names.
	Lanes   []Rect
	Size    Point
	Wrapped bool
}

// The measures of a layout.
const (
	NodeHeight  = 38
	LaneHeader  = 24
	BoxHeader   = 18
	columnGap   = 32
	rowGap      = 10
	boxPad      = 8
	laneMinimum = 90
)

// block is a node, a long edge's track or a group.
type block struct {
	first, last int
	// y is relative to the enclosing group until the end; middle is absolute, as of the last stacking.
	y, height, middle float32
	label             string
	members           []*block
	group             bool
	// node and depth are those of a group's Box.
	node, depth int
	// neighbours are the nodes and tracks that it is joined to; pull is their mean middle.
	neighbours []*block
	pull       float32
}

// Arrange lays out a graph with the given number of lanes.
func Arrange(nodes []Node, edges []Edge, lanes int) Layout {
	kept := reduce(len(nodes), edges)
	columns, laneEnds := assignColumns(nodes, edges, lanes)
	root := &block{group: true}
	blocks := make([]*block, len(nodes))
	tracks := make([]*block, len(edges))
	for i, n := range nodes {
		blocks[i] = &block{first: columns[i], last: columns[i], height: NodeHeight}
		root.within(i, n.Lane, n.Groups, laneEnds).add(blocks[i])
	}
	var links [][2]*block
	for i, e := range edges {
		from := blocks[e.From]
		to := blocks[e.To]
		if kept[i] && to.first > from.first+1 {
			tracks[i] = &block{first: from.first + 1, last: to.first - 1}
			root.within(e.From, nodes[e.From].Lane, commonGroups(nodes[e.From], nodes[e.To]), laneEnds).add(tracks[i])
			links = append(links, [2]*block{from, tracks[i]})
			from = tracks[i]
		}
		if kept[i] {
			links = append(links, [2]*block{from, to})
		}
	}
	for _, link := range links {
		link[0].neighbours = append(link[0].neighbours, link[1])
		link[1].neighbours = append(link[1].neighbours, link[0])
	}
	root.untangle(links)
	return measure(nodes, edges, kept, root, blocks, tracks, laneEnds)
}

// reduce reports which edges no longer path implies.
func reduce(n int, edges []Edge) []bool {
	order := make([]int, len(edges))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(edges[b].From, edges[a].From), cmp.Compare(edges[a].To, edges[b].To))
	})
	kept := make([]bool, len(edges))
	reach := make([]big.Int, n)
	for _, i := range order {
		r := &reach[edges[i].From]
		to := edges[i].To
		kept[i] = r.Bit(to) == 0
		if kept[i] {
			r.Or(r, &reach[to]).SetBit(r, to, 1)
		}
	}
	return kept
}

// assignColumns also returns the column after each lane. A full column spills into the next,
// so that many independent nodes make a block and not a tower.
func assignColumns(nodes []Node, edges []Edge, lanes int) (columns, laneEnds []int) {
	full := max(3, int(math.Sqrt(float64(len(nodes)))))
	before := make([][]int, len(nodes))
	for _, e := range edges {
		before[e.To] = append(before[e.To], e.From)
	}
	columns = make([]int, len(nodes))
	counts := map[int]int{}
	start := 0
	for lane := range lanes {
		end := start + 1
		for i, n := range nodes {
			if n.Lane != lane {
				continue
			}
			column := start
			for _, j := range before[i] {
				column = max(column, columns[j]+1)
			}
			for counts[column] >= full {
				column++
			}
			columns[i] = column
			end = max(end, column+1)
			counts[column]++
		}
		laneEnds = append(laneEnds, end)
		start = end
	}
	return columns, laneEnds
}

func commonGroups(a, b Node) []string {
	n := 0
	for a.Lane == b.Lane && n < min(len(a.Groups), len(b.Groups)) && a.Groups[n] == b.Groups[n] {
		n++
	}
	return a.Groups[:n]
}

// within returns the group at a path of labels in a lane, making it if need be.
func (b *block) within(node, lane int, labels []string, laneEnds []int) *block {
	for depth, label := range labels {
		i := slices.IndexFunc(b.members, func(m *block) bool {
			return m.group && m.label == label && m.first == laneEnds[lane]
		})
		if i < 0 {
			i = len(b.members)
			b.add(&block{group: true, label: label, node: node, depth: depth, first: laneEnds[lane]}) // stack sets the real span
		}
		b = b.members[i]
	}
	return b
}

func (b *block) add(member *block) { b.members = append(b.members, member) }

// untangle reorders and stacks a number of times, and keeps the order with the fewest crossings.
func (b *block) untangle(links [][2]*block) {
	best := map[*block][]*block{}
	fewest := math.MaxInt
	for round := range 16 {
		b.stack(0)
		b.locate(0)
		if n := crossings(links); n < fewest {
			fewest = n
			b.each(func(g *block) { best[g] = slices.Clone(g.members) })
		}
		b.reorder(round%2 == 0)
	}
	b.each(func(g *block) { g.members = best[g] })
	b.stack(0)
	b.locate(0)
}

func (b *block) each(visit func(*block)) {
	visit(b)
	for _, m := range b.members {
		m.each(visit)
	}
}

// reorder sorts members by the middle of their neighbours on one side.
func (b *block) reorder(leftward bool) {
	sum := b.middle / 8
	n := float32(1) / 8 // a little inertia breaks ties
	for _, other := range b.neighbours {
		if other.first < b.first == leftward {
			sum = sum + other.middle
			n++
		}
	}
	slices.SortStableFunc(b.members, func(x, y *block) int {
		if leftward {
			return cmp.Compare(x.first, y.first)
		}
		return cmp.Compare(y.last, x.last)
	})
	for _, m := range b.members { // in the direction of the sweep, so that each follows the new places
		m.reorder(leftward)
		sum = sum + m.pull
		n++
	}
	slices.SortStableFunc(b.members, func(x, y *block) int { return cmp.Compare(x.pull, y.pull) })
	b.pull = sum / n
	b.middle = b.pull
}

// stack puts each member as high as those before it allow, and sizes the group.
func (b *block) stack(depth int) {
	if !b.group {
		return
	}
	top := float32(BoxHeader)
	pad := float32(boxPad)
	if depth == 0 {
		top = LaneHeader
		pad = rowGap
	}
	skyline := map[int]float32{}
	b.first = math.MaxInt
	b.last = 0
	b.height = top + NodeHeight + pad
	for _, m := range b.members {
		m.stack(depth + 1)
		m.y = top
		if !m.group && depth == 0 {
			m.y += BoxHeader // level with the first row inside a box
		}
		for column := m.first; column <= m.last; column++ {
			m.y = max(m.y, skyline[column])
		}
		for column := m.first; column <= m.last; column++ {
			skyline[column] = m.y + m.height + rowGap
		}
		b.first = min(b.first, m.first)
		b.last = max(b.last, m.last)
		b.height = max(b.height, m.y+m.height+pad)
	}
}

func (b *block) locate(top float32) {
	b.middle = top + b.y + b.height/2
	for _, m := range b.members {
		m.locate(top + b.y)
	}
}

func crossings(links [][2]*block) (n int) {
	for i, a := range links {
		for _, b := range links[:i] {
			if a[0].last == b[0].last && (a[0].middle-b[0].middle)*(a[1].middle-b[1].middle) < 0 {
				n++
			}
		}
	}
	return n
}

func measure(nodes []Node, edges []Edge, kept []bool, root *block, blocks, tracks []*block, laneEnds []int) Layout {
	l := Layout{Nodes: make([]Rect, len(nodes)), Routes: make([][]Point, len(edges))}
	widths := make([]float32, slices.Max(append(laneEnds, 0)))
	nesting := 0
	for i, n := range nodes {
		widths[blocks[i].first] = max(widths[blocks[i].first], n.Width)
		nesting = max(nesting, len(n.Groups))
	}
	gap := max(columnGap, float32(2*nesting*boxPad+rowGap))
	lefts := make([]float32, len(widths))
	x := float32(0)
	column := 0
	for _, end := range laneEnds {
		lane := Rect{X: x, H: root.height}
		for ; column < end; column++ {
			widths[column] = max(widths[column], laneMinimum)
			lefts[column] = x + gap/2
			x = x + widths[column] + gap
		}
		lane.W = x - lane.X
		l.Lanes = append(l.Lanes, lane)
	}
	l.Size = Point{x, root.height}
	rect := func(b *block) Rect {
		return Rect{X: lefts[b.first], Y: b.middle - b.height/2, W: lefts[b.last] + widths[b.last] - lefts[b.first], H: b.height}
	}
	for i, b := range blocks {
		l.Nodes[i] = rect(b)
	}
	for i, e := range edges {
		if !kept[i] {
			continue
		}
		from := l.Nodes[e.From]
		to := l.Nodes[e.To]
		l.Routes[i] = []Point{{from.X + from.W, from.Y + from.H/2}}
		if tracks[i] != nil {
			track := rect(tracks[i])
			l.Routes[i] = append(l.Routes[i], Point{track.X, track.Y}, Point{track.X + track.W, track.Y})
		}
		l.Routes[i] = append(l.Routes[i], Point{to.X, to.Y + to.H/2})
	}
	root.each(func(b *block) {
		if b.group && b != root {
			r := rect(b)
			pad := float32(b.nesting()) * boxPad
			frame := Rect{X: r.X - pad, Y: r.Y, W: r.W + 2*pad, H: r.H}
			title := Rect{X: frame.X, Y: frame.Y, W: frame.W, H: BoxHeader}
			l.Boxes = append(l.Boxes, Box{Rect: frame, Label: b.label, Title: title, Node: b.node, Depth: b.depth})
		}
	})
	return l
}

// nesting counts the boxes from b inward.
func (b *block) nesting() (n int) {
	for _, m := range b.members {
		n = max(n, m.nesting())
	}
	if b.group {
		n++
	}
	return n
}
