package protocol

import (
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/scene"
)

// Contour is a shape component. Release 0.1.0 knows no other gizmo, so its hosts send these, and
// its editor asks for them.
type Contour struct {
	Handle scene.Handle
	// World maps the entity's space to the world.
	World geom.Affine
	Shape shape.Shape
}

// Gizmo returns what a later host would have sent.
func (c Contour) Gizmo() gizmo.Gizmo {
	g := gizmo.Gizmo{Entity: c.Handle, World: c.World}
	drawable.ShapeGizmo(&c.Shape, &g)
	return g
}
