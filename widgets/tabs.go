package widgets

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// Tab is one title of a Tabs.
type Tab struct {
	Title, Tip string
	Icon       fyne.Resource
	// Marked puts a dot after the title, which stays however little room there is.
	Marked bool
}

// Tabs is a strip of titles. What they show is up to the caller.
type Tabs struct {
	hover
	Items    []Tab
	Current  int
	OnSelect func(i int)
	// OnClose, if set, gives each tab a button that calls it, as does the middle mouse button.
	OnClose func(i int)

	boxes []Box
	// cramped says that only the current tab has room for an icon and a button.
	cramped bool
	pointer fyne.Position
}

// NewTabs returns a strip with the first tab current.
func NewTabs(items ...Tab) *Tabs {
	t := &Tabs{Items: items}
	t.Min.Height = RowHeight + 4
	t.extend(t, t.draw)
	return t
}

const (
	tabPad, leastTabPad = 10, 4
	markWidth           = 9
)

// arrange gives each tab its box, and returns their padding. Where room is short, the padding gives way
// first, then the other tabs' buttons and icons, and then their titles, the longest first.
func (t *Tabs) arrange(all Box) (pad float32) {
	t.boxes = make([]Box, len(t.Items))
	var total float32
	for _, t.cramped = range []bool{false, true} {
		total = 0
		for i := range t.Items {
			t.boxes[i] = Box{W: t.contentWidth(i) + 2*leastTabPad, H: all.H}
			total += t.boxes[i].W
		}
		if total <= all.W {
			break
		}
	}
	spare := min(max(all.W-total, 0)/float32(len(t.Items)), 2*(tabPad-leastTabPad))
	widthAt := func(i int, most float32) float32 {
		if i == t.Current {
			most = max(most, all.W/2)
		}
		return min(t.boxes[i].W, most)
	}
	most := float32(sort.Search(int(all.W), func(below int) bool {
		var sum float32
		for i := range t.Items {
			sum += widthAt(i, float32(below+1))
		}
		return sum > all.W
	}))
	x := float32(0)
	for i := range t.Items {
		t.boxes[i] = Box{X: x, W: widthAt(i, most) + spare, H: all.H}
		x += t.boxes[i].W
	}
	return leastTabPad + spare/2
}

// full reports whether a tab has its icon and its button.
func (t *Tabs) full(i int) bool { return !t.cramped || i == t.Current }

func (t *Tabs) contentWidth(i int) float32 {
	tab := t.Items[i]
	width := Style{}.Measure(tab.Title).Width
	if tab.Marked {
		width += markWidth
	}
	if tab.Icon != nil && t.full(i) {
		width += iconSide + 4
	}
	if t.OnClose != nil && t.full(i) {
		width += iconSide
	}
	return width
}

func (t *Tabs) draw(p *Pen) {
	all := p.Bounds()
	p.Fill(all, theme.Color(theme.ColorNameHeaderBackground), 0)
	pad := t.arrange(all)
	for i, tab := range t.Items {
		b := t.boxes[i]
		style := Style{Color: muted()}
		if i == t.Current {
			style.Color = nil
			p.Fill(b, theme.Color(theme.ColorNameBackground), 0)
			p.Fill(Box{X: b.X, Y: 0, W: b.W, H: 2}, theme.Color(theme.ColorNamePrimary), 0)
		} else if t.hovered && b.Contains(t.pointer) {
			p.Fill(b, theme.Color(theme.ColorNameHover), 0)
		}
		title := Box{X: b.X + pad, Y: 1, W: b.W - 2*pad + 1, H: b.H - 1}
		if tab.Icon != nil && t.full(i) {
			p.Icon(Box{X: title.X - 2, Y: 1, W: iconSide, H: title.H}.Centered(iconSide), tab.Icon)
			title.X += iconSide + 3
			title.W -= iconSide + 3
		}
		if t.OnClose != nil && t.full(i) {
			title.W -= iconSide
			p.Icon(closeBox(b).Centered(12), theme.NewColoredResource(theme.CancelIcon(), theme.ColorNamePlaceHolder))
		}
		if tab.Marked {
			title.W -= markWidth
		}
		taken := p.Text(title, tab.Title, style)
		if tab.Marked {
			p.Text(Box{X: title.X + taken + 3, Y: title.Y, W: markWidth, H: title.H}, "•", style)
		}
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
	onCross := e.Button != desktop.MouseButtonSecondary && t.full(i) && closeBox(t.boxes[i]).Contains(e.Position)
	switch {
	case t.OnClose != nil && (e.Button == desktop.MouseButtonTertiary || onCross):
		t.OnClose(i)
	case t.OnSelect != nil:
		t.OnSelect(i)
	}
}

// MouseUp implements [desktop.Mouseable].
func (*Tabs) MouseUp(*desktop.MouseEvent) {}
