package transform

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/treepass"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// System returns the system Transform, which computes every World at the end of each tick.
func System() schedule.System { return &system{} }

type system struct {
	transforms *store.Column[Transform]
	pass       treepass.Pass[geom.Affine]
}

func (*system) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "Transform", Phase: schedule.Post, Last: true, WhileEditing: true,
		NoRollback: true, // it cannot fail, and writes only what the next run works out again
		Uses:       []ecs.Term{ecs.Writes[Transform]()},
	}
}

func (s *system) Gather(c *schedule.Context) (int, error) {
	s.transforms = store.Open[Transform]((*store.World)(c.World), true)
	s.pass.Begin(geom.Identity())
	for nodes, isBranch := range treepass.Cut(hierarchy.Order(c.World)) {
		if isBranch {
			s.pass.Fork(nodes)
		} else {
			s.compose(s.pass.Trunk(nodes))
		}
	}
	return s.pass.Items(), nil
}

func (s *system) Process(_ *schedule.Context, start, end int) error {
	for _, walk := range s.pass.Branches(start, end) {
		s.compose(walk)
	}
	return nil
}

func (*system) Scatter(*schedule.Context) error { return nil }

// compose writes only what differs, which keeps change filters quiet.
func (s *system) compose(walk *treepass.Walk[geom.Affine]) {
	number := -1
	near := store.Block[Transform]{}
	for _, n := range walk.Nodes {
		e := store.Entity(n.Entity)
		if e.Block() != number {
			number = e.Block()
			near = s.transforms.Block(e)
		}
		parent, world := walk.At(n)
		t := near.Get(e)
		var x, y, origin geom.Vec2 // which stay in registers, as an Affine would not
		switch {
		case t == nil:
			*world = *parent
			continue
		case t.Rotation == 0:
			x = parent.X.Scale(t.Scale.X)
			y = parent.Y.Scale(t.Scale.Y)
			origin = parent.Origin.Add(parent.X.Scale(t.Position.X)).Add(parent.Y.Scale(t.Position.Y))
		default:
			turned := parent.Mul(t.Local())
			x = turned.X
			y = turned.Y
			origin = turned.Origin
		}
		world.X = x
		world.Y = y
		world.Origin = origin
		if t.World.Origin != origin || t.World.X != x || t.World.Y != y {
			s.transforms.Changed(e)
			t.World.X = x
			t.World.Y = y
			t.World.Origin = origin
		}
	}
}
