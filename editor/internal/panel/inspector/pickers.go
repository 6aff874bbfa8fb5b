package inspector

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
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
		rows := append([]widgets.Row{noneRow}, assetRows(s.ws.Files.OfKind(assets.KindNamed(s.field.Of)))...)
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
		names := s.ws.Files.OfKind(assets.KindNamed(s.field.Of))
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

func assetRows(names []string) []widgets.Row {
	rows := make([]widgets.Row, len(names))
	for i, name := range names {
		rows[i] = widgets.Row{Icon: look.AssetIcon(assets.KindOf(name)), Text: name}
	}
	return rows
}

// keyEditor offers the keys of the project's first string table.
func keyEditor(s slot) editor {
	e := textEditor(s)
	var browse *widgets.Button
	browse = widgets.NewButton(look.Globe, "", "Choose a key of the string tables", func() {
		rows := []widgets.Row{noneRow}
		texts, _ := scene.ReadStrings(s.ws.Project.FS(), s.ws.Settings.Languages[0].File) // Problems lists its findings
		for _, key := range slices.Sorted(maps.Keys(texts)) {
			rows = append(rows, widgets.Row{Text: key, Detail: texts[key]})
		}
		pick(browse, "Find a key", rows, func(i int) {
			if i == 0 {
				s.clear()
			} else {
				s.set(scene.Text(rows[i].Text))
			}
		})
	})
	showText := e.show
	e.object = container.NewBorder(nil, nil, nil, browse, e.object)
	e.show = func() {
		showText()
		look.SetShown(browse, len(s.ws.Settings.Languages) > 0)
	}
	return e
}

func entityEditor(s slot) editor {
	b, show := chooser(func(b *widgets.Button) {
		model := s.ws.Model()
		rows := []widgets.Row{noneRow}
		entities := []scene.Handle{scene.Root}
		session.Walk(model, scene.Root, func(h scene.Handle, _ int) bool {
			if components := model.Components(h); s.field.Of == "" || slices.Contains(components, s.field.Of) {
				row := widgets.Row{Icon: look.EntityIcon(components, false), Text: session.DisplayName(model, h)}
				if parent := model.Parent(h); parent != scene.Root {
					row.Detail = "in " + session.DisplayName(model, parent)
				}
				rows = append(rows, row)
				entities = append(entities, h)
			}
			return true
		})
		pick(b, "Find an entity", rows, func(i int) {
			if i == 0 {
				s.clear()
				return
			}
			assignments := s.assignments(constant(scene.Value{}))
			for j := range assignments {
				assignments[j].Refers = entities[i]
			}
			s.assign(s.label(), assignments...)
		})
	})
	var target scene.Handle // remembered, since finding an id takes a pass over the scene
	return editor{object: b, show: func() {
		v, mixed := s.value()
		d := s.tab.Doc
		id := scene.Reference(v)
		if d.ID(target) != id {
			target, _ = d.ByID(id)
		}
		switch {
		case id == "":
			show(noneRow.Text, mixed)
		case target == scene.Root:
			show("@"+id, mixed)
		default:
			show(session.DisplayName(d, target), mixed)
		}
	}}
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
	const first = "The first"
	b, show := chooser(func(b *widgets.Button) {
		now, _ := s.value()
		menu := fyne.NewMenu("", &fyne.MenuItem{Label: first, Checked: now.Text() == "", Action: s.clear})
		for _, name := range s.parent().field.Names(s.field, s.parent().of(s.ws.Primary())) {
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
