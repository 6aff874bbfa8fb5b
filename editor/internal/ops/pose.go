package ops

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Pose is an entity as a tool thinks of it, whichever components hold the values.
type Pose struct {
	// Position is where the pivot is, in the parent's space.
	Position    geom.Vec2
	Rotation    float64
	Scale       geom.Vec2
	Size, Pivot geom.Vec2
	// Anchors are an element's, as fractions of its parent. An axis whose two differ stretches.
	Anchors geom.Rect
}

// Pose returns the entity's pose as it was measured.
func (g Geometry) Pose() Pose {
	p := Pose{Position: g.Transform.Position, Rotation: g.Transform.Rotation, Scale: g.Transform.Scale, Size: g.Box.Size(), Pivot: g.Sprite.Pivot}
	if g.Form == drawable.Element {
		p.Pivot = geom.V(g.Rect.X.Pivot.V, g.Rect.Y.Pivot.V)
		p.Anchors = g.Anchors
	}
	return p
}

// Put returns the assignments that give the entity a pose. They touch only what differs, and
// nothing that layout drives.
func (g Geometry) Put(d *scene.Document, p Pose) []Assignment {
	var out []Assignment
	add := func(value scene.Value, path ...string) {
		out = append(out, Assignment{Entity: g.Handle, Path: path, Value: value})
	}
	put := func(now, want geom.Vec2, step float64, path ...string) {
		want = tidyVector(now, want, step)
		if want != now {
			add(vector(want), path...)
		}
	}
	now := g.Pose()
	if rotation := tidy(now.Rotation, p.Rotation, 0.0001); rotation != now.Rotation {
		add(scene.Number(rotation), "transform", "rotation")
	}
	put(now.Scale, p.Scale, fractionStep, "transform", "scale")
	switch g.Form {
	case drawable.ScreenCanvas:
	case drawable.Element:
		frame := g.ParentFrame
		x, offsetX := g.solve(g.Rect.X, frame.Min.X, frame.Max.X, p.Anchors.Min.X, p.Anchors.Max.X, p.Pivot.X, p.Size.X, p.Position.X)
		y, offsetY := g.solve(g.Rect.Y, frame.Min.Y, frame.Max.Y, p.Anchors.Min.Y, p.Anchors.Max.Y, p.Pivot.Y, p.Size.Y, p.Position.Y)
		if g.Driven&ui.DrivenWidth != 0 || p.Size.X == now.Size.X && g.Driven&ui.DrivenX != 0 {
			x.Size = g.Rect.X.Size
			x.Margin = g.Rect.X.Margin
		}
		if g.Driven&ui.DrivenHeight != 0 || p.Size.Y == now.Size.Y && g.Driven&ui.DrivenY != 0 {
			y.Size = g.Rect.Y.Size
			y.Margin = g.Rect.Y.Margin
		}
		if g.Driven&ui.DrivenX != 0 {
			x.Anchor = g.Rect.X.Anchor
			x.Stretch = g.Rect.X.Stretch
			offsetX = g.Rect.Offset.X
		}
		if g.Driven&ui.DrivenY != 0 {
			y.Anchor = g.Rect.Y.Anchor
			y.Stretch = g.Rect.Y.Stretch
			offsetY = g.Rect.Offset.Y
		}
		out = append(out, putAxis(d, g.Handle, "x", g.Rect.X, x)...)
		out = append(out, putAxis(d, g.Handle, "y", g.Rect.Y, y)...)
		put(g.Rect.Offset, geom.V(offsetX, offsetY), lengthStep, "rect", "offset")
	case drawable.Sprite:
		put(now.Size, p.Size, lengthStep, "sprite", "size")
		put(now.Pivot, p.Pivot, fractionStep, "sprite", "pivot")
		fallthrough
	default:
		put(now.Position, p.Position, lengthStep, "transform", "position")
	}
	return out
}

// solve is layout backward: the axis and offset that give a length and put the pivot at a
// position, in a parent that spans p0 to p1.
func (g Geometry) solve(now ui.Axis, p0, p1, from, to, pivot, length, position float64) (a ui.Axis, offset float64) {
	a = now
	nowFrom, nowTo := now.Anchors()
	from = tidy(nowFrom, from, fractionStep)
	to = tidy(nowTo, to, fractionStep)
	a.Pivot.V = tidy(now.Pivot.V, pivot, fractionStep)
	span := (to - from) * (p1 - p0)
	extra := length - span
	if a.Unit == ui.ScreenPixels {
		extra *= g.PixelsPerUnit
	}
	a.Stretch.Set = from != to || now.Stretch.Set && nowFrom == nowTo
	if a.Stretch.Set {
		a.Stretch.V = geom.V(from, to)
		a.Margin = tidy(now.Margin, extra, lengthStep)
	} else {
		a.Anchor = from
		a.Size = tidy(now.Size, extra, lengthStep)
	}
	return a, position - (p0 + from*(p1-p0) + span*a.Pivot.V)
}

