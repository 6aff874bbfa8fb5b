package inspector

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// regionRow lets a part of the picture be drawn with the pointer, or found by a click on it.
type regionRow struct{ *pictureRow }

func newRegionRow(s slot) node {
	r := regionRow{newPictureRow(s, hint("Drag a box, or click a picture. The wheel zooms."))}
	r.pad.Press = r.press
	r.pad.Over = func(pen *widgets.Pen) { r.pad.Mark(pen, r.region()) }
	r.pad.Hover = func(geom.Vec2) desktop.Cursor { return desktop.CrosshairCursor }
	return r
}

func hint(text string) *widgets.Label {
	label := widgets.NewLabel(text)
	label.Tone = mutedTone
	label.Style.Size = 11
	label.Min.Height = 16
	return label
}

func (r regionRow) refresh() { r.show(!r.child("size").readOnly()) }

func (r *pictureRow) region() geom.Rect {
	return geom.Rect{Max: vectorOf(r.other("region", "size"))}.Add(vectorOf(r.other("region", "position")))
}

func (r regionRow) press(from geom.Vec2, _ fyne.KeyModifier) *pictures.Drag {
	put := func(part image.Rectangle) {
		part = part.Intersect(r.pad.Image.Bounds())
		if !part.Empty() {
			position := r.child("position").assignments(constant(scene.Vector(float64(part.Min.X), float64(part.Min.Y))))
			r.previewEach(append(position, r.child("size").assignments(constant(scene.Vector(float64(part.Dx()), float64(part.Dy()))))...))
		}
	}
	corner := func(at geom.Vec2) image.Point { return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y))) }
	d := r.drag(func(to geom.Vec2) {
		if to.Sub(from).Len()*r.pad.Zoom() > 4 {
			put(image.Rectangle{Min: corner(from), Max: corner(to)}.Canon())
		}
	})
	put(island(r.pad.Image, image.Pt(int(from.X), int(from.Y))))
	return d
}

// island returns the bounds of the visible pixels that touch one, by their sides or corners.
func island(img image.Image, start image.Point) (bounds image.Rectangle) {
	seen := image.NewAlpha(img.Bounds())
	for queue := []image.Point{start}; len(queue) > 0; {
		p := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if !p.In(seen.Rect) || seen.Pix[seen.PixOffset(p.X, p.Y)] != 0 {
			continue
		}
		seen.Pix[seen.PixOffset(p.X, p.Y)] = 1
		if _, _, _, alpha := img.At(p.X, p.Y).RGBA(); alpha > 0 {
			bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
			for i := range 9 {
				queue = append(queue, p.Add(image.Pt(i%3-1, i/3-1)))
			}
		}
	}
	return bounds
}
