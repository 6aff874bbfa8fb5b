// Package usage finds where a project names its files, keys, colours and styles, and renames those.
package usage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/scene"
)

// Kind is a sort of thing that documents refer to by name.
type Kind string

// The kinds, as a user calls them.
const (
	File  Kind = "file"
	Key   Kind = "key"
	Color Kind = "colour"
	Style Kind = "style"
)

// Thing is a file or folder, a key of the string tables, or a colour or style of the themes.
type Thing struct {
	Kind Kind
	Name string
}

// covers reports whether naming other is a use of t, as naming a file is a use of its folder.
func (t Thing) covers(other Thing) bool {
	if t.Kind != File || other.Kind != File {
		return t == other
	}
	_, inside := ops.Moved(other.Name, t.Name, "")
	return inside
}

// Use is a place that names a thing.
type Use struct {
	Thing Thing
	File  string
	// Entity and Field are the place in a document, and Path names that entity.
	Entity scene.Handle
	Path   string
	Field  scene.Path
	// Line is the place in Go code, or 0.
	Line int
	// Loose says that this is only a text that is spelt like the thing, which a renaming leaves alone.
	Loose bool
}

// Place says where in its file a use is.
func (u Use) Place() string {
	switch {
	case u.Line > 0:
		return fmt.Sprint("line ", u.Line)
	case u.Entity == scene.Root:
		return u.Field.String()
	}
	return cmp.Or(u.Path, "(unnamed)")
}

// named returns the thing that the value of a field names, if any.
func named(f *scene.Field, v scene.Value) (Thing, bool) {
	color, isColor := themename.OfColor(v.Text())
	switch {
	case scene.Reference(v) == "":
		return Thing{}, false
	case f.Kind == scene.KindAsset:
		return Thing{File, scene.AssetPath(v)}, true
	case f.Kind == scene.KindColor:
		return Thing{Color, color}, isColor
	case f.Editor == "key":
		return Thing{Key, v.Text()}, true
	case f.Editor == theming.Component:
		return Thing{Style, v.Text()}, true
	}
	return Thing{}, false
}

// In returns the uses in a document's own text, in the order of the file. The texts in a game's own
// components are among them, as loose ones of no Kind.
func In(d *scene.Document) (uses []Use) {
	for _, h := range slices.AppendSeq([]scene.Handle{scene.Root}, d.All()) {
		d.Visit(h, func(p scene.Path, f *scene.Field, v scene.Value) {
			thing, found := named(f, v)
			loose := !found && f.Kind == scene.KindText && v.Text() != "" && h != scene.Root && slices.ContainsFunc(p, isOfGame)
			if loose {
				thing = Thing{Name: v.Text()}
			}
			if found || loose {
				uses = append(uses, Use{Thing: thing, File: d.File(), Entity: h, Path: d.Path(h), Field: slices.Clone(p), Loose: loose})
			}
		})
	}
	return uses
}

// isOfGame reports whether a step of a path is the name of a game's own component.
func isOfGame(step string) bool { return strings.Contains(step, ".") }

// Rename returns the edit that gives a thing another name in any document: where that uses it, and
// where it defines it.
func Rename(thing Thing, to string) scene.Edit {
	if thing.Kind == File {
		return ops.Relink(thing.Name, to)
	}
	value := scene.Text(to)
	if thing.Kind == Color {
		value = scene.Text(themename.Sigil + to)
	}
	return func(tx *scene.Tx) error {
		for _, use := range In(tx.Document()) {
			if use.Thing != thing {
				continue
			}
			if err := tx.Set(use.Entity, use.Field, value); err != nil {
				return err
			}
		}
		return redefine(tx, thing, to)
	}
}

// redefine renames a thing in the document that defines it, and leaves any other alone.
func redefine(tx *scene.Tx, thing Thing, to string) error {
	d := tx.Document()
	keys := d.Schema().Field(nil)
	if thing.Kind == Key && keys == filekind.Strings.Keys {
		return stringtable.Rename(thing.Name, to)(tx)
	}
	entry := scene.Path{theming.ColorsKey, thing.Name}
	if thing.Kind == Style {
		entry[0] = theming.StylesKey
	}
	if thing.Kind == Key || keys != filekind.Theme.Keys || d.Value(scene.Root, entry).IsZero() {
		return nil
	}
	return tx.RenameKey(scene.Root, entry, to)
}
