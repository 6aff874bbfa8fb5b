package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// text scales a style, and reports whether that can still be read.
func (g *Graph) text(style Style, size float32) (Style, bool) {
	style.Size = float32(math.Floor(float64(size*g.zoom)*2)) / 2
	return style, style.Size >= 5
}

func (g *Graph) draw(p *Pen) {
	all := p.Bounds()
	if len(g.lanes) == 0 {
		return
	}
	if g.fitted {
		g.fit(all)
	}
	g.drawLanes(p)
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
		style, legible := g.text(Style{Color: accent}, labelSize)
		label := g.box(group.Title)
		label.X += labelPad / 2 * g.zoom
		if !legible && !g.layout.Wrapped {
			style = Style{Bold: true, Size: labelSize, Align: fyne.TextAlignCenter}
			label = g.box(group.Rect)
		}
		if inView(label, all) {
			p.Text(label, group.Label, style)
		}
	}
}

func (g *Graph) drawLanes(p *Pen) {
	style := Style{Color: muted(), Bold: true, Size: labelSize}
	for i, lane := range g.layout.Lanes {
		b := g.box(lane)
		if g.layout.Wrapped {
			scaled, _ := g.text(style, labelSize)
			p.Text(b, g.lanes[i], scaled)
			continue
		}
		b.Y = 0
		b.H = p.Bounds().H
		if i%2 == 1 {
			p.Fill(b, Fade(theme.Color(theme.ColorNameHeaderBackground), 0.55), 0)
		}
		left := max(b.X, 0) + 8
		p.Text(Box{X: left, Y: 0, W: b.X + b.W - left, H: 20}, g.lanes[i], style)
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
	if g.isChip(i) {
		title, _ = g.text(Style{Color: title.Color, Align: fyne.TextAlignCenter}, 12)
		p.Text(b, g.nodes[i].Title, title)
		return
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
	if g.layout.Wrapped {
		for _, corner := range route {
			points = append(points, fyne.NewPos(corner.X*g.zoom, corner.Y*g.zoom).Add(g.pan))
		}
		return points
	}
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
	if g.layout.Wrapped && g.edges[i].To != g.edges[i].From+1 {
		stroke = Fade(muted(), 0.35)
	}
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
		if !inView(Box{X: min(a.X, b.X) - 1, Y: min(a.Y, b.Y) - 1, W: max(a.X, b.X) - min(a.X, b.X) + 2, H: max(a.Y, b.Y) - min(a.Y, b.Y) + 2}, p.Bounds()) {
			continue
		}
		p.Line(a, b, stroke, width)
		if j == len(points)-1 && g.zoom >= 0.55 {
			for _, barb := range g.barbs(a, b) {
				p.Line(b.AddXY(barb.X*g.zoom, barb.Y*g.zoom), b, stroke, width)
			}
		}
	}
}

// barbs returns the ends of an arrowhead, relative to its tip, for the last part of an edge.
func (g *Graph) barbs(from, tip fyne.Position) [2]fyne.Position {
	switch {
	case !g.layout.Wrapped || from.Y == tip.Y:
		return [2]fyne.Position{{X: -6, Y: -4}, {X: -6, Y: 4}}
	case from.Y < tip.Y:
		return [2]fyne.Position{{X: -3, Y: -4}, {X: 3, Y: -4}}
	}
	return [2]fyne.Position{{X: -3, Y: 4}, {X: 3, Y: 4}}
}
