package scene

import (
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// AssetCheck returns why the asset at path cannot serve as the given kind, or nil.
type AssetCheck func(kind, path string) error

// Check returns all the errors and warnings of the document as it is now. With a nil
// checkAsset, files are taken on trust. After an edit it reads the whole text again.
func (d *Document) Check(checkAsset AssetCheck) Findings {
	if d.src == nil {
		return d.checkReparsed(checkAsset)
	}
	if d.schema.resource() != nil {
		return d.checkResource(d.local(Root), checkAsset).locate(d.name, *d.src)
	}
	c := sceneChecker{d: d, checkAsset: checkAsset, ids: map[string]Handle{}, prefabs: map[*prefab]bool{}}
	c.link = c.noteLink
	c.hasTags = c.showsAseprite
	c.root()
	for h := range d.All() {
		c.entity = h
		c.ownKeys()
		c.instance()
		c.place()
	}
	c.references()
	return c.findings.locate(d.name, *d.src)
}

// checkReparsed checks a new reading of the text, whose positions are current.
func (d *Document) checkReparsed(checkAsset AssetCheck) Findings {
	fresh, twins, err := d.reparsed()
	if err != nil {
		return asFindings(d.name, err)
	}
	findings := fresh.Check(checkAsset)
	handles := make([]Handle, len(fresh.entities))
	for h, twin := range twins {
		handles[twin] = Handle(h)
	}
	handles[Root] = Root
	for i, f := range findings {
		findings[i].Entity = handles[f.Entity]
	}
	return findings
}

// reparsed reads the text again, and returns the new handle for each of d's.
func (d *Document) reparsed() (fresh *Document, twins []Handle, err error) {
	if fresh, err = Parse(d.name, d.Bytes(), d.schema); err == nil && d.x != nil {
		err = fresh.Expand(d.x.source, d.x.self)
	}
	if err != nil {
		return nil, nil, err
	}
	twins = make([]Handle, len(d.entities))
	all := slices.Collect(fresh.All())
	for h := range d.All() {
		if len(all) > 0 {
			twins[h] = all[0]
			all = all[1:]
		}
	}
	return fresh, twins, nil
}

// CheckEntity returns the findings that an entity's own values give. They have no line.
func (d *Document) CheckEntity(h Handle) Findings {
	if !d.Has(h) || h == Root {
		return nil
	}
	c := sceneChecker{d: d}
	c.entity = h
	c.hasTags = c.showsAseprite
	c.ownKeys()
	return c.findings
}

func (c *sceneChecker) showsAseprite() bool {
	suffix := strings.ToLower(path.Ext(AssetPath(c.d.Value(c.entity, Path{"sprite", "image"}))))
	return suffix == ".aseprite" || suffix == ".ase"
}

type sceneChecker struct {
	checker
	d          *Document
	checkAsset AssetCheck
	ids        map[string]Handle
	links      []link
	// prefabs holds the prefabs that have been checked.
	prefabs map[*prefab]bool
	// ancestors holds the entities from the top down to the current one, with what they have.
	ancestors []ancestor
}

type link struct {
	entity Handle
	path   Path
	field  *Field
	value  Value
}

type ancestor struct {
	entity Handle
	// within lists the components of this entity and those above it that a Within names.
	within []string
}

var sceneFields = []Field{
	{Name: keyFormat, Kind: KindInt, Range: &Range{Min: 1, Max: Format}},
	{Name: keyEntities, Kind: KindList},
	{Name: keyPrefab, Kind: KindBool},
}

func (c *sceneChecker) root() {
	root := c.d.at(Root).node
	pairs := root.Pairs()
	for i := 0; i < len(pairs); i += 2 {
		key := &pairs[i]
		value := Value{&pairs[i+1]}
		switch f := find(sceneFields, key.Text); {
		case f == nil && isExtension(key.Text):
		case f == nil:
			c.report(Warning, key, "unknown key %q%s", key.Text,
				nearest.Hint(key.Text, fieldNames(sceneFields), "; a scene has format and entities, and a key that only holds anchors starts with x-"))
		case !c.repeated(sceneFields, f, pairs, i):
			c.child(f.Name, f, value)
		}
	}
	if _, marked := sceneFields[2].get(Value{root}); c.d.isPrefab() && len(c.d.Children(Root)) > 1 {
		c.report(Warning, marked.n, "a prefab has one entity at its top, but this has %d; put them under one", len(c.d.Children(Root)))
	}
}

// isPrefab reports whether the file says that it is made to go into other scenes.
func (d *Document) isPrefab() bool {
	_, marked := sceneFields[2].get(Value{d.at(Root).node})
	yes, _ := marked.Bool()
	return yes
}

// isExtension reports whether a key at the top of a file is there for other tools or for anchors.
func isExtension(key string) bool { return strings.HasPrefix(key, "x-") || key == "$schema" }

func (c *sceneChecker) ownKeys() {
	n := c.d.local(c.entity).node()
	schema := c.d.schema
	c.partial = c.d.at(c.entity).instance
	c.whole = Value{}
	if p := c.d.part(c.entity); p != nil {
		c.partial = p.instance != Root && p.prefab == nil
		if p.prefab != nil {
			c.whole = Value{p.node}
			c.schema = schema
		}
		if p.inner && n.Kind == yamltree.Null {
			return
		} else if p.inner && n.Kind != yamltree.Map {
			c.report(Error, n, "an override is a map of keys, but this is %s; write it as {active: false}", brief(Value{n}))
			return
		}
	}
	if n.Kind != yamltree.Map {
		c.report(Error, n, "an entity is a map of keys, but this item is %s; write it as - name: ...", brief(Value{n}))
		return
	}
	pairs := n.Pairs()
	for i := 0; i < len(pairs); i += 2 {
		key := &pairs[i]
		value := Value{&pairs[i+1]}
		fields := entityFields
		if entityKey(key.Text) < 0 && schema != nil {
			fields = schema.Components
		}
		f := find(fields, key.Text)
		if f == nil {
			c.unknownComponent(key)
		} else if !c.repeated(fields, f, pairs, i) && (!isStructure(f.Name) || !c.structure(f, key, value)) {
			if f == overridesField {
				f = schema.key(keyOverrides)
			}
			c.child(f.Name, f, value)
		}
	}
}

func (c *sceneChecker) unknownComponent(key *node) {
	names := fieldNames(entityFields)
	cure := "; it is kept, and a game must register it to use it"
	if c.d.schema != nil {
		names = append(names, fieldNames(c.d.schema.Components)...)
		for _, component := range c.d.schema.Components {
			if f := find(component.Fields, key.Text); f != nil && !f.Computed {
				cure = "; it is a field of " + component.Name + ", so indent it under that"
				break
			}
		}
	}
	c.path = Path{key.Text}
	c.report(Warning, key, "unknown component %q%s", key.Text, nearest.Hint(key.Text, names, cure))
	c.path = nil
}

// place checks what depends on the entities before the current one.
func (c *sceneChecker) place() {
	d, h := c.d, c.entity
	e := d.shown(h)
	// The id of a part comes twice only if that of its instance does, or one in the prefab.
	if first, taken := c.ids[e.id]; taken && (d.part(h) == nil || !d.part(h).inner) {
		c.path = Path{keyID}
		c.report(Error, d.written(h, c.path), "duplicate id %q: %s has it already; give one of the two another id", e.id, d.Path(first))
	} else if e.id != "" && !taken {
		c.ids[e.id] = h
	}
	for len(c.ancestors) > 0 && c.ancestors[len(c.ancestors)-1].entity != e.parent {
		c.ancestors = c.ancestors[:len(c.ancestors)-1]
	}
	var within []string
	if len(c.ancestors) > 0 {
		within = c.ancestors[len(c.ancestors)-1].within
	}
	own := make([]*Field, 0, 8)
	for key := range d.Written(h) {
		if f := d.schema.Component(key); f != nil {
			own = append(own, f)
			if !slices.Contains(within, key) {
				within = append(slices.Clip(within), key)
			}
		}
	}
	for _, f := range own {
		if key := f.Name; f.Within != "" && !slices.Contains(within, f.Within) && !d.isPrefab() {
			c.path = Path{key}
			cure := ""
			if e.parent == Root && len(d.Children(Root)) == 1 {
				cure = ", or if this scene is a prefab, write prefab: true at its top"
			}
			c.report(Warning, d.written(h, c.path), "this %s is outside any %s; move it under an entity that has one%s", key, f.Within, cure)
			c.findings[len(c.findings)-1].misplaced = true
			within = append(slices.Clip(within), f.Within) // once for a whole subtree
		}
	}
	c.ancestors = append(c.ancestors, ancestor{h, within})
	c.path = c.path[:0]
}

func (c *sceneChecker) noteLink(f *Field, v Value) {
	switch f.Kind {
	case KindEntity:
		c.links = append(c.links, link{entity: c.entity, path: slices.Clone(c.path), field: f, value: v})
	case KindField:
		c.fieldLink(v)
	default:
		c.asset(c.checkAsset, f, v)
	}
}

func (c *sceneChecker) fieldLink(v Value) {
	p := c.d.ParsePath(c.entity, v.Text())
	components := c.d.Components(c.entity)
	if c.partial || slices.Contains(c.path, keyOverrides) { // the entity's components are not all known
		return
	}
	if !slices.Contains(components, p[0]) || c.d.schema.Component(p[0]) != nil && !c.d.schema.Field(p).blends() {
		c.report(Warning, v.n, "%s is %s, which is no number or colour of this entity%s", c.path, brief(v),
			nearest.Hint(v.Text(), c.d.schema.Blendable(components), "; name one such as transform.rotation"))
	}
}

func (c *sceneChecker) references() {
	known := map[Handle][]string{} // many links may lead to one entity with many keys
	has := func(h Handle, component string) bool {
		if _, done := known[h]; !done {
			known[h] = slices.Sorted(slices.Values(c.d.Components(h)))
		}
		_, found := slices.BinarySearch(known[h], component)
		return found
	}
	for _, l := range c.links {
		c.entity = l.entity
		c.path = l.path
		id := l.value.Text()
		switch target, ok := c.ids[id]; {
		case !ok && c.ids[c.d.ID(c.d.Origin(l.entity).Instance)+"/"+id] != Root:
			c.report(Warning, l.value.n, "%s refers to the id %q, which is one of the prefab; write it as %s/%s", l.path, id, c.d.ID(c.d.Origin(l.entity).Instance), id)
		case !ok:
			c.report(Warning, l.value.n, "%s refers to the id %q, which no entity has; choose another entity, or give that id to one", l.path, id)
		case l.field.Of != "" && !has(target, l.field.Of):
			c.report(Warning, l.value.n, "%s refers to %s, which has no %s; add one there, or choose another entity", l.path, c.d.Path(target), l.field.Of)
		}
	}
}

// Locate gives findings that a tool has made the file, line and column of their Entity and
// Field, or of as much of that as is written, and sorts them. After an edit it reads the whole
// text again.
func (d *Document) Locate(findings Findings) Findings {
	if len(findings) == 0 {
		return nil
	}
	current := d
	twins := []Handle(nil)
	if d.src == nil {
		var err error
		if current, twins, err = d.reparsed(); err != nil {
			return asFindings(d.name, err)
		}
	}
	for i, f := range findings {
		if int(f.Entity) < len(twins) {
			f.Entity = twins[f.Entity]
		}
		findings[i].offset = int(current.written(f.Entity, f.Field).Start)
	}
	return findings.locate(d.name, *current.src)
}

// written returns as much of the value at p as this file has. For a part that it says nothing of,
// that is the name of the prefab.
func (d *Document) written(h Handle, p Path) *node {
	if d.local(h).IsZero() && d.part(h) != nil {
		return d.written(d.part(h).instance, Path{keyPrefab})
	}
	_, value := d.schema.spell(d.local(h), p)
	return value.node()
}
