package help

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/widgets"
)

// widestText keeps lines short enough to read.
const widestText = 860

// reader draws the part of a page that is in view.
type reader struct {
	widgets.Sketch
	typesetter
	follow func(link string)
	page   *page
	// marked holds the words of the search.
	marked []string
	// width is what the page was laid out for, or 0. anchor is the heading to scroll to once it is.
	width  float32
	anchor string
	top    float32
	over   piece
}

func newReader(follow func(link string)) *reader {
	r := &reader{follow: follow}
	r.Draw = r.draw
	r.Min = fyne.NewSize(380, 240)
	r.ExtendBaseWidget(r)
	return r
}

func (r *reader) show(p *page, anchor string) {
	r.page = p
	r.pictures = map[string]image.Image{}
	r.width = 0
	r.top = 0
	r.anchor = anchor
	r.Refresh()
}

func (r *reader) draw(pen *widgets.Pen) {
	view := pen.Bounds()
	if r.page == nil {
		return
	}
	if width := min(view.W, widestText); width != r.width {
		r.width = width
		r.setPage(r.page, width)
	}
	if r.anchor != "" {
		r.top = r.anchors[r.anchor]
		r.anchor = ""
	}
	r.top = max(min(r.top, r.y-view.H/2), 0)
	for _, p := range r.pieces {
		p.Y -= r.top
		if p.Y < view.H && p.Y+p.H > 0 {
			r.drawPiece(pen, p)
		}
	}
	all := r.y + view.H/2
	pen.Fill(widgets.Box{X: view.W - 8, Y: r.top / all * view.H, W: 5, H: view.H / all * view.H}, theme.Color(theme.ColorNameScrollBar), 2.5)
}

func (r *reader) drawPiece(pen *widgets.Pen, p piece) {
	switch {
	case p.picture != nil:
		pen.Picture(p.Box, p.picture)
	case p.rule:
		pen.Fill(p.Box, theme.Color(theme.ColorNameInputBorder), 0)
	case p.listing != "":
		pen.Fill(p.Box, theme.Color(theme.ColorNameInputBackground), 4)
	case p.link != "":
		p.style.Color = theme.Color(theme.ColorNamePrimary)
	}
	if slices.ContainsFunc(r.marked, func(word string) bool { return strings.Contains(strings.ToLower(p.text), word) }) {
		pen.Fill(p.Box, widgets.Fade(theme.Color(theme.ColorNameWarning), 0.25), 2)
	}
	pen.Text(p.Box, p.text, p.style)
}

// at returns the link or the listing at a position, or the zero piece.
func (r *reader) at(position fyne.Position) piece {
	for _, p := range r.pieces {
		if p.link+p.listing != "" && p.Contains(position.AddXY(0, r.top)) {
			return p
		}
	}
	return piece{}
}

func (r *reader) Tapped(e *fyne.PointEvent) {
	if p := r.at(e.Position); p.link != "" {
		r.follow(p.link)
	} else if p.listing != "" {
		fyne.CurrentApp().Clipboard().SetContent(p.listing)
		widgets.ShowDragged(r, "Copied", e.AbsolutePosition)
	}
}

func (r *reader) MouseMoved(e *desktop.MouseEvent) {
	r.over = r.at(e.Position)
	tip := ""
	if r.over.listing != "" {
		tip = "Click to copy"
	}
	widgets.ShowTip(r, tip, e.AbsolutePosition)
}

func (r *reader) MouseIn(e *desktop.MouseEvent) { r.MouseMoved(e) }
func (r *reader) MouseOut()                     { widgets.ShowTip(r, "", fyne.Position{}) }

func (r *reader) Cursor() desktop.Cursor {
	if r.over.link != "" {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (r *reader) scrollBy(distance float32) {
	r.top += distance
	r.Refresh()
}

func (r *reader) Scrolled(e *fyne.ScrollEvent) { r.scrollBy(-3 * e.Scrolled.DY) }

// Dragged moves the scroll bar.
func (r *reader) Dragged(e *fyne.DragEvent) {
	if view := r.Size(); e.Position.X > view.Width-2*pageMargin {
		r.scrollBy(e.Dragged.DY * (r.y + view.Height/2) / view.Height)
	}
}

func (*reader) DragEnd() {}

func (r *reader) scrollByKey(key *fyne.KeyEvent) {
	const line = 40
	screen := r.Size().Height - line
	r.scrollBy(map[fyne.KeyName]float32{
		fyne.KeyUp: -line, fyne.KeyDown: line, fyne.KeyPageUp: -screen, fyne.KeyPageDown: screen, fyne.KeySpace: screen,
		fyne.KeyHome: -r.y, fyne.KeyEnd: r.y,
	}[key.Name])
}
