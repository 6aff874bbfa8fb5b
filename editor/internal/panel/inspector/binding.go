package inspector

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// maxCompared bounds the selected entities whose values are compared to find mixed ones. An
// edit goes to all.
const maxCompared = 300

// binding is what the rows share: the selection's values, and the edit in progress.
type binding struct {
	ws       *session.Workspace
	commands *command.Table
	// changed refreshes the panel, and scrolled scrolls it.
	changed  func()
	scrolled func(*fyne.ScrollEvent)

	// targets are the entities being edited, and components those that all of them have.
	targets    []scene.Handle
	components []string
	// rows are those on show.
	rows []*row
	// authored and computed are worked out when first asked for, once for each refresh.
	authored map[componentOf]scene.Value
	computed map[scene.Handle]scene.Value
	findings scene.Findings
	// overrides are those of the main entity.
	overrides []scene.Path

	// repainted counts the changes to images on disk.
	repainted int

	gesture *session.Gesture
	typing  *widgets.Field
	fault   fault
}

type componentOf struct {
	entity scene.Handle
	name   string
}

// faultLasts is how long a fault is shown once its value has been taken back.
const faultLasts = 5 * time.Second

// fault is why the last thing that the user entered was refused.
type fault struct {
	path    scene.Path
	message string
}

func (b *binding) read() {
	ws := b.ws
	b.targets = ws.Selection()
	if ws.Playing() && len(b.targets) > 1 {
		b.targets = b.targets[len(b.targets)-1:] // the host reports on one
	}
	b.rows = b.rows[:0]
	b.authored = map[componentOf]scene.Value{}
	b.computed = nil
	b.findings = nil
	b.overrides = nil
	if b.inherits() {
		b.overrides = ws.Tab().Doc.Overrides(ws.Primary())
	}
	b.components = slices.Clone(ws.Model().Components(ws.Primary()))
	for _, h := range b.targets {
		has := ws.Model().Components(h)
		b.components = slices.DeleteFunc(b.components, func(name string) bool { return !slices.Contains(has, name) })
	}
	if len(b.targets) == 1 && !ws.Playing() {
		// What the entity's own values give is known at once; the rest comes from the last check.
		b.findings = ws.Tab().Doc.CheckEntity(b.targets[0])
		for _, f := range ws.Problems.Of(b.targets[0]) {
			if !ws.Problems.Busy() || f.Severity == scene.Warning && !ws.Tab().Doc.Value(b.targets[0], f.Field).IsZero() {
				b.findings = append(b.findings, f)
			}
		}
	}
}

func (b *binding) compared() []scene.Handle { return b.targets[max(len(b.targets)-maxCompared, 0):] }

// inDocument returns a value as the document has it, with defaults.
func (b *binding) inDocument(h scene.Handle, p scene.Path) scene.Value {
	key := componentOf{h, p[0]}
	v, ok := b.authored[key]
	if !ok {
		v = b.ws.Tab().Doc.Value(h, p[:1])
		if f := b.ws.Schema.Field(p[:1]); f != nil {
			v = f.Complete(v)
		}
		b.authored[key] = v
	}
	return v.Get(p[1:]...)
}

// inRuntime returns a value as the runtime has it, or none if that is not known yet.
func (b *binding) inRuntime(h scene.Handle, p scene.Path) scene.Value {
	if len(b.targets) == 1 {
		if v := b.ws.Host.Values(h); !v.IsZero() || b.ws.Playing() {
			return v.Get(p...)
		}
	}
	return b.measured(h).Get(p...)
}

// measured returns the built-in components of an entity of the document, with their computed values.
func (b *binding) measured(h scene.Handle) scene.Value {
	if b.computed[h].IsZero() {
		entities := b.compared()
		if !slices.Contains(entities, h) {
			entities = b.targets
		}
		b.computed = map[scene.Handle]scene.Value{}
		for i, v := range b.ws.Measurer.Values(b.ws.Tab().Doc, entities) {
			b.computed[entities[i]] = v
		}
	}
	return b.computed[h]
}

// settle ends whatever is being typed or dragged.
func (b *binding) settle() {
	if b.typing != nil {
		b.typing.Commit()
	}
	b.gesture.Commit()
}

// slot is one value of the selected entities.
type slot struct {
	*binding
	path  scene.Path
	field *scene.Field
}

