package inspector

import (
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// resourceForm has a row for each key of one kind of resource.
type resourceForm struct {
	slot
	group
	note *note
}

func newResourceForm(b *binding) *resourceForm {
	kind := b.tab.Kind
	f := &resourceForm{slot: slot{binding: b, field: kind.Keys}, note: newNote()}
	title := widgets.NewLabel(kind.Title)
	title.Style.Bold = true
	f.box = look.Column(1, look.Pad(title, margin-2, 4), f.note.box)
	if kind == filekind.Strings {
		show := widgets.NewButton(look.Globe, "Edit in the Strings Tab", "", func() { b.commands.Run(command.ShowStrings) })
		show.Framed = true
		f.box.Add(look.Pad(show, margin, 4))
	}
	for i, n := range fieldNodes(f.slot, 0) {
		if kind.Keys.Fields[i].Name != "format" { // that is not the user's to choose
			f.nodes = append(f.nodes, n)
			f.box.Add(n.object())
		}
	}
	return f
}

func (f *resourceForm) refresh() {
	f.group.refresh()
	f.note.show(f.binding, func(p scene.Path) bool {
		return !slices.ContainsFunc(f.rows, func(r *row) bool { return r.owns(p) })
	})
}
