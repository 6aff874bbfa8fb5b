package session

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Prefabs holds the saved scenes that the tabs' instances show, and makes and changes those.
type Prefabs struct {
	w       *Workspace
	library *scene.Prefabs
	// waiting says that they have changed while the scene plays, which it goes on doing as it began.
	waiting bool
}

// mayBePrefab reports whether a file's name is one that a prefab can have.
func mayBePrefab(name string) bool {
	return strings.Contains(strings.ToLower(path.Ext(name)), ".y")
}

// reread makes the instances of every tab show the files as they are now.
func (prefabs *Prefabs) reread() {
	w := prefabs.w
	prefabs.waiting = w.Playing()
	if prefabs.waiting {
		return
	}
	if slices.ContainsFunc(w.Selection(), func(h scene.Handle) bool { return w.Instance(h) != h }) {
		w.Settling.Emit() // a part may be about to go
	}
	prefabs.library = scene.PrefabsIn(w.Project.FS(), w.Schema)
	for _, t := range w.tabs {
		prefabs.expand(t)
	}
}

// expand leaves a scene that would pass a limit as it is, so that the instance can be removed.
func (prefabs *Prefabs) expand(t *Tab) {
	if err := t.Doc.Expand(prefabs.library, t.Name); err != nil {
		t.Notice = "Its instances are not shown. " + err.Error()
	}
}

// Make saves the selection as a new scene of the project, and puts an instance of that in
// its place. Several entities are grouped first.
func (prefabs *Prefabs) Make(name string) error {
	w := prefabs.w
	name = cleanPath(name)
	if assets.KindOf(name) != assets.Scene {
		name += assets.SceneSuffix
	}
	if !fs.ValidPath(name) || !filepath.IsLocal(name) {
		return errors.New("give a path inside the project, such as prefabs/door" + assets.SceneSuffix)
	}
	if slices.ContainsFunc(strings.Split(name, "/"), project.Hidden) {
		return fmt.Errorf("%s would be hidden from the project; choose another name, such as prefabs/door%s", name, assets.SceneSuffix)
	}
	if _, err := os.Lstat(w.Project.Path(name)); err == nil {
		return fmt.Errorf("%s is there already; choose another name", name)
	}
	w.Settling.Emit()
	if err := cmp.Or(w.Uneditable(w.current), w.Disk.vetFolder()); err != nil {
		return err
	}
	selection := w.current.Doc.Outermost(w.Selection())
	if len(selection) == 0 { // the file may have changed while the name was being typed
		return errors.New("nothing is selected any more; select the entities for the prefab again")
	}
	h := selection[0]
	err := w.current.History.Do("Make the prefab "+name, func(tx *scene.Tx) (err error) {
		if len(selection) > 1 {
			if h, err = ops.Group(tx, w.Measurer, selection); err == nil {
				err = tx.Set(h, scene.Path{"name"}, scene.Text(assets.Stem(name)))
			}
		}
		if err != nil {
			return err
		}
		return tx.MakePrefab(h, name, func(d *scene.Document) error { return w.Disk.write(d, w.Project.Path(name), nil, false, briefWait) })
	})
	w.Touched.Emit()
	if err == nil {
		w.Select(h)
		w.Said.Emit("Saved " + name)
	}
	return err
}

// change makes an edit in a prefab's own tab, where it can be undone, saves that, and then calls done.
func (prefabs *Prefabs) change(name, label string, edit scene.Edit, done func()) {
	w := prefabs.w
	w.Settling.Emit()
	w.Disk.load(name, func(t *Tab, err error) {
		if err == nil && (t.History.Modified() || t.Conflict != nil) {
			err = fmt.Errorf("%s has unsaved changes; save or undo them first", name)
		}
		if err == nil {
			err = t.History.Do(label, edit)
		}
		if !w.done(err) {
			return
		}
		w.Disk.Save(t, name, false, func(err error) {
			if w.done(err) {
				done()
			}
		})
	})
}

// Apply moves the override at p of an entity into its prefab, or with no p all from there down.
func (prefabs *Prefabs) Apply(h scene.Handle, p scene.Path) {
	w := prefabs.w
	w.Settling.Emit()
	if err := w.Uneditable(w.current); err != nil {
		w.done(err)
		return
	}
	t := w.current
	name := w.current.Doc.Origin(h).Prefab
	toPrefab, toScene := t.Doc.ApplyToPrefab(h, p)
	prefabs.change(name, "Apply from "+t.Title(), toPrefab, func() {
		if w.done(t.History.Do("Apply to "+name, toScene)) {
			w.Said.Emit("Applied to " + name + ", and saved that")
		}
	})
}

// IdentifyParts gives ids to the entities of a prefab that have none, so that overrides can reach them.
func (prefabs *Prefabs) IdentifyParts(name string) {
	prefabs.change(name, "Give ids", func(tx *scene.Tx) error {
		for _, h := range slices.Collect(tx.Document().All()) {
			if origin := tx.Document().Origin(h); origin.Nameless {
				prefabs.w.Post(func() { prefabs.IdentifyParts(origin.Prefab) })
			} else if _, err := tx.Identify(h); err != nil {
				return err
			}
		}
		return nil
	}, func() {})
}

// Instance returns the outermost instance that an entity of the document is a part of, or the entity itself.
func (w *Workspace) Instance(h scene.Handle) scene.Handle {
	if instance := w.current.Doc.Origin(h).Instance; instance != scene.Root && w.Authored(h) {
		return instance
	}
	return h
}

// Choices returns the scenes that the current one can have an instance of.
func (prefabs *Prefabs) Choices() []string {
	w := prefabs.w
	return slices.DeleteFunc(w.Files.OfKind(assets.Scene), func(name string) bool { return name == w.current.Name })
}
