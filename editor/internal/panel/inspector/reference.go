package inspector

import (
	"slices"

	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// references returns the assignments that make the slot refer to an entity.
func (s slot) references(target scene.Handle) []ops.Assignment {
	assignments := s.assignments(constant(scene.Value{}))
	for i := range assignments {
		assignments[i].Refers = target
	}
	return assignments
}

func (s slot) refer(target scene.Handle) { s.assign(s.label(), s.references(target)...) }

// takes reports whether an entity has the component that the slot asks for.
func (s slot) takes(h scene.Handle) bool {
	return s.field.Of == "" || slices.Contains(s.ws.Model().Components(h), s.field.Of)
}

func (s slot) pickEntity(under *widgets.Button) {
	model := s.ws.Model()
	rows := []widgets.Row{noneRow}
	entities := []scene.Handle{scene.Root}
	session.Walk(model, scene.Root, func(h scene.Handle, _ int) bool {
		if s.takes(h) {
			row := widgets.Row{Icon: look.EntityIcon(model.Components(h), false), Text: session.DisplayName(model, h)}
			if parent := model.Parent(h); parent != scene.Root {
				row.Detail = "in " + session.DisplayName(model, parent)
			}
			rows = append(rows, row)
			entities = append(entities, h)
		}
		return true
	})
	pick(under, "Find an entity", rows, func(i int) {
		if i == 0 {
			s.clear()
		} else {
			s.refer(entities[i])
		}
	})
}

func entityEditor(s slot) editor {
	b, show := chooser(s.pickEntity)
	var dropper *widgets.Button
	dropper = widgets.NewButton(look.Dropper.In(mutedTone), "", "Click the entity in the viewport or the hierarchy. You can also drag it here.", func() {
		asked := dropper.On
		s.ws.Pointing.Cancel()
		if !asked {
			dropper.On = true
			s.ws.Pointing.Ask(s.field.Of, s.refer)
			dropper.Refresh()
		}
	})
	var target scene.Handle // remembered, since finding an id takes a pass over the scene
	return editor{object: container.NewBorder(nil, nil, nil, dropper, b), show: func() {
		if dropper.On && !s.ws.Pointing.Asking() {
			dropper.On = false
			dropper.Refresh()
		}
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

// dropEntities puts an entity into the field that it was let go over, or adds several to a list.
func (p *Panel) dropEntities(d session.EntityDrop) {
	if _, inside := look.Holds(p.scroll, d.At.X, d.At.Y); !inside || len(d.Entities) == 0 {
		return
	}
	for _, r := range p.rows {
		if _, over := look.Holds(r.box, d.At.X, d.At.Y); over && r.field.Kind == scene.KindEntity {
			if r.accepts(d.Entities[:1]) {
				r.refer(d.Entities[0])
			}
			return
		}
	}
	for _, l := range p.lists {
		if _, over := look.Holds(l.box, d.At.X, d.At.Y); over && l.field.Elem.Kind == scene.KindEntity {
			l.appendEntities(d.Entities)
			return
		}
	}
}

// accepts is takes for several entities, and tells the user of one that will not do.
func (s slot) accepts(entities []scene.Handle) bool {
	for _, h := range entities {
		if !s.takes(h) {
			s.ws.Said.Emit(session.DisplayName(s.ws.Model(), h) + " has no " + s.field.Of + ", which " + s.path.String() + " needs")
			return false
		}
	}
	return true
}

func (l *list) appendEntities(entities []scene.Handle) {
	if !l.child("0").accepts(entities) {
		return
	}
	l.ws.DoIn(l.tab, "Add to "+l.path.String(), func(tx *scene.Tx) error {
		var ids []scene.Value
		for _, target := range entities {
			id, err := tx.Identify(target)
			if err != nil {
				return err
			}
			ids = append(ids, scene.Text(id))
		}
		return ops.Assign(l.assignments(func(now scene.Value) scene.Value { return scene.List(append(now.Items(), ids...)...) })...)(tx)
	})
}
