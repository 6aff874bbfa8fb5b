package scene

import (
	"bytes"
	"fmt"
	"slices"
)

// transfer takes values and entities from an instance into a document of its prefab.
type transfer struct {
	from     *Document
	instance Handle
	to       *Tx
	// twins gives the entity of the prefab for each of the scene that is there, or is on its way.
	twins map[Handle]Handle
	// moved are the entities that have been copied, the outermost of each subtree.
	moved []Handle
	// open leaves references to the rest of the scene as they are. Otherwise they are cleared, and
	// outward lists them.
	open    bool
	outward []outward
}

// outward is a reference, of an entity of the prefab, that only an instance can hold.
type outward struct {
	location
	id string
}

// pair makes twins of the parts of the instance and the entities of the prefab, which has the
// text that they were made from.
func (t *transfer) pair() error {
	p := t.from.part(t.instance)
	if !bytes.Equal(p.prefab.doc.Bytes(), t.to.d.Bytes()) {
		return fmt.Errorf("%s has changes that the instance does not show; save or undo them first", p.prefab.name)
	}
	all := slices.Collect(t.to.d.All())
	places := placesOf(slices.Collect(p.prefab.doc.All()))
	t.twins = map[Handle]Handle{}
	if len(all) != len(places) {
		return fmt.Errorf("%s is not expanded as the instance is", p.prefab.name)
	}
	for h, twin := range t.from.twinsOf(t.instance) {
		t.twins[h] = all[places[twin]]
	}
	return nil
}

// twinsOf gives, for an instance and each of its parts, the entity of its prefab.
func (d *Document) twinsOf(instance Handle) map[Handle]Handle {
	twins := map[Handle]Handle{}
	for _, h := range d.subtree(instance) {
		if p := d.part(h); p != nil && p.instance == instance && p.prefab != nil {
			twins[h] = p.twin
		}
	}
	return twins
}

// copy puts a subtree of the scene under an entity of the prefab.
func (t *transfer) copy(h, parent Handle) error {
	text, err := t.from.Copy(h)
	if err != nil {
		return err
	}
	pasted, err := t.to.Paste(parent, -1, text)
	if err != nil {
		return err
	}
	originals := t.from.subtree(h)
	copies := t.to.d.subtree(pasted[0])
	if len(originals) != len(copies) {
		return fmt.Errorf("%s holds an instance that cannot go into the prefab; remove that first", t.from.Path(h))
	}
	for i, original := range originals {
		t.twins[original] = copies[i]
	}
	t.moved = append(t.moved, h)
	return nil
}

// copyAdded copies the entities that the scene adds to top and to the parts below it, but for
// the children of butTo.
func (t *transfer) copyAdded(top, butTo Handle) error {
	for _, h := range t.from.subtree(top) {
		parent := t.from.Parent(h)
		if p := t.from.part(h); h != t.instance && (p == nil || !p.inner) && parent != butTo && t.from.Origin(parent).Instance == t.instance {
			if err := t.copy(h, t.twins[parent]); err != nil {
				return err
			}
		}
	}
	return nil
}

// inward returns the prefab's id for one of the scene, and whether that is of an entity in it.
func (t *transfer) inward(id string) (string, bool, error) {
	h, _ := t.from.ByID(id)
	twin, inside := t.twins[h]
	if !inside {
		return id, false, nil
	}
	id, err := t.to.Identify(twin)
	return id, true, err
}

// set gives a twin the value that its entity has. It reports false for one that must stay in the
// scene, since it refers to something there.
func (t *transfer) set(s location) (done bool, err error) {
	v := t.from.Value(s.entity, s.path)
	done = true
	if v.IsZero() {
		return true, t.to.Unset(t.twins[s.entity], s.path)
	}
	if f := t.from.schema.Field(s.path); f != nil {
		v = f.withReferences(v, func(id string) string {
			id, inside, failed := t.inward(id)
			done = done && (inside || t.open)
			if failed != nil {
				err = failed
			}
			return id
		})
	}
	if err != nil || !done {
		return false, err
	}
	return true, t.to.Set(t.twins[s.entity], s.path, v)
}

// relink gives the copies the references that their originals have.
func (t *transfer) relink() (err error) {
	for _, top := range t.moved {
		for _, h := range t.from.subtree(top) {
			t.from.visitReferences(h, func(p Path, id string) {
				var inside bool
				if err != nil {
					return
				}
				if id, inside, err = t.inward(id); !inside && !t.open {
					t.outward = append(t.outward, outward{location{t.twins[h], slices.Clone(p)}, id})
					id = ""
				}
				if err == nil && t.to.d.Value(t.twins[h], p).Text() != id {
					err = t.to.Set(t.twins[h], p, Text(id))
				}
			})
		}
	}
	return err
}

// oldIDs gives the twin for each id of the scene that is about to go out of use.
func (t *transfer) oldIDs(tops []Handle) map[string]Handle {
	twins := map[string]Handle{}
	for _, top := range tops {
		for _, h := range t.from.subtree(top) {
			if twin, ok := t.twins[h]; ok && t.from.ID(h) != "" {
				twins[t.from.ID(h)] = twin
			}
		}
	}
	return twins
}

// mendReferences mends the scene's references, once the instance shows the prefab with the copies in it
// and their originals are gone. order is the prefab's entities.
func (t *transfer) mendReferences(tx *Tx, order []Handle, old map[string]Handle) (err error) {
	d := tx.d
	parts := map[Handle]Handle{}
	p := d.part(t.instance)
	if p == nil || p.prefab == nil || len(order) != len(slices.Collect(p.prefab.doc.All())) {
		return fmt.Errorf("%s does not show its prefab as that was saved", d.Path(t.instance))
	}
	places := placesOf(slices.Collect(p.prefab.doc.All()))
	for h, twin := range d.twinsOf(t.instance) {
		parts[order[places[twin]]] = h
	}
	for _, o := range t.outward {
		if err := tx.Set(parts[o.entity], o.path, Text(o.id)); err != nil {
			return err
		}
	}
	return tx.redirect(func(id string) (string, error) {
		if twin, ok := old[id]; ok {
			return tx.Identify(parts[twin])
		}
		return id, nil
	})
}

// redirect replaces the ids that references lead to.
func (tx *Tx) redirect(replace func(id string) (string, error)) (err error) {
	for _, h := range slices.Collect(tx.d.All()) {
		tx.d.visitReferences(h, func(p Path, id string) {
			now := id
			if err == nil {
				now, err = replace(id)
			}
			if err == nil && now != id {
				err = tx.Set(h, p, Text(now))
			}
		})
	}
	return err
}

// visitReferences visits the references that an entity has, written here or inherited. The path is valid during the call.
func (d *Document) visitReferences(h Handle, visit func(p Path, id string)) {
	for name, value := range d.Written(h) {
		if f := d.schema.Component(name); f != nil {
			f.visit(Path{name}, value, func(p Path, f *Field, v Value) {
				if f.Kind == KindEntity && Reference(v) != "" {
					visit(p, v.Text())
				}
			})
		}
	}
}