func (s slot) child(step string) slot { return slot{s.binding, s.path.With(step), s.field.Child(step)} }

func (s slot) parent() slot {
	p := s.path[:len(s.path)-1]
	return slot{s.binding, p, s.ws.Schema.Field(p)}
}

// readOnly reports whether the runtime writes the value.
func (s slot) readOnly() bool {
	return s.field.Computed || s.field.DrivenBy != "" && slices.Contains(s.components, s.field.DrivenBy)
}

// of returns the value that has effect for one entity.
func (s slot) of(h scene.Handle) scene.Value {
	var v scene.Value
	if s.ws.Playing() || s.readOnly() {
		v = s.inRuntime(h, s.path)
	}
	if v.IsZero() && !s.field.Computed && s.ws.Authored(h) {
		v = s.inDocument(h, s.path)
	}
	if v.IsZero() && s.field.Optional {
		v = s.inRuntime(h, s.path)
	}
	if v.IsZero() {
		return s.field.Complete(v)
	}
	return v
}

// value returns that of the main entity, and whether others differ in the part that steps lead to.
func (s slot) value(steps ...string) (v scene.Value, mixed bool) {
	v = s.of(s.ws.Primary()).Get(steps...)
	return v, slices.ContainsFunc(s.compared(), func(h scene.Handle) bool { return !s.of(h).Get(steps...).Equal(v) })
}

// present reports whether the main entity has the value at all, which an optional one need not.
func (s slot) present() bool {
	if s.ws.Playing() {
		return !s.inRuntime(s.ws.Primary(), s.path).IsZero()
	}
	return !s.inDocument(s.ws.Primary(), s.path).IsZero()
}

// unusual reports whether any entity has other than the default.
func (s slot) unusual() bool {
	return slices.ContainsFunc(s.compared(), func(h scene.Handle) bool {
		v := s.inDocument(h, s.path)
		return !v.IsZero() && (s.field.Optional || !v.Equal(s.field.Complete(scene.Value{})))
	})
}

// assignments gives each entity what next makes of its present value.
func (s slot) assignments(next func(now scene.Value) scene.Value) []ops.Assignment {
	out := make([]ops.Assignment, len(s.targets))
	for i, h := range s.targets {
		out[i] = ops.Assignment{Entity: h, Path: s.path, Value: next(s.of(h))}
	}
	return out
}

func constant(v scene.Value) func(scene.Value) scene.Value {
	return func(scene.Value) scene.Value { return v }
}

func (s slot) label() string { return "Set " + s.path.String() + " of" + s.ws.Subject(s.targets) }

// preview shows values at once, as part of one step that commit or cancel ends.
func (s slot) preview(next func(now scene.Value) scene.Value) { s.previewEach(s.assignments(next)) }

func (s slot) previewEach(assignments []ops.Assignment) {
	if !s.gesture.Open() {
		s.gesture = s.ws.Begin(s.label())
	}
	s.refuse(s.gesture.Assign(assignments...))
}

// refuse shows an error at the slot, or takes it away.
func (s slot) refuse(err error) {
	before := s.fault
	s.fault = (fault{})
	if err != nil {
		s.fault = fault{s.path, err.Error()}
	}
	if s.fault.message != before.message {
		s.changed()
	}
}

// commit keeps the preview, unless the last thing entered was refused.
func (s slot) commit() {
	s.typing = nil
	if slices.Equal(s.fault.path, s.path) {
		s.gesture.Cancel()
		refused := s.fault.message
		s.ws.After(faultLasts, func() {
			if s.typing == nil && s.fault.message == refused {
				s.refuse(nil)
			}
		})
	}
	s.gesture.Commit()
	s.changed()
}

func (s slot) cancel() {
	s.typing = nil
	s.fault = fault{}
	s.gesture.Cancel()
	s.changed()
}

// change is a preview that is committed at once.
func (s slot) change(next func(now scene.Value) scene.Value) {
	s.settle()
	s.preview(next)
	s.commit()
}

func (s slot) set(v scene.Value) { s.change(constant(v)) }

// typed ties a field to the slot. The caller's OnTyped or OnNumber must call began.
func (s slot) typed(f *widgets.Field) (began func()) {
	f.OnCommit = s.commit
	f.OnCancel = s.cancel
	return func() {
		if s.typing != f {
			s.settle()
			s.typing = f
		}
	}
}
