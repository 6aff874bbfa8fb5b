package tiles

import (
	"fmt"
	"image"

	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// stroke is the painting of one drag, or what a click would paint.
type stroke struct {
	lattice
	brush tilepaint.Brush
	// start and last are the places that the pointer was at first, and at the move before this one.
	start, last image.Point
	// within bounds what a fill and a replacement reach.
	within image.Rectangle
	// base is the layer with any tileset that the brush needs, and painted that with the stroke so far.
	base, painted *tilepaint.Layer
	caption       string
}

func (s *stroke) trace(at image.Point) (tilepaint.Figure, error) {
	return s.brush.Trace(s.last, at), nil
}

func (s *stroke) line(at image.Point) (tilepaint.Figure, error) {
	s.measure(at)
	return s.brush.Trace(s.start, at), nil
}

func (s *stroke) rectangle(at image.Point) (tilepaint.Figure, error) {
	return tilepaint.Rectangle(s.measure(at))
}

func (s *stroke) ellipse(at image.Point) (tilepaint.Figure, error) {
	return tilepaint.Ellipse(s.measure(at))
}

// measure returns the area from the start to a place, and makes its size the caption.
func (s *stroke) measure(at image.Point) image.Rectangle {
	area := tilepaint.Between(s.start, at)
	s.caption = fmt.Sprintf("%d × %d", area.Dx(), area.Dy())
	return area
}

func (s *stroke) fill(image.Point) (tilepaint.Figure, error) { return s.base.Flood(s.start, s.within) }

func (s *stroke) alike(image.Point) (tilepaint.Figure, error) {
	return s.base.Alike(s.start, s.within, s.brush.Terrain() != 0), nil
}

// draft is a change to a layer that is under way. The host shows it, and the document gets it at
// the end, so a move of the pointer costs the same on a layer of any size.
type draft struct {
	ws      *session.Workspace
	gesture *session.Gesture
	// before is the layer as the document has it, and now nil until the first update.
	before, now *tilepaint.Layer
}

func (p *panel) beginDraft(verb string) *draft {
	return &draft{ws: p.ws, before: p.layer, gesture: p.ws.Begin(verb + p.ws.Subject([]scene.Handle{p.layer.Entity}))}
}

func (d *draft) update(now *tilepaint.Layer) {
	d.now = now
	d.ws.Host.Invalidate()
	if !d.ws.Host.Can(protocol.FeaturePaint) {
		_ = d.gesture.Edit(now.Edit(d.before)) // end reports a failure
	}
}

// preview returns what the host is to show of the draft, which may be nil.
func (d *draft) preview() *protocol.Paint {
	if d.now == nil {
		return nil
	}
	return d.now.Preview(d.before)
}

func (d *draft) end(keep bool) {
	var err error
	if keep && d.now != nil {
		err = d.gesture.Edit(d.now.Edit(d.before))
	}
	d.gesture.End(keep && err == nil)
	d.ws.Host.Invalidate()
	if err != nil {
		d.ws.Failed.Emit(err)
	}
}
