package inspector

import (
	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// pictureRow shows the image of the selected entity's sprite, for a row that marks places on it.
type pictureRow struct {
	slot
	pad *pictures.Pad
	box *fyne.Container
	// version is the binding's count of changed images, as of the last reading.
	version int
}

const padHeight = 160

// newPictureRow puts more below the picture.
func newPictureRow(s slot, more ...fyne.CanvasObject) *pictureRow {
	r := &pictureRow{slot: s, pad: pictures.NewPad(s.ws), version: s.repainted}
	r.pad.Changed = s.changed
	r.pad.Shy = s.scrolled
	r.pad.Min = fyne.NewSize(0, padHeight)
	r.box = look.Pad(look.Column(3, append([]fyne.CanvasObject{r.pad}, more...)...), margin, 3)
	return r
}

func (r *pictureRow) object() fyne.CanvasObject { return r.box }

// other returns a value of the main entity, from any of its components.
func (s slot) other(p ...string) scene.Value {
	return slot{s.binding, p, s.tab.Doc.Schema().Field(p)}.of(s.ws.Primary())
}

func vectorOf(v scene.Value) geom.Vec2 {
	x, y, _ := v.Vector()
	return geom.V(x, y)
}

func (r *pictureRow) refresh() { r.show(true) }

func (r *pictureRow) show(wanted bool) {
	name := ""
	if wanted && len(r.targets) == 1 {
		name = scene.AssetPath(r.other("sprite", "image"))
	}
	r.pad.SetImage(name)
	if r.version != r.repainted {
		r.version = r.repainted
		r.pad.Reload()
	}
	look.SetShown(r.box, r.pad.Image != nil)
	if r.pad.Image != nil {
		r.pad.Refresh()
	}
}

// drag returns a drag that previews values as it moves, and is one step.
func (r *pictureRow) drag(move func(at geom.Vec2)) *pictures.Drag {
	r.settle()
	return &pictures.Drag{Move: move, End: func(keep bool) {
		if keep {
			r.commit()
		} else {
			r.cancel()
		}
	}}
}
