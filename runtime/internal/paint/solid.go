package paint

import (
	"slices"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// solid is a rectangle of one colour that waits to be drawn, since a later one may hide it.
type solid struct {
	quad quad
	// box holds the quad, and opaque says that nothing behind that box shows.
	box    geom.Rect
	opaque bool
	tint   tint
}

func (p *Painter) addSolid(toImage *geom.Affine, box geom.Rect, t tint) {
	s := solid{box: toImage.Bounds(box), opaque: keepsAxes(*toImage) && t.a == 1, tint: t}
	s.quad.place(toImage, box)
	p.solids = append(p.solids, s)
}

// addQuad draws a source, after the rectangles that wait.
func (p *Painter) addQuad(s *source, q *quad, t tint) {
	if len(p.solids) > 0 {
		p.batchSolids()
	}
	p.batch.add(p.dst, s, q, t)
}

// flush draws all that waits, and must come before anything is drawn in another way.
func (p *Painter) flush() {
	p.batchSolids()
	p.batch.flush()
}

// batchSolids leaves out the rectangles behind the largest opaque one, which spares most of the pixels of nested panels.
func (p *Painter) batchSolids() {
	if len(p.solids) == 0 {
		return
	}
	var cover geom.Rect
	first := len(p.solids)
	for _, next := range slices.Backward(p.solids) {
		box := next.box
		if box.Min.X >= cover.Min.X && box.Min.Y >= cover.Min.Y && box.Max.X <= cover.Max.X && box.Max.Y <= cover.Max.Y {
			continue
		}
		first--
		p.solids[first] = next
		if next.opaque && area(box) > area(cover) {
			cover = box
		}
	}
	// One colour looks the same through either filter, so it joins any batch that is open.
	white := p.textures.white()
	source := white.source(&p.textures.atlas, white.bounds(), 1, p.batch.quads > 0 && p.batch.smooth)
	for i := first; i < len(p.solids); i++ {
		p.batch.add(p.dst, source, &p.solids[i].quad, p.solids[i].tint)
	}
	p.solids = p.solids[:0]
}

func area(r geom.Rect) float64 { return r.Size().X * r.Size().Y }
