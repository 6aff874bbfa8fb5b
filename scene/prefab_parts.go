package scene

import (
	"cmp"
	"errors"
	"io/fs"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// grower makes the parts of one host.
type grower struct {
	tx   *Tx
	x    *expansion
	keys *Field
	host Handle
}

// claim returns the handle of the first of some names that no other entity has now.
func (g *grower) claim(names ...partName) (h Handle) {
	for _, name := range names {
		known, ok := g.x.handles[name]
		if !ok {
			known = g.tx.allocate()
			g.x.handles[name] = known
		}
		if g.tx.d.at(known).node == nil && g.x.parts[known] == nil {
			h = known
			break
		}
	}
	if h == Root {
		h = g.tx.allocate()
	}
	g.tx.show(h, &part{}) // holds it while its descendants are made
	return h
}

func (g *grower) finish(h Handle, p *part) {
	g.x.hosted[g.host] = append(g.x.hosted[g.host], h)
	p.host = g.host
	g.tx.show(h, p)
}

// own makes the part of an entity that this file writes in full: the host, or one that is added.
func (g *grower) own(h Handle, e entity, home yamltree.Path) {
	p := &part{entity: e, home: home, local: Value{e.node}}
	written := e.children
	p.children = nil
	if name := prefabOf(p.local); name != "" {
		p.fault = g.open(name)
		if p.fault == nil {
			(&stamp{grower: g, prefab: g.x.prefabs[name], instance: h, top: p}).root()
		}
		p.instance = h
		if errors.Is(p.fault, fs.ErrNotExist) {
			p.fault = nil // a missing asset
		}
	}
	if h != g.host {
		written = g.added(h, p.local, home)
	}
	p.children = append(p.children, written...)
	g.finish(h, p)
}

// open returns why a prefab cannot be used, or readies it.
func (g *grower) open(name string) error {
	f := g.x.prefabs[name]
	if f == nil {
		f = g.x.library.get(name)
		g.x.prefabs[name] = f
	}
	if err := f.within(g.x.self); err != nil {
		return err
	}
	if excess := (bulk{entities: len(g.x.parts) + f.size.entities}).excess(); excess != "" {
		return errors.New(excess)
	}
	f.ready(g.x.library)
	return nil
}

// added makes the parts for the children that are written in the keys at home.
func (g *grower) added(parent Handle, keys Value, home yamltree.Path) (children []Handle) {
	key, _ := childList(keys.node(), false)
	nodes := childNodes(keys.node(), false)
	for i := range nodes {
		e := entity{parent: parent}
		e.read(&nodes[i], false)
		names := []partName{{Root, e.id}, {parent, "+" + strconv.Itoa(i)}}
		if e.id == "" {
			names = names[1:]
		}
		h := g.claim(names...)
		g.own(h, e, home.With(key).At(i))
		children = append(children, h)
	}
	return children
}

// stamp makes the parts of one instance.
type stamp struct {
	*grower
	prefab   *prefab
	instance Handle
	top      *part
	// prefix starts the ids of the parts. The overrides are at the path above.
	prefix    string
	overrides Value
	above     yamltree.Path
}

func (s *stamp) root() {
	p := s.top
	twin := s.prefab.root()
	key, overrides := overridesField.get(p.local)
	s.prefix, s.overrides, s.above = cmp.Or(p.id, madeUp+strconv.Itoa(int(s.instance))), overrides, p.home.With(key)
	id := p.id
	if s.prefab.referred[twin] {
		id = s.prefix
	}
	name, override := s.override(twin)
	p.base = s.keys.inherit(s.inherited(twin), override)
	p.prefab = s.prefab
	p.twin = twin
	p.read(s.keys.inherit(p.base, p.local).n, false)
	p.children = append(s.inner(s.instance, twin), s.added(s.instance, override, s.above.With(name))...)
	p.id = id
}

// override returns that of an entity of the prefab, and the key that it has or would have.
func (s *stamp) override(twin Handle) (key string, v Value) {
	key = s.prefab.keys[twin]
	if long := s.prefab.doc.ID(twin); long != key && long != "" && !s.overrides.Get(long).IsZero() {
		key = long
	}
	if key == "" || strings.HasPrefix(key, madeUp) || s.overrides.node().Kind != yamltree.Map {
		return key, Value{}
	}
	return key, s.overrides.Get(key)
}

// inherited returns the keys of an entity of the prefab, with references that lead into this instance.
func (s *stamp) inherited(twin Handle) Value {
	f := s.prefab
	if !f.refers[twin] {
		return f.own[twin]
	}
	return s.keys.withReferences(f.own[twin], func(id string) string {
		switch target, ok := f.byID[id]; {
		case target == f.root():
			return s.prefix
		case ok:
			id = f.keys[target]
		}
		return s.prefix + "/" + id
	})
}

// inner makes the parts for the children of an entity of the prefab.
func (s *stamp) inner(parent, of Handle) (children []Handle) {
	for _, twin := range s.prefab.doc.Children(of) {
		key, override := s.override(twin)
		name := s.prefab.keys[twin]
		h := s.claim(partName{s.instance, cmp.Or(name, "#"+strconv.Itoa(int(twin)))})
		p := &part{home: s.above.With(key), local: override, base: s.inherited(twin), instance: s.instance, twin: twin, prefab: s.prefab, inner: true}
		p.read(s.keys.inherit(p.base, override).n, false)
		if !strings.HasPrefix(name, madeUp) {
			p.key = name
		}
		if name != "" && (!strings.HasPrefix(s.prefix, madeUp) || s.prefab.referred[twin]) {
			p.id = s.prefix + "/" + name
		}
		p.children = append(s.inner(h, twin), s.added(h, override, p.home)...)
		p.parent = parent
		s.finish(h, p)
		children = append(children, h)
	}
	return children
}
