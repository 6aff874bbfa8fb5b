package drawable

import (
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// TextSpec describes a text.
var TextSpec = Spec[render.Text]{
	Form:   Text,
	Bounds: func(s Subject, text *render.Text) (geom.Rect, bool) { return textbox.Set(s.Assets, text).Bounds, true },
	Hit: func(s Subject, text *render.Text, probe Probe) Hit {
		if textbox.Set(s.Assets, text).Bounds.Contains(probe.Local) {
			return Shown
		}
		return Miss
	},
}
