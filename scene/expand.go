package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// expansion lays the entities that prefabs make over those of a document's text. All of it
// follows from the text and the prefabs, but for the handles, which last.
type expansion struct {
	library *Prefabs
	// self is the document's path in the project.
	self    string
	prefabs map[string]*prefab
	parts   map[Handle]*part
	// hosted lists the parts that each instance in the text gives rise to, itself included.
	hosted  map[Handle][]Handle
	handles map[partName]Handle
	// hidden shows the document as its text has it, while an edit works on that.
	hidden bool
}

// part is an instance, an entity that comes from its prefab, or one that an override adds. It is immutable.
type part struct {
	entity
	// host is the entity in whose text its keys are, at home. local is those, if there are any.
	host  Handle
	home  yamltree.Path
	local Value
	// base is the keys that it inherits, from twin in the prefab of instance. These are zero for a
	// part that inherits nothing.
	base           Value
	instance, twin Handle
	prefab         *prefab
	// key is its name among the overrides, or "" if it has none.
	key string
	// inner says that the prefab has put it there. fault says why an instance has no prefab.
	inner bool
	fault error
}

// partName is what a part keeps its handle by: a key in an instance, a place under a parent, or,
// under Root, an id.
type partName struct {
	under Handle
	name  string
}

// madeUp starts the id of what needs one to be referred to, in an instance that has none.
const madeUp = "~"

// Expand makes each instance of a prefab show that prefab's entities, from now on, and tells the
// listeners what that changes. name is the document's own path in the project, or "". If the scene
// would pass a limit, the error is of type [Findings], and nothing changes.
//
// The parts of an instance have handles, and read and change like any entity: an edit is written
// as an override. Their ids are paths, such as "door/lock".
func (d *Document) Expand(prefabs *Prefabs, name string) error {
	var instances []Handle
	total := bulk{}
	for h := range d.entities {
		if e := &d.entities[h]; e.instance {
			own := ownNode(e.node, false)
			if total.add(weigh(&own, prefabs.get), d.plain().depth(Handle(h))-1); total.excess() != "" {
				return d.Locate(Findings{{Severity: Unreadable, Message: total.excess(), Entity: Handle(h), Field: Path{keyPrefab}}})
			}
			instances = append(instances, Handle(h))
		} else if e.node != nil && Handle(h) != Root {
			total.entities++
		}
	}
	if len(instances) > 0 && total.excess() != "" {
		return d.Locate(Findings{{Severity: Unreadable, Message: total.excess(), Entity: instances[0], Field: Path{keyPrefab}}})
	}
	if d.x == nil {
		d.x = &expansion{parts: map[Handle]*part{}, hosted: map[Handle][]Handle{}, handles: map[partName]Handle{}}
	}
	d.x.library, d.x.self, d.x.prefabs = prefabs, name, map[string]*prefab{}
	_, err := d.apply(func(tx *Tx) error {
		tx.stale = instances
		return nil
	})
	return err
}

func (x *expansion) clone() *expansion {
	if x == nil {
		return nil
	}
	return &expansion{x.library, x.self, maps.Clone(x.prefabs), maps.Clone(x.parts), maps.Clone(x.hosted), maps.Clone(x.handles), false}
}

// plain returns the document as its text has it, for reading until the next edit.
func (d *Document) plain() *Document {
	return &Document{name: d.name, schema: d.schema, encoding: d.encoding, entities: d.entities, src: d.src}
}

// part returns nil for an entity that is just what the text says.
func (d *Document) part(h Handle) *part {
	if d.x == nil || d.x.hidden || len(d.x.parts) == 0 {
		return nil
	}
	return d.x.parts[h]
}

// shown returns the record of h as readers see it.
func (d *Document) shown(h Handle) *entity {
	if p := d.part(h); p != nil {
		return &p.entity
	}
	return d.at(h)
}

// local returns the keys that this file writes for h, which for a part may be none.
func (d *Document) local(h Handle) Value {
	if p := d.part(h); p != nil {
		return p.local
	}
	return Value{d.at(h).node}
}

// onText runs an edit of the text's own entities, and then brings the parts up to date.
func (tx *Tx) onText(edit func() error) error {
	if x := tx.d.x; x != nil && !x.hidden {
		x.hidden = true
		defer tx.refresh()
		defer func() { x.hidden = false }()
	}
	return edit()
}

