package assets

import (
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// stampTool adds a prefab, or another file that can be placed, at each click.
type stampTool struct {
	ws         *session.Workspace
	tools      *tool.Box
	thumbnails *thumbnails
	// file is "" while the tool is put away.
	file string
}

func (t *stampTool) take(file string) {
	t.file = file
	t.tools.Use(t)
}

// Dismiss implements [tool.Errand].
func (t *stampTool) Dismiss() {
	if t.file != "" {
		t.take("")
	}
}

// Usable implements [tool.Tool].
func (t *stampTool) Usable() bool { return t.file != "" && t.ws.Editable() }

// Hint implements [tool.Tool].
func (t *stampTool) Hint() string {
	return "Each click adds " + assets.Stem(t.file) + "  ·  G snaps to the grid  ·  Escape, or a right click, ends this"
}

// Hover implements [tool.Tool].
func (*stampTool) Hover(tool.Surface) bool { return true }

// Cursor implements [tool.Tool].
func (*stampTool) Cursor(tool.Surface) desktop.Cursor { return desktop.CrosshairCursor }

func (t *stampTool) spot(surface tool.Surface) geom.Vec2 {
	toWorld, _ := surface.ToView().Invert()
	return tool.OnGrid(t.ws.Prefs.Aids, toWorld.Apply(surface.Pointer()))
}

// Press implements [tool.Tool].
func (t *stampTool) Press(surface tool.Surface, e *desktop.MouseEvent) *tool.Drag {
	if e.Button != desktop.MouseButtonPrimary {
		t.Dismiss()
		return nil
	}
	parent := t.ws.Container()
	at := t.spot(surface)
	t.ws.Create("Add "+t.file, func(tx *scene.Tx) ([]scene.Handle, error) {
		h, err := ops.CreateFromAsset(tx, t.ws.Measurer, t.file, parent, at)
		return []scene.Handle{h}, err
	})
	return nil
}

// Draw implements [tool.Tool]. It shows what a click would add.
func (t *stampTool) Draw(surface tool.Surface, p tool.Painter) {
	if !surface.Hovering() {
		return
	}
	at := t.spot(surface)
	ghost := t.thumbnails.get(t.file)
	if box := p.ToView.Bounds(ghost.area.Add(at)); ghost.picture != nil && box.Size().Len() < tool.FarAway {
		p.Picture(tool.BoxOf(box), ghost.picture)
	}
	p.Cross(p.ToView.Apply(at), tool.SelectionColor)
}
