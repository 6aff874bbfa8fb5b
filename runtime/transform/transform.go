// Package transform places entities relative to their parents.
package transform

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Transform is the component "transform", which every entity has.
type Transform struct {
	_        struct{}    `always:"true" doc:"Where the entity is, relative to its parent."`
	Position geom.Vec2   `driven:"rect" doc:"The position in the parent's space: X right, Y down. On a UI element, layout replaces it."`
	Rotation float64     `doc:"The rotation in degrees, clockwise."`
	Scale    geom.Vec2   `step:"0.01" doc:"A factor for each axis. A negative factor mirrors."`
	World    geom.Affine `scene:",computed" hash:"-" doc:"The entity's axes and origin in the world, as of the end of the last tick."`
}

// At returns the default transform at a position.
func At(position geom.Vec2) Transform {
	return Transform{Position: position, Scale: geom.V(1, 1), World: geom.Translation(position)}
}

// Local returns the map from the entity's space to its parent's.
func (t *Transform) Local() geom.Affine { return geom.Placement(t.Position, t.Rotation, t.Scale) }

// Compose returns what e's World will be if nothing more moves, for a system that cannot wait
// for the end of the tick. For the zero Entity it is the identity.
func Compose(w *ecs.World, e ecs.Entity) geom.Affine {
	if !w.Alive(e) {
		return geom.Identity()
	}
	x := geom.V(1, 0) // these three stay in registers, as an Affine would not
	y := geom.V(0, 1)
	var origin geom.Vec2
	for links := tree.Of(w); e != 0; e = links.Parent(e) {
		t := store.Lookup[Transform]((*store.World)(w), store.Entity(e), false)
		switch {
		case t == nil:
		case t.Rotation == 0:
			x = x.Mul(t.Scale)
			y = y.Mul(t.Scale)
			origin = origin.Mul(t.Scale).Add(t.Position)
		default:
			local := t.Local()
			x = local.ApplyVector(x)
			y = local.ApplyVector(y)
			origin = local.Apply(origin)
		}
	}
	return geom.Affine{X: x, Y: y, Origin: origin}
}

// Teleport puts an entity at a position in the world, without passing the way there: it
// is not drawn in between, and touches no sensor and takes no rider on the way. Call it in Pre or
// Update, from a system that declares writing Transform.
func Teleport(w *ecs.World, e ecs.Entity, position geom.Vec2) {
	if t := ecs.Mut[Transform](w, e); t != nil {
		if toParent, ok := Compose(w, tree.Of(w).Parent(e)).Invert(); ok {
			t.Position = toParent.Apply(position)
		}
		tempo.NoteTeleport(w, e)
	}
}

// Shift moves an entity by a distance in the world, however its ancestors are turned or scaled.
func Shift(w *ecs.World, e ecs.Entity, by geom.Vec2) {
	if by == (geom.Vec2{}) || !ecs.Has[Transform](w, e) {
		return
	}
	if toParent, ok := Compose(w, tree.Of(w).Parent(e)).Invert(); ok {
		t := ecs.Mut[Transform](w, e)
		t.Position = t.Position.Add(toParent.ApplyVector(by))
	}
}

// Position returns where an entity is in the world now, as [Compose] does.
func Position(w *ecs.World, e ecs.Entity) geom.Vec2 { return Compose(w, e).Origin }

// Install gives each entity that is spawned from now on a Transform. A game's world has it installed.
func Install(w *ecs.World) {
	transforms := store.Open[Transform]((*store.World)(w), true)
	store.OnSpawn((*store.World)(w), func(_ *store.World, e store.Entity) { transforms.Put(e, At(geom.Vec2{})) })
}
