package inspector

import (
	"slices"

	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/assets"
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
	var browse *widgets.Button
	browse = widgets.NewButton(look.Folder, "", "Choose a file of the project", func() {
		rows := []widgets.Row{noneRow}
		for _, name := range s.ws.Files.OfKind(s.field.Of) {
			rows = append(rows, widgets.Row{Icon: look.AssetIcon(assets.KindOf(name)), Text: name})
		}
		pick(browse, "Find a file", rows, func(i int) {
			if i == 0 {
				s.clear()
			} else {
				s.set(scene.Text(rows[i].Text))
			}
		})
	})
	e.object = container.NewBorder(nil, nil, nil, browse, e.object)
	return e
}

func entityEditor(s slot) editor {
	b, show := chooser(func(b *widgets.Button) {
		model := s.ws.Model()
		rows, entities := []widgets.Row{noneRow}, []scene.Handle{scene.Root}
		session.Walk(model, scene.Root, func(h scene.Handle, _ int) bool {
			if components := model.Components(h); s.field.Of == "" || slices.Contains(components, s.field.Of) {
				row := widgets.Row{Icon: look.EntityIcon(components, false), Text: session.DisplayName(model, h)}
				if parent := model.Parent(h); parent != scene.Root {
					row.Detail = "in " + session.DisplayName(model, parent)
				}
				rows, entities = append(rows, row), append(entities, h)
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
			s.ws.Assign(s.label(), assignments...)
		})
	})
	var target scene.Handle // remembered, since finding an id takes a pass over the scene
	return editor{object: b, show: func() {
		v, mixed := s.value()
		d, id := s.ws.Tab().Doc, scene.Reference(v)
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
		for _, path := range s.ws.Schema.Blendable(s.components) {
			rows = append(rows, widgets.Row{Text: path})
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
