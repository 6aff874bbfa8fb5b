package inspector

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

var noneRow = widgets.Row{Text: "None", Style: widgets.Style{Italic: true}}

// clear empties a reference: by removing it, if that is its default.
func (s slot) clear() {
	if s.field.Default.Text() == "" && s.parent().field.Kind == scene.KindStruct {
		s.set(scene.Value{})
	} else {
		s.set(scene.Text(""))
	}
}

func assetEditor(s slot) editor {
	e := textEditor(s)
	file := ""
	var browse *widgets.Button
	browse = widgets.NewButton(look.Folder, "", "Choose a file of the project", func() {
		rows := append([]widgets.Row{noneRow}, assetRows(s.files())...)
		pick(browse, "Find a file", rows, func(i int) {
			if i == 0 {
				s.clear()
			} else {
				s.set(scene.Text(rows[i].Text))
			}
		})
	})
	var relink *widgets.Button
	relink = widgets.NewButton(nil, "Relink", "Choose the file to use in its place, all through this scene", func() {
		from := file
		names := s.files()
		likely := slices.IndexFunc(names, func(name string) bool { return path.Base(name) == path.Base(from) })
		if likely < 0 {
			likely = slices.Index(names, nearest.Name(from, names))
		}
		if likely > 0 {
			names[0], names[likely] = names[likely], names[0]
		}
		pick(relink, "Find the file that replaces "+from, assetRows(names), func(i int) { s.ws.DoIn(s.tab, "Relink "+from, ops.Relink(from, names[i])) })
	})
	relink.Framed = true
	listen := widgets.NewButton(look.Play, "", "Listen, or stop", func() { s.ws.ToggleSound(file) })
	e.object = container.NewBorder(nil, nil, nil, container.NewHBox(relink, listen, browse), e.object)
	showText := e.show
	e.show = func() {
		showText()
		v, mixed := s.value()
		file = scene.AssetPath(v)
		named := file != "" && !mixed && !e.field.Typing()
		missing := named && s.ws.Assets.Check(s.field.Of, file) != nil
		look.SetShown(relink, missing && s.ws.Uneditable(s.tab) == nil)
		look.SetShown(listen, named && !missing && s.field.Of == assets.Sound.Name)
		if icon := map[bool]look.Icon{false: look.Play, true: look.Stop}[file == s.ws.Host.Previewing()]; listen.Icon != fyne.Resource(icon) {
			listen.Icon = icon
			listen.Refresh()
		}
	}
	return e
}

// files returns those that the slot's kind of asset takes.
func (s slot) files() []string {
	kind := assets.KindNamed(s.field.Of)
	return slices.DeleteFunc(slices.Clone(s.ws.Files.Names), func(name string) bool {
		mayBeTable := kind == assets.Strings && assets.KindOf(name) == assets.File && strings.HasSuffix(name, ".yaml")
		return kind != assets.File && s.ws.AssetKind(name) != kind && !mayBeTable
	})
}

func assetRows(names []string) []widgets.Row {
	rows := make([]widgets.Row, len(names))
	for i, name := range names {
		rows[i] = widgets.Row{Icon: look.AssetIcon(assets.KindOf(name)), Text: name}
	}
	return rows
}

func fieldEditor(s slot) editor {
	b, show := chooser(func(b *widgets.Button) {
		var rows []widgets.Row
		for _, field := range s.tab.Doc.Schema().Blendable(s.components) {
			rows = append(rows, widgets.Row{Text: field})
		}
		pick(b, "Find a number or a colour", rows, func(i int) { s.set(scene.Text(rows[i].Text)) })
	})
	return editor{object: b, show: func() {
		if v, mixed := s.value(); v.Text() == "" {
			show(noneRow.Text, mixed)
		} else {
			show(v.Text(), mixed)
		}
	}}
}

// nameEditor offers the names of the items of a list beside it.
func nameEditor(s slot) editor {
	first := "The first"
	if s.path[0] == clips.Component {
		first = noneRow.Text
	}
	b, show := chooser(func(b *widgets.Button) {
		now, _ := s.value()
		menu := fyne.NewMenu("", &fyne.MenuItem{Label: first, Checked: now.Text() == "", Action: s.clear})
		names := s.parent().field.Names(s.field, s.parent().of(s.ws.Primary()))
		if file := s.aseprite(); file != nil && s.path[0] == "animation" {
			for _, tag := range file.Tags {
				names = append(names, tag.Name)
			}
		}
		for _, name := range names {
			if name != "" {
				menu.Items = append(menu.Items, &fyne.MenuItem{Label: name, Checked: name == now.Text(), Action: func() { s.set(scene.Text(name)) }})
			}
		}
		look.ShowMenu(menu, b)
	})
	return editor{object: b, show: func() {
		v, mixed := s.value()
		show(cmp.Or(v.Text(), first), mixed)
	}}
}
