package scene

import (
	"cmp"
	"errors"
	"io/fs"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// expander makes the parts of one owner, which is an instance that the text lists.
type expander struct {
	tx    *Tx
	x     *expansion
	keys  *Field
	owner Handle
}

// claim returns the handle of the first of some names that no other entity has now.
func (ex *expander) claim(names ...partName) (h Handle) {
	for _, name := range names {
		known, ok := ex.x.handles[name]
		if !ok {
			known = ex.tx.allocate()
			ex.x.handles[name] = known
		}
		if ex.tx.d.at(known).node == nil && ex.x.parts[known] == nil {
			h = known
			break
		}
	}
	if h == Root {
		h = ex.tx.allocate()
	}
	ex.tx.show(h, &part{}) // holds it while its descendants are made
	return h
}

func (ex *expander) finish(h Handle, p *part) {
	ex.x.owned[ex.owner] = append(ex.x.owned[ex.owner], h)
	p.owner = ex.owner
	ex.tx.show(h, p)
}

// own makes the part of an entity that this file writes in full: the owner, or one that is added.
func (ex *expander) own(h Handle, e entity, keysAt yamltree.Path) {
	p := &part{entity: e, keysAt: keysAt, local: Value{e.node}}
	written := e.children
	p.children = nil
	if name := prefabOf(p.local); name != "" {
		p.fault = ex.open(name)
		if p.fault == nil {
			(&instantiator{expander: ex, prefab: ex.x.prefabs[name], instance: h, top: p}).root()
		}
		p.instance = h
		if errors.Is(p.fault, fs.ErrNotExist) {
			p.fault = nil // a missing asset
		}
	}
	if h != ex.owner {
		written = ex.added(h, p.local, keysAt)
	}
	p.children = append(p.children, written...)
	ex.finish(h, p)
}

// open returns why a prefab cannot be used, or readies it.
func (ex *expander) open(name string) error {
	f := ex.x.prefabs[name]
	if f == nil {
		f = ex.x.source.get(name)
		ex.x.prefabs[name] = f
		ex.x.faults[name] = f.within(ex.x.self)
	}
	if err := ex.x.faults[name]; err != nil {
		return err
	}
	if excess := (extent{entities: len(ex.x.parts) + f.size.entities}).excess(); excess != "" {
		return errors.New(excess)
	}
	f.ready(ex.x.source)
	return nil
}

// added makes the parts for the children that are written in keys, which lie at the path keysAt.
func (ex *expander) added(parent Handle, keys Value, keysAt yamltree.Path) (children []Handle) {
	key, _ := childList(keys.node(), false)
	nodes := childNodes(keys.node(), false)
	for i := range nodes {
		e := entity{parent: parent}
		e.read(&nodes[i], false)
		names := []partName{{Root, e.id}, {parent, "+" + strconv.Itoa(i)}}
		if e.id == "" {
			names = names[1:]
		}
		h := ex.claim(names...)
		ex.own(h, e, keysAt.With(key).At(i))
		children = append(children, h)
	}
	return children
}

// instantiator makes the parts of one instance.
type instantiator struct {
	*expander
	prefab   *prefab
	instance Handle
	top      *part
	// prefix starts the ids of the parts. The overrides are at the path above.
	prefix    string
	overrides func(key string) (string, Value)
	above     yamltree.Path
}

func (s *instantiator) root() {
	p := s.top
	twin := s.prefab.root()
	key, overrides := overridesField.get(p.local)
	if overrides.node().Kind != yamltree.Map {
		overrides = Value{}
	}
	s.prefix = cmp.Or(p.id, syntheticPrefix+strconv.Itoa(int(s.instance)))
	s.overrides = overridesField.finder(overrides)
	s.above = p.keysAt.With(key)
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

// override returns the override of an entity of the prefab, and the key that it has or would have.
func (s *instantiator) override(twin Handle) (key string, v Value) {
	key = s.prefab.keys[twin]
	if long := s.prefab.doc.ID(twin); long != key && long != "" {
		if _, v := s.overrides(long); !v.IsZero() {
			key = long
		}
	}
	if key == "" || strings.HasPrefix(key, syntheticPrefix) {
		return key, Value{}
	}
	return s.overrides(key)
}

// inherited returns the keys of an entity of the prefab, with references that lead into this instance.
func (s *instantiator) inherited(twin Handle) Value {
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
func (s *instantiator) inner(parent, of Handle) (children []Handle) {
	for _, twin := range s.prefab.doc.Children(of) {
		key, override := s.override(twin)
		name := s.prefab.keys[twin]
		h := s.claim(partName{s.instance, cmp.Or(name, "#"+strconv.Itoa(int(twin)))})
		p := &part{keysAt: s.above.With(key), local: override, base: s.inherited(twin), instance: s.instance, twin: twin, prefab: s.prefab, inner: true}
		p.read(s.keys.inherit(p.base, override).n, false)
		if !strings.HasPrefix(name, syntheticPrefix) {
			p.key = name
		}
		if name != "" && (!strings.HasPrefix(s.prefix, syntheticPrefix) || s.prefab.referred[twin]) {
			p.id = s.prefix + "/" + name
		}
		p.children = append(s.inner(h, twin), s.added(h, override, p.keysAt)...)
		p.parent = parent
		s.finish(h, p)
		children = append(children, h)
	}
	return children
}
