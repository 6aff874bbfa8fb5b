// Package interpolate shows entities between their places of the last two ticks.
package interpolate

import (
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Blender follows one world. It is for use outside systems, and no system can tell that it is there.
type Blender struct {
	world          *store.World
	journal        store.Journal
	teleports      *store.Tx
	places         store.Table[place]
	descent        tree.Descent
	moving, jumped store.Set
}

type place struct {
	entity      store.Entity
	before, now geom.Affine
}

// New returns the blender of a world.
func New(w *ecs.World) *Blender {
	b := &Blender{world: (*store.World)(w)}
	b.journal.Watch(b.world, store.Term(ecs.With[transform.Transform]()))
	b.teleports = store.NewTx(b.world, store.TxOptions{Uses: []store.Term{store.Term(ecs.Receives[tempo.Teleported]())}})
	return b
}

// Ticked must be called after each tick.
func (b *Blender) Ticked() {
	transforms := store.Open[transform.Transform](b.world, false)
	b.moving.Clear()
	for e := range b.journal.Take(b.world).All(b.world) {
		t := transforms.Get(e)
		if t == nil {
			continue
		}
		p := b.places.At(e)
		if p.entity == e && p.now != t.World {
			b.moving.Add(e)
		}
		*p = place{entity: e, before: p.now, now: t.World}
	}
	b.findJumps()
	b.moving.Subtract(&b.jumped)
}

// findJumps collects what has been teleported, what follows that exactly, and their descendants.
func (b *Blender) findJumps() {
	w := (*ecs.World)(b.world)
	b.jumped.Clear()
	b.teleports.Begin()
	for _, event := range ecs.Events[tempo.Teleported]((*ecs.World)(b.teleports.World())) {
		if w.Alive(event.Entity) {
			b.jumped.Add(store.Entity(event.Entity))
		}
	}
	b.teleports.Commit(true)
	if b.jumped.Empty() {
		return
	}
	b.descent.Extend(tree.Of(w), &b.jumped)
	for e, follow := range ecs.All[motion.Follow](w) {
		if follow.Lag == 0 && w.Alive(follow.Target) && b.jumped.Has(store.Entity(follow.Target)) {
			b.jumped.Add(store.Entity(e))
		}
	}
	b.descent.Extend(tree.Of(w), &b.jumped)
}

// Show calls draw with the entities a share of the way from their last places to their present ones.
func (b *Blender) Show(share float64, draw func()) {
	transforms := store.Open[transform.Transform](b.world, false)
	for e := range b.moving.All(b.world) {
		p := b.places.Get(e)
		if t := transforms.Get(e); t == nil || p.entity != e || t.World != p.now { // it has changed since the tick
			b.moving.Remove(e)
		} else {
			t.World = p.at(share)
		}
	}
	transforms.Disturb(&b.moving)
	defer b.restore(transforms)
	draw()
}

func (b *Blender) restore(transforms *store.Column[transform.Transform]) {
	for e := range b.moving.All(b.world) {
		if t := transforms.Get(e); t != nil {
			t.World = b.places.Get(e).now
		}
	}
	transforms.Disturb(&b.moving)
}

// at leaves a figure that has been mirrored as it is now, rather than squashing it.
func (p *place) at(share float64) geom.Affine {
	between := p.now
	between.Origin = p.before.Origin.Lerp(p.now.Origin, share)
	if p.before.X.Dot(p.now.X) > 0 && p.before.Y.Dot(p.now.Y) > 0 {
		between.X = p.before.X.Lerp(p.now.X, share)
		between.Y = p.before.Y.Lerp(p.now.Y, share)
	}
	return between
}

// Metronome tells how far the frames of a display are between two ticks. Ticks come with frames, not
// evenly, so it keeps a time of its own, which they hold within bounds.
type Metronome struct {
	last  time.Time
	share float64
}

// Ticked must be called after each tick.
func (m *Metronome) Ticked() { m.share-- }

// Share returns the share of a tick that has passed, for a frame at some time.
func (m *Metronome) Share(now time.Time, tps int) float64 {
	m.share = min(max(m.share+now.Sub(m.last).Seconds()*float64(tps), 0), 1)
	m.last = now
	return m.share
}