// putAxis assigns a whole axis if it differs. Keys that are written stay, and others are added
// only where they are not the default.
func putAxis(d *scene.Document, h scene.Handle, name string, now, want ui.Axis) []Assignment {
	if want == now {
		return nil
	}
	path := scene.Path{"rect", name}
	value := scene.Map()
	put := func(key string, applies bool, v scene.Value, byDefault bool) {
		if applies && (!byDefault || !d.Value(h, path.With(key)).IsZero()) {
			value = value.With(key, v)
		}
	}
	stretched := want.Stretch.Set
	usualPivot := want.Anchor
	if stretched {
		usualPivot = 0.5
	}
	put("anchor", !stretched, scene.Number(want.Anchor), want.Anchor == 0.5)
	put("stretch", stretched, vector(want.Stretch.V), false)
	put("pivot", want.Pivot.V != usualPivot || want.Pivot.V == now.Pivot.V, scene.Number(want.Pivot.V), want.Pivot.V == usualPivot)
	put("size", !stretched, scene.Number(want.Size), want.Size == 100)
	put("margin", stretched, scene.Number(want.Margin), want.Margin == 0)
	for key, written := range d.Value(h, path).All() {
		if child := d.Schema().Field(path.With(key)); child == nil || child.Name == "unit" {
			value = value.With(key, written)
		}
	}
	return []Assignment{{Entity: h, Path: path, Value: value}}
}

// Moved returns the pose after a move by a vector of the world. On each axis that moves, the
// saved position or offset becomes a multiple of that axis's step.
func (g Geometry) Moved(by, step geom.Vec2) Pose {
	p := g.Pose()
	saved := g.Transform.Position
	if g.Form == drawable.Element {
		saved = g.Rect.Offset
	}
	toParent, _ := g.Parent.Invert()
	by = toParent.ApplyVector(by)
	snap := func(saved, by, step float64) float64 {
		if math.Abs(by) < 1e-9 {
			return 0
		}
		return Round(saved+by, step) - saved
	}
	p.Position = p.Position.Add(geom.V(snap(saved.X, by.X, step.X), snap(saved.Y, by.Y, step.Y)))
	return p
}

// Boxed returns the pose in which the entity's rectangle is box, in its present space.
func (g Geometry) Boxed(box geom.Rect) Pose {
	p := g.Pose()
	p.Position = g.Transform.Local().Apply(box.At(p.Pivot))
	p.Size = box.Size()
	return p
}

// Repivot returns the assignments that move the entity's pivot and leave it, and its children,
// where they are. The children are given with their geometry.
func (g Geometry) Repivot(d *scene.Document, pivot geom.Vec2, children []Geometry) []Assignment {
	p := g.Pose()
	shift := g.Box.At(pivot)
	p.Position = g.Transform.Local().Apply(shift)
	p.Pivot = pivot
	out := g.Put(d, p)
	for _, child := range children {
		if child.Form != drawable.Element || g.Form != drawable.Element { // an element follows the rect, not the pivot
			p := child.Pose()
			p.Position = p.Position.Sub(shift)
			out = append(out, child.Put(d, p)...)
		}
	}
	return out
}

// Anchored returns the pose of an element with other anchors. Unless it is to stay where it is,
// it also moves to them: it fills an axis that stretches, and hangs by the matching edge on the other.
func (g Geometry) Anchored(anchors geom.Rect, stay bool) Pose {
	p := g.Pose()
	p.Anchors = anchors
	if stay {
		return p
	}
	span := anchors.Size().Mul(g.ParentFrame.Size())
	p.Pivot = anchors.Center()
	p.Position = g.ParentFrame.At(anchors.Center())
	if anchors.Size().X != 0 {
		p.Size.X = span.X
	}
	if anchors.Size().Y != 0 {
		p.Size.Y = span.Y
	}
	return p
}

// under returns the geometry and pose with which the entity stays where it is as a child of
// parent. Only a skew, which a transform cannot hold, is lost.
func (g Geometry) under(parent Geometry) (Geometry, Pose) {
	p := g.Pose()
	toParent, ok := parent.World.Invert()
	if !ok || g.Form == drawable.ScreenCanvas || g.Form == drawable.Element && parent.IsGroup { // a group places it, and its own rect stays
		return g, p
	}
	if g.Driven&ui.InGroup != 0 {
		g.Driven &= ui.Mirrored
	}
	if g.Driven&ui.Mirrored != 0 { // where it is now says nothing of the other languages
		g.Driven |= ui.DrivenX
	}
	local := toParent.Mul(g.World)
	p.Position = local.Origin
	if local.Det() != 0 {
		p.Scale.X = math.Copysign(local.X.Len(), p.Scale.X)
		p.Scale.Y = local.Det() / p.Scale.X
		p.Rotation += math.Remainder(local.X.Scale(1/p.Scale.X).Angle()-p.Rotation, 360)
	}
	g.ParentFrame = parent.Frame
	if !g.IsCanvas {
		g.PixelsPerUnit = parent.PixelsPerUnit
	}
	return g, p
}
