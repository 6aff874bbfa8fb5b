package assets

import (
	"path"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

const cellWidth, cellHeight = 84, 82

// grid draws the thumbnails in view.
type grid struct {
	widgets.Sketch
	ws         *session.Workspace
	names      []string
	thumbnails thumbnails
	panel      *panel
	// empty is shown when there are no files.
	empty    string
	offset   float32
	selected string
	clicks   widgets.Clicks
	// dragged is the asset under way, and at where on the window it is.
	dragged   string
	at        fyne.Position
	cancelled bool
}

func newGrid(p *panel) *grid {
	ws := p.ws
	g := &grid{ws: ws, panel: p}
	g.thumbnails = thumbnails{ws: ws, ready: ws.NewDelay(40*time.Millisecond, g.Refresh).Ask, made: map[string]thumbnail{}}
	g.Draw = g.draw
	g.Min = fyne.NewSize(cellWidth, 40)
	g.ExtendBaseWidget(g)
	ws.Host.Previewed.Listen(g.Refresh)
	return g
}

func (g *grid) columns() int { return max(int((g.Size().Width-12)/cellWidth), 1) }

func (g *grid) cell(i int) widgets.Box {
	return widgets.Box{X: 4 + float32(i%g.columns())*cellWidth, Y: 4 + float32(i/g.columns())*cellHeight - g.offset, W: cellWidth, H: cellHeight}
}

func (g *grid) draw(p *widgets.Pen) {
	all := p.Bounds()
	rows := (len(g.names) + g.columns() - 1) / g.columns()
	height := float32(rows)*cellHeight + 8
	g.offset = max(min(g.offset, height-all.H), 0)
	g.thumbnails.wanted = nil
	p.Fill(all, theme.Color(theme.ColorNameInputBackground), 0)
	if g.panel.body == nil || !g.panel.body.Visible() { // so that no thumbnail is made unseen
		return
	}
	if len(g.names) == 0 {
		p.Text(widgets.Box{Y: 12, W: all.W, H: widgets.RowHeight}, g.empty, widgets.Style{Color: look.Muted(), Align: fyne.TextAlignCenter})
	}
	for i := int(g.offset/cellHeight) * g.columns(); i < len(g.names) && g.cell(i).Y < all.H; i++ {
		name := g.names[i]
		cell := g.cell(i).Inset(2)
		if name == g.selected {
			p.Fill(cell, theme.Color(theme.ColorNameSelection), 4)
		}
		frame := widgets.Box{X: cell.X + 6, Y: cell.Y + 4, W: cell.W - 12, H: 56}
		kind := g.ws.AssetKind(name)
		p.Fill(frame, theme.Color(theme.ColorNameButton), 3)
		if picture := g.thumbnails.get(name).picture; picture != nil {
			p.Picture(frame.Inset(3), picture)
			if kind == assets.Scene {
				badge := widgets.Box{X: frame.X, Y: frame.Y + frame.H - 18, W: 18, H: 18}
				p.Fill(badge, theme.Color(theme.ColorNameButton), 3)
				p.Icon(badge.Centered(14), look.AssetIcon(kind))
			}
		} else if name == g.ws.Host.Previewing() {
			p.Icon(frame.Centered(32), look.Stop)
		} else {
			p.Icon(frame.Centered(32), look.AssetIcon(kind))
		}
		title, _, _ := strings.Cut(path.Base(name), ".")
		p.Text(widgets.Box{X: cell.X + 2, Y: frame.Y + frame.H, W: cell.W - 4, H: 18}, title, widgets.Style{Size: 11, Align: fyne.TextAlignCenter})
	}
	if height > all.H {
		p.Fill(widgets.Box{X: all.W - 7, Y: g.offset / height * all.H, W: 5, H: all.H / height * all.H}, theme.Color(theme.ColorNameScrollBar), 2.5)
	}
}

func (g *grid) nameAt(p fyne.Position) string {
	i := int((p.Y+g.offset-4)/cellHeight)*g.columns() + int((p.X-4)/cellWidth)
	if i >= 0 && i < len(g.names) && g.cell(i).Contains(p) {
		return g.names[i]
	}
	return ""
}

func (g *grid) MouseDown(e *desktop.MouseEvent) {
	widgets.Focus(g)
	g.selected = g.nameAt(e.Position)
	g.cancelled = false
	g.Refresh()
	if g.clicks.Double(e.Position) {
		g.open()
	}
}

func (g *grid) open() {
	if filekind.In(g.ws.Settings, g.selected) != nil {
		g.ws.Open(g.selected)
	} else if assets.Sound.Matches(g.selected) {
		g.ws.ToggleSound(g.selected)
	}
}

func (g *grid) TypedKey(key *fyne.KeyEvent) {
	widgets.ShowTip(g, "", fyne.Position{})
	by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -g.columns(), fyne.KeyDown: g.columns()}[key.Name]
	switch {
	case key.Name == fyne.KeyEscape && g.dragged != "":
		g.dragged = ""
		g.cancelled = true
		widgets.ShowDragged(g, "", g.at)
	case key.Name == fyne.KeyReturn:
		g.open()
	case key.Name == fyne.KeyF2:
		g.panel.askMove(g.selected)
	case key.Name == fyne.KeyDelete: // must not reach the selected entities
		g.panel.askDelete(g.selected)
	case by != 0 && len(g.names) > 0:
		g.reveal(min(max(slices.Index(g.names, g.selected)+by, 0), len(g.names)-1))
	default:
		widgets.PassKey(g, key)
	}
}

// reveal selects a file and scrolls to it.
func (g *grid) reveal(i int) {
	cell := g.cell(i)
	g.offset = g.offset + min(cell.Y, 0) + max(cell.Y+cell.H-g.Size().Height, 0)
	g.selected = g.names[i]
	g.Refresh()
}

func (g *grid) Dragged(e *fyne.DragEvent) {
	if !g.cancelled {
		g.dragged = g.selected
		g.at = e.AbsolutePosition
		widgets.ShowDragged(g, g.dragged, g.at)
	}
}

func (g *grid) DragEnd() {
	name := g.dragged
	g.dragged = ""
	widgets.ShowDragged(g, "", g.at)
	if name != "" {
		g.ws.Dropped.Emit(session.Drop{Assets: []string{name}, At: geom.V(float64(g.at.X), float64(g.at.Y))})
	}
}

func (g *grid) Scrolled(e *fyne.ScrollEvent) {
	g.offset -= 2 * e.Scrolled.DY
	g.Refresh()
}

func (g *grid) MouseMoved(e *desktop.MouseEvent) {
	widgets.ShowTip(g, g.nameAt(e.Position), e.AbsolutePosition)
}
func (g *grid) MouseIn(e *desktop.MouseEvent) { g.MouseMoved(e) }
func (g *grid) MouseOut()                     { widgets.ShowTip(g, "", fyne.Position{}) }
func (*grid) FocusGained()                    {}
func (*grid) FocusLost()                      {}
func (*grid) TypedRune(rune)                  {}

func (g *grid) MouseUp(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonSecondary {
		g.panel.showMenu(g.selected, e.AbsolutePosition)
	}
}
