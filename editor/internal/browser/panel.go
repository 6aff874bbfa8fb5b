// Package browser is the Assets panel: the project's images, fonts and scenes, as thumbnails.
package browser

import (
	"image"
	"path"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// Panel lists the project's folders beside a grid of the assets under the chosen one.
type Panel struct {
	Object fyne.CanvasObject
	// Tools go beside the panel's tab.
	Tools fyne.CanvasObject

	ws      *session.Workspace
	filter  *widgets.Field
	tree    *widgets.Outline
	grid    *grid
	folders []string
	folder  string
}

// New returns the panel.
func New(ws *session.Workspace) *Panel {
	p := &Panel{ws: ws, filter: widgets.NewField(), folder: "."}
	p.grid = newGrid(ws)
	p.tree = widgets.NewOutline(func() int { return len(p.folders) }, func(i int) widgets.Row {
		name := p.folders[i]
		row := widgets.Row{Icon: look.Folder.In(theme.ColorNamePlaceHolder), Text: path.Base(name), Depth: strings.Count(name, "/") + 1, Selected: name == p.folder}
		if name == "." {
			row.Text, row.Depth = ws.Project.Title(), 0
		}
		return row
	})
	p.tree.Tree, p.tree.Min.Width = true, 170
	p.tree.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 {
			p.folder, p.grid.offset = p.folders[i], 0
			p.list()
		}
	}
	p.filter.PlaceHolder, p.filter.OnTyped = "Filter assets", func(string) { p.list() }
	p.Tools = look.Wide(p.filter, 174)
	p.Object = container.NewBorder(nil, nil, p.tree, nil, p.grid)

	project := ws.Assets
	ws.Switched.Listen(func() {
		if project != ws.Assets {
			project, p.folder = ws.Assets, "."
			clear(p.grid.thumbnails.made)
			p.list()
		}
	})
	ws.Files.Listed.Listen(p.list)
	ws.Files.Changed.Listen(func(names []string) {
		for _, name := range names {
			delete(p.grid.thumbnails.made, name)
		}
		p.grid.Refresh()
	})
	p.list()
	return p
}

// Folder returns the folder that is chosen, which is "." for the whole project.
func (p *Panel) Folder() string { return p.folder }

func (p *Panel) list() {
	all := slices.DeleteFunc(slices.Clone(p.ws.Files.Names), func(name string) bool { return assets.KindOf(name) == "file" })
	seen := map[string]bool{".": true}
	p.folders = []string{"."}
	for _, name := range all {
		at := len(p.folders)
		for dir := path.Dir(name); !seen[dir]; dir = path.Dir(dir) {
			seen[dir], p.folders = true, slices.Insert(p.folders, at, dir)
		}
	}
	if !seen[p.folder] {
		p.folder = "."
	}
	query := strings.ToLower(strings.TrimSpace(p.filter.Text))
	p.grid.names = slices.DeleteFunc(all, func(name string) bool {
		return p.folder != "." && !strings.HasPrefix(name, p.folder+"/") || !strings.Contains(strings.ToLower(name), query)
	})
	slices.SortStableFunc(p.grid.names, func(a, b string) int { return strings.Compare(assets.KindOf(b), assets.KindOf(a)) }) // scenes first
	p.tree.Refresh()
	p.grid.Refresh()
}

const cellWidth, cellHeight = 84, 82

// grid draws the thumbnails in view.
type grid struct {
	widgets.Sketch
	ws         *session.Workspace
	names      []string
	thumbnails thumbnails
	offset     float32
	selected   string
	clicks     widgets.Clicks
	// dragged is the asset under way, and at where on the window it is.
	dragged string
	at      fyne.Position
}

func newGrid(ws *session.Workspace) *grid {
	g := &grid{ws: ws}
	g.thumbnails = thumbnails{ws: ws, ready: ws.NewDelay(40*time.Millisecond, g.Refresh).Ask, made: map[string]image.Image{}}
	g.Draw, g.Min = g.draw, fyne.NewSize(cellWidth, 40)
	g.ExtendBaseWidget(g)
	return g
}

func (g *grid) columns() int { return max(int((g.Size().Width-12)/cellWidth), 1) }

func (g *grid) cell(i int) widgets.Box {
	return widgets.Box{X: 4 + float32(i%g.columns())*cellWidth, Y: 4 + float32(i/g.columns())*cellHeight - g.offset, W: cellWidth, H: cellHeight}
}

func (g *grid) draw(p *widgets.Pen) {
	all, rows := p.Bounds(), (len(g.names)+g.columns()-1)/g.columns()
	height := float32(rows)*cellHeight + 8
	g.offset, g.thumbnails.wanted = max(min(g.offset, height-all.H), 0), nil
	p.Fill(all, theme.Color(theme.ColorNameInputBackground), 0)
	if len(g.names) == 0 {
		p.Text(widgets.Box{Y: 12, W: all.W, H: widgets.RowHeight}, "Drop images and fonts onto the window to add them to the project.",
			widgets.Style{Color: look.Muted(), Align: fyne.TextAlignCenter})
	}
	for i := int(g.offset/cellHeight) * g.columns(); i < len(g.names) && g.cell(i).Y < all.H; i++ {
		name, cell := g.names[i], g.cell(i).Inset(2)
		if name == g.selected {
			p.Fill(cell, theme.Color(theme.ColorNameSelection), 4)
		}
		frame, kind := widgets.Box{X: cell.X + 6, Y: cell.Y + 4, W: cell.W - 12, H: 56}, assets.KindOf(name)
		p.Fill(frame, theme.Color(theme.ColorNameButton), 3)
		if kind == "image" && g.thumbnails.get(name) != nil {
			p.Picture(frame.Inset(3), g.thumbnails.get(name))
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
	g.selected = g.nameAt(e.Position)
	g.Refresh()
	if g.clicks.Double(e.Position) && assets.KindOf(g.selected) == "scene" {
		g.ws.Open(g.selected)
	}
}

func (g *grid) Dragged(e *fyne.DragEvent) {
	g.dragged, g.at = g.selected, e.AbsolutePosition
	widgets.ShowDragged(g, g.dragged, g.at)
}

func (g *grid) DragEnd() {
	name := g.dragged
	g.dragged = ""
	if widgets.ShowDragged(g, "", g.at); name != "" {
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
func (*grid) MouseUp(*desktop.MouseEvent)     {}
