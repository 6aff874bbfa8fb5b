// Package assets is the Assets panel: the project's images, fonts, sounds and scenes, as thumbnails.
package assets

import (
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/widgets"
)

// panel lists the project's folders beside a grid of the assets under the chosen one.
type panel struct {
	body    fyne.CanvasObject
	ws      *session.Workspace
	filter  *widgets.Field
	tree    *widgets.Outline
	grid    *grid
	folders []string
}

// Install adds the panel.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, filter: widgets.NewField()}
	p.grid = newGrid(ws)
	p.tree = widgets.NewOutline(func() int { return len(p.folders) }, func(i int) widgets.Row {
		name := p.folders[i]
		row := widgets.Row{Icon: look.Folder.In(theme.ColorNamePlaceHolder), Text: path.Base(name), Selected: name == p.ws.Folder}
		row.Depth = strings.Count(name, "/") + 1
		if name == "." {
			row.Text = ws.Project.Title()
			row.Depth = 0
		}
		return row
	})
	p.tree.Tree = true
	p.tree.Min.Width = 170
	p.tree.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 {
			p.ws.Folder = p.folders[i]
			p.grid.offset = 0
			p.list()
		}
	}
	p.tree.OnMenu = func(_ int, at fyne.Position) { showMenu(ws, p.tree, p.ws.Folder, at) }
	ws.Dropped.Listen(p.drop)
	p.filter.PlaceHolder = "Filter assets"
	p.filter.OnTyped = func(string) { p.list() }
	tools := look.Wide(p.filter, 144)
	p.body = container.NewBorder(nil, nil, p.tree, nil, p.grid)

	project := ws.Assets
	ws.Switched.Listen(func() {
		if project != ws.Assets {
			project = ws.Assets
			p.ws.Folder = "."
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
	bench.Dock.Add(dock.Page{Name: "assets", Title: "Assets", Body: p.body, Tools: tools})
}

func (p *panel) list() {
	all := slices.DeleteFunc(slices.Clone(p.ws.Files.Names), func(name string) bool { return assets.KindOf(name) == assets.File })
	seen := map[string]bool{".": true}
	p.folders = []string{"."}
	for _, name := range all {
		at := len(p.folders)
		for dir := path.Dir(name); !seen[dir]; dir = path.Dir(dir) {
			seen[dir] = true
			p.folders = slices.Insert(p.folders, at, dir)
		}
	}
	if !seen[p.ws.Folder] {
		p.ws.Folder = "."
	}
	query := strings.ToLower(strings.TrimSpace(p.filter.Text))
	p.grid.names = slices.DeleteFunc(all, func(name string) bool {
		return p.ws.Folder != "." && !strings.HasPrefix(name, p.ws.Folder+"/") || !strings.Contains(strings.ToLower(name), query)
	})
	rank := func(name string) int { return slices.Index(assets.Kinds, assets.KindOf(name)) }
	slices.SortStableFunc(p.grid.names, func(a, b string) int { return rank(a) - rank(b) })
	p.tree.Refresh()
	p.grid.Refresh()
}
