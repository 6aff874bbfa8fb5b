package rewind

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// The fields of a sample that are no component's, or that it has of every new entity.
const (
	fieldActive   = "active"
	fieldPosition = "transform.position"
)

var hierarchyTerm = store.Term(ecs.With[hierarchy.Hierarchy]())

// sample returns how the world, of which now is a checkpoint, differs from an earlier one, which may be nil.
// Of a new entity it takes only the path, the switch and the position. So a value that stays as its scene has it
// is in no sample, and an artist can change that without spoiling a test.
func (g *game) sample(before, now *store.Checkpoint) *recording.Sample {
	s := g.stage
	sample := &recording.Sample{}
	note := func(e ecs.Entity, field string, v scene.Value) {
		sample.Values = append(sample.Values, recording.Value{Entity: uint64(e), Field: field, Value: textOf(v)})
	}

	gone, come := store.Turnover(before, now)
	for _, e := range gone {
		sample.Gone = append(sample.Gone, uint64(e))
	}
	var isNew store.Set
	for _, born := range come {
		e := ecs.Entity(born)
		isNew.Add(born)
		sample.New = append(sample.New, recording.Newcomer{Entity: uint64(e), Path: hierarchy.Path(s.World, e)})
		placed, _ := ecs.Get[transform.Transform](s.World, e)
		note(e, fieldPosition, scene.Vector(placed.Position.X, placed.Position.Y))
		if !hierarchy.ActiveSelf(s.World, e) {
			note(e, fieldActive, scene.Bool(false))
		}
	}

	how := s.Encoding()
	g.checkpoints.Changes(before, now, func(change store.Change) {
		e := ecs.Entity(change.Entity)
		if !s.World.Alive(e) || isNew.Has(change.Entity) {
			return
		}
		switch c := s.Components.Of(change.Term); {
		case change.Term.Same(hierarchyTerm) && isOff(change.Before) != isOff(change.After):
			note(e, fieldActive, scene.Bool(!isOff(change.After)))
		case c == nil:
		case change.Before.IsValid() != change.After.IsValid():
			note(e, c.Name, scene.Bool(change.After.IsValid()))
		default:
			c.Changed(change.Before, change.After, how, func(field string, v scene.Value) { note(e, c.Name+"."+field, v) })
		}
	})
	for _, r := range s.SavedResources {
		for field, v := range r.Value(s.World, how).All() {
			note(0, r.Name+"."+field, v)
		}
	}
	return sample
}

// isOff reads the switch of a [hierarchy.Hierarchy], whose own functions need a world.
func isOff(v reflect.Value) bool { return v.FieldByName("off").Bool() }

// fieldOf names one field of one entity.
type fieldOf struct {
	entity uint64
	field  string
}

const unchanged = "as before"

// compare returns where a sample differs from the recorded one, or nil. paths has those of the recording's entities.
func compare(recorded, now *recording.Sample, paths map[uint64]string) *Parting {
	if p := compareEntities(recorded, now, paths); p != nil {
		return p
	}
	values := func(s *recording.Sample) map[fieldOf]string {
		all := map[fieldOf]string{}
		for _, v := range s.Values {
			all[fieldOf{v.Entity, v.Field}] = cmp.Or(v.Value, "not set")
		}
		return all
	}
	was := values(recorded)
	is := values(now)
	var differing []fieldOf
	counts := map[uint64]int{}
	for _, v := range slices.Concat(recorded.Values, now.Values) {
		if f := (fieldOf{v.Entity, v.Field}); was[f] != is[f] {
			differing = append(differing, f)
			counts[f.entity]++
		}
	}
	if differing == nil {
		return nil
	}
	// The entity that differs most is likelier the cause than a camera that follows it.
	f := slices.MaxFunc(differing, func(a, b fieldOf) int {
		return cmp.Or(cmp.Compare(counts[a.entity], counts[b.entity]), cmp.Compare(telling(a.field), telling(b.field)))
	})
	return &Parting{entity: ecs.Entity(f.entity), Entity: paths[f.entity], Field: f.field, Recorded: cmp.Or(was[f], unchanged), Now: cmp.Or(is[f], unchanged)}
}

// telling ranks fields by how much they say to the game's maker.
func telling(field string) int {
	switch {
	case field == fieldPosition:
		return 2
	case strings.Count(field, ".") > 1: // of the game's own component
		return 1
	}
	return 0
}

func compareEntities(recorded, now *recording.Sample, paths map[uint64]string) *Parting {
	parted := func(e uint64, path, was, is string) *Parting {
		return &Parting{entity: ecs.Entity(e), Entity: path, Recorded: was, Now: is}
	}
	surplus := map[string]int{}
	for _, n := range now.New {
		surplus[n.Path]++
	}
	for _, n := range recorded.New {
		surplus[n.Path]--
	}
	for _, n := range recorded.New {
		if surplus[n.Path] < 0 {
			return parted(n.Entity, n.Path, There, NotThere)
		}
	}
	for _, n := range now.New {
		if surplus[n.Path] > 0 {
			return parted(n.Entity, n.Path, NotThere, There)
		}
	}
	if e, found := firstMissing(recorded.Gone, now.Gone); found {
		return parted(e, paths[e], NotThere, There)
	}
	if e, found := firstMissing(now.Gone, recorded.Gone); found {
		return parted(e, paths[e], There, NotThere)
	}
	for i, n := range recorded.New {
		if n != now.New[i] {
			return parted(n.Entity, n.Path, There, "made in another order")
		}
	}
	return nil
}

// firstMissing returns the first entity of one list that another lacks.
func firstMissing(list, from []uint64) (uint64, bool) {
	from = slices.Sorted(slices.Values(from))
	for _, e := range list {
		if _, found := slices.BinarySearch(from, e); !found {
			return e, true
		}
	}
	return 0, false
}
