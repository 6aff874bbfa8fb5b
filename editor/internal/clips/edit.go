package clips

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
)

// Add returns the edit that gives an entity a clip, which starts as a copy of another unless that is
// nil. The entity gets an animator if need be, and that plays its first clip.
func Add(owner scene.Handle, name string, like *Clip) scene.Edit {
	return func(tx *scene.Tx) error {
		d := tx.Document()
		if err := vetName(d, owner, name); err != nil {
			return err
		}
		clip := scene.Map()
		if like != nil {
			clip = d.Value(owner, like.path)
		}
		others := d.Value(owner, listPath).Items()
		all := scene.List(append(others, clip.With("name", scene.Text(name)))...)
		if len(others) > 0 {
			return tx.Set(owner, listPath, all)
		}
		// Written anew, the animator gets a line for each track and key.
		animator := scene.MapOf(d.Value(owner, scene.Path{Component}).All()).With("play", scene.Text(name)).With("clips", all)
		if d.Origin(owner).Instance == scene.Root {
			if err := tx.Unset(owner, scene.Path{Component}); err != nil {
				return err
			}
		}
		return tx.Set(owner, scene.Path{Component}, animator)
	}
}

func vetName(d *scene.Document, owner scene.Handle, name string) error {
	switch {
	case name == "":
		return errors.New("type a name")
	case slices.Contains(Names(d, owner), name):
		return fmt.Errorf("there is a clip %q already; choose another name", name)
	}
	return nil
}

// players returns the fields of a document that start the clip.
func (c *Clip) players(d *scene.Document) (fields []ops.Assignment) {
	if d.Value(c.Owner, scene.Path{Component, "play"}).Text() == c.Name {
		fields = append(fields, ops.Assignment{Entity: c.Owner, Path: scene.Path{Component, "play"}})
	}
	for h := range d.All() {
		if d.Value(h, scene.Path{"trigger", "play"}).Text() == c.Name && PlayedBy(d, h) == c.Owner {
			fields = append(fields, ops.Assignment{Entity: h, Path: scene.Path{"trigger", "play"}})
		}
	}
	return fields
}

// PlayedBy returns the entity whose clips the trigger of an entity plays, or Root.
func PlayedBy(d *scene.Document, h scene.Handle) scene.Handle {
	if id := scene.Reference(d.Value(h, scene.Path{"trigger", Component})); id != "" {
		h, _ = d.ByID(id)
	}
	return h
}

// Rename returns the edit that gives the clip another name, wherever the scene plays it.
func (c *Clip) Rename(to string) scene.Edit {
	return func(tx *scene.Tx) error {
		if err := vetName(tx.Document(), c.Owner, to); err != nil && to != c.Name {
			return err
		}
		fields := append(c.players(tx.Document()), ops.Assignment{Entity: c.Owner, Path: c.path.With("name")})
		for i := range fields {
			fields[i].Value = scene.Text(to)
		}
		return ops.Assign(fields...)(tx)
	}
}

// Remove is the edit that deletes the clip, and the fields that play it.
func (c *Clip) Remove(tx *scene.Tx) error {
	if err := ops.Assign(c.players(tx.Document())...)(tx); err != nil {
		return err
	}
	others := slices.DeleteFunc(tx.Document().Value(c.Owner, listPath).Items(), func(clip scene.Value) bool { return clip.Get("name").Text() == c.Name })
	return c.putList(tx, listPath, others)
}

// Set returns the edit that changes a key of the clip itself, such as loop.
func (c *Clip) Set(key string, v scene.Value) scene.Edit {
	return ops.Assign(ops.Assignment{Entity: c.Owner, Path: c.path.With(key), Value: v})
}

func (c *Clip) putList(tx *scene.Tx, p scene.Path, items []scene.Value) error {
	if len(items) == 0 && tx.Document().Origin(c.Owner).Instance == scene.Root {
		return tx.Unset(c.Owner, p)
	}
	return tx.Set(c.Owner, p, scene.List(items...))
}

// PutRow replaces the keys of a row. Of keys of a track that share a time, the last stays.
func (c *Clip) PutRow(tx *scene.Tx, row int, keys []Key) error {
	keys = slices.Clone(keys)
	slices.SortStableFunc(keys, func(a, b Key) int { return cmp.Compare(a.At, b.At) })
	var items []scene.Value
	for i, key := range keys {
		if row == EventRow || i+1 == len(keys) || keys[i+1].At != key.At {
			items = append(items, key.Written)
		}
	}
	if row == EventRow {
		return c.putList(tx, c.path.With("events"), items)
	}
	return c.putList(tx, c.path.With("tracks", strconv.Itoa(row), "keys"), items)
}

// AddKeys adds keys to the track of a field, which it makes if need be.
func (c *Clip) AddKeys(tx *scene.Tx, h scene.Handle, p scene.Path, keys ...Key) error {
	d := tx.Document()
	now := Read(d, c.Owner, c.Name)
	if row := now.Find(h, p); row >= 0 {
		return now.PutRow(tx, row, slices.Concat(now.Tracks[row].Keys, keys))
	}
	track := scene.Map()
	if h != c.Owner {
		id, err := tx.Identify(h)
		if err != nil {
			return err
		}
		track = track.With("target", scene.Text(id))
	}
	tracks := append(d.Value(c.Owner, c.path.With("tracks")).Items(), track.With("field", scene.Text(p.String())))
	if err := tx.Set(c.Owner, c.path.With("tracks"), scene.List(tracks...)); err != nil {
		return err
	}
	return c.PutRow(tx, len(tracks)-1, keys)
}

// KeyOf returns a key for a field at a time. It keeps the easing of a key that is there.
func (c *Clip) KeyOf(h scene.Handle, p scene.Path, at time.Duration, v scene.Value) Key {
	written := scene.Map().With("at", spell(at))
	if row := c.Find(h, p); row >= 0 {
		if i := IndexAt(c.Row(row), at); i >= 0 {
			written = c.Row(row)[i].Written
		}
	}
	return Key{at, written.With("value", v)}
}

// IndexAt returns the position of the key at a time, or -1.
func IndexAt(keys []Key, at time.Duration) int {
	return slices.IndexFunc(keys, func(k Key) bool { return k.At == at })
}

// RemoveTrack returns the edit that deletes a track.
func (c *Clip) RemoveTrack(row int) scene.Edit {
	return func(tx *scene.Tx) error {
		p := c.path.With("tracks")
		return c.putList(tx, p, slices.Delete(tx.Document().Value(c.Owner, p).Items(), row, row+1))
	}
}

// Retarget returns the edit that gives a track another entity.
func (c *Clip) Retarget(row int, h scene.Handle) scene.Edit {
	target := ops.Assignment{Entity: c.Owner, Path: c.path.With("tracks", strconv.Itoa(row), "target")}
	if h != c.Owner {
		target.Refers = h
	}
	return ops.Assign(target)
}

// NewEvent returns an event. Its name or its sound may be "".
func NewEvent(at time.Duration, name, sound string) Key {
	written := scene.Map().With("at", spell(at))
	if name != "" {
		written = written.With("name", scene.Text(name))
	}
	if sound != "" {
		written = written.With("sound", scene.Text(sound))
	}
	return Key{at, written}
}
