package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
)

// renaming gives a thing another name, and makes every document that uses it follow: on disk, and
// in its tab. For a file or a folder, that is a move.
type renaming struct {
	w     *Workspace
	thing usage.Thing
	to    string
}

// rename does all of a renaming as one step or, with an error, none of it.
func (w *Workspace) rename(label string, thing usage.Thing, to string) error {
	if thing.Name == to {
		return nil
	}
	var loose []string
	err := w.doWide(label, func(step *wideStep, undo bool) (err error) {
		r := renaming{w, thing, to}
		if undo {
			r = renaming{w, usage.Thing{Kind: thing.Kind, Name: to}, thing.Name}
		}
		loose, err = r.perform(step, undo)
		return err
	})
	if err == nil && len(loose) > 0 {
		w.Failed.Emit(fmt.Errorf("%s is now %s. The game's code, or a component of its own, has a text that is spelt the old way, "+
			"so correct that yourself in:\n%s", thing.Name, to, strings.Join(loose, "\n")))
	}
	return err
}

func (r renaming) edit() scene.Edit { return usage.Rename(r.thing, r.to) }

// nameOf returns the path that a document has after the renaming.
func (r renaming) nameOf(name string) string {
	if r.thing.Kind == usage.File {
		name, _ = ops.Moved(name, r.thing.Name, r.to)
	}
	return name
}

// rewritten is a document on disk that a renaming changes.
type rewritten struct {
	// name is its path afterwards.
	name   string
	before []byte
	doc    *scene.Document
}

// perform returns the places that spell the old name, and that it cannot make follow.
func (r renaming) perform(step *wideStep, undo bool) (loose []string, err error) {
	w := r.w
	if err := cmp.Or(w.Disk.vetFolder(), r.vetTabs()); err != nil {
		return nil, err
	}
	if r.thing.Kind == usage.File {
		if err := vetMove(w.Project, r.thing.Name, r.to); err != nil {
			return nil, err
		}
	}
	changes, loose, err := r.plan()
	if err == nil {
		err = r.onDisk(changes)
	}
	if err != nil {
		return nil, fmt.Errorf("%s stays as it is: %w", r.thing.Name, err)
	}
	w.Host.Stop()
	updated := r.inTabs(step, undo, changes)
	w.Said.Emit(fmt.Sprintf("%s is now %s; files updated: %d", r.thing.Name, r.to, len(updated)))
	if r.thing.Kind == usage.File {
		updated = append(updated, r.thing.Name, r.to)
	}
	w.Files.Changed.Emit(updated)
	return loose, nil
}

// vetTabs returns why an open document could not follow, or nil.
func (r renaming) vetTabs() error {
	for _, t := range r.w.tabs {
		switch {
		case t.busy:
			return fmt.Errorf("%s is being read or saved; try again in a moment", t.Name)
		case t.Conflict != nil && mayName(t.Conflict.disk, r.thing.Name):
			return fmt.Errorf("%s has conflicts, and may use %s; settle those first", t.Name, r.thing.Name)
		case t.IsResource(): // which may define the new name already
			if _, err := t.Doc.Clone().Apply(r.edit()); err != nil {
				return fmt.Errorf("%s: %w", t.Name, err)
			}
		}
	}
	return nil
}

// mayName is a quick test, which passes any text that has a name in it, and few others. It looks for
// one word of the name, since YAML may fold or escape the rest.
func mayName(text []byte, name string) bool {
	words := strings.FieldsFunc(path.Base(name), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	wide := bytes.IndexByte(text, 0) >= 0
	return len(words) == 0 || wide || bytes.Contains(text, []byte(words[0]))
}

// plan works out what the renaming does to the documents on disk, and changes nothing.
func (r renaming) plan() (changes []rewritten, loose []string, err error) {
	p := r.w.edited()
	for _, name := range p.Files(".") {
		if usage.IsCode(name) {
			loose = append(loose, r.looseAmong(usage.InFile(p, name))...)
		}
		if !mayBePrefab(name) {
			continue
		}
		data, err := p.ReadFile(name, name)
		if err == nil && !mayName(data, r.thing.Name) {
			continue
		}
		var d *scene.Document
		if err == nil {
			d, err = scene.Parse(name, data, r.w.kindOf(name).Schema(p.Schema))
		}
		if err != nil && filekind.In(p.Project, name) == nil { // some other YAML, which is no prefab
			continue
		}
		var inverse scene.Edit
		if err == nil {
			inverse, err = d.Apply(r.edit())
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s may use it, and cannot be updated; mend that first:\n%w", name, err)
		}
		if inverse != nil {
			changes = append(changes, rewritten{name: r.nameOf(name), before: data, doc: d})
		}
		if ops.Mentions(d, r.thing.Name) || r.looseAmong(usage.In(d)) != nil {
			loose = append(loose, r.nameOf(name))
		}
	}
	return changes, loose, nil
}

func (r renaming) looseAmong(uses []usage.Use) (places []string) {
	for _, use := range uses {
		if use.Loose && use.Thing.Name == r.thing.Name {
			places = append(places, fmt.Sprintf("%s:%d", r.nameOf(use.File), use.Line))
		}
	}
	return places
}

// onDisk moves the file, if the thing is one, and saves the changes. If one fails, it puts everything back.
func (r renaming) onDisk(changes []rewritten) error {
	p := r.w.Project
	moves := r.thing.Kind == usage.File
	if moves {
		if err := movePath(p.Path(r.thing.Name), p.Path(r.to)); err != nil {
			return err
		}
	}
	for i, change := range changes {
		err := r.w.Disk.write(change.doc, p.Path(change.name), change.before, false, briefWait)
		if err == nil {
			continue
		}
		err = fmt.Errorf("%s cannot be updated: %w", change.name, err)
		for _, written := range changes[:i] {
			err = errors.Join(err, safefile.Write(p.Path(written.name), written.before))
		}
		if moves {
			err = errors.Join(err, os.Rename(p.Path(r.to), p.Path(r.thing.Name)))
		}
		return err
	}
	return nil
}

// movePath is os.Rename that makes the folders on the way.
func movePath(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// inTabs makes the open documents follow what has been done on disk. It returns the names of all
// that have changed, there or here.
func (r renaming) inTabs(step *wideStep, undo bool, changes []rewritten) (updated []string) {
	w := r.w
	for _, t := range w.tabs {
		if name := r.nameOf(t.Name); name != t.Name {
			t.Name = name
			t.unrecorded = true
			t.Doc.SetFile(name)
		}
	}
	w.Prefabs.reread()
	for _, change := range changes {
		updated = append(updated, change.name)
		if t := w.find(change.name); t != nil && bytes.Equal(t.disk, change.before) {
			t.disk = change.doc.Bytes()
		}
	}
	for _, t := range w.tabs {
		before := t.History.Mark()
		w.done(step.edit(t, undo, r.edit()))
		if t.History.Mark() != before {
			updated = append(updated, cmp.Or(t.Name, untitled))
		}
		if slices.Contains(updated, t.Name) {
			t.compareWithDisk()
		}
	}
	slices.Sort(updated)
	return slices.Compact(updated)
}
