// Package assets is the Assets panel: the project's images, fonts, sounds and scenes, as thumbnails.
package assets

import (
	"maps"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/export"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// panel lists the project's folders beside a grid of the assets under the chosen one.
type panel struct {
	body     fyne.CanvasObject
	ws       *session.Workspace
	filter   *widgets.Field
	tree     *widgets.Outline
	grid     *grid
	folders  []string
	commands *command.Table
	stamp    *stampTool
	// awaited is a new file, to be selected once it is listed.
	awaited string
}

// Install adds the panel.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, commands: bench.Commands, filter: widgets.NewField()}
	p.grid = newGrid(p)
	p.stamp = &stampTool{ws: ws, tools: bench.Tools, thumbnails: &p.grid.thumbnails}
	p.tree = widgets.NewOutline(func() int { return len(p.folders) }, func(i int) widgets.Row {
		name := p.folders[i]
		row := widgets.Row{Icon: look.Folder.In(theme.ColorNamePlaceHolder), Text: p.folderTitle(name), Selected: name == p.ws.Folder}
		row.Depth = strings.Count(name, "/") + 1
		if name == "." {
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
	p.tree.OnMenu = func(_ int, at fyne.Position) { p.showMenu(p.ws.Folder, at) }
	p.tree.OnKey = func(key *fyne.KeyEvent) bool {
		switch key.Name { // these must not reach the selected entities
		case fyne.KeyDelete:
			p.askDelete(ws.Folder)
		case fyne.KeyF2:
			p.askMove(ws.Folder)
		default:
			return false
		}
		return true
	}
	ws.Dropped.Listen(p.drop)
	p.filter.PlaceHolder = "Filter assets"
	p.filter.OnTyped = func(string) { p.list() }
	tools := container.NewHBox(look.Wide(p.filter, 144), widgets.NewButton(look.Folder, "", "New folder", p.askFolder))
	p.body = container.NewBorder(nil, nil, p.tree, nil, p.grid)

	project := ws.Assets
	ws.Switched.Listen(func() {
		p.stamp.Dismiss()
		if project != ws.Assets {
			project = ws.Assets
			p.ws.Folder = "."
			p.filter.Commit()
			p.filter.ShowText("")
			clear(p.grid.thumbnails.made)
			p.list()
		}
	})
	ws.Files.Listed.Listen(p.list)
	ws.Files.Changed.Listen(func(names []string) {
		p.grid.thumbnails.forget(names)
		p.grid.Refresh()
	})
	ws.Reread.Listen(func(names []string) {
		if slices.Contains(names, scene.ProjectFile) { // which says what the string tables are
			p.list()
		}
	})
	p.list()
	bench.Dock.Add(dock.Page{Name: "assets", Title: "Assets", Body: p.body, Tools: tools, Shown: p.grid.Refresh})
	bench.Commands.Add(command.PrefabMenu, command.Command{ID: "prefab.stamp", Title: "Stamp…", Enabled: ws.Editable, Run: func() {
		dialogs.PickScene(bench.Commands.Canvas(), "Find a prefab to stamp", ws.Prefabs.Choices(), p.stamp.take)
	}})
}

func (p *panel) folderTitle(name string) string {
	if name == "." {
		return p.ws.Project.Title()
	}
	return path.Base(name)
}

// listFolders lists the folders that hold any of some assets, and those that hold nothing yet.
func (p *panel) listFolders(shown []string) {
	holding := func(names []string) map[string]bool {
		folders := map[string]bool{}
		for _, name := range names {
			for dir := path.Dir(name); !folders[dir]; dir = path.Dir(dir) {
				folders[dir] = true
			}
		}
		return folders
	}
	used := holding(p.ws.Files.Names)
	listed := slices.Clone(shown)
	for _, folder := range p.ws.Files.Folders {
		if !used[folder] && !strings.HasPrefix(folder+"/", export.Folder+"/") {
			listed = append(listed, folder+"/")
		}
	}
	folders := holding(listed)
	delete(folders, ".")
	p.folders = slices.SortedFunc(maps.Keys(folders), func(a, b string) int {
		return slices.Compare(strings.Split(a, "/"), strings.Split(b, "/"))
	})
	p.folders = slices.Insert(p.folders, 0, ".")
	if !folders[p.ws.Folder] {
		p.ws.Folder = "."
	}
}

func (p *panel) list() {
	all := slices.DeleteFunc(slices.Clone(p.ws.Files.Names), func(name string) bool { return p.ws.AssetKind(name) == assets.File })
	p.listFolders(all)
	query := strings.ToLower(strings.TrimSpace(p.filter.Text))
	p.grid.empty = "Drop images, fonts and sounds onto the window to add them to the project."
	if query != "" {
		p.grid.empty = "No asset in " + p.folderTitle(p.ws.Folder) + " matches the filter."
	}
	p.grid.names = slices.DeleteFunc(all, func(name string) bool {
		return p.ws.Folder != "." && !strings.HasPrefix(name, p.ws.Folder+"/") || !strings.Contains(strings.ToLower(name), query)
	})
	rank := func(name string) int { return slices.Index(assets.Kinds, p.ws.AssetKind(name)) }
	slices.SortStableFunc(p.grid.names, func(a, b string) int { return rank(a) - rank(b) })
	if i := slices.Index(p.grid.names, p.awaited); i >= 0 {
		p.awaited = ""
		p.grid.reveal(i)
	}
	p.tree.Refresh()
	p.grid.Refresh()
}
