package drawable

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// CameraSpec describes a camera, whose box is what it sees.
var CameraSpec = Spec[render.Camera]{
	Form:       Camera,
	EditorOnly: true,
	Bounds: func(s Subject, _ *render.Camera) (geom.Rect, bool) {
		toLocal, _ := render.Through(s.World, s.Entity).Mul(s.ToWorld).Invert()
		return toLocal.Bounds(Picture(s.World, s.Entity)), true
	},
}

// Picture returns the part of the screen that a camera draws on.
func Picture(w *ecs.World, camera ecs.Entity) geom.Rect {
	size := ecs.Resource[render.Screen](w).Size
	if perfect, ok := ecs.Get[render.PixelPerfect](w, camera); ok {
		return perfect.Frame(size)
	}
	return geom.Rect{Max: size}
}
