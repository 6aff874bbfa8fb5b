package session

import (
	"fmt"
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/scene"
)

// Usages finds where the project names a file, a key, a colour or a style.
type Usages struct {
	// Asked asks for the list of a thing's uses to be shown.
	Asked events.Signal[usage.Thing]

	w *Workspace
	// onDisk holds the uses in the files that have been read. It is replaced, never changed.
	onDisk map[string][]usage.Use
	// edition counts the times that files have been forgotten.
	edition int
}

func newUsages(w *Workspace) *Usages {
	u := &Usages{w: w}
	w.Files.Changed.Listen(func(names []string) {
		u.edition++
		u.onDisk = maps.Clone(u.onDisk)
		for _, name := range names {
			delete(u.onDisk, name)
		}
	})
	w.Switched.Listen(func() { // to another project or schema, perhaps
		u.edition++
		u.onDisk = nil
	})
	return u
}

// With works out the uses in the background, unsaved ones too, and then calls done.
func (u *Usages) With(done func(*usage.Index)) {
	w := u.w
	p := w.edited()
	known := u.onDisk
	edition := u.edition
	open := map[string]*scene.Document{}
	for _, t := range w.tabs {
		open[t.Doc.File()] = t.Doc.Clone()
	}
	w.Go(func() {
		onDisk := map[string][]usage.Use{}
		for _, name := range p.Files(".") {
			if uses, read := known[name]; read {
				onDisk[name] = uses
			} else if open[name] == nil {
				onDisk[name] = usage.InFile(p, name)
			}
		}
		all := maps.Clone(onDisk)
		for name, d := range open {
			all[name] = usage.In(d)
		}
		index := usage.NewIndex(all)
		w.Post(func() {
			if edition == u.edition {
				u.onDisk = onDisk
			}
			if p.Dir == w.Project.Dir {
				done(index)
			}
		})
	})
}

// Visit opens the document of a use, selects its entity and shows its field.
func (u *Usages) Visit(use usage.Use) {
	w := u.w
	if use.Line > 0 {
		w.Said.Emit(fmt.Sprintf("That is in the game's code: %s, line %d", use.File, use.Line))
		return
	}
	if use.File == untitled {
		u.show(w.current, use)
		return
	}
	w.Disk.load(use.File, func(t *Tab, err error) {
		if w.done(err) {
			u.show(t, use)
		}
	})
}

func (u *Usages) show(t *Tab, use usage.Use) {
	w := u.w
	w.Show(t)
	// The document may have changed since, or been read anew with other handles.
	alike := slices.DeleteFunc(usage.In(t.Doc), func(other usage.Use) bool {
		return other.Thing != use.Thing || !slices.Equal(other.Field, use.Field)
	})
	if len(alike) == 0 {
		w.Said.Emit(use.Thing.Name + " is no longer used there")
		return
	}
	same := slices.IndexFunc(alike, func(other usage.Use) bool { return other.Entity == use.Entity })
	named := slices.IndexFunc(alike, func(other usage.Use) bool { return other.Path == use.Path })
	if same < 0 {
		same = max(named, 0)
	}
	h := alike[same].Entity
	field := use.Field
	if len(field) > 2 && field[0] == "overrides" {
		if part, found := t.Doc.ByID(t.Doc.ID(h) + "/" + field[1]); found {
			h = part
			field = field[2:]
		}
	}
	if h != scene.Root {
		w.Select(h)
	}
	w.Sought.Emit(field)
}
