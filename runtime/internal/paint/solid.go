package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// solid is a rectangle of one colour that waits to be drawn, since a later one may hide it.
type solid struct {
	// toImage maps the unit square.
	toImage geom.Affine
	tint    ebiten.ColorScale
}

func (p *Painter) addSolid(toImage geom.Affine, box geom.Rect, tint ebiten.ColorScale) {
	p.solids = append(p.solids, solid{toImage.Mul(geom.Placement(box.Min, 0, box.Size())), tint})
}

// flush draws the batch and then the rectangles that wait, and must come before anything else is
// drawn. It leaves out the rectangles behind the largest opaque one, which spares most of the pixels of nested panels.
func (p *Painter) flush() {
	p.batch.flush()
	var cover geom.Rect
	first := len(p.solids)
	for _, next := range slices.Backward(p.solids) {
		box := next.toImage.Bounds(geom.Rect{Max: geom.V(1, 1)})
		if box.Min.X >= cover.Min.X && box.Min.Y >= cover.Min.Y && box.Max.X <= cover.Max.X && box.Max.Y <= cover.Max.Y {
			continue
		}
		first--
		p.solids[first] = next
		if keepsAxes(next.toImage) && next.tint.A() == 1 && area(box) > area(cover) {
			cover = box
		}
	}
	for _, shown := range p.solids[first:] {
		p.dst.DrawImage(p.textures.white().level(0), &ebiten.DrawImageOptions{GeoM: GeoM(shown.toImage), ColorScale: shown.tint})
	}
	p.solids = p.solids[:0]
}

func area(r geom.Rect) float64 { return r.Size().X * r.Size().Y }
