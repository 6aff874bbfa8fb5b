package scene

import (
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
		return d.checkAfresh(checkAsset)
	}
	c := sceneChecker{d: d, checkAsset: checkAsset, ids: map[string]Handle{}}
	c.link = c.noteLink
	c.root()
	for h := range d.All() {
		c.entity = h
		c.ownKeys()
		c.place()
	}
	c.references()
	return c.findings.locate(d.name, *d.src)
}

// checkAfresh checks a new reading of the text, whose positions are current.
func (d *Document) checkAfresh(checkAsset AssetCheck) Findings {
	fresh, err := Parse(d.name, d.Bytes(), d.schema)
	if err != nil {
		return asFindings(d.name, err)
	}
	findings := fresh.Check(checkAsset)
	handles := slices.AppendSeq([]Handle{Root}, d.All()) // fresh ones count in this order
	for i, f := range findings {
		if int(f.Entity) < len(handles) {
			findings[i].Entity = handles[f.Entity]
		}
	}
	return findings
}

// CheckEntity returns the findings that an entity's own values give. They have no line.
func (d *Document) CheckEntity(h Handle) Findings {
	if !d.Has(h) || h == Root {
		return nil
	}
	c := sceneChecker{d: d}
	c.entity = h
	c.ownKeys()
	return c.findings
}

type sceneChecker struct {
	checker
	d          *Document
	checkAsset AssetCheck
	ids        map[string]Handle
	links      []link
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

var sceneFields = []Field{{Name: keyFormat, Kind: KindInt, Range: &Range{Min: 1, Max: Format}}, {Name: keyEntities, Kind: KindList}}

func (c *sceneChecker) root() {
	root := c.d.at(Root).node
	pairs := root.Pairs()
	for i := 0; i < len(pairs); i += 2 {
		key, value := &pairs[i], Value{&pairs[i+1]}
		switch f := find(sceneFields, key.Text); {
		case f == nil && isExtension(key.Text):
		case f == nil:
			c.report(Warning, key, "unknown key %q%s", key.Text,
				nearest.Hint(key.Text, fieldNames(sceneFields), "; a scene has format and entities, and a key that only holds anchors starts with x-"))
		case !c.repeated(sceneFields, f, pairs, i):
			c.child(f.Name, f, value)
		}
	}
}

// isExtension reports whether a key at the top of a file is there for other tools or for anchors.
func isExtension(key string) bool { return strings.HasPrefix(key, "x-") || key == "$schema" }

func (c *sceneChecker) ownKeys() {
	n, schema := c.d.at(c.entity).node, c.d.schema
	if n.Kind != yamltree.Map {
		c.report(Error, n, "an entity is a map of keys, but this item is %s; write it as - name: ...", brief(Value{n}))
		return
	}
	pairs := n.Pairs()
	for i := 0; i < len(pairs); i += 2 {
		key, value := &pairs[i], Value{&pairs[i+1]}
		fields := entityFields
		f := find(fields, key.Text)
		if f == nil && schema != nil {
			fields = schema.Components
			f = find(fields, key.Text)
		}
		if f == nil {
			c.unknownComponent(key)
		} else if !c.repeated(fields, f, pairs, i) {
			c.child(f.Name, f, value)
		}
	}
}

func (c *sceneChecker) unknownComponent(key *node) {
	names, cure := fieldNames(entityFields), "; it is kept, and a game must register it to use it"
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
	e := d.at(h)
	if first, taken := c.ids[e.id]; taken {
		c.path = Path{keyID}
		c.report(Error, d.Value(h, c.path).node(), "duplicate id %q: %s has it already; give one of the two another id", e.id, d.Path(first))
	} else if e.id != "" {
		c.ids[e.id] = h
	}
	for len(c.ancestors) > 0 && c.ancestors[len(c.ancestors)-1].entity != e.parent {
		c.ancestors = c.ancestors[:len(c.ancestors)-1]
	}
	var within []string
	if len(c.ancestors) > 0 {
		within = c.ancestors[len(c.ancestors)-1].within
	}
	for key := range d.Written(h) {
		if d.schema.Component(key) != nil && !slices.Contains(within, key) {
			within = append(slices.Clip(within), key)
		}
	}
	for key, value := range d.Written(h) {
		if f := d.schema.Component(key); f != nil && f.Within != "" && !slices.Contains(within, f.Within) {
			c.path = Path{key}
			c.report(Warning, value.node(), "this %s is outside any %s; move it under an entity that has one", key, f.Within)
			within = append(slices.Clip(within), f.Within) // once for a whole subtree
		}
	}
	c.ancestors, c.path = append(c.ancestors, ancestor{h, within}), c.path[:0]
}

func (c *sceneChecker) noteLink(f *Field, v Value) {
	switch {
	case f.Kind == KindEntity:
		c.links = append(c.links, link{c.entity, slices.Clone(c.path), f, v})
	case f.Kind == KindField:
		c.fieldLink(v)
	case c.checkAsset != nil:
		if err := c.checkAsset(f.Of, AssetPath(v)); err != nil {
			c.report(Warning, v.n, "%s: %v", c.path, err)
		}
	}
}

func (c *sceneChecker) fieldLink(v Value) {
	p := c.d.ParsePath(c.entity, v.Text())
	components := c.d.Components(c.entity)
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
		c.entity, c.path = l.entity, l.path
		id := l.value.Text()
		switch target, ok := c.ids[id]; {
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
	current, handles := d, map[Handle]Handle(nil)
	if d.src == nil {
		var err error
		if current, err = Parse(d.name, d.Bytes(), d.schema); err != nil {
			return asFindings(d.name, err)
		}
		handles = map[Handle]Handle{}
		for h := range d.All() {
			handles[h] = Handle(len(handles) + 1) // fresh ones count in this order
		}
	}
	for i, f := range findings {
		if handles != nil {
			f.Entity = handles[f.Entity]
		}
		_, value := current.spell(f.Entity, f.Field)
		findings[i].offset = int(value.node().Start)
	}
	return findings.locate(d.name, *current.src)
}
