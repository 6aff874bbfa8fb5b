package rewind

import (
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// What changes a value where no system does.
const (
	ByEdit  = "(an edit)"
	ByStage = "(a scene's load)"
)

// The values of a Change of an entity itself.
const (
	There    = "there"
	NotThere = "not there"
)

// Change is one change of a value. Old and New are YAML, or "" where the entity lacks the field.
type Change struct {
	Tick     uint64
	Old, New string
	// System is the name of a system, or ByEdit or ByStage.
	System string
}

// probe follows a field of an entity, or with no path whether that is there.
type probe struct {
	entity  ecs.Entity
	path    scene.Path
	value   string
	spawner string
	changes []Change
}

// tracer is the spy that has some probes look after each system.
type tracer struct {
	stage *stage.Stage
	// mu lets systems end together.
	mu     sync.Mutex
	probes []*probe
}

// during traces what f does, and puts what no system has done down to a cause. A nil tracer only calls f.
func (t *tracer) during(cause string, f func()) {
	if t == nil {
		f()
		return
	}
	for _, p := range t.probes {
		p.value = t.read(p)
	}
	w := (*store.World)(t.stage.World)
	store.SetSpy(w, t)
	f()
	store.SetSpy(w, nil)
	t.Flushed(cause)
}

func (t *tracer) read(p *probe) string {
	switch {
	case len(p.path) > 0:
		return textOf(t.stage.ValueAt(p.entity, p.path))
	case t.stage.World.Alive(p.entity):
		return There
	}
	return NotThere
}

func (t *tracer) look(p *probe, system string) {
	now := t.read(p)
	if now == p.value {
		return
	}
	if p.spawner != "" && t.stage.World.Alive(p.entity) {
		system = p.spawner
		p.spawner = ""
	}
	p.changes = append(p.changes, Change{Tick: store.Ticks((*store.World)(t.stage.World)), Old: p.value, New: now, System: system})
	p.value = now
}

// Wrote implements [store.Spy].
func (t *tracer) Wrote(system string, writes func(store.Term) bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range t.probes {
		if len(p.path) == 0 {
			continue
		}
		if c := t.stage.Components.Component(p.path[0]); c != nil && writes(store.Term(c.Writes)) {
			t.lookAfterLoad(p, system)
		}
	}
}

// lookAfterLoad is look, where the system may only be working out the values of a scene that has just come.
func (t *tracer) lookAfterLoad(p *probe, system string) {
	if t.stage.IsEntering() {
		system = ByStage
	}
	t.look(p, system)
}

// Flushed implements [store.Spy].
func (t *tracer) Flushed(system string) {
	for _, p := range t.probes {
		t.lookAfterLoad(p, system)
	}
}

// Reserved implements [store.Spy].
func (t *tracer) Reserved(system string, e store.Entity) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, p := range t.probes {
		if p.entity == ecs.Entity(e) {
			p.spawner = system
		}
	}
}
