package inspector

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// header holds what an entity has apart from components: its switch, name and id.
type header struct {
	*binding
	box    *fyne.Container
	active *widgets.Check
	key    keyButton
	// switches and comings ask who has switched the entity, and who has spawned it.
	switches, comings watchButton
	name              *widgets.Field
	id                *widgets.Label
	inactive          *widgets.Button
	prefab            *prefabBar
	note              *note
}

var activePath = scene.Path{"active"}

func newHeader(b *binding) *header {
	h := &header{binding: b, name: widgets.NewField(), id: widgets.NewLabel(""), prefab: newPrefabBar(b), note: newNote()}
	h.active = widgets.NewCheck(func(on bool) { b.ws.SetActive(b.targets, on, false) })
	h.active.Tip = "The entity's own switch"
	name := slot{b, scene.Path{"name"}, b.tab.Doc.Schema().Field(scene.Path{"name"})}
	began := name.typed(h.name)
	h.name.OnTyped = func(text string) {
		began()
		name.preview(constant(scene.Text(text)))
	}
	h.id.Tone = mutedTone
	h.id.Style.Size = 11
	h.id.Min.Height = 16
	h.inactive = widgets.NewButton(look.Unticked.In(warningTone), "", "Select that entity", func() {
		b.ws.Select(session.InactiveAncestor(b.ws.Model(), b.ws.Primary()))
	})
	h.inactive.Leading = true
	h.inactive.Framed = true
	h.key = newKeyButton(slot{binding: b, path: activePath})
	h.switches = newWatchButton(slot{binding: b, path: activePath})
	h.comings = newWatchButton(slot{binding: b})
	top := container.NewBorder(nil, nil, container.NewHBox(h.active, h.key.Button, h.switches.Button), h.comings.Button, h.name)
	h.box = look.Pad(look.Column(3, top, look.Pad(h.id, 4, 0), h.prefab.box, h.inactive, h.note.box), 4, 4)
	return h
}

func (h *header) refresh() {
	model := h.ws.Model()
	primary := h.ws.Primary()
	isOn := func(e scene.Handle) bool {
		on, _ := h.ws.Timeline.Posed(e, activePath, scene.Bool(model.ActiveSelf(e))).Bool()
		return on
	}
	h.active.Set(isOn(primary), slices.ContainsFunc(h.targets, func(e scene.Handle) bool { return isOn(e) != isOn(primary) }))
	if slices.Contains([]bool{h.key.refresh(true), h.switches.refresh(), h.comings.refresh()}, true) {
		look.LayOut(h.box)
	}
	showText(h.name, model.Name(primary), slices.ContainsFunc(h.targets, func(e scene.Handle) bool { return model.Name(e) != model.Name(primary) }))
	switch id := model.ID(primary); {
	case len(h.targets) > 1:
		h.id.SetText(fmt.Sprintf("%d entities, and the components they share", len(h.targets)))
	case !h.ws.Authored(primary):
		h.id.SetText("Spawned by the game")
	case id != "" && id[0] != '~': // not one that is made up for an instance with none
		h.id.SetText("id: " + id)
	case h.ws.Instance(primary) != primary: // whatever id it has is the prefab's
		h.id.SetText("A part of the instance " + session.DisplayName(model, h.ws.Instance(primary)))
	default:
		h.id.SetText("No id yet: it gets one when something refers to it")
	}
	h.prefab.refresh()
	above := session.InactiveAncestor(model, primary)
	if text := "Inactive, because " + session.DisplayName(model, above) + " is off"; text != h.inactive.Text {
		h.inactive.Text = text
		h.inactive.Refresh()
	}
	look.SetShown(h.inactive, above != scene.Root && len(h.targets) == 1)
	h.note.show(h.binding, func(p scene.Path) bool { return len(p) == 0 || !slices.Contains(h.components, p[0]) })
}
