package hierarchy

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// ActiveSelf returns the entity's own switch. For whether it is active, which also takes its
// ancestors, see [ecs.World.IsActive].
func ActiveSelf(w *ecs.World, e ecs.Entity) bool { return w.Alive(e) && !read(w, e).off }

// SetActive sets the entity's own switch. It and its descendants follow at the start of the
// next tick; those that are switched off themselves stay off.
func SetActive(w *ecs.World, e ecs.Entity, on bool) {
	set := switchOff
	if on {
		set = switchOn
	}
	store.DeferOn((*store.World)(w), store.Entity(e), set)
}

// switchOn and switchOff are no closures, so that a system can call SetActive in every tick for free.
func switchOn(w *store.World, e store.Entity)  { setSwitch((*ecs.World)(w), ecs.Entity(e), true) }
func switchOff(w *store.World, e store.Entity) { setSwitch((*ecs.World)(w), ecs.Entity(e), false) }

func setSwitch(w *ecs.World, e ecs.Entity, on bool) {
	if w.Alive(e) && ActiveSelf(w, e) != on {
		h := ecs.Mut[Hierarchy](w, e)
		h.off = !on
		markDirty(w, e, h)
	}
}

// SetSubtreeActive sets the switch of the entity and of all its descendants.
func SetSubtreeActive(w *ecs.World, e ecs.Entity, on bool) {
	whenAlive(w, e, func(w *ecs.World) {
		for _, each := range append(Descendants(w, e), e) {
			setSwitch(w, each, on)
		}
	})
}

// MarkDirty has the next propagation look at the entity again. The functions of this package
// do so themselves.
func MarkDirty(w *ecs.World, e ecs.Entity) {
	whenAlive(w, e, func(w *ecs.World) { markDirty(w, e, ecs.Mut[Hierarchy](w, e)) })
}

func markDirty(w *ecs.World, e ecs.Entity, h *Hierarchy) {
	if !h.dirty {
		x := ecs.MutResource[backlog](w)
		x.dirty = append(x.dirty, e)
		h.dirty = true
	}
}

// InactiveAncestor returns the nearest ancestor of e that is switched off, or the zero Entity.
func InactiveAncestor(w *ecs.World, e ecs.Entity) ecs.Entity {
	for e = Parent(w, e); e != 0 && ActiveSelf(w, e); {
		e = Parent(w, e)
	}
	return e
}

// Propagation returns the system HierarchyPropagation, which runs first in each tick. It makes
// each entity [ecs.Active] if its own switch is on and its parent is active.
func Propagation() schedule.System { return &propagation{} }

type propagation struct{ stack []ecs.Entity }

func (*propagation) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "HierarchyPropagation", Phase: schedule.Pre, First: true, WhileEditing: true,
		Uses: []ecs.Term{ecs.Writes[Hierarchy](), ecs.Writes[ecs.Active](), ecs.Writes[ecs.Inactive]()},
		// Every query reads the tags, and flipping bits cannot fail.
		Exclusive: true, NoRollback: true,
	}
}

// Run relies on this: an entity that is not dirty agrees with its parent's tag. So it can take
// the dirty ones in any order, and stop wherever a tag is right already.
func (p *propagation) Run(c *schedule.Context) error {
	w := (*store.World)(c.World)
	x := ecs.MutResource[backlog](c.World)
	nodes := store.Open[Hierarchy](w, true)
	t := tree.Of(c.World)
	for _, dirty := range x.dirty {
		if !c.World.Alive(dirty) {
			continue
		}
		nodes.Get(store.Entity(dirty)).dirty = false
		nodes.DisturbOne(store.Entity(dirty))
		p.stack = append(p.stack, dirty)
		for len(p.stack) > 0 {
			e := store.Entity(p.stack[len(p.stack)-1])
			p.stack = p.stack[:len(p.stack)-1]
			parent := t.Parent(ecs.Entity(e))
			if store.SetActive(w, e, !nodes.Get(e).off && (parent == 0 || c.World.IsActive(parent))) {
				p.stack = append(p.stack, t.Children(ecs.Entity(e))...)
			}
		}
	}
	x.dirty = x.dirty[:0]
	return nil
}
