package transform

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/internal/engine/treepass"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// System returns the system Transform, which brings every World up to date at the end of each
// tick. Its cost goes by the entities that have been written or moved, and their descendants.
func System() schedule.System { return &system{} }

type system struct {
	transforms *store.Column[Transform]
	descent    tree.Descent
	outline    treepass.Outline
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
	for nodes, isBranch := range treepass.Cut(s.outline.Of(c.World, s.stale(c.World))) {
		if isBranch {
			s.pass.Fork(nodes)
		} else {
			s.compose(s.pass.Trunk(nodes))
		}
	}
	return s.pass.Items(), nil
}

// stale returns the entities whose World may be out of date.
func (s *system) stale(w *ecs.World) *store.Set {
	inner := (*store.World)(w)
	link := store.Term(ecs.With[tree.Link]())
	journal := store.Watching[system](inner, link, store.Term(ecs.With[Transform]()))
	stale := journal.Take(inner)
	journal.SkipOwn(inner)
	stale.Intersect(store.Members(inner, link))
	s.descent.Extend(tree.Of(w), stale)
	return stale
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
	var changed uint64
	for _, n := range walk.Nodes {
		e := store.Entity(n.Entity)
		if e.Block() != number {
			s.transforms.ChangedIn(number, changed)
			changed = 0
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
			changed |= 1 << (e & 63)
			t.World.X = x
			t.World.Y = y
			t.World.Origin = origin
		}
	}
	s.transforms.ChangedIn(number, changed)
}
