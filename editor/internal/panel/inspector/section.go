package inspector

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// specialRows go by the name that a description asks for. One for a component
// goes above its ordinary rows.
var specialRows = map[string]func(slot) node{
	"anchors": newAnchorsRow, "slices": newSlicesRow, "region": newRegionRow, "animation": newAnimationRow,
	"animator": newAnimatorRow,
}

// section is one component: a title that folds it, and its rows.
type section struct {
	slot
	box, body *fyne.Container
	title     *widgets.Button
	remove    *widgets.Button
	mark      func()
	nodes     []node
	note      *note
	// raw lists the keys that the rows of an unknown component were made for.
	raw []string
}

func newSection(b *binding, name string) *section {
	s := &section{slot: slot{b, scene.Path{name}, b.tab.Doc.Schema().Component(name)}, note: newNote(), body: look.Column(1)}
	s.title = widgets.NewButton(look.ComponentIcon(name), name, "", func() {
		b.ws.Prefs.Folded[name] = !b.ws.Prefs.Folded[name]
		if !b.ws.Prefs.Folded[name] {
			delete(b.ws.Prefs.Folded, name)
		}
		b.changed()
	})
	s.title.Leading = true
	s.title.Min.Height = widgets.RowHeight + 2
	s.remove = widgets.NewButton(look.Trash.In(mutedTone), "", "Remove "+name, func() {
		b.assign("Remove "+name, s.assignments(constant(scene.Value{}))...)
	})
	if s.field == nil {
		s.field = &scene.Field{Name: name}
	} else {
		s.title.Tip = s.field.Doc
		if specialRows[s.field.Editor] != nil {
			special := specialRows[s.field.Editor](s.slot)
			s.nodes = append(s.nodes, conditional{wrapped{special, container.NewStack(special.object())}, s.named})
		}
		s.nodes = append(s.nodes, fieldNodes(s.slot, 0)...)
		s.fill()
	}
	var overridden *widgets.Button
	overridden, s.mark = newOverrideButton(s.slot)
	var more *widgets.Button
	more = widgets.NewButton(look.More.In(mutedTone), "", "Copy, paste or reset "+name, func() { look.ShowMenu(s.menu(), more) })
	bar := look.On(theme.ColorNameButton, container.NewBorder(nil, nil, nil, container.NewHBox(overridden, more, s.remove), s.title))
	s.box = look.Column(0, bar, s.body, look.Pad(widgets.NewSketch(nil), 0, 1))
	return s
}

func (s *section) fill() {
	s.body.Objects = []fyne.CanvasObject{look.Pad(widgets.NewSketch(nil), 0, 1), s.note.box}
	for _, n := range s.nodes {
		s.body.Objects = append(s.body.Objects, n.object())
	}
	s.body.Refresh()
}

func (s *section) object() fyne.CanvasObject { return s.box }

// removable reports whether the component is the entity's own, rather than one that comes with another or with its style.
func (s *section) removable() bool {
	implied := slices.ContainsFunc(s.components, func(name string) bool {
		c := s.tab.Doc.Schema().Component(name)
		return c != nil && slices.Contains(c.Implies, s.field.Name)
	})
	onlyStyled := s.styled() && s.tab.Doc.Value(s.ws.Primary(), s.path).IsZero()
	return !s.field.Always && !implied && !onlyStyled
}

// wrapped is a node in a box of its own, so that a search and the node itself can each hide it.
type wrapped struct {
	node
	box *fyne.Container
}

func (w wrapped) object() fyne.CanvasObject { return w.box }

func (s *section) refresh() {
	look.SetShown(s.box, s.found())
	folded := s.ws.Prefs.Folded[s.field.Name] && !s.searching() || !s.box.Visible()
	arrow := look.Down.In(mutedTone)
	if folded {
		arrow = look.Right.In(mutedTone)
	}
	if s.title.Trailing != fyne.Resource(arrow) {
		s.title.Trailing = arrow
		s.title.Refresh()
	}
	s.mark()
	look.SetShown(s.remove, s.removable())
	look.SetShown(s.body, !folded)
	if folded {
		return
	}
	if s.field.Kind == "" {
		s.followRaw()
	}
	first := len(s.rows)
	for _, n := range s.nodes {
		n.refresh()
	}
	rows := s.rows[first:]
	s.note.show(s.binding, func(p scene.Path) bool {
		return len(p) > 0 && p[0] == s.field.Name && !slices.ContainsFunc(rows, func(r *row) bool { return r.owns(p) })
	})
}

// followRaw gives a component that only the game knows a row of YAML for each of its keys.
func (s *section) followRaw() {
	var keys []string
	for key := range s.inDocument(s.ws.Primary(), s.path).All() {
		keys = append(keys, key)
	}
	if slices.Equal(keys, s.raw) && len(s.body.Objects) > 0 {
		return
	}
	s.raw = keys
	s.nodes = nil
	for _, key := range keys {
		s.nodes = append(s.nodes, newRow(slot{s.binding, s.path.With(key), &scene.Field{Name: key, Doc: "As YAML."}}, key, 0))
	}
	s.fill()
}
