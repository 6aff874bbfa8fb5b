package session

import (
	"image"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
)

// Brush is what the viewport paints with, and the palette chooses.
type Brush struct {
	Tool  ops.TileTool
	Stamp ops.Stamp
	// Ghost is a faint picture of the stamp, or nil.
	Ghost image.Image
}

// TileLayer returns the main selected entity if it is a tile layer that can be edited, or else Root.
func (w *Workspace) TileLayer() scene.Handle {
	if h := w.Primary(); w.Editable() && slices.Contains(w.current.Doc.Components(h), "tilemap") {
		return h
	}
	return scene.Root
}

// Painting reports whether the pointer paints tiles, in place of selecting and moving.
func (w *Workspace) Painting() bool {
	return w.Brush.Tool != ops.NoTileTool && w.TileLayer() != scene.Root
}

// SetBrush changes the tool and the stamp.
func (w *Workspace) SetBrush(tool ops.TileTool, stamp ops.Stamp) {
	w.Brush.Tool = tool
	w.Brush.Stamp = stamp
	w.Brushed.Emit()
	w.Touched.Emit()
}
