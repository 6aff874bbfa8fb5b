package viewport

import (
	"fmt"
	"image/color"

	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/runtime/geom"
)

var (
	ghostColor = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	trailColor = color.NRGBA{R: 0xd0, G: 0x7b, B: 0xff, A: 0xff}
)

// drawTrail draws where the selected entity went before the past was changed, and where it goes now.
func (s *surface) drawTrail(p tool.Painter) {
	past := &s.ws.Host.Rewind
	trail := past.Trail
	if trail == nil {
		return
	}
	const dash = 2
	for i := dash; i < len(trail.Ghost); i += 2 * dash {
		p.Edged(p.ToView.Apply(trail.Ghost[i-dash]), p.ToView.Apply(trail.Ghost[i]), ghostColor, 2)
	}
	for i := dash; i < len(trail.Now); i += dash {
		p.Segment(p.ToView.Apply(trail.Now[i-dash]), p.ToView.Apply(trail.Now[i]), trailColor, 3)
	}
	if i := past.Now - trail.From; past.Now >= trail.From && i < uint64(len(trail.Ghost)) {
		p.Knob(p.ToView.Apply(trail.Ghost[i]), 10, 5, ghostColor)
	}
	if len(trail.Ghost)+len(trail.Now) > 0 {
		p.Caption(geom.V(0, p.Size.Y), "Dashed: before your change  ·  Solid: now")
	}
}

// playTitle says how time goes in play mode.
func (s *surface) playTitle() string {
	host := s.ws.Host
	past := &host.Rewind
	switch {
	case past.Kept && past.Now < past.Goal:
		return fmt.Sprintf("WORKING OUT tick %d of %d", past.Now, past.Goal)
	case past.Changed && past.Now >= past.ChangedAt:
		return fmt.Sprintf("CHANGED PAST at tick %d", past.Now)
	case past.InPast():
		return fmt.Sprintf("PAST at tick %d of %d", past.Now, past.End)
	case host.Paused() && host.Telemetry != nil:
		return fmt.Sprintf("PAUSED at tick %d", host.Telemetry.Tick)
	case host.Speed() != 1:
		return "PLAYING at " + number(host.Speed()) + "×"
	}
	return "PLAYING"
}
