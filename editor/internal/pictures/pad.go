// Package pictures shows the project's images, for panels in which the user points at their parts.
package pictures

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// Pad shows an image, which the wheel zooms and the middle or right button pans. Places are in
// the image's pixels. Set its functions, of which all but Changed may be nil, and then call SetImage.
type Pad struct {
	widgets.Sketch
	// Changed is called when an image has been read.
	Changed func()
	// Over draws on top of it.
	Over func(*widgets.Pen)
	// Press begins a drag with the left button. Its result may be nil.
	Press func(at geom.Vec2, held fyne.KeyModifier) *Drag
	// Hover hears where the pointer is, and returns its cursor.
	Hover func(at geom.Vec2) desktop.Cursor
	// Shy leaves the wheel to what the pad lies in, until it has been clicked.
	Shy func(*fyne.ScrollEvent)
	// Leading puts the image at the left.
	Leading bool

	// Image is nil until the one that is asked for has been read.
	Image image.Image

	ws   *session.Workspace
	name string
	// The pad shows centre in its middle. With a zoom of 0, it shows the whole image.
	zoom   float64
	centre geom.Vec2
	// shown is the part in view, made for the lens and size beside it.
	shown struct {
		picture *image.RGBA
		lens    geom.Affine
		size    fyne.Size
	}
	drag    *Drag
	cursor  desktop.Cursor
	focused bool
}

// Drag follows the pointer. End gets false for Escape.
type Drag struct {
	Move func(at geom.Vec2)
	End  func(keep bool)
}

// NewPad returns a pad with no image.
func NewPad(ws *session.Workspace) *Pad {
	p := &Pad{ws: ws, cursor: desktop.DefaultCursor}
	p.Draw = p.draw
	p.ExtendBaseWidget(p)
	return p
}

// SetImage asks for an image of the project, or for "" none.
func (p *Pad) SetImage(name string) {
	if name != p.name {
		p.name = name
		p.Image = nil
		p.zoom = 0
		p.Reload()
	}
}

// Reload reads the image again, in the background.
func (p *Pad) Reload() {
	name := p.name
	library := p.ws.Assets
	if name == "" {
		return
	}
	go func() {
		read, _ := library.Image(name) // checking the scene says why there is none
		p.ws.Post(func() {
			if p.name == name {
				p.Image = read
				p.shown.picture = nil
				p.Changed()
			}
		})
	}()
}

// Pixels returns the size of the image.
func (p *Pad) Pixels() image.Point {
	if p.Image == nil {
		return image.Point{}
	}
	return p.Image.Bounds().Size()
}

func vec(at fyne.Position) geom.Vec2 { return geom.V(float64(at.X), float64(at.Y)) }

// lens maps the image to the pad.
func (p *Pad) lens() geom.Affine {
	const edge, mostAtFirst = 8, 8
	room := geom.V(float64(p.Size().Width), float64(p.Size().Height))
	size := geom.V(float64(p.Pixels().X), float64(p.Pixels().Y))
	zoom := p.zoom
	centre := p.centre
	if zoom == 0 {
		zoom = max(min((room.X-2*edge)/size.X, (room.Y-2*edge)/size.Y, mostAtFirst), 1e-3)
		centre = size.Scale(0.5)
		if p.Leading {
			centre.X = (room.X/2 - edge) / zoom
		}
	}
	corner := room.Scale(0.5).Sub(centre.Scale(zoom))
	return geom.Placement(geom.V(math.Round(corner.X), math.Round(corner.Y)), 0, geom.V(zoom, zoom))
}

// Zoom returns the points in a pixel of the image.
func (p *Pad) Zoom() float64 { return p.lens().X.X }

func (p *Pad) at(position fyne.Position) geom.Vec2 {
	toImage, _ := p.lens().Invert()
	return toImage.Apply(vec(position))
}

// Box returns where a part of the image lies on the pad.
func (p *Pad) Box(part geom.Rect) widgets.Box {
	r := p.lens().Bounds(part)
	return widgets.Box{X: float32(r.Min.X), Y: float32(r.Min.Y), W: float32(r.Size().X), H: float32(r.Size().Y)}
}

func (p *Pad) draw(pen *widgets.Pen) {
	pen.Fill(pen.Bounds(), theme.Color(theme.ColorNameInputBackground), 0)
	if p.Image == nil {
		return
	}
	lens := p.lens()
	if s := &p.shown; s.picture == nil || s.lens != lens || s.size != p.Size() {
		const fine = 2 // pixels a point, which is enough for a Retina display
		s.picture = image.NewRGBA(image.Rect(0, 0, int(p.Size().Width*fine), int(p.Size().Height*fine)))
		s.lens = lens
		s.size = p.Size()
		zoom := lens.X.X * fine
		corner := lens.Origin.Scale(fine)
		scaler := draw.Transformer(draw.NearestNeighbor)
		if zoom < fine {
			scaler = draw.ApproxBiLinear
		}
		scaler.Transform(s.picture, f64.Aff3{zoom, 0, corner.X, 0, zoom, corner.Y}, p.Image, p.Image.Bounds(), draw.Src, nil)
	}
	pen.Fill(p.Box(geom.Rect{Max: geom.V(float64(p.Pixels().X), float64(p.Pixels().Y))}), color.Gray{Y: 0x60}, 0)
	pen.Picture(pen.Bounds(), p.shown.picture)
	if p.Over != nil {
		p.Over(pen)
	}
}

// Rule draws the lines between the frames of a sheet, if there is room for them.
func (p *Pad) Rule(pen *widgets.Pen, s spritesheet.Sheet) {
	grid := s.Grid()
	ink := color.NRGBA{A: 0x58}
	first, ok := s.Frame(0)
	last := s.Box(grid.Sub(image.Pt(1, 1)))
	all := p.Box(first.Union(last))
	if !ok || min(s.Size.X, s.Size.Y)*p.Zoom() < 6 {
		return
	}
	for i := 1; i < max(grid.X, grid.Y); i++ {
		at := p.Box(first.Add(s.Size.Add(s.Spacing).Scale(float64(i))))
		if i < grid.X && at.X > 0 && at.X < p.Size().Width {
			pen.Fill(widgets.Box{X: at.X - 0.5, Y: all.Y, W: 1, H: all.H}, ink, 0)
		}
		if i < grid.Y && at.Y > 0 && at.Y < p.Size().Height {
			pen.Fill(widgets.Box{X: all.X, Y: at.Y - 0.5, W: all.W, H: 1}, ink, 0)
		}
	}
}

// Mark outlines a part of the image.
func (p *Pad) Mark(pen *widgets.Pen, part geom.Rect) {
	pen.Shape(p.Box(part).Inset(-1), nil, color.NRGBA{A: 0xa0}, 4, 0)
	pen.Shape(p.Box(part), nil, color.NRGBA{R: 0xff, G: 0xa6, B: 0x3d, A: 0xff}, 2, 0)
}
