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
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// FileOps makes, moves, copies and deletes the project's files and folders. Undo takes back each of those.
type FileOps struct{ w *Workspace }

// cleanPath returns what the user has typed as a path of the project.
func cleanPath(typed string) string {
	return path.Clean(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/"))
}

// vetPlace returns why a path cannot be that of a file of the project, or nil.
func vetPlace(p *project.Project, name string) error {
	switch {
	case !fs.ValidPath(name) || name == "." || !filepath.IsLocal(name):
		return errors.New("give a path inside the project, such as art/hero.png")
	case !p.Holds(p.Path(name)):
		return fmt.Errorf("%s would be hidden from the project; choose a name that does not start with a dot", name)
	}
	return nil
}

// vetFree is vetPlace for a file that is to be new.
func vetFree(p *project.Project, name string) error {
	if err := vetPlace(p, name); err != nil {
		return err
	}
	if _, err := os.Lstat(p.Path(name)); err == nil {
		return fmt.Errorf("%s is there already; choose another name", name)
	}
	return safefile.CheckInside(p.Dir, p.Path(name))
}

// vetSource returns why a file cannot leave its place, or nil.
func vetSource(p *project.Project, name string) (fs.FileInfo, error) {
	info, err := os.Lstat(p.Path(name))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s is no longer there", name)
	case name == scene.ProjectFile || name == ".":
		return nil, fmt.Errorf("%s makes the project what it is, so it stays where it is", name)
	}
	return info, nil
}

// vetMove returns why a move cannot be made, or nil.
func vetMove(p *project.Project, from, to string) error {
	source, err := vetSource(p, from)
	if err == nil {
		err = vetPlace(p, to)
	}
	if err != nil {
		return err
	}
	kind := assets.KindOf(from)
	switch taken, err := os.Lstat(p.Path(to)); {
	case !source.IsDir() && assets.KindOf(to) != kind && (kind != assets.File || !p.IsSetting(from)):
		return fmt.Errorf("%s would no longer count as a file of the kind %s; keep the end of its name", to, kind.Name)
	case strings.HasPrefix(to, from+"/"):
		return fmt.Errorf("%s cannot go into itself", from)
	case err == nil && !os.SameFile(source, taken): // the same, where only the letter case changes
		return fmt.Errorf("%s is there already; choose another name", to)
	}
	return nil
}

// Move renames or moves a file or folder within the project, and makes every document that uses it
// follow. It does all of that or, with an error, none.
func (f *FileOps) Move(from, to string) error {
	to = cleanPath(to)
	return f.w.rename("Move "+from+" to "+to, usage.Thing{Kind: usage.File, Name: from}, to)
}

// create returns the action that has fill make a file or a folder at an absolute path. Undoing it
// puts that into the trash, since something else may have been written there meanwhile.
func (f *FileOps) create(name string, fill func(abs string) error) action {
	w := f.w
	var binned Deleted
	return func(_ *wideStep, undo bool) (err error) {
		switch {
		case undo:
			binned, err = f.discard(name)
			return err
		case binned.Name != "":
			return f.restore(binned)
		}
		if err := cmp.Or(w.Disk.vetFolder(), vetFree(w.Project, name)); err != nil {
			return err
		}
		abs := w.Project.Path(name)
		if err := os.MkdirAll(filepath.Dir(abs), 0o777); err != nil {
			return err
		}
		if err := fill(abs); err != nil {
			return fmt.Errorf("cannot make %s: %w", name, err)
		}
		w.Files.Changed.Emit([]string{name})
		return nil
	}
}

func (f *FileOps) createFile(name string, data []byte) action {
	return f.create(name, func(abs string) error { return safefile.Write(abs, data) })
}

// MakeFolder makes an empty folder.
func (f *FileOps) MakeFolder(name string) error {
	name = cleanPath(name)
	return f.w.doWide("Make the folder "+name, f.create(name, func(abs string) error { return os.Mkdir(abs, 0o777) }))
}

// MakeFile makes a file with some content.
func (f *FileOps) MakeFile(name string, data []byte) error {
	name = cleanPath(name)
	return f.w.doWide("Make "+name, f.createFile(name, data))
}

// MakeFolderOf makes a folder with a copy of some files.
func (f *FileOps) MakeFolderOf(name string, files fs.FS) error {
	return f.w.doWide("Make the folder "+name, f.create(name, func(abs string) error { return os.CopyFS(abs, files) }))
}

// FreeName returns a path that no file has: name itself, or name with a number before the suffix of its kind.
func (f *FileOps) FreeName(name string) string {
	suffix := strings.TrimPrefix(path.Base(name), assets.Stem(name))
	stem := strings.TrimSuffix(name, suffix)
	for n := 2; ; n++ {
		if _, err := os.Lstat(f.w.Project.Path(name)); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, suffix)
	}
}

// Duplicate copies a file or a folder, as it is on disk, to a free name beside it, and returns that.
func (f *FileOps) Duplicate(name string) (string, error) {
	p := f.w.Project
	source, err := vetSource(p, name)
	if err != nil {
		return "", err
	}
	copied := f.FreeName(name)
	return copied, f.w.doWide("Duplicate "+name, f.create(copied, func(abs string) error {
		if source.IsDir() {
			return os.CopyFS(abs, os.DirFS(p.Path(name)))
		}
		data, err := safefile.Read(p.Path(name))
		if err != nil {
			return err
		}
		return safefile.Write(abs, data)
	}))
}

// MakeVariant makes a prefab that is an instance of another, and opens it.
func (f *FileOps) MakeVariant(of, name string) error {
	w := f.w
	name = cleanPath(name)
	if assets.KindOf(name) != assets.Scene {
		name += assets.SceneSuffix
	}
	d, err := scene.Parse(name, fmt.Appendf(nil, "format: %d\nprefab: true\nentities: []\n", scene.Format), w.Schema)
	if err == nil {
		err = d.Expand(w.Prefabs.library, name)
	}
	if err == nil {
		_, err = d.Apply(func(tx *scene.Tx) error {
			_, err := tx.Add(scene.Root, -1, scene.Map().With("name", scene.Text(assets.Stem(name))).With("prefab", scene.Text(of)))
			return err
		})
	}
	if err == nil {
		err = f.MakeFile(name, d.Bytes())
	}
	if err == nil {
		w.Open(name)
		w.Select(w.current.Doc.Children(scene.Root)...)
	}
	return err
}

// closeTabsIn closes the tabs of a file, or of the files in a folder, that have no unsaved work.
func (f *FileOps) closeTabsIn(name string) {
	for _, t := range slices.Clone(f.w.tabs) {
		if _, inside := ops.Moved(t.Name, name, ""); inside && !t.History.Modified() {
			f.w.CloseTab(t)
		}
	}
}
