package scene

import (
	"cmp"
	"math/rand/v2"
	"strings"
)

// newID returns a random id that no entity has. Ids are random so that those made on two
// branches do not collide, and have no vowels so that none is a word or reads as a number.
func (d *Document) newID() string {
	const letters = "bcdfghjkmnpqrstvwxz"
	const alphabet = letters + "23456789"
	for {
		id := []byte{letters[rand.IntN(len(letters))]}
		for len(id) < 8 {
			id = append(id, alphabet[rand.IntN(len(alphabet))])
		}
		if !d.idTaken(string(id)) {
			return string(id)
		}
	}
}

func (d *Document) idTaken(id string) bool {
	if d.ids == nil {
		d.ids = map[string]int{}
		for i := range d.entities {
			if id := d.entities[i].id; id != "" {
				d.ids[id]++
			}
			if d.x != nil && d.x.parts[Handle(i)] != nil && d.x.parts[Handle(i)].owner != Handle(i) {
				d.ids[d.x.parts[Handle(i)].id]++
			}
		}
	}
	return id != "" && d.ids[id] > 0
}

// Identify returns the id of h, first giving it one if it has none. For a part of an instance,
// it is the instance that gets one.
func (tx *Tx) Identify(h Handle) (string, error) {
	if p := tx.d.part(h); p != nil && p.inner {
		id, err := tx.Identify(p.instance)
		return id + "/" + p.key, cmp.Or(err, tx.reachable(h))
	}
	if id := Reference(tx.d.Value(h, Path{keyID})); id != "" {
		return id, nil
	}
	id := tx.d.newID()
	return id, tx.Set(h, Path{keyID}, Text(id))
}

// withRealIDs returns a value of f, which may be nil, with a real id for each synthetic one that it
// refers to. Those would mean something else once the file is read again.
func (tx *Tx) withRealIDs(f *Field, v Value) (_ Value, err error) {
	if f == nil {
		return v, nil
	}
	targets := map[string]Handle{} // all are found before any id changes
	f.withReferences(v, func(id string) string {
		if strings.HasPrefix(id, syntheticPrefix) {
			targets[id], _ = tx.d.ByID(id)
		}
		return id
	})
	if len(targets) == 0 {
		return v, nil
	}
	v = f.withReferences(v, func(id string) string {
		if h := targets[id]; h != Root && err == nil {
			id, err = tx.Identify(h)
		}
		return id
	})
	return v, err
}
