package stage

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Delta is a [scene.Change] with the data that another process needs to follow it.
type Delta struct {
	// Records holds the added and the updated entities.
	Records []Record
	Lists   []List
	Removed []scene.Handle
}

// Record is one entity without its place.
type Record struct {
	Handle   scene.Handle
	Name, ID string
	Off      bool
	// Components is a YAML map.
	Components string
}

// List is all the children of one entity, or of the root.
type List struct {
	Parent   scene.Handle
	Children []scene.Handle
}

// RecordOf returns the record of an entity as it is now.
func RecordOf(d *scene.Document, h scene.Handle) Record {
	components := scene.Map()
	for name, value := range d.Written(h) {
		components = components.With(name, value)
	}
	return Record{Handle: h, Name: strings.Clone(d.Name(h)), ID: strings.Clone(d.ID(h)), Off: !d.ActiveSelf(h), Components: components.String()}
}

// DeltaOf describes a change that d has just been through.
func DeltaOf(d *scene.Document, c scene.Change) Delta {
	delta := Delta{Removed: c.Removed}
	for _, h := range slices.Concat(c.Added, c.Updated) {
		delta.Records = append(delta.Records, RecordOf(d, h))
	}
	for _, parent := range c.Parents {
		delta.Lists = append(delta.Lists, List{parent, d.Children(parent)})
	}
	return delta
}

// Apply makes the world what loading the changed document would give.
func (s *Stage) Apply(delta Delta) {
	s.releaseCameras()
	w := s.World
	idsChanged := len(delta.Removed) > 0
	for _, r := range delta.Records {
		if s.Entity(r.Handle) == 0 {
			s.bindHandle(r.Handle, w.Spawn())
		}
		idsChanged = idsChanged || r.ID != hierarchy.ID(w, s.Entity(r.Handle))
	}
	s.arrange(delta.Lists)
	for _, h := range delta.Removed {
		w.Despawn(s.Entity(h))
		delete(s.referrers, h)
	}
	for _, r := range delta.Records {
		s.identify(s.Entity(r.Handle), r.Name, r.ID, !r.Off)
	}
	for _, r := range delta.Records {
		s.reset(r.Handle, r)
	}
	if idsChanged {
		for _, h := range slices.Sorted(maps.Keys(s.referrers)) {
			s.reset(h, s.referrers[h])
		}
	}
	store.Reclaim((*store.World)(w))
}

// releaseCameras gives the cameras of screen-space canvases their own heights back. Layout
// overwrites those that still have a canvas afterwards.
func (s *Stage) releaseCameras() {
	for b := range s.World.Query(ecs.Reads[ui.Canvas](), ecs.IncludeInactive()) {
		for _, canvas := range ecs.Read[ui.Canvas](b) {
			own, authored := ecs.Get[authoredHeight](s.World, canvas.Camera)
			if authored && canvas.Mode == ui.ScreenSpace && ecs.Has[render.Camera](s.World, canvas.Camera) {
				ecs.Mut[render.Camera](s.World, canvas.Camera).Height = own.height
			}
		}
	}
}

func (s *Stage) arrange(lists []List) {
	w := s.World
	// Lifting all that move before placing any keeps a swap of parent and child from being a cycle.
	for _, lift := range []bool{true, false} {
		for _, list := range lists {
			parent := s.Entity(list.Parent)
			for _, h := range list.Children {
				if e := s.Entity(h); hierarchy.Parent(w, e) != parent && lift {
					_ = hierarchy.SetParent(w, e, 0)
				} else if hierarchy.Parent(w, e) != parent {
					_ = hierarchy.SetParent(w, e, parent) // the document has no cycle
				}
			}
		}
	}
	for _, list := range lists {
		places := make(map[ecs.Entity]int, len(list.Children))
		for i, h := range list.Children {
			places[s.Entity(h)] = i
		}
		hierarchy.SortChildren(w, s.Entity(list.Parent), func(a, b ecs.Entity) int { return cmp.Compare(places[a], places[b]) })
	}
}

// reset gives an entity the components of its record and no others.
func (s *Stage) reset(h scene.Handle, r Record) {
	e := s.Entity(h)
	for _, c := range s.Components.All() {
		if c.Always {
			c.Add(s.World, e, scene.Value{}, s.Resolve)
		} else if c.Has(s.World, e) {
			c.Remove(s.World, e)
		}
	}
	ecs.Remove[theming.Use](s.World, e)
	components, _ := scene.ParseValue(r.Components) // RecordOf wrote it
	delete(s.referrers, h)
	if s.addComponents(e, components.All(), s.Resolve) {
		s.referrers[h] = r
	}
}
