package viewport

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// aimInTime has the host show the scene as it is at the playhead, and run the particles that are selected.
func (s *surface) aimInTime(d *protocol.Draw) {
	timeline := s.ws.Timeline
	for _, a := range timeline.Pose() {
		d.Pose = append(d.Pose, protocol.LiveEdit{Entity: a.Entity, Path: a.Path, Value: a.Value.String()})
	}
	switch h := s.ws.Primary(); {
	case timeline.IsOpen():
		d.Preview = timeline.At()
	case h != scene.Root && !s.ws.Playing() && slices.Contains(s.ws.Model().Components(h), "particles"):
		d.Particles = time.Since(s.selectedAt)
	}
}

var (
	motionColor    = color.NRGBA{R: 0xff, G: 0xd8, B: 0x6b, A: 0xff}
	recordingColor = color.NRGBA{R: 0xe5, G: 0x3e, B: 0x3e, A: 0xff}
)

// movingFields are those whose values are places in the parent's space.
var movingFields = []scene.Path{{"transform", "position"}, {"rect", "offset"}}

// drawMotionPaths draws where the clip takes each selected entity. The dots are evenly spaced in time.
func (s *surface) drawMotionPaths(p tool.Painter) {
	clip := s.ws.Timeline.Clip()
	if clip == nil {
		return
	}
	for _, shown := range s.ws.Host.Asked.Pose {
		row := clip.Find(shown.Entity, shown.Path)
		i := slices.IndexFunc(s.ws.Host.Frame.Selected, func(shape view.Shape) bool { return shape.Handle == shown.Entity })
		if row < 0 || i < 0 || !slices.ContainsFunc(movingFields, func(p scene.Path) bool { return slices.Equal(p, shown.Path) }) {
			continue
		}
		shape := s.ws.Host.Frame.Selected[i]
		now, _ := scene.ParseValue(shown.Value) // it has been written from a value
		nowX, nowY, _ := now.Vector()
		placeAt := func(at time.Duration) geom.Vec2 {
			x, y, _ := clip.Tracks[row].ValueAt(at, s.ws.Themes.Current()).Vector()
			return p.ToView.Apply(shape.World.Origin.Add(shape.Parent.ApplyVector(geom.V(x-nowX, y-nowY))))
		}
		keys := clip.Row(row)
		for k := 1; k < len(keys); k++ {
			p.Edged(placeAt(keys[k-1].At), placeAt(keys[k].At), motionColor, 1)
		}
		const dots = 40
		for n := range time.Duration(dots) {
			p.Knob(placeAt(clip.Length()*n/dots), 4, 2, motionColor)
		}
		for _, key := range keys {
			p.Knob(placeAt(key.At), 9, 1, motionColor)
		}
	}
}

// drawTimelineNotice says that the picture is of a clip, and that edits set keys.
func (s *surface) drawTimelineNotice(p tool.Painter) {
	timeline := s.ws.Timeline
	if timeline.Clip() == nil {
		return
	}
	text := fmt.Sprintf("%s at %.2f s", timeline.Clip().Name, timeline.At().Seconds())
	corner := geom.V(p.Size.X, s.Area().Min.Y)
	if !timeline.Recording() {
		p.Caption(corner, text)
		return
	}
	p.Shape(p.Bounds(), nil, recordingColor, 2, 0)
	p.Plate(corner, "RECORDING "+text, color.White, recordingColor)
}
