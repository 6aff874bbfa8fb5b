package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Mover renames and moves files, and has the documents follow.
type Mover struct {
	w    *Workspace
	bare *bareMove
}

// move is a file or a folder going from one path of the project to another.
type move struct{ from, to string }

func (m move) reversed() move { return move{from: m.to, to: m.from} }

// Move renames or moves a file or folder within the project, and makes every document that
// uses it follow: on disk, and in its tab. It does all of that or, with an error, none. Undo takes it back.
func (mover *Mover) Move(from, to string) error {
	w := mover.w
	m := move{from: from, to: path.Clean(strings.ReplaceAll(strings.TrimSpace(to), `\`, "/"))}
	if m.to == m.from {
		return nil
	}
	w.Settling.Emit()
	before := w.front.History.Mark()
	if err := mover.perform(m); err != nil {
		return err
	}
	mover.bare = nil
	if w.front.History.Mark() == before {
		mover.bare = &bareMove{move: m, tab: w.front}
	}
	w.Touched.Emit()
	return nil
}

// vetMove returns why a move cannot be made, or nil.
func vetMove(p *project.Project, m move) error {
	source, err := os.Lstat(p.Path(m.from))
	if err != nil {
		return fmt.Errorf("%s is no longer there", m.from)
	}
	kind := assets.KindOf(m.from)
	switch taken, err := os.Lstat(p.Path(m.to)); {
	case kind == assets.Project:
		return fmt.Errorf("%s makes its folder the project, so it stays where it is", m.from)
	case !fs.ValidPath(m.to) || m.to == "." || !filepath.IsLocal(m.to):
		return errors.New("give a path inside the project, such as art/hero.png")
	case !p.Holds(p.Path(m.to)):
		return fmt.Errorf("%s would be hidden from the project; choose a name that does not start with a dot", m.to)
	case !source.IsDir() && assets.KindOf(m.to) != kind:
		return fmt.Errorf("%s would no longer count as a file of the kind %s; keep the end of its name", m.to, kind.Name)
	case strings.HasPrefix(m.to, m.from+"/"):
		return fmt.Errorf("%s cannot go into itself", m.from)
	case err == nil && !os.SameFile(source, taken): // the same, where only the letter case changes
		return fmt.Errorf("%s is there already; choose another name", m.to)
	}
	return nil
}

// relinked is a document on disk that a move changes.
type relinked struct {
	// name is its path after the move.
	name   string
	before []byte
	doc    *scene.Document
}

// perform makes a move, and tells the user what has followed it.
func (mover *Mover) perform(m move) error {
	w := mover.w
	if err := cmp.Or(w.Disk.vetFolder(), vetMove(w.Project, m), mover.vetTabs(m)); err != nil {
		return err
	}
	changes, unsure, err := planMove(w.Project, w.Schema, m)
	if err == nil {
		err = mover.moveOnDisk(m, changes)
	}
	if err != nil {
		return fmt.Errorf("%s was not moved: %w", m.from, err)
	}
	w.Host.Stop()
	updated := mover.moveInTabs(m, changes)
	w.Files.Changed.Emit(append([]string{m.from, m.to}, updated...))
	w.Said.Emit(fmt.Sprintf("Moved %s to %s; files updated: %d", m.from, m.to, len(updated)))
	if len(unsure) > 0 {
		w.Failed.Emit(fmt.Errorf("%s has moved to %s. A component that the editor does not know names it, so correct that yourself in:\n%s",
			m.from, m.to, strings.Join(unsure, "\n")))
	}
	return nil
}

// vetTabs returns why an open document could not follow a move, or nil.
func (mover *Mover) vetTabs(m move) error {
	for _, t := range mover.w.tabs {
		if t.busy {
			return fmt.Errorf("%s is being read or saved; try again in a moment", t.Name)
		}
		if t.Conflict != nil && mayName(t.Conflict.disk, m.from) {
			return fmt.Errorf("%s has conflicts, and may use %s; settle those first", t.Name, m.from)
		}
	}
	return nil
}

// mayName is a quick test, which passes any text that names a file, and few others. It looks for
// one word of the name, since YAML may fold or escape the rest.
func mayName(text []byte, file string) bool {
	words := strings.FieldsFunc(path.Base(file), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	wide := bytes.IndexByte(text, 0) >= 0
	return len(words) == 0 || wide || bytes.Contains(text, []byte(words[0]))
}

// planMove works out what a move does to the documents on disk, and changes nothing. unsure lists
// those that name the file where it cannot be followed.
func planMove(p *project.Project, components *scene.Schema, m move) (changes []relinked, unsure []string, err error) {
	for _, name := range slices.DeleteFunc(p.Files("."), func(name string) bool { return !mayBePrefab(name) }) {
		data, err := p.ReadFile(name, name)
		if err == nil && !mayName(data, m.from) {
			continue
		}
		var d *scene.Document
		if err == nil {
			d, err = scene.Parse(name, data, filekind.For(name).Schema(components))
		}
		if err != nil && filekind.Of(name) == nil { // some other YAML, which is no prefab
			continue
		}
		var undo scene.Edit
		if err == nil {
			undo, err = d.Apply(ops.Relink(m.from, m.to))
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s may use it, and cannot be updated; mend that first:\n%w", name, err)
		}
		moved, _ := ops.Moved(name, m.from, m.to)
		if undo != nil {
			changes = append(changes, relinked{name: moved, before: data, doc: d})
		}
		if ops.Mentions(d, m.from) {
			unsure = append(unsure, moved)
		}
	}
	return changes, unsure, nil
}

// moveOnDisk renames the file and saves the changes. If one fails, it puts everything back.
func (mover *Mover) moveOnDisk(m move, changes []relinked) error {
	p := mover.w.Project
	if err := os.MkdirAll(filepath.Dir(p.Path(m.to)), 0o777); err != nil {
		return err
	}
	if err := os.Rename(p.Path(m.from), p.Path(m.to)); err != nil {
		return err
	}
	for i, change := range changes {
		err := mover.w.Disk.write(change.doc, p.Path(change.name), change.doc.Bytes(), change.before, false)
		if err == nil {
			continue
		}
		err = fmt.Errorf("%s cannot be updated: %w", change.name, err)
		for _, written := range changes[:i] {
			err = errors.Join(err, safefile.Write(p.Path(written.name), written.before))
		}
		return errors.Join(err, os.Rename(p.Path(m.to), p.Path(m.from)))
	}
	return nil
}

// moveInTabs makes the open documents follow a move that has been made on disk. It returns the
// names of all that have changed, there or here.
func (mover *Mover) moveInTabs(m move, changes []relinked) (updated []string) {
	w := mover.w
	for _, t := range w.tabs {
		if name, moved := ops.Moved(t.Name, m.from, m.to); moved {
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
		w.done(t.History.Do("Move "+m.from+" to "+m.to, ops.Relink(m.from, m.to)))
		if after := t.History.Mark(); after != before {
			t.moves[after] = m
			updated = append(updated, cmp.Or(t.Name, untitled))
		}
		if slices.Contains(updated, t.Name) {
			t.compareWithDisk()
		}
	}
	slices.Sort(updated)
	return slices.Compact(updated)
}

// isNext reports whether an undo, or else a redo, is for the bare move.
func (mover *Mover) isNext(undo bool) bool {
	m := mover.bare
	return m != nil && m.tab == mover.w.front && m.undone != undo
}

// forget drops the bare move once its tab has changed.
func (mover *Mover) forget(t *Tab) {
	if mover.bare != nil && mover.bare.tab == t {
		mover.bare = nil
	}
}

// takeAlong makes a move again, unless the file has gone from where that starts.
func (mover *Mover) takeAlong(m move) {
	if _, err := os.Lstat(mover.w.Project.Path(m.from)); err == nil {
		mover.w.done(mover.perform(m))
	}
}

// bareMove is the latest move of a file, if it has left no step in the tab that was in front. It can
// be undone and redone there until that tab changes.
type bareMove struct {
	move
	tab    *Tab
	undone bool
}

// turn undoes or redoes the bare move. One that fails is dropped, or it would stand in the
// way of the steps before it.
func (mover *Mover) turn(undo bool) {
	bare := mover.bare
	m := bare.move
	if undo {
		m = m.reversed()
	}
	err := mover.perform(m)
	mover.bare = nil
	if mover.w.done(err) {
		bare.undone = undo
		mover.bare = bare
	}
}
