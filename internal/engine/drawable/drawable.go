// Package drawable says, for each component that takes room in the picture, where it is, what a
// click hits, and what gizmo it has. It needs no display: package paint does the painting.
package drawable

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Form is what gives an entity its box. Hosts send its numbers, so a new one goes at the end.
type Form uint8

// The forms.
const (
	// Point has no box.
	Point Form = iota
	Sprite
	Text
	// Group has the box of what its descendants draw.
	Group
	// Camera has the box of what it sees.
	Camera
	// Element is a UI element, and ScreenCanvas one whose rect is the screen.
	Element
	ScreenCanvas
	// Tiles has the box of a tile layer's cells, and Outline that of a shape component.
	Tiles
	Outline
	// Drawn has the box of any other component that draws. The editor cannot resize it.
	Drawn
)

// Hit is how squarely a point lies on an entity. A greater one is picked first.
type Hit uint8

// The hits.
const (
	Miss Hit = iota
	// InBox is inside the entity's box, where nothing of it shows.
	InBox
	// Shown is on something that the entity draws.
	Shown
	// OnMarker is near a line or a marker that only the editor draws.
	OnMarker
)

// Subject is an entity that is asked about.
type Subject struct {
	World  *ecs.World
	Assets *assets.Library
	Entity ecs.Entity
	// ToWorld maps the entity's space to the world, as the editor shows that. Reach is not given it.
	ToWorld geom.Affine
}

// Probe is a place that is being picked.
type Probe struct {
	// World and Local are the same point, in the world and in the entity's space.
	World, Local geom.Vec2
	// Reach is how near a line must be, in the world's units.
	Reach float64
}

// Spec describes the component T.
type Spec[T any] struct {
	Form Form
	// EditorOnly says that a game draws nothing for it.
	EditorOnly bool
	// Bounds returns its box in the entity's space, or false if it has none at present.
	Bounds func(Subject, *T) (geom.Rect, bool)
	// Reach returns a box, in the entity's space, that holds its Bounds and all that it draws. It may
	// depend on the component, on those of Inputs, and on assets. If it is nil, the entity is taken to
	// be in view wherever it is.
	Reach  func(Subject, *T) geom.Rect
	Inputs []ecs.Term
	// Hit may be nil, for a component that is never hit.
	Hit func(Subject, *T, Probe) Hit
	// Gizmo, which may be nil, adds its lines and handles.
	Gizmo func(Subject, *T, *gizmo.Gizmo)
}

// Kind is a Spec of any component. Its functions are for a Subject that has the component.
type Kind struct {
	Form       Form
	EditorOnly bool
	// Term matches the entities that have the component, and Has tests one.
	Term   ecs.Term
	Has    func(*ecs.World, ecs.Entity) bool
	Bounds func(Subject) (geom.Rect, bool)
	Hit    func(Subject, Probe) Hit
	// Gizmo is nil if the kind has none.
	Gizmo func(Subject, *gizmo.Gizmo)
	// Reach is nil if the spec's is. Otherwise it returns that function, for the entities of a world.
	Reach  func(*ecs.World, *assets.Library) func(ecs.Entity) geom.Rect
	Inputs []ecs.Term
}

// Of returns the kind that a spec describes.
func Of[T any](spec Spec[T]) Kind {
	component := func(s Subject) *T {
		return store.Open[T]((*store.World)(s.World), false).Get(store.Entity(s.Entity))
	}
	kind := Kind{Form: spec.Form, EditorOnly: spec.EditorOnly, Term: ecs.With[T](), Has: ecs.Has[T]}
	kind.Bounds = func(s Subject) (geom.Rect, bool) { return spec.Bounds(s, component(s)) }
	kind.Hit = func(s Subject, probe Probe) Hit {
		if spec.Hit == nil {
			return Miss
		}
		return spec.Hit(s, component(s), probe)
	}
	if spec.Gizmo != nil {
		kind.Gizmo = func(s Subject, g *gizmo.Gizmo) { spec.Gizmo(s, component(s), g) }
	}
	if spec.Reach != nil {
		kind.Inputs = spec.Inputs
		kind.Reach = spec.reachIn
	}
	return kind
}

func (spec Spec[T]) reachIn(w *ecs.World, library *assets.Library) func(ecs.Entity) geom.Rect {
	column := store.Open[T]((*store.World)(w), false)
	return func(e ecs.Entity) geom.Rect {
		return spec.Reach(Subject{World: w, Assets: library, Entity: e}, column.Get(store.Entity(e)))
	}
}

// Kinds is a list of kinds, with those that a game draws first.
type Kinds []Kind

// Add puts a kind after those that a game draws.
func (kinds *Kinds) Add(kind Kind) {
	at := slices.IndexFunc(*kinds, func(k Kind) bool { return k.EditorOnly })
	if at < 0 {
		at = len(*kinds)
	}
	*kinds = slices.Insert(*kinds, at, kind)
}

// Box returns the form and the box of an entity, in its own space.
func (kinds Kinds) Box(s Subject) (Form, geom.Rect) {
	for i := range kinds {
		if !kinds[i].Has(s.World, s.Entity) {
			continue
		}
		if box, found := kinds[i].Bounds(s); found {
			return kinds[i].Form, box
		}
	}
	return Point, geom.Rect{}
}
