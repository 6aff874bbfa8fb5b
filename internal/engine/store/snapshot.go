package store

import (
	"maps"
	"reflect"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store/portable"
)

// Snapshot is a world as data that another build of the game can take up, with the same
// handles. Events are left behind.
type Snapshot struct {
	Ticks             uint64
	Generations, Free []uint32
	// Components and Resources are by the names of their types.
	Components map[string]SavedColumn
	Resources  map[string]*portable.Table
}

// SavedColumn is one component of the entities in some slots.
type SavedColumn struct {
	Slots  []uint32
	Values *portable.Table
}

// Known is what a caller can tell of a component's type: a name that outlasts a renaming in the
// code, and the value to start from.
type Known struct {
	Name     string
	Defaults reflect.Value
}

func savedName(t reflect.Type, known map[reflect.Type]Known) string {
	if k, ok := known[t]; ok {
		return k.Name
	}
	return t.PkgPath() + " " + t.String()
}

// savedColumn and savedResource give a snapshot its access.
type (
	savedColumn interface {
		anyColumn
		// at returns the component in a slot, first giving it initial, or zero, if it has none.
		at(slot uint32, initial reflect.Value) reflect.Value
	}
	savedResource interface{ reflected() reflect.Value }
)

func (c *Column[T]) at(slot uint32, initial reflect.Value) reflect.Value {
	if !c.present.Has(Entity(slot)) {
		var v T
		if initial.IsValid() {
			v = initial.Interface().(T)
		}
		c.put(slot, v)
	}
	return reflect.ValueOf(c.Get(Entity(slot))).Elem()
}

func (r *resource[T]) reflected() reflect.Value { return reflect.ValueOf(&r.value).Elem() }

// Save takes a snapshot, between ticks.
func Save(w *World, known map[reflect.Type]Known) *Snapshot {
	s := w.s
	snapshot := &Snapshot{
		Ticks:       s.ticks,
		Generations: slices.Clone(s.generations),
		Free:        slices.Clone(s.free),
		Components:  map[string]SavedColumn{},
		Resources:   map[string]*portable.Table{},
	}
	for _, k := range s.keys {
		switch t := k.goType(); storage := s.find(k).(type) {
		case savedResource:
			if table := portable.Pack(t, []reflect.Value{storage.reflected()}); table != nil {
				snapshot.Resources[savedName(t, nil)] = table
			}
		case savedColumn:
			var saved SavedColumn
			var values []reflect.Value
			for slot := range uint32(len(s.generations)) {
				if storage.members().present.Has(Entity(slot)) {
					values = append(values, storage.at(slot, reflect.Value{}))
					saved.Slots = append(saved.Slots, slot)
				}
			}
			saved.Values = portable.Pack(t, values)
			snapshot.Components[savedName(t, known)] = saved
		}
	}
	return snapshot
}

// Restore makes w what the snapshot holds, between ticks and without calling the hooks for
// spawning. What a snapshot cannot hold stays as it is in resources, and in the components of
// entities that are in both. Every component counts as changed. It returns the names of the types that were dropped, since w has
// never met them.
func Restore(w *World, snapshot *Snapshot, known map[reflect.Type]Known) (dropped []string) {
	s := w.s
	components := maps.Clone(snapshot.Components)
	resources := maps.Clone(snapshot.Resources)
	before := s.generations
	s.ticks = snapshot.Ticks
	s.generations = slices.Clone(snapshot.Generations)
	s.free = slices.Clone(snapshot.Free)
	for _, k := range s.keys {
		switch t := k.goType(); storage := s.find(k).(type) {
		case savedResource:
			snapshot.Resources[savedName(t, nil)].Unpack([]reflect.Value{storage.reflected()})
			delete(resources, savedName(t, nil))
		case savedColumn:
			saved := snapshot.Components[savedName(t, known)]
			delete(components, savedName(t, known))
			for slot, generation := range before {
				if _, kept := slices.BinarySearch(saved.Slots, uint32(slot)); !kept || s.generations[slot] != generation {
					storage.drop(uint32(slot))
				}
			}
			values := make([]reflect.Value, len(saved.Slots))
			for i, slot := range saved.Slots {
				values[i] = storage.at(slot, known[t].Defaults)
			}
			saved.Values.Unpack(values)
			storage.members().announceAll(storage.members().Members())
		}
	}
	s.restores++
	maps.DeleteFunc(components, func(_ string, saved SavedColumn) bool { return len(saved.Slots) == 0 })
	dropped = slices.AppendSeq(slices.Collect(maps.Keys(components)), maps.Keys(resources))
	slices.Sort(dropped)
	return slices.Compact(dropped)
}

// Provide has w meet the type of a term, so that Restore keeps it.
func Provide(w *World, t Term) { w.s.slot(t.key) }
