// Package stringtable edits a project's string tables, sets them side by side, and exchanges them
// with translators as CSV.
package stringtable

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/scene"
)

// Entry is a key with its text.
type Entry struct{ Key, Text string }

// CheckKey returns why a text cannot be a new key, or nil.
func CheckKey(key string) error {
	const longest = 200
	switch {
	case key == "":
		return errors.New("a key needs a name, such as menu.play")
	case len(key) > longest:
		return fmt.Errorf("the key %.40q… is longer than %d bytes; choose a short name, such as menu.play", key, longest)
	case slices.Contains(strings.Split(key, "."), ""), strings.ContainsFunc(key, unicode.IsControl), key == "<<":
		return fmt.Errorf("%q cannot be a key; join words by single dots, as in menu.play", key)
	}
	return nil
}

// section is a map of a table's file, or one text in such a map.
type section struct {
	name   string
	parent *section
	// text is absent for a map.
	text  scene.Value
	inner []*section
	// flat says that the map spells some key with dots, as its new keys then do.
	flat    bool
	removed bool
}

// outline is a table's file as a tree, with its texts and its maps by their whole keys.
type outline struct {
	top         section
	texts, maps map[string]*section
}

func outlineOf(d *scene.Document) *outline {
	o := &outline{texts: map[string]*section{}, maps: map[string]*section{}}
	o.read(&o.top, "", d.Value(scene.Root, nil))
	return o
}

func (o *outline) read(parent *section, prefix string, v scene.Value) {
	for name, value := range v.All() {
		s := parent.add(name)
		if isMap(value) {
			o.maps[prefix+name] = s
			o.read(s, prefix+name+".", value)
		} else {
			s.text = value
			o.texts[prefix+name] = s
		}
	}
}

func isMap(v scene.Value) bool {
	for range v.All() {
		return true
	}
	return v.Equal(scene.Map())
}

func (s *section) add(name string) *section {
	s.inner = append(s.inner, &section{name: name, parent: s})
	s.flat = s.flat || strings.Contains(name, ".")
	return s.inner[len(s.inner)-1]
}

func (s *section) path() scene.Path {
	if s.parent == nil {
		return nil
	}
	return s.parent.path().With(s.name)
}

// put gives a key its text, in the innermost map that the key starts with.
func (o *outline) put(key, text string) {
	if s := o.texts[key]; s != nil {
		if s.text.Text() != text {
			s.text = scene.Text(text)
		}
		return
	}
	parent := &o.top
	done := 0
	for i, letter := range key {
		if letter == '.' && o.maps[key[:i]] != nil {
			parent = o.maps[key[:i]]
			done = i + 1
		}
	}
	for !parent.flat {
		name, _, nested := strings.Cut(key[done:], ".")
		if !nested || o.texts[key[:done+len(name)]] != nil {
			break
		}
		parent = parent.add(name)
		o.maps[key[:done+len(name)]] = parent
		done += len(name) + 1
	}
	o.texts[key] = parent.add(key[done:])
	o.texts[key].text = scene.Text(text)
}

func (o *outline) remove(key string) {
	if s := o.texts[key]; s != nil {
		s.removed = true
		delete(o.texts, key)
	}
}

// value returns the section as YAML. It is absent for what has been removed, or emptied by that.
func (s *section) value() scene.Value {
	if s.removed {
		return scene.Value{}
	}
	if !s.text.IsZero() {
		return s.text
	}
	v := scene.MapOf(func(yield func(string, scene.Value) bool) {
		for _, inner := range s.inner {
			if value := inner.value(); !value.IsZero() && !yield(inner.name, value) {
				return
			}
		}
	})
	if s.parent != nil && len(s.inner) > 0 && v.Equal(scene.Map()) {
		return scene.Value{}
	}
	return v
}

// Put returns the edit that gives some keys of a table their texts. An empty text removes its key.
func Put(entries ...Entry) scene.Edit {
	return func(tx *scene.Tx) error {
		o := outlineOf(tx.Document())
		for _, entry := range entries {
			if entry.Text == "" {
				o.remove(entry.Key)
			}
		}
		for _, entry := range entries {
			if _, isSection := o.maps[entry.Key]; isSection && entry.Text != "" && o.texts[entry.Key] == nil {
				if !o.maps[entry.Key].value().IsZero() && !o.maps[entry.Key].value().Equal(scene.Map()) {
					return fmt.Errorf("other keys start with %q and a dot, so it can have no text of its own; choose another key", entry.Key)
				}
				o.maps[entry.Key].removed = true
				delete(o.maps, entry.Key)
			}
			if entry.Text != "" {
				o.put(entry.Key, entry.Text)
			}
		}
		return tx.Set(scene.Root, nil, o.top.value())
	}
}

// Rename returns the edit that gives a key of a table another name, with its plural forms. A key
// that stays in its map keeps its place and its comments.
func Rename(from, to string) scene.Edit {
	return func(tx *scene.Tx) error {
		o := outlineOf(tx.Document())
		var moved []Entry
		var at *section
		for _, form := range append([]string{""}, translate.Forms...) {
			suffix := strings.TrimSuffix("."+form, ".")
			s := o.texts[from+suffix]
			if s == nil {
				continue
			}
			if o.texts[to+suffix] != nil {
				return fmt.Errorf("there is a key %q already; choose another name", to+suffix)
			}
			moved = append(moved, Entry{Key: from + suffix}, Entry{to + suffix, s.text.Text()})
			at = s
		}
		if forms := o.maps[from]; forms != nil && 2*len(forms.inner) == len(moved) {
			at = forms
		} else if len(moved) != 2 || at != o.texts[from] {
			return Put(moved...)(tx)
		}
		name, sameMap := strings.CutPrefix(to, strings.TrimSuffix(from, at.name))
		if sameMap && (at.parent.flat || !strings.Contains(name, ".")) {
			return tx.RenameKey(scene.Root, at.path(), name)
		}
		return Put(moved...)(tx)
	}
}
