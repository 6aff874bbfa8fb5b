package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MakePrefab turns h, with its descendants, into an instance of a new prefab. It calls save with
// the document of that, which must write it to the file of this name in the project. The entity
// keeps its name, id and place; references to and from the rest of the scene go on working.
func (tx *Tx) MakePrefab(h Handle, name string, save func(*Document) error) error {
	d := tx.d
	if err := tx.movable(h); err != nil {
		return err
	}
	if d.x == nil {
		return errors.New("the document has no prefabs; expand it first")
	}
	made, _ := Parse(name, fmt.Appendf(nil, "format: %d\nprefab: true\nentities: []\n", Format), d.schema) // it parses
	_ = made.Expand(d.x.source, name)                                                                      // it is empty
	t := &transfer{from: d, instance: h, twins: map[Handle]Handle{}}
	var places []Path
	_, err := made.Apply(func(to *Tx) error {
		t.to = to
		if d.x.self == name {
			return cycle{name, name}
		}
		if err := t.copy(h, Root); err != nil {
			return err
		}
		for _, p := range ownToInstance[1:] {
			if !d.Value(h, p).IsZero() {
				places = append(places, p)
				if err := to.Clear(t.twins[h], p); err != nil {
					return err
				}
			}
		}
		return t.relink()
	})
	if err == nil {
		err = save(made)
	}
	if err != nil {
		return err
	}
	d.x.source.forget(name)
	delete(d.x.prefabs, name)
	keys := Map().With(keyPrefab, Text(name))
	old := t.oldIDs(d.Children(h))
	for _, p := range places {
		keys = withPath(keys, p, d.Value(h, p))
	}
	if err := tx.replaceKeys(h, keys, slices.DeleteFunc(slices.Clone(d.Children(h)), func(child Handle) bool { return tx.movable(child) != nil })); err != nil {
		return err
	}
	return t.mendReferences(tx, slices.Collect(made.All()), old)
}

// replaceKeys deletes some children of an entity, and gives it other keys, but for its name and id.
func (tx *Tx) replaceKeys(h Handle, keys Value, doomed []Handle) error {
	for _, child := range doomed {
		if err := tx.Delete(child); err != nil {
			return err
		}
	}
	own := tx.d.schema.entityField()
	for _, key := range own.keys(keys, tx.d.local(h)) {
		spelt, old := own.part(tx.d.local(h), key)
		if _, v := own.part(keys, key); key != keyID && key != keyChildren && (key != keyName || old.IsZero()) {
			if err := tx.force(h, spelt, v); err != nil {
				return err
			}
		}
	}
	return nil
}

// ApplyToPrefab returns the two edits that move overrides into the prefab: that at p of h or, with
// no p, all that [Tx.Revert] would undo, and the entities added there. What refers to the rest of
// the scene stays an override.
//
// Apply the first to an expanded document of the prefab, save that, expand d anew, and then apply
// the second to d.
func (d *Document) ApplyToPrefab(h Handle, p Path) (toPrefab, toScene Edit) {
	t := &transfer{from: d, instance: d.Origin(h).Instance}
	var applied []location
	var order []Handle
	var old map[string]Handle
	toPrefab = func(to *Tx) error {
		t.to = to
		if d.inherits(h, p) == nil {
			return fmt.Errorf("%s does not come from a prefab, so there is none to apply it to", d.Path(h))
		}
		var wanted []location
		for _, other := range d.Overrides(h) {
			if other.meets(p) {
				wanted = append(wanted, location{h, other})
			}
		}
		err := t.pair()
		if err == nil && len(p) == 0 {
			wanted = d.overridesFrom(h)
			err = t.copyAdded(h, Root)
		}
		for i := 0; i < len(wanted) && err == nil; i++ {
			var done bool
			if done, err = t.set(wanted[i]); done {
				applied = append(applied, wanted[i])
			}
		}
		if err == nil && len(applied)+len(t.moved) == 0 {
			err = errors.New("nothing here can go into the prefab: a reference to the rest of the scene stays with its instance")
		}
		if err == nil {
			err = t.relink()
		}
		order = slices.Collect(to.d.All())
		old = t.oldIDs(t.moved)
		return err
	}
	toScene = func(tx *Tx) error {
		for _, s := range applied {
			if err := tx.Revert(s.entity, s.path); err != nil {
				return err
			}
		}
		for _, added := range t.moved {
			if err := tx.Delete(added); err != nil {
				return err
			}
		}
		return t.mendReferences(tx, order, old)
	}
	return toPrefab, toScene
}

// Unpack makes an instance the entities that it shows, with no tie to the prefab. Instances inside
// that stay instances.
func (tx *Tx) Unpack(h Handle) error {
	d := tx.d
	p := d.part(h)
	if p == nil || p.instance != h || p.prefab == nil {
		return fmt.Errorf("%s is no instance of a prefab that can be read; choose the top entity of one", d.Path(h))
	}
	if orphans := d.orphans(h); orphans != nil {
		return fmt.Errorf("%s has an override of %q, which its prefab lacks and which would be lost; remove that first", d.Path(h), orphans[0].Text)
	}
	id, err := tx.Identify(h)
	if err != nil {
		return err
	}
	unpacked := p.prefab.doc.Clone()
	t := &transfer{from: d, instance: h, open: true}
	if _, err := unpacked.Apply(func(to *Tx) error { return t.unpackInto(to, id) }); err != nil {
		return err
	}
	root := t.twins[h]
	old := t.oldIDs([]Handle{h})
	text, err := unpacked.Copy(unpacked.at(root).children...)
	if err == nil {
		err = tx.replaceKeys(h, unpacked.own(root), nil)
	}
	if err == nil && text != "" {
		_, err = tx.Paste(h, 0, text) // its ids are free, so they stay
	}
	if err != nil {
		return err
	}
	return tx.redirect(func(id string) (string, error) {
		if twin, ok := old[id]; ok && unpacked.ID(twin) != "" {
			return unpacked.ID(twin), nil
		}
		return id, nil
	})
}

// unpackInto makes a copy of the prefab what the instance shows, with ids that are free in the scene.
func (t *transfer) unpackInto(to *Tx, rootID string) error {
	t.to = to
	if err := t.pair(); err != nil {
		return err
	}
	renamed := map[string]string{}
	root := t.twins[t.instance]
	for _, h := range slices.Collect(to.d.All()) {
		id := to.d.ID(h)
		if p := to.d.part(h); p != nil && p.inner || h != root && id != "" && !t.from.idTaken(id) {
			continue
		}
		renamed[id] = t.from.newID()
		if h == root {
			renamed[id] = rootID
		}
		if err := to.force(h, keyID, Text(renamed[id])); err != nil {
			return err
		}
	}
	delete(renamed, "")
	err := to.redirect(func(id string) (string, error) { return renameIn(renamed, id), nil })
	if err == nil {
		err = t.copyAdded(t.instance, t.instance)
	}
	for _, h := range t.from.subtree(t.instance) {
		for _, p := range t.from.Overrides(h) {
			if err == nil && t.from.part(h).instance == t.instance {
				_, err = t.set(location{h, p})
			}
		}
	}
	if err != nil {
		return err
	}
	return t.relink()
}

// renameIn returns an id, or a path of ids, after some have been renamed.
func renameIn(renamed map[string]string, id string) string {
	if now, ok := renamed[id]; ok {
		return now
	}
	if first, rest, nested := strings.Cut(id, "/"); nested && renamed[first] != "" {
		return renamed[first] + "/" + rest
	}
	return id
}
