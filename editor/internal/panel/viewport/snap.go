package viewport

import (
	"math"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// snapReach is the distance from which a guide pulls, in points.
const snapReach = 6

// unit returns the length that counts as a pixel in a space: 1, or a tenth or less in a scene
// whose units are large on the game's screen.
func (s *surface) unit(toWorld geom.Affine) float64 {
	pixels := toWorld.X.Len()
	if frame := s.ws.Host.Frame; frame != nil {
		pixels /= frame.ScreenToWorld.X.Len()
	}
	if !(pixels > 12) {
		return 1
	}
	return max(math.Pow(10, -math.Ceil(math.Log10(pixels/12))), 0.001)
}

// snapping reports whether snapping is on: holding Ctrl suspends it.
func (s *surface) snapping() bool { return !s.Holding(command.Ctrl) }

// step returns what lengths in a space are rounded to.
func (s *surface) step(toWorld geom.Affine) float64 {
	if s.ws.Prefs.Aids.PixelSnap && s.snapping() {
		return s.unit(toWorld)
	}
	return max(s.unit(toWorld)/100, 0.001)
}

// snap is a correction to a drag, in the world.
type snap struct {
	by geom.Vec2
	// on says on which axes it holds, and guides are the lines to show for it.
	on     [2]bool
	guides [][2]geom.Vec2
}

// steps returns the rounding for each axis: a snapped one must stay where it has snapped.
func (n snap) steps(step float64) geom.Vec2 {
	steps := even(step)
	if n.on[0] {
		steps.X = 0.001
	}
	if n.on[1] {
		steps.Y = 0.001
	}
	return steps
}

func (n snap) draw(p tool.Painter) {
	for _, guide := range n.guides {
		p.Segment(p.ToView.Apply(guide[0]), p.ToView.Apply(guide[1]), guideColor, 1)
	}
}

// snap lines up the edges and middle of a box with those of the neighbours or, with the grid
// on, puts a point on the grid. It does so only along the free axes.
func (s *surface) snap(box geom.Rect, point, free geom.Vec2) (n snap) {
	aids := s.ws.Prefs.Aids
	frame := s.ws.Host.Frame
	for i, axis := range unitAxes {
		switch {
		case free.Dot(axis) == 0 || !s.snapping():
		case aids.Grid:
			n.by = n.by.Add(axis.Scale(ops.Round(point.Dot(axis), aids.GridSize) - point.Dot(axis)))
			n.on[i] = true
		case aids.Guides && frame != nil:
			s.guide(&n, i, box)
		}
	}
	return n
}

func (s *surface) guide(n *snap, i int, box geom.Rect) {
	axis := unitAxes[i]
	across := unitAxes[1-i]
	nearest := snapReach / s.ToView().X.Len()
	fractions := [3]geom.Vec2{even(0), even(0.5), even(1)}
	var by float64
	var guide [2]geom.Vec2
	for _, neighbour := range s.ws.Host.Frame.Neighbours {
		if s.ws.InSelection(neighbour.Handle) {
			continue
		}
		other := neighbour.Bounds()
		for _, theirs := range fractions {
			line := other.At(theirs).Dot(axis)
			for _, ours := range fractions {
				if gap := line - box.At(ours).Dot(axis); math.Abs(gap) < nearest {
					both := box.Union(other)
					nearest = math.Abs(gap)
					by = gap
					n.on[i] = true
					guide = [2]geom.Vec2{axis.Scale(line).Add(both.Min.Mul(across)), axis.Scale(line).Add(both.Max.Mul(across))}
				}
			}
		}
	}
	if n.on[i] {
		n.by = n.by.Add(axis.Scale(by))
		n.guides = append(n.guides, guide)
	}
}
