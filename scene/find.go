package scene

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/entitypath"
	"github.com/diorama-editor/diorama/internal/nearest"
)

// Path returns the names from the top down to h, such as "HUD/Top bar". A backslash escapes
// a slash, a backslash and a leading @ in a name. Until the document is expanded, an instance with
// no name of its own goes by its prefab's file, as "(door)".
func (d *Document) Path(h Handle) string {
	var names []string
	for ; h != Root && d.Has(h); h = d.Parent(h) {
		name := d.Name(h)
		if name == "" && d.x == nil && d.at(h).instance {
			file := path.Base(AssetPath(d.Value(h, Path{keyPrefab})))
			name = "(" + strings.TrimSuffix(file, ".scene.yaml") + ")"
		}
		names = append(names, entitypath.Escape(name))
	}
	slices.Reverse(names)
	return strings.Join(names, "/")
}

// ByID returns the first entity with the id, and whether there is one.
func (d *Document) ByID(id string) (Handle, bool) {
	for h := Root + 1; int(h) < len(d.entities) && id != ""; h++ {
		if d.ID(h) == id {
			return h, true
		}
	}
	return Root, false
}

// Find returns the one entity that a path, or "@" and an id, names. The error lists the
// candidates if there are several or none.
func (d *Document) Find(selector string) (Handle, error) {
	var matches, near []Handle
	if id, ok := strings.CutPrefix(selector, "@"); ok {
		var ids []string
		for h := range d.All() {
			if d.ID(h) == id && id != "" {
				matches = append(matches, h)
			} else if d.ID(h) != "" {
				near = append(near, h)
				ids = append(ids, d.ID(h))
			}
		}
		if i := slices.Index(ids, nearest.Name(id, ids)); i >= 0 {
			near = near[i : i+1]
		}
	} else {
		matches, near = d.follow(entitypath.Split(selector))
	}
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return Root, fmt.Errorf("%d entities match %q; give the one you mean an id and name it by @id:%s", len(matches), selector, d.list(matches))
	case len(near) == 0:
		return Root, fmt.Errorf("no entity matches %q", selector)
	}
	return Root, fmt.Errorf("no entity matches %q; the candidates are:%s", selector, d.list(near))
}

// follow returns the entities at a path of names or, if there are none, some that may be meant:
// those with its last name, else those where it goes astray.
func (d *Document) follow(names []string) (matches, near []Handle) {
	matches = []Handle{Root}
	for _, name := range names {
		var level []Handle
		for _, parent := range matches {
			level = append(level, d.Children(parent)...)
		}
		if len(level) > 0 {
			near = slices.Clone(level)
		}
		matches = slices.DeleteFunc(level, func(h Handle) bool { return d.Name(h) != name })
	}
	if len(matches) > 0 {
		return matches, nil
	}
	var namesakes []Handle
	for h := range d.All() {
		if strings.EqualFold(d.Name(h), names[len(names)-1]) {
			namesakes = append(namesakes, h)
		}
	}
	if len(namesakes) > 0 {
		near = namesakes
	}
	return nil, near
}

func (d *Document) list(entities []Handle) string {
	const most = 20
	var b strings.Builder
	for _, h := range entities[:min(len(entities), most)] {
		b.WriteString("\n  " + d.Path(h))
		if id := d.ID(h); id != "" {
			b.WriteString("  @" + id)
		}
		if line := d.line(h); line > 0 {
			fmt.Fprintf(&b, "  (line %d)", line)
		}
	}
	if len(entities) > most {
		fmt.Fprintf(&b, "\n  and %d more", len(entities)-most)
	}
	return b.String()
}

// line returns the line of the file on which the entity starts, or 0 once the document has
// been edited.
func (d *Document) line(h Handle) int {
	if d.src == nil || !d.Has(h) {
		return 0
	}
	return Findings{{offset: int(d.written(h, nil).Start)}}.locate("", *d.src)[0].Line
}
