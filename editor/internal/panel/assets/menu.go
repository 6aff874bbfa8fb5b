package assets

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/assets/kage"
	"github.com/diorama-editor/diorama/scene"
)

// showMenu opens the context menu of a file or folder, or for "" of the folder on show.
func (p *panel) showMenu(name string, at fyne.Position) {
	ws := p.ws
	var items []*fyne.MenuItem
	add := func(label string, action func()) { items = append(items, fyne.NewMenuItem(label, action)) }
	if ops.Placeable(name) {
		items = append(items, &fyne.MenuItem{Label: "Stamp in the Viewport", Disabled: !ws.Editable(), Action: func() { p.stamp.take(name) }})
	}
	if assets.Scene.Matches(name) {
		add("Make a Variant…", func() { dialogs.AskVariant(p.commands.Canvas(), name, ws.FileOps.MakeVariant) })
	}
	if name != "" && name != "." {
		add("Find Usages", func() { ws.Usages.Asked.Emit(usage.Thing{Kind: usage.File, Name: name}) })
		add("Copy Path", func() { fyne.CurrentApp().Clipboard().SetContent(name) })
		items = append(items, fyne.NewMenuItemSeparator())
	}
	if name != "" && name != "." && name != scene.ProjectFile {
		add("Rename or Move…", func() { p.askMove(name) })
		add("Duplicate", func() { p.duplicate(name) })
		add("Delete…", func() { p.askDelete(name) })
		items = append(items, fyne.NewMenuItemSeparator())
	}
	add("New Folder…", p.askFolder)
	add("New Theme…", p.askTheme)
	add("New Shader…", p.askShader)
	p.commands.PopUp(fyne.NewMenu("", items...), at)
}

func (p *panel) askFolder() {
	parent := p.ws.Folder
	dialogs.Prompt(p.commands.Canvas(), "New folder", "It goes into "+p.folderTitle(parent)+".", "", func(name string) error {
		if strings.TrimSpace(name) == "" {
			return errors.New("type a name")
		}
		return p.ws.FileOps.MakeFolder(path.Join(parent, strings.TrimSpace(name)))
	})
}

func (p *panel) askShader() {
	folder := p.ws.Folder
	const advice = "It starts as a small example in Kage. Edit it where you edit code: the viewport follows each save."
	dialogs.Prompt(p.commands.Canvas(), "New shader", advice, "effect", func(name string) error {
		return p.ws.FileOps.MakeFile(path.Join(folder, strings.TrimSuffix(strings.TrimSpace(name), ".kage")+".kage"), []byte(kage.Template))
	})
}

func (p *panel) askTheme() {
	if p.ws.Settings.Theme == "" {
		p.ws.Themes.Open()
		return
	}
	folder := p.ws.Folder
	const advice = "A button, or the game's code, can go over to a second theme. Give it only what differs from the project's own."
	dialogs.Prompt(p.commands.Canvas(), "New theme", advice, "light", func(name string) error {
		name = path.Join(folder, strings.TrimSuffix(strings.TrimSpace(name), assets.ThemeSuffix)+assets.ThemeSuffix)
		return p.ws.Themes.MakeSecond(name)
	})
}

func (p *panel) duplicate(name string) {
	copied, err := p.ws.FileOps.Duplicate(name)
	if err != nil {
		p.ws.Failed.Emit(err)
		return
	}
	p.awaited = copied
	p.ws.Said.Emit("Made " + copied)
}

// askDelete warns of what uses a file or folder, and then puts that into the trash.
func (p *panel) askDelete(name string) {
	if name == "" || name == "." || name == scene.ProjectFile {
		return
	}
	p.ws.Usages.With(func(index *usage.Index) {
		uses := slices.DeleteFunc(index.Of(usage.Thing{Kind: usage.File, Name: name}), func(use usage.Use) bool {
			_, goesToo := ops.Moved(use.File, name, "")
			return goesToo
		})
		remove := dialogs.Choice{Title: "Delete", Run: func() {
			if err := p.ws.FileOps.Delete(name); err != nil {
				p.ws.Failed.Emit(err)
			}
		}}
		const wayBack = "It goes to the project's trash. Undo brings it back, as does File › Restore a Deleted File."
		text := "Nothing uses it. " + wayBack
		choices := []dialogs.Choice{{Title: "Cancel"}, remove}
		if len(uses) > 0 {
			text = "These use it, and will be left without:\n" + listUsers(uses) + "\n" + wayBack
			slices.Reverse(choices)
		}
		dialogs.Ask(p.commands.Canvas(), "Delete "+name+"?", text, choices...)
	})
}

// listUsers returns a line for each file among some uses.
func listUsers(uses []usage.Use) string {
	var files []string
	byFile := map[string][]usage.Use{}
	for _, use := range uses {
		if byFile[use.File] == nil {
			files = append(files, use.File)
		}
		byFile[use.File] = append(byFile[use.File], use)
	}
	var b strings.Builder
	for _, file := range files {
		fmt.Fprintf(&b, "    %s: %s", file, byFile[file][0].Place())
		if more := len(byFile[file]) - 1; more > 0 {
			fmt.Fprintf(&b, ", and %d more", more)
		}
		b.WriteString("\n")
	}
	return b.String()
}