// refresh expands the instances whose text has changed.
func (tx *Tx) refresh() {
	d, stale := tx.d, tx.stale
	if tx.stale = nil; d.x == nil || len(stale) == 0 {
		return
	}
	slices.Sort(stale)
	stale = slices.Compact(stale)
	for _, host := range stale {
		for _, h := range d.x.hosted[host] {
			tx.show(h, nil)
		}
		delete(d.x.hosted, host)
	}
	g := grower{tx: tx, x: d.x, keys: d.schema.entityField()}
	for _, g.host = range stale {
		if e := *d.at(g.host); e.instance {
			g.own(g.host, e, nil)
		}
	}
}

// show puts a part in, or for nil takes it out.
func (tx *Tx) show(h Handle, p *part) {
	d := tx.d
	tx.note(h)
	if old := d.x.parts[h]; old != nil && old.host != h && d.ids != nil {
		d.ids[old.id]--
	}
	if delete(d.x.parts, h); p == nil {
		return
	}
	if d.x.parts[h] = p; p.host != h && d.ids != nil {
		d.ids[p.id]++
	}
}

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
	p.host, g.x.hosted[g.host] = g.host, append(g.x.hosted[g.host], h)
	g.tx.show(h, p)
}

// own makes the part of an entity that this file writes in full: the host, or one that is added.
func (g *grower) own(h Handle, e entity, home yamltree.Path) {
	p, written := &part{entity: e, home: home, local: Value{e.node}}, e.children
	p.children = nil
	if name := prefabOf(p.local); name != "" {
		if p.fault = g.open(name); p.fault == nil {
			(&stamp{grower: g, prefab: g.x.prefabs[name], instance: h, top: p}).root()
		}
		if p.instance = h; errors.Is(p.fault, fs.ErrNotExist) {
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
	p, twin := s.top, s.prefab.root()
	key, overrides := overridesField.get(p.local)
	s.prefix, s.overrides, s.above = cmp.Or(p.id, madeUp+strconv.Itoa(int(s.instance))), overrides, p.home.With(key)
	id := p.id
	if s.prefab.referred[twin] {
		id = s.prefix
	}
	name, override := s.override(twin)
	p.prefab, p.twin, p.base = s.prefab, twin, s.keys.inherit(s.inherited(twin), override)
	p.read(s.keys.inherit(p.base, p.local).n, false)
	p.id, p.children = id, append(s.inner(s.instance, twin), s.added(s.instance, override, s.above.With(name))...)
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
		p.parent, p.children = parent, append(s.inner(h, twin), s.added(h, override, p.home)...)
		s.finish(h, p)
		children = append(children, h)
	}
	return children
}

// Origin says what an entity has to do with prefabs.
type Origin struct {
	// Instance is the one that the entity is, or comes with, and Prefab its file. For an entity
	// that is neither, they are zero.
	Instance Handle
	Prefab   string
	// Nameless says that the entity has no id in the prefab, so that no override can reach it.
	Nameless bool
}

// Origin returns that of h.
func (d *Document) Origin(h Handle) Origin {
	switch p := d.part(h); {
	case p != nil && p.inner:
		return Origin{p.instance, p.prefab.name, p.key == ""}
	case h != Root && prefabOf(d.local(h)) != "":
		return Origin{Instance: h, Prefab: prefabOf(d.local(h))}
	}
	return Origin{}
}

// CanBe returns an error that names the chain, if the document has an instance that would hold
// itself once the document is the file of this name in the project.
func (d *Document) CanBe(name string) error {
	for h := range d.All() {
		if p := d.part(h); p != nil && p.instance == h {
			if err := d.x.prefabs[prefabOf(p.local)].within(name); errors.As(err, new(cycle)) {
				return fmt.Errorf("%s: %w", d.Path(h), err)
			}
		}
	}
	return nil
}

// Flat returns a scene with the same entities in the same order, and no instances. For a document
// with none, that is its own bytes.
func (d *Document) Flat() []byte {
	if d.x == nil || len(d.x.parts) == 0 {
		return d.Bytes()
	}
	var b strings.Builder
	b.WriteString(keyEntities + ": [\n")
	for _, h := range d.Children(Root) {
		b.WriteString(d.flat(h).String() + ",\n")
	}
	return []byte(b.String() + "]\n")
}

// flat returns the keys of an entity and its descendants, as if none came from a prefab.
func (d *Document) flat(h Handle) Value {
	keys := Value{d.shown(h).node}.withoutKeys(isStructure)
	if id := d.ID(h); id != "" {
		keys = keys.With(keyID, Text(id))
	}
	var children []Value
	for _, child := range d.Children(h) {
		children = append(children, d.flat(child))
	}
	if children != nil {
		keys = keys.With(keyChildren, List(children...))
	}
	return keys
}
