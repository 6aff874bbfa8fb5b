package drawable

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// ElementSpec describes a UI element.
var ElementSpec = Spec[ui.Rect]{
	Form:   Element,
	Bounds: func(_ Subject, rect *ui.Rect) (geom.Rect, bool) { return rect.Bounds(), true },
	Hit: func(s Subject, rect *ui.Rect, probe Probe) Hit {
		// A canvas would be under every click.
		if rect.Bounds().Canon().Contains(probe.Local) && !ecs.Has[ui.Canvas](s.World, s.Entity) {
			return InBox
		}
		return Miss
	},
}
