package game

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/internal/paint"
	"github.com/diorama-editor/diorama/scene"
)

// Drawer draws a component of the game's own. An entity with that component is then layered,
// sorted by Y, clipped, faded, left out when it is out of view and picked in the editor, as one
// with a sprite is. All positions are in the entity's own space.
type Drawer[T any] struct {
	// Bounds returns a rectangle that holds all that Draw draws. It must depend on nothing but the
	// component.
	Bounds func(component T) geom.Rect
	// Draw draws the component on dst. It must not change the world.
	Draw func(dst *ebiten.Image, component T, at Placement)
	// Contains, if set, reports whether the drawing covers a point inside Bounds. The editor picks
	// the entity there before those behind it. By default the drawing covers all of Bounds.
	Contains func(component T, point geom.Vec2) bool
	// Gizmo, if set, gives the editor lines to show over the entity, and handles to drag.
	Gizmo func(component T, gizmo Gizmo)
}

// Placement says where and how a [Drawer] draws.
type Placement struct {
	Entity ecs.Entity
	// GeoM maps the entity's space to dst.
	GeoM ebiten.GeoM
	// ColorScale has the opacity that the entity and its ancestors give it.
	ColorScale ebiten.ColorScale
}

// RegisterDrawer has a game draw the component T, which must have been given to [Register]. It
// is drawn over the entity's built-in components. A mistake is reported by Load, Tick, Host or Run.
func RegisterDrawer[T any](g *Game, drawer Drawer[T]) {
	known, registered := g.stage.Components.Known()[reflect.TypeFor[T]()]
	var mistake string
	switch {
	case g.stage.Schedule != nil:
		mistake = "is registered too late; do so before the first Load, Host or Run"
	case !registered:
		mistake = "is for no component; pass that type to Register first"
	case drawer.Bounds == nil || drawer.Draw == nil:
		mistake = "needs both Bounds and Draw"
	}
	if mistake != "" {
		g.refuse(fmt.Errorf("the drawer of %s %s", reflect.TypeFor[T](), mistake))
		return
	}

	g.stage.Drawables.Add(drawable.Of(drawer.spec(g.stage.Components.Schema(), known.Name)))
	paint.Add(g.painter, drawer.Bounds, func(dst *ebiten.Image, it *view.Item, component T, toImage geom.Affine) {
		at := Placement{Entity: it.Entity, GeoM: paint.GeoM(toImage)}
		at.ColorScale.ScaleAlpha(float32(it.Opacity))
		drawer.Draw(dst, component, at)
	})
}

func (d Drawer[T]) spec(schema *scene.Schema, name string) drawable.Spec[T] {
	spec := drawable.Spec[T]{Form: drawable.Drawn}
	spec.Bounds = func(_ drawable.Subject, component *T) (geom.Rect, bool) { return d.Bounds(*component), true }
	spec.Reach = func(_ drawable.Subject, component *T) geom.Rect { return d.Bounds(*component) }
	spec.Hit = func(_ drawable.Subject, component *T, probe drawable.Probe) drawable.Hit {
		switch {
		case !d.Bounds(*component).Canon().Contains(probe.Local):
			return drawable.Miss
		case d.Contains == nil || d.Contains(*component, probe.Local):
			return drawable.Shown
		default:
			return drawable.InBox
		}
	}
	if d.Gizmo != nil {
		spec.Gizmo = func(_ drawable.Subject, component *T, g *gizmo.Gizmo) {
			d.Gizmo(*component, Gizmo{gizmo: g, schema: schema, component: name})
		}
	}
	return spec
}

// Gizmo collects what the editor shows over a component. It is valid during the call that gets it.
// A field is named by its key in a scene, such as "radius" or "points.0". Naming a field that
// the component lacks, or one of another type, is a panic.
type Gizmo struct {
	gizmo     *gizmo.Gizmo
	schema    *scene.Schema
	component string
}

// Line adds a line through some points.
func (g Gizmo) Line(points ...geom.Vec2) {
	g.gizmo.Lines = append(g.gizmo.Lines, gizmo.Line{Points: slices.Clone(points)})
}

// Point adds a handle for a field of type geom.Vec2, whose value is at.
func (g Gizmo) Point(field string, at geom.Vec2) {
	g.handle(gizmo.Point, field, scene.KindVector, at)
}

// Distance adds a handle at tip for a field of a floating-point type, whose value is how far tip
// is from origin.
func (g Gizmo) Distance(field string, origin, tip geom.Vec2) {
	g.handle(gizmo.Distance, field, scene.KindFloat, origin, tip)
}

func (g Gizmo) handle(kind gizmo.Kind, field string, want scene.Kind, points ...geom.Vec2) {
	path := g.schema.ParsePath(g.component + "." + field)
	if f := g.schema.Field(path); f == nil || f.Kind != want {
		panic(fmt.Sprintf("game: the gizmo of %s has a handle for %q, which is no %s field of it", g.component, field, want))
	}
	g.gizmo.Handles = append(g.gizmo.Handles, gizmo.Handle{Kind: kind, Field: path, Points: points})
}
