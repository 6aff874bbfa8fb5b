// Package pixelgrid rounds positions to the pixels of a pixel-perfect camera.
//
// Two positions that are rounded each by itself step at different moments, so a hero would shake
// against the camera that it carries. Therefore whatever moves with the camera is rounded by its
// offset from what carries it.
package pixelgrid

import (
	"math"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// slack is more than the errors of arithmetic, in pixels.
const slack = 1e-6

// round takes halves up.
func round(v geom.Vec2) geom.Vec2 {
	const half = 0.5 + slack
	return geom.V(math.Floor(v.X+half), math.Floor(v.Y+half))
}

func position(w *ecs.World, e ecs.Entity, toPixels geom.Affine) geom.Vec2 {
	t, _ := ecs.Get[transform.Transform](w, e)
	return toPixels.ApplyVector(t.World.Origin)
}

// Position returns the whole pixel, from the world's origin, of a camera or one of its ancestors:
// the sum of each one's rounded offset from its parent. It reads only Transform.
//
// The middle of a picture of odd size is half a pixel off the grid. On such an axis the topmost
// offset is rounded up, which keeps the camera within half a pixel of that middle.
func Position(w *ecs.World, e ecs.Entity, toPixels geom.Affine, size geom.Vec2) (sum geom.Vec2) {
	for own := position(w, e, toPixels); e != 0; {
		e = hierarchy.Parent(w, e)
		parent := position(w, e, toPixels)
		offset := own.Sub(parent)
		if e == 0 {
			offset = offset.Add(geom.V(oddness(size.X), oddness(size.Y)).Scale(0.5 - 2*slack))
		}
		sum = sum.Add(round(offset))
		own = parent
	}
	return sum
}

func oddness(side float64) float64 { return math.Mod(max(math.Round(side), 1), 2) }

// Grid snaps entities for one camera and one frame. It keeps its room between frames.
type Grid struct {
	world *ecs.World
	// shifts holds how far snapping moves the entities that move with the camera: that, its
	// ancestors, and what those follow exactly. Their descendants are shifted alike, and then rounded.
	shifts map[ecs.Entity]geom.Vec2
}

// Reset readies the grid for a camera, given the map from the world to its picture, and the size of that.
func (g *Grid) Reset(w *ecs.World, camera ecs.Entity, toPixels geom.Affine, size geom.Vec2) {
	g.world = w
	if g.shifts == nil {
		g.shifts = map[ecs.Entity]geom.Vec2{}
	}
	clear(g.shifts)
	for e := camera; e != 0; e = hierarchy.Parent(w, e) {
		g.shifts[e] = Position(w, e, toPixels, size).Sub(position(w, e, toPixels))
	}
	for e := camera; e != 0; e = hierarchy.Parent(w, e) {
		g.shiftTargets(e, toPixels)
	}
}

// shiftTargets has what e follows exactly keep its offset from e, and so on along a chain of followers.
func (g *Grid) shiftTargets(e ecs.Entity, toPixels geom.Affine) {
	w := g.world
	for {
		follow, follows := ecs.Get[motion.Follow](w, e)
		if _, known := g.shifts[follow.Target]; !follows || follow.Lag > 0 || known || !w.IsActive(follow.Target) {
			return
		}
		offset := position(w, follow.Target, toPixels).Sub(position(w, e, toPixels))
		shift := g.shifts[e].Add(round(offset).Sub(offset))
		free := g.shiftOf(follow.Target)
		if follow.LockX {
			shift.X = free.X
		}
		if follow.LockY {
			shift.Y = free.Y
		}
		e = follow.Target
		g.shifts[e] = shift
	}
}

func (g *Grid) shiftOf(e ecs.Entity) geom.Vec2 {
	for ; e != 0; e = hierarchy.Parent(g.world, e) {
		if shift, ok := g.shifts[e]; ok {
			return shift
		}
	}
	return geom.Vec2{}
}

// Reach returns how far, in pixels, Snap may move an entity before it rounds.
func (g *Grid) Reach() (reach float64) {
	for _, shift := range g.shifts {
		reach = max(reach, shift.Len())
	}
	return reach
}

// Snap returns the whole pixel for the origin of e, which lies at a point of the picture.
func (g *Grid) Snap(e ecs.Entity, at geom.Vec2) geom.Vec2 { return round(at.Add(g.shiftOf(e))) }
