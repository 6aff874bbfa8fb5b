package inspector

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// slot is one value of the selected entities.
type slot struct {
	*binding
	path  scene.Path
	field *scene.Field
}

func (s slot) child(step string) slot { return slot{s.binding, s.path.With(step), s.field.Child(step)} }

func (s slot) parent() slot {
	p := s.path[:len(s.path)-1]
	return slot{s.binding, p, s.tab.Doc.Schema().Field(p)}
}

// readOnly reports whether the runtime writes the value.
func (s slot) readOnly() bool {
	drivers := strings.Split(s.field.DrivenBy, ",")
	return s.field.Computed || slices.ContainsFunc(s.components, func(name string) bool { return slices.Contains(drivers, name) })
}

// of returns the value that has effect for one entity.
func (s slot) of(h scene.Handle) scene.Value {
	var v scene.Value
	if s.playing() || s.readOnly() {
		v = s.inRuntime(h, s.path)
	}
	if v.IsZero() && !s.field.Computed && s.ws.Authored(h) {
		v = s.inDocument(h, s.path)
	}
	if v.IsZero() && s.field.Optional && !s.tab.IsResource() {
		v = s.inRuntime(h, s.path)
	}
	if v.IsZero() {
		v = s.field.Complete(v)
	}
	return s.ws.Timeline.Posed(h, s.path, v)
}

// value returns the main entity's value, and whether others differ in the part that steps lead to.
func (s slot) value(steps ...string) (v scene.Value, mixed bool) {
	v = s.of(s.ws.Primary()).Get(steps...)
	return v, slices.ContainsFunc(s.compared(), func(h scene.Handle) bool { return !s.of(h).Get(steps...).Equal(v) })
}

// present reports whether the main entity has the value at all, which an optional one need not.
func (s slot) present() bool {
	if s.playing() {
		return !s.inRuntime(s.ws.Primary(), s.path).IsZero()
	}
	return !s.inDocument(s.ws.Primary(), s.path).IsZero()
}

// styled reports whether the main entity's style has a value here, which the entity may yet replace.
func (s slot) styled() bool {
	return !s.playing() && !s.styleOf(s.ws.Primary()).Get(s.path...).IsZero()
}

// unusual reports whether any entity has other than the default, or has a value in place of its style's.
func (s slot) unusual() bool {
	return slices.ContainsFunc(s.compared(), func(h scene.Handle) bool {
		if !s.styleOf(h).Get(s.path...).IsZero() {
			return !s.tab.Doc.Value(h, s.path).IsZero()
		}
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

func (s slot) label() string {
	if s.tab.IsResource() {
		return "Set " + s.path.String()
	}
	return "Set " + s.path.String() + " of" + s.ws.Subject(s.targets)
}

// preview shows values at once, as part of one step that commit or cancel ends.
func (s slot) preview(next func(now scene.Value) scene.Value) { s.previewEach(s.assignments(next)) }

func (s slot) previewEach(assignments []ops.Assignment) {
	if !s.gesture.Open() {
		s.gesture = s.ws.BeginIn(s.tab, s.label())
	}
	s.refuse(s.gesture.Assign(assignments...))
}

// refuse shows an error at the slot, or takes it away.
func (s slot) refuse(err error) {
	before := s.fault
	s.fault = fault{}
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
