package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// expansion lays the entities that prefabs make over those of a document's text. All of it
// follows from the text and the prefabs, but for the handles, which last.
type expansion struct {
	source *Prefabs
	// self is the document's path in the project.
	self    string
	prefabs map[string]*prefab
	// faults says why each of those cannot be used here, or is nil for it.
	faults map[string]error
	parts  map[Handle]*part
	// owned lists the parts that each instance in the text gives rise to, itself included.
	owned   map[Handle][]Handle
	handles map[partName]Handle
	// hidden shows the document as its text has it, while an edit works on that.
	hidden bool
}

// part is an instance, an entity that comes from its prefab, or one that an override adds. It is immutable.
type part struct {
	entity
	// owner is the entity in whose text holds the keys of the part, at the path keysAt. local is those
	// keys, if there are any.
	owner  Handle
	keysAt yamltree.Path
	local  Value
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

// syntheticPrefix starts the stand-in id of a part that is referred to, in an instance that has no id.
const syntheticPrefix = "~"

// Expand makes each instance of a prefab show that prefab's entities, from now on, and tells the
// listeners what that changes. name is the document's own path in the project, or "". If the scene
// would pass a limit, the error is of type [Findings], and nothing changes.
//
// The parts of an instance have handles, and read and change like any entity: an edit is written
// as an override. Their ids are paths, such as "door/lock".
func (d *Document) Expand(prefabs *Prefabs, name string) error {
	var instances []Handle
	total := extent{}
	for h := range d.entities {
		if e := &d.entities[h]; e.instance {
			own := ownNode(e.node, false)
			total.add(extentOf(&own, prefabs.get), d.unexpanded().depth(Handle(h))-1)
			if total.excess() != "" {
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
		d.x = &expansion{parts: map[Handle]*part{}, owned: map[Handle][]Handle{}, handles: map[partName]Handle{}}
	}
	d.x.source = prefabs
	d.x.self = name
	d.x.prefabs = map[string]*prefab{}
	d.x.faults = map[string]error{}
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
	return &expansion{
		source:  x.source,
		self:    x.self,
		prefabs: maps.Clone(x.prefabs),
		faults:  maps.Clone(x.faults),
		parts:   maps.Clone(x.parts),
		owned:   maps.Clone(x.owned),
		handles: maps.Clone(x.handles),
	}
}

// unexpanded returns the document as its text has it, for reading until the next edit.
func (d *Document) unexpanded() *Document {
	return &Document{name: d.name, schema: d.schema, encoding: d.encoding, entities: d.entities, src: d.src, recent: d.recent, unshared: d.unshared}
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
	d := tx.d
	stale := tx.stale
	tx.stale = nil
	if d.x == nil || len(stale) == 0 {
		return
	}
	slices.Sort(stale)
	stale = slices.Compact(stale)
	for _, owner := range stale {
		for _, h := range d.x.owned[owner] {
			tx.show(h, nil)
		}
		delete(d.x.owned, owner)
	}
	ex := expander{tx: tx, x: d.x, keys: d.schema.entityField()}
	for _, ex.owner = range stale {
		if e := *d.at(ex.owner); e.instance {
			ex.own(ex.owner, e, nil)
		}
	}
}

// show puts a part in, or for nil takes it out.
func (tx *Tx) show(h Handle, p *part) {
	d := tx.d
	tx.note(h)
	if old := d.x.parts[h]; old != nil && old.owner != h && d.ids != nil {
		d.ids[old.id]--
	}
	delete(d.x.parts, h)
	if p == nil {
		return
	}
	d.x.parts[h] = p
	if p.owner != h && d.ids != nil {
		d.ids[p.id]++
	}
}

// Origin says what an entity has to do with prefabs.
type Origin struct {
	// Instance is the instance that the entity is, or is a part of, and Prefab is its file. For an entity
	// that is neither, they are zero.
	Instance Handle
	Prefab   string
	// Nameless says that the entity has no id in the prefab, so that no override can reach it.
	Nameless bool
}

// Origin returns the instance and the prefab that h belongs to, if any.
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
