package inspector

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// lazy is a node that is made only once it is shown, since entries are slow to make.
type lazy struct {
	box   *fyne.Container
	build func() node
	inner node
}

func newLazy(build func() node) *lazy { return &lazy{box: container.NewStack(), build: build} }

func (l *lazy) object() fyne.CanvasObject { return l.box }

func (l *lazy) refresh() {
	if l.inner == nil {
		l.inner = l.build()
		l.box.Add(l.inner.object())
	}
	l.inner.refresh()
}

// newPart returns the node of one component in a style, which shows while the style has it.
func newPart(s slot, depth int) node {
	return conditional{newLazy(func() node {
		remove := widgets.NewButton(look.Close.In(mutedTone), "", "Remove "+s.field.Name+" from the style", func() {
			s.assign("Remove "+s.path.String(), s.assignments(constant(scene.Value{}))...)
		})
		return newGroup(s, title(s.field.Name), depth, []fyne.CanvasObject{remove})
	}), func() bool { return s.present() && s.found() }}
}

// styleEntry is one style of a theme: a title that unfolds its parts.
type styleEntry struct {
	slot
	box   *fyne.Container
	title *widgets.Button
	body  conditional
}

func newStyleEntry(s slot, depth int, menu fyne.CanvasObject) node {
	e := &styleEntry{slot: s}
	e.title = widgets.NewButton(nil, s.path[len(s.path)-1], "", func() {
		s.unfolded[s.path.String()] = !s.unfolded[s.path.String()]
		s.changed()
	})
	e.title.Leading = true
	var add *widgets.Button
	add = widgets.NewButton(look.Add, "", "Add a component to the style", func() { look.ShowMenu(e.partsMenu(), add) })
	e.body = conditional{newLazy(func() node {
		g := &group{box: look.Column(1), nodes: fieldNodes(s, depth)}
		for _, n := range g.nodes {
			g.box.Objects = append(g.box.Objects, n.object())
		}
		return g
	}), e.open}
	bar := look.On(theme.ColorNameButton, container.NewBorder(nil, nil, nil, container.NewHBox(add, menu), e.title))
	e.box = look.Column(1, bar, e.body.object())
	return e
}

func (e *styleEntry) open() bool { return e.unfolded[e.path.String()] || e.searching() }

func (e *styleEntry) object() fyne.CanvasObject { return e.box }

func (e *styleEntry) refresh() {
	arrow := fyne.Resource(look.Right.In(mutedTone))
	if e.open() {
		arrow = look.Down.In(mutedTone)
	}
	if e.title.Icon != arrow {
		e.title.Icon = arrow
		e.title.Refresh()
	}
	e.body.refresh()
}

func (e *styleEntry) partsMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for _, f := range e.field.Fields {
		part := e.child(f.Name)
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: title(f.Name), Disabled: part.present(), Action: func() {
			e.unfolded[e.path.String()] = true
			e.assign("Add "+part.path.String(), part.assignments(constant(scene.Map()))...)
		}})
	}
	return menu
}

// styleEditor offers the theme's styles, and makes a new one of the entity's look.
func styleEditor(s slot) editor {
	b, show := chooser(func(b *widgets.Button) {
		styles := s.ws.Themes.Current().Styles
		rows := []widgets.Row{noneRow}
		for _, name := range styles {
			rows = append(rows, widgets.Row{Icon: look.Palette.In(look.Themed), Text: name})
		}
		if len(s.targets) == 1 && !s.playing() {
			rows = append(rows, widgets.Row{Icon: look.Add, Text: "New Style from This Entity…"})
		}
		pick(b, "Find a style", rows, func(i int) {
			switch {
			case i == 0:
				s.clear()
			case i > len(styles):
				s.askStyleName()
			default:
				s.takeStyle(styles[i-1])
			}
		})
	})
	edit := widgets.NewButton(look.Palette.In(look.Themed), "", "Change this style in the theme", func() { s.editStyle(nil) })
	return editor{object: container.NewBorder(nil, nil, nil, edit, b), show: func() {
		v, mixed := s.value()
		show(cmp.Or(v.Text(), noneRow.Text), mixed)
		look.SetShown(edit, !mixed && s.ws.Themes.Current().HasStyle(v.Text()))
	}}
}

// takeStyle gives the selection a style, in place of the values of their own that it speaks for.
func (s slot) takeStyle(name string) {
	if s.playing() {
		s.set(scene.Text(name))
		return
	}
	s.ws.DoIn(s.tab, s.label(), func(tx *scene.Tx) error {
		for _, h := range s.targets {
			components := tx.Document().Components(h)
			has := func(component string) bool { return slices.Contains(components, component) }
			if err := ops.Restyle(h, name, s.ws.Themes.Current().StyleFor(name, has))(tx); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *binding) askStyleName() {
	h := b.ws.Primary()
	const advice = "The entity's colours, font, border and so on move into the theme, where other entities can share them."
	dialogs.Prompt(b.canvas(), "New style", advice, slug(b.tab.Doc.Name(h), "-"), b.whileSelected(func(name string) error {
		return b.ws.Themes.MakeStyle(h, name)
	}))
}

// editStyle turns to the theme, at a path inside the main entity's style.
func (b *binding) editStyle(inside scene.Path) {
	name := b.tab.Doc.Value(b.ws.Primary(), scene.Path{theming.Component, "name"}).Text()
	b.ws.Themes.Open()
	b.ws.Sought.Emit(scene.Path{theming.StylesKey, name}.With(inside...))
}
