package inspector

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/draw"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// picturePad shows the image of the selected entity's sprite, for a row that marks places on it.
type picturePad struct {
	widgets.Sketch
	slot
	box *fyne.Container
	// name and version are those of the image that has been asked for.
	name    string
	version int
	// size is the image's, and shown a copy of a size that suits the pad. That is nil until it is read.
	size  image.Point
	shown image.Image
}

const padHeight, padSide = 148, 600

func (p *picturePad) object() fyne.CanvasObject { return p.box }

func (p *picturePad) load(name string) {
	p.name, p.version, p.shown = name, p.repainted, nil
	library := p.ws.Assets
	go func() {
		whole, err := library.Image(name)
		if err != nil {
			return // the sprite's own row says why
		}
		size, scaler := whole.Bounds().Size(), draw.Scaler(draw.ApproxBiLinear)
		longest := max(size.X, size.Y)
		if longest < padSide/2 {
			scaler = draw.NearestNeighbor // each pixel can be told from the next
		}
		shown := image.NewRGBA(image.Rect(0, 0, max(size.X*padSide/longest, 1), max(size.Y*padSide/longest, 1)))
		scaler.Scale(shown, shown.Rect, whole, whole.Bounds(), draw.Src, nil)
		p.ws.Post(func() {
			if p.name == name {
				p.size, p.shown = size, shown
				p.changed()
			}
		})
	}()
}

func (p *picturePad) refresh() {
	name := ""
	if len(p.targets) == 1 {
		name = scene.AssetPath(slot{p.binding, scene.Path{"sprite", "image"}, p.ws.Schema.Field(scene.Path{"sprite", "image"})}.of(p.targets[0]))
	}
	if name != p.name || p.version != p.repainted {
		p.load(name)
	}
	if look.SetShown(p.box, p.shown != nil); p.shown != nil {
		p.Refresh()
	}
}

// frame returns where the image lies on the pad, and the points in one of its pixels.
func (p *picturePad) frame() (widgets.Box, float32) {
	const edge = 10
	room := p.Size().SubtractWidthHeight(2*edge, 2*edge)
	scale := min(room.Width/float32(p.size.X), room.Height/float32(p.size.Y))
	w, h := scale*float32(p.size.X), scale*float32(p.size.Y)
	return widgets.Box{X: (p.Size().Width - w) / 2, Y: (p.Size().Height - h) / 2, W: w, H: h}, scale
}

func (p *picturePad) drawPicture(pen *widgets.Pen) {
	pen.Fill(pen.Bounds(), theme.Color(theme.ColorNameInputBackground), 4)
	frame, _ := p.frame()
	pen.Fill(frame, color.Gray{Y: 0x70}, 0)
	pen.Picture(frame, p.shown)
}
