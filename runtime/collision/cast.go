package collision

import (
	"math"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Hit is the first body on the way of a cast.
type Hit struct {
	Entity ecs.Entity
	// Point is where the two touch, and Normal the direction straight out of the body there.
	Point, Normal geom.Vec2
	// Fraction is the share of the way that is free, from 0 to 1.
	Fraction float64
}

// Ray returns the first body on a line between two points of the world. With no layers it meets
// what is solid, and otherwise any body on those layers. It passes the bodies that it starts in,
// and one-way ones from below. A system must declare [Access].
//
// A cast looks again at each body whose transform the system has taken for writing. So with thousands
// of bodies, move them in one system and cast in another.
func Ray(w *ecs.World, from, to geom.Vec2, layers ...string) (Hit, bool) {
	x := openIndex(w)
	defer x.mu.Unlock()
	x.probe.AddCircle(from, 0)
	const graze = -1e-9 // so that no ray slips between two tiles
	return x.cast(w, caster{way: to.Sub(from), layers: layers, tolerance: graze})
}

// Cast is [Ray] for the shape of e, as it would move by a way from an offset of where it is. It
// passes e itself, and its descendants.
func Cast(w *ecs.World, e ecs.Entity, offset, way geom.Vec2, layers ...string) (Hit, bool) {
	x := openIndex(w)
	defer x.mu.Unlock()
	if own, ok := ecs.Get[shape.Shape](w, e); ok {
		x.points = addShape(&x.probe, &own, geom.Translation(offset).Mul(transform.Compose(w, e)), x.points)
	}
	return x.cast(w, caster{except: e, way: way, layers: layers, tolerance: sweep.Tolerance})
}

// openIndex returns the index up to date, with an empty probe. The caller must unlock it.
func openIndex(w *ecs.World) *index {
	for _, term := range [...]ecs.Term{ecs.With[transform.Transform](), ecs.With[shape.Shape](), ecs.With[Collider](), ecs.With[Character](), ecs.With[tiles.Map]()} {
		if store.WritesInChunk((*store.World)(w), store.Term(term)) {
			panic("collision: a cast reads every body, so a parallel system that writes " + store.Term(term).Name() + " cannot make one; turn Parallel off")
		}
	}
	view := openColumns(w)
	x := indexOf(w)
	x.mu.Lock()
	x.refresh(&view)
	x.probe.Reset()
	return x
}

type caster struct {
	except    ecs.Entity
	way       geom.Vec2
	layers    []string
	tolerance float64
}

func (c *caster) meets(w *ecs.World, b *body) bool {
	wanted := slices.Contains(c.layers, b.layer) || len(c.layers) == 0 && b.solid
	return wanted && (c.except == 0 || !hierarchy.Contains(w, c.except, b.entity))
}

// A long way is searched in parts, so that a cast across a level does not look at all of it.
const (
	partLength = 128
	maxParts   = 1024
)

func (x *index) cast(w *ecs.World, c caster) (first Hit, found bool) {
	if len(x.probe.Figures) == 0 || !isFinite(c.way) {
		return first, false
	}
	box := boxOf(x.probe.Figures)
	parts := min(math.Ceil(c.way.Len()/partLength), maxParts)
	deep := math.Inf(1)
	for part := 0.0; part < parts && deep > part/parts; part++ {
		area := box.Add(c.way.Scale(part / parts)).Union(box.Add(c.way.Scale((part + 1) / parts)))
		x.scratch.reset()
		for b := range x.near(area) {
			if c.meets(w, b) {
				x.scratch.add(w, b, area)
			}
		}
		for i := range x.scratch.all {
			p := &x.scratch.all[i]
			for j := range x.probe.Figures {
				own := &x.probe.Figures[j]
				hit, meets := sweep.Cast(own, geom.Vec2{}, c.way, &p.Convex, c.tolerance)
				if meets && hit.Deep < deep && c.stopsAt(own, p, hit) {
					deep = hit.Deep
					point := sweep.Contact(own, c.way.Scale(hit.Fraction), &p.Convex, hit.Normal)
					first = Hit{Entity: p.body.entity, Point: point, Normal: hit.Normal, Fraction: hit.Fraction}
					found = true
				}
			}
		}
	}
	return first, found
}

// stopsAt has a ray that starts on the surface of a body hit that, if it leads in.
func (c *caster) stopsAt(own *sweep.Convex, p *piece, hit sweep.Hit) bool {
	if hit.Inside {
		gap, _ := sweep.Gap(own, geom.Vec2{}, &p.Convex)
		hit.Inside = false
		return gap > -sweep.Tolerance && opposes(c.way, hit.Normal) && p.blocks(hit, c.way)
	}
	return p.blocks(hit, c.way)
}
