package inspector

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/scene"
)

// copied returns the component that the clipboard holds as YAML, such as sprite: {color: $accent}. Its name is "" if it holds none.
func (b *binding) copied() (name string, value scene.Value) {
	all, _ := scene.ParseValue(fyne.CurrentApp().Clipboard().Content())
	for key, v := range all.All() {
		f := b.tab.Doc.Schema().Component(key)
		if name != "" || f == nil {
			return "", scene.Value{}
		}
		name = f.Name
		value = scene.MapOf(v.All())
	}
	return name, value
}

// PasteComponent gives the selection the component that is on the clipboard, in place of any that it has.
func (p *Panel) PasteComponent() {
	name, value := p.copied()
	if name == "" {
		p.ws.Said.Emit("The clipboard holds no component. Copy one from the menu at the end of its title.")
		return
	}
	component := slot{p.binding, scene.Path{name}, p.tab.Doc.Schema().Component(name)}
	p.assign("Paste "+name, component.assignments(constant(value))...)
}

// own returns the main entity's component as it is written or, in play mode, as it is now.
func (s *section) own() scene.Value {
	h := s.ws.Primary()
	value := scene.MapOf(s.tab.Doc.Value(h, s.path).All())
	if !s.playing() {
		return value
	}
	for _, f := range s.field.Fields {
		now := s.inRuntime(h, s.path.With(f.Name))
		if !s.child(f.Name).readOnly() && f.Kind != scene.KindGrid && (!now.Equal(f.Complete(scene.Value{})) || !value.Get(f.Name).IsZero()) {
			value = value.With(f.Name, tidied(now))
		}
	}
	return value
}

func (s *section) menu() *fyne.Menu {
	s.settle()
	name := s.field.Name
	copiedName, _ := s.copied()
	paste := &fyne.MenuItem{Label: "Paste Component", Disabled: copiedName == "", Action: func() { s.commands.Run(command.PasteComponent) }}
	if copiedName == name {
		paste.Label = "Paste Values"
	}
	defaults := scene.Map()
	if s.field.Always && !s.playing() {
		defaults = scene.Value{}
	}
	return fyne.NewMenu("",
		fyne.NewMenuItem("Copy Component", func() {
			fyne.CurrentApp().Clipboard().SetContent(name + ": " + cmp.Or(s.own().String(), "{}"))
		}),
		paste,
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Reset", func() { s.assign("Reset "+name, s.assignments(constant(defaults))...) }),
		&fyne.MenuItem{Label: "Remove", Disabled: !s.removable(), Action: s.remove.OnTapped},
	)
}
