package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// Tab is one title of a Tabs.
type Tab struct {
	Title, Tip string
	Icon       fyne.Resource
}

// Tabs is a strip of titles. What they show is up to the caller.
type Tabs struct {
	hover
	Items    []Tab
	Current  int
	OnSelect func(i int)
	// OnClose, if set, gives each tab a button that calls it, as does the middle mouse button.
	OnClose func(i int)

	boxes   []Box
	pointer fyne.Position
}

// NewTabs returns a strip with the first tab current.
func NewTabs(items ...Tab) *Tabs {
	t := &Tabs{Items: items}
	t.Min.Height = RowHeight + 4
	t.extend(t, t.draw)
	return t
}

func (t *Tabs) draw(p *Pen) {
	pad := float32(10)
	all := p.Bounds()
	p.Fill(all, theme.Color(theme.ColorNameHeaderBackground), 0)
	t.boxes = t.boxes[:0]
	total := float32(0)
	for _, tab := range t.Items {
		w := Style{}.Measure(tab.Title).Width + 2*pad
		if tab.Icon != nil {
			w += iconSide + 4
		}
		if t.OnClose != nil {
			w += iconSide
		}
		t.boxes = append(t.boxes, Box{W: w, H: all.H})
		total += w
	}
	// Where room is short, the padding gives way before the titles do.
	x := float32(0)
	saved := min(max(total-all.W, 0)/float32(len(t.Items)), 12)
	pad -= saved / 2
	total -= saved * float32(len(t.Items))
	for i, tab := range t.Items {
		b := &t.boxes[i]
		b.X = x
		b.W = (b.W - saved) * min(1, all.W/total)
		x += b.W
		style := Style{Color: muted()}
		if i == t.Current {
			style.Color = nil
			p.Fill(*b, theme.Color(theme.ColorNameBackground), 0)
			p.Fill(Box{X: b.X, Y: 0, W: b.W, H: 2}, theme.Color(theme.ColorNamePrimary), 0)
		} else if t.hovered && b.Contains(t.pointer) {
			p.Fill(*b, theme.Color(theme.ColorNameHover), 0)
		}
		title := Box{X: b.X + pad, Y: 1, W: b.W - 2*pad + 1, H: b.H - 1}
		if tab.Icon != nil {
			p.Icon(Box{X: title.X - 2, Y: 1, W: iconSide, H: title.H}.Centered(iconSide), tab.Icon)
			title.X += iconSide + 3
			title.W -= iconSide + 3
		}
		if t.OnClose != nil {
			title.W -= iconSide
			p.Icon(closeBox(*b).Centered(12), theme.NewColoredResource(theme.CancelIcon(), theme.ColorNamePlaceHolder))
		}
		p.Text(title, tab.Title, style)
	}
}

func closeBox(tab Box) Box { return Box{X: tab.X + tab.W - 22, Y: 1, W: 20, H: tab.H - 1} }

func (t *Tabs) at(p fyne.Position) int {
	for i, b := range t.boxes {
		if b.Contains(p) && i < len(t.Items) {
			return i
		}
	}
	return -1
}

// MouseMoved implements [desktop.Hoverable].
func (t *Tabs) MouseMoved(e *desktop.MouseEvent) {
	was := t.at(t.pointer)
	i := t.at(e.Position)
	t.pointer = e.Position
	t.Tip = ""
	if i >= 0 {
		t.Tip = t.Items[i].Tip
	}
	t.hover.MouseMoved(e)
	if was != i {
		t.Refresh()
	}
}

// MouseDown implements [desktop.Mouseable].
func (t *Tabs) MouseDown(e *desktop.MouseEvent) {
	hideTip(t)
	i := t.at(e.Position)
	if i < 0 {
		return
	}
	onCross := e.Button != desktop.MouseButtonSecondary && closeBox(t.boxes[i]).Contains(e.Position)
	switch {
	case t.OnClose != nil && (e.Button == desktop.MouseButtonTertiary || onCross):
		t.OnClose(i)
	case t.OnSelect != nil:
		t.OnSelect(i)
	}
}

// MouseUp implements [desktop.Mouseable].
func (*Tabs) MouseUp(*desktop.MouseEvent) {}
