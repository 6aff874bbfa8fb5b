package stage

import (
	"bytes"
	"iter"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/scene"
)

// Read parses and checks a scene of the project. The error is of type [scene.Findings] if the
// file has more than warnings.
func (s *Stage) Read(name string, data []byte) (d *scene.Document, warnings scene.Findings, err error) {
	if d, err = scene.Parse(name, data, s.Components.Schema()); err == nil {
		err = d.Expand(s.scenes.prefabs, name)
	}
	if err != nil {
		return nil, nil, err
	}
	findings := d.Check(s.Assets.Check)
	if err := findings.Err(); err != nil {
		return nil, nil, err
	}
	if bytes.Contains(data, []byte(themename.Sigil)) || bytes.Contains(data, []byte(theming.Component)) { // or there is no name to look for
		findings = append(findings, s.theme.Check(d)...)
	}
	return d, findings, nil
}

// authoredHeight is the component that keeps a camera's height as the scene has it, since a
// screen-space canvas overwrites that.
type authoredHeight struct{ height float64 }

// clear despawns every entity but some at the top, to make room for d. Resources stay. So do the handles that have
// been given out, which must not come to mean other entities while a game runs.
func (s *Stage) clear(d *scene.Document, kept []ecs.Entity) {
	s.despawnAll(kept)
	store.Compact((*store.World)(s.World))
	ecs.MutResource[stageInfo](s.World).scene = d.File()
	s.next = journey{}
	ecs.MutResource[progress](s.World).recalled = false
	clear(s.referrers)
}

func (s *Stage) despawnAll(kept []ecs.Entity) {
	for _, e := range slices.Backward(slices.Clone(hierarchy.Children(s.World, 0))) {
		if !slices.Contains(kept, e) {
			s.World.Despawn(e)
		}
	}
}

// Load replaces the world's entities by those of d. If that is flat, the editor's handles for them, in
// the order of the file, may be given; by default they are d's. Computed values wait for the next tick.
func (s *Stage) Load(d *scene.Document, handles []scene.Handle) {
	s.load(d, d.All(), handles)
	s.freeIfDue()
}

// LoadPart is Load for some entities of d, which must come after their parents.
func (s *Stage) LoadPart(d *scene.Document, part []scene.Handle) { s.load(d, slices.Values(part), nil) }

func (s *Stage) load(d *scene.Document, entities iter.Seq[scene.Handle], handles []scene.Handle) {
	s.clear(d, nil)
	renumbered := func(h scene.Handle) scene.Handle {
		if h != scene.Root && int(h) <= len(handles) {
			return handles[h-1] // d has just been read, so its handles count in order
		}
		return h
	}
	for h := range entities {
		e := s.World.Spawn()
		s.bindHandle(renumbered(h), e)
		if parent := d.Parent(h); parent != scene.Root {
			_ = hierarchy.SetParent(s.World, e, s.Entity(renumbered(parent))) // a new entity holds no other
		}
		s.identify(e, d.Name(h), d.ID(h), d.ActiveSelf(h))
	}
	for h := range entities {
		if s.addComponents(s.Entity(renumbered(h)), d.Written(h), s.Resolve) {
			s.referrers[renumbered(h)] = RecordOf(d, h)
		}
	}
	store.Reclaim((*store.World)(s.World))
}

func (s *Stage) identify(e ecs.Entity, name, id string, on bool) {
	hierarchy.SetName(s.World, e, strings.Clone(name))
	if id != hierarchy.ID(s.World, e) {
		hierarchy.SetID(s.World, e, strings.Clone(id))
	}
	if on != hierarchy.ActiveSelf(s.World, e) {
		hierarchy.SetActive(s.World, e, on)
	}
}

// Resolve is the [bind.Resolver] of the world.
func (s *Stage) Resolve(id string) ecs.Entity { return hierarchy.Find(s.World, "@"+id) }

// addComponents skips unknown components, and reports whether any refers to other entities.
func (s *Stage) addComponents(e ecs.Entity, written iter.Seq2[string, scene.Value], resolve bind.Resolver) (refers bool) {
	themed := false
	for name, value := range written {
		if c := s.Components.Component(name); c != nil {
			s.AddComponent(e, c, value, resolve)
			refers = refers || c.HasRefs
			themed = themed || c.Name == theming.Component || c.HasColors && theming.MayNameColor(value)
		}
	}
	if themed {
		s.setUse(e, theming.UseOf(s.Components.Schema(), written))
	}
	if camera, ok := ecs.Get[render.Camera](s.World, e); ok {
		ecs.Add(s.World, e, authoredHeight{camera.Height})
	}
	return refers
}

// AddComponent gives e a component, and those which that implies.
func (s *Stage) AddComponent(e ecs.Entity, c *bind.Component, value scene.Value, resolve bind.Resolver) {
	c.Add(s.World, e, value, resolve)
	if c.Name == "tilemap" {
		s.fillTilesets(e)
	}
	for _, name := range c.Implies {
		if implied := s.Components.Component(name); !implied.Has(s.World, e) {
			implied.Add(s.World, e, scene.Value{}, resolve)
		}
	}
}
