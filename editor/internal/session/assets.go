package session

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// MoveAsset renames or moves a file or folder within the project, and makes every scene that uses
// it follow: on disk, and in its tab. It returns why it cannot start; later faults are shown.
func (w *Workspace) MoveAsset(from, to string) error {
	to = path.Clean(strings.ReplaceAll(strings.TrimSpace(to), `\`, "/"))
	p := w.Project
	schema := w.Schema
	old, _ := os.Lstat(p.Path(from))
	switch taken, err := os.Lstat(p.Path(to)); {
	case to == from:
		return nil
	case !fs.ValidPath(to) || to == "." || !filepath.IsLocal(to):
		return errors.New("give a path inside the project, such as art/hero.png")
	case err == nil && !os.SameFile(old, taken): // the same, where only the letter case changes
		return fmt.Errorf("%s is there already; choose another name", to)
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(p.Path(to)), 0o777), os.Rename(p.Path(from), p.Path(to))); err != nil {
		return fmt.Errorf("cannot move %s: %w", from, err)
	}
	w.Settling.Emit()
	w.Host.Stop()
	for _, t := range w.tabs {
		if name, moved := ops.Moved(t.Name, from, to); moved {
			t.Name = name
			t.unrecorded = true
			t.Doc.SetFile(name)
		}
		if t.History.Modified() && t.Conflict == nil { // the others reload
			w.done(t.History.Do("Follow "+to, ops.Relink(from, to)))
		}
	}
	w.Work("Updating the scenes that use "+from, func() func() {
		count, err := w.relinkProject(p, schema, from, to)
		return func() {
			w.Said.Emit(fmt.Sprintf("Moved %s to %s; scenes updated: %d", from, to, count))
			if err != nil {
				w.Failed.Emit(fmt.Errorf("%s has moved to %s, but not everything could follow:\n%w", from, to, err))
			}
		}
	})
	return nil
}

// relinkScene reports whether it changed the file. It starts again if something else writes that meanwhile.
func (w *Workspace) relinkScene(p *project.Project, schema *scene.Schema, name, from, to string) (bool, error) {
	for {
		data, err := p.ReadFile(name, name)
		if err != nil {
			return false, err
		}
		d, err := scene.Parse(name, data, filekind.For(name).Schema(schema))
		if err != nil && !bytes.Contains(data, []byte(path.Base(from))) {
			return false, nil
		} else if err != nil {
			return false, err
		}
		undo, err := d.Apply(ops.Relink(from, to))
		if undo != nil {
			err = w.write(d, p.Path(name), d.Bytes(), data, false)
		}
		if err == nil && ops.Mentions(d, from) {
			err = fmt.Errorf("%s names it in a component that the editor does not know; correct that yourself", name)
		}
		if !errors.Is(err, ErrChangedOnDisk) {
			return undo != nil, err
		}
	}
}

func (w *Workspace) relinkProject(p *project.Project, schema *scene.Schema, from, to string) (count int, errs error) {
	for _, name := range slices.DeleteFunc(p.Files("."), func(name string) bool { return filekind.Of(name) == nil }) {
		changed, err := w.relinkScene(p, schema, name, from, to)
		errs = errors.Join(errs, err)
		if changed {
			count++
		}
	}
	return count, errs
}

// ToggleSound lets the user listen to a sound file, or stops it if it is playing.
func (w *Workspace) ToggleSound(name string) {
	clip, err := w.Assets.Sound(name)
	if err != nil {
		w.Said.Emit(err.Error())
		return
	}
	w.Host.TogglePreview(name, clip.Length())
}
