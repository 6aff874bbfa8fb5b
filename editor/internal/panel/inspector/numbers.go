package inspector

import (
	"github.com/diorama-editor/diorama/editor/internal/numberlist"
	"github.com/diorama-editor/diorama/widgets"
)

// numbersEditor has a list of whole numbers on one line.
func numbersEditor(s slot) editor {
	f := widgets.NewField()
	began := s.typed(f)
	f.OnTyped = func(text string) {
		began()
		if v, err := numberlist.Parse(text); err != nil {
			s.refuse(err)
		} else {
			s.preview(constant(v))
		}
	}
	return editor{object: f, field: f, show: func() {
		v, mixed := s.value()
		showText(f, numberlist.Format(v), mixed)
	}}
}
