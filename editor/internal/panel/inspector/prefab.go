package inspector

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// prefabBar names the prefab that the main entity comes from, and offers what can be done with that.
type prefabBar struct {
	*binding
	box            *fyne.Container
	open, identify *widgets.Button
	// own lists the overrides that have no row: the name, the switch and removed components.
	own    *fyne.Container
	listed []string
}

func newPrefabBar(b *binding) *prefabBar {
	bar := &prefabBar{binding: b, own: look.Column(2)}
	button := func(text, tip string, id command.ID) *widgets.Button {
		button := widgets.NewButton(nil, text, tip, func() { b.commands.Run(id) })
		button.Framed = true
		return button
	}
	bar.open = button("", "Open the prefab", command.OpenPrefab)
	bar.open.Icon = look.Scene.In(look.Prefab)
	bar.open.Leading = true
	bar.identify = widgets.NewButton(look.Warning, "Give it an id, to change it here", "Overrides find a part by its id in the prefab", func() {
		b.ws.Prefabs.IdentifyParts(b.tab.Doc.Origin(b.ws.Primary()).Prefab)
	})
	bar.identify.Framed = true
	bar.identify.Leading = true
	bar.box = look.Column(3, container.NewBorder(nil, nil, nil, container.NewHBox(
		button("Apply", "Move the overrides, from here down, into the prefab, and save that", command.ApplyOverrides),
		button("Revert", "Remove the overrides, from here down", command.RevertOverrides),
	), bar.open), bar.identify, bar.own)
	return bar
}

func (bar *prefabBar) refresh() {
	origin := bar.tab.Doc.Origin(bar.ws.Primary())
	look.SetShown(bar.box, bar.inherits())
	if !bar.inherits() {
		return
	}
	if text := assets.Stem(origin.Prefab); text != bar.open.Text {
		bar.open.Text = text
		bar.open.Tip = "Open " + origin.Prefab
		bar.open.Refresh()
	}
	look.SetShown(bar.identify, origin.Nameless)
	var keys []string
	for _, p := range bar.overrides {
		if len(p) == 1 && !slices.Contains(bar.ws.Model().Components(bar.ws.Primary()), p[0]) && (p[0] != "name" || origin.Instance != bar.ws.Primary()) {
			keys = append(keys, p[0])
		}
	}
	if slices.Equal(keys, bar.listed) {
		return
	}
	bar.listed = keys
	bar.own.Objects = nil
	for _, key := range keys {
		text := map[string]string{"name": "Renamed here", "active": "Switched here"}[key]
		var b *widgets.Button
		b = widgets.NewButton(look.Revert.In(look.Prefab), cmp.Or(text, "Removed here: "+key), "", func() { bar.offerOverride(scene.Path{key}, b) })
		bar.own.Objects = append(bar.own.Objects, b)
		b.Leading = true
	}
	bar.own.Refresh()
}

// inherits reports whether the main entity, while editing, has values from a prefab.
func (b *binding) inherits() bool {
	return !b.playing() && b.tab.Doc.Origin(b.ws.Primary()).Instance != scene.Root
}

// overridden reports whether the main entity differs from its prefab at p, or inside that.
func (b *binding) overridden(p scene.Path) bool {
	return slices.ContainsFunc(b.overrides, func(o scene.Path) bool {
		within := len(o) < len(p) && slices.Equal(o, p[:len(o)]) && !b.tab.Doc.Value(b.ws.Primary(), p).IsZero()
		return within || len(o) >= len(p) && slices.Equal(o[:len(p)], p)
	})
}

// offerOverride opens the menu of an overridden value.
func (b *binding) offerOverride(p scene.Path, under fyne.CanvasObject) {
	look.ShowMenu(fyne.NewMenu("",
		fyne.NewMenuItem("Revert to the Prefab", func() {
			b.ws.DoIn(b.tab, "Revert "+p.String(), func(tx *scene.Tx) error {
				for _, h := range b.targets {
					if len(tx.Document().Overrides(h)) == 0 {
						continue
					}
					if err := tx.Revert(h, p); err != nil {
						return err
					}
				}
				return nil
			})
		}),
		fyne.NewMenuItem("Apply to the Prefab", func() { b.ws.Prefabs.Apply(b.ws.Primary(), p) }),
	), under)
}

// newOverrideButton returns the button that a list or a component shows while it is overridden, and
// the function that keeps it up to date.
func newOverrideButton(s slot) (*widgets.Button, func()) {
	var b *widgets.Button
	b = widgets.NewButton(look.Revert.In(look.Prefab), "", "Differs from the prefab: revert or apply", func() { s.offerOverride(s.path, b) })
	return b, func() { look.SetShown(b, s.overridden(s.path)) }
}
