package gamecode

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

// runInWorkspace runs the go command so that a go.work above the game does not get in its way. One that
// does not use the game's module is left aside. In one that uses several games, each of which replaces
// the library by its own copy, this game's copy wins.
func (p Package) runInWorkspace(ctx context.Context, s settings, env []string, args ...string) (string, error) {
	module, moduleErr := vendoring.ModuleRoot(p.folder())
	work, workErr := readWorkspace(s.Work)
	if moduleErr != nil || workErr != nil { // the go command knows best what to say
		return p.run(ctx, env, args...)
	}
	if !slices.ContainsFunc(work.modules, func(dir string) bool { return sameFolder(dir, module) }) {
		return p.run(ctx, append(slices.Clip(env), "GOWORK=off"), args...)
	}
	if !hasLibrary(module) || !work.hasRivalLibraries() {
		return p.run(ctx, env, args...)
	}
	scratch, err := os.MkdirTemp("", "diorama-work-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "go.work")
	if err := work.writeCopy(path, libraryOf(module)); err != nil {
		return "", err
	}
	return p.run(ctx, append(slices.Clip(env), "GOWORK="+path), args...)
}

// folder returns the package's folder if its path gives that, and otherwise Dir.
func (p Package) folder() string {
	if modfile.IsDirectoryPath(p.Path) {
		return absolute(p.Dir, p.Path)
	}
	return p.Dir
}

func absolute(from, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(from, filepath.FromSlash(path))
}

func sameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func libraryOf(module string) string { return absolute(module, vendoring.Folder) }

func hasLibrary(module string) bool {
	_, err := os.Stat(libraryOf(module))
	return err == nil
}

// workspace is a go.work file.
type workspace struct {
	path string
	file *modfile.WorkFile
	// modules are the absolute folders of the modules that it uses.
	modules []string
}

// readWorkspace takes the value of GOWORK.
func readWorkspace(path string) (*workspace, error) {
	if path == "" || path == "off" {
		return nil, fs.ErrNotExist
	}
	data, err := safefile.Read(path)
	if err != nil {
		return nil, err
	}
	file, err := modfile.ParseWork(path, data, nil)
	if err != nil {
		return nil, err
	}
	w := &workspace{path: path, file: file}
	for _, use := range file.Use {
		w.modules = append(w.modules, absolute(filepath.Dir(path), use.Path))
	}
	return w, nil
}

// hasRivalLibraries reports whether several modules have a copy of the library, and the workspace chooses none.
func (w *workspace) hasRivalLibraries() bool {
	games := slices.DeleteFunc(slices.Clone(w.modules), func(dir string) bool { return !hasLibrary(dir) })
	return len(games) > 1 && !slices.ContainsFunc(w.file.Replace, func(r *modfile.Replace) bool { return r.Old.Path == vendoring.Module })
}

// writeCopy writes the workspace to another path, with its library in a folder. It changes w.file.
func (w *workspace) writeCopy(path, library string) error {
	uses := make([]*modfile.Use, len(w.modules))
	for i, dir := range w.modules {
		uses[i] = &modfile.Use{Path: dir}
	}
	w.file.SetUse(uses)
	var err error
	for _, r := range slices.Clone(w.file.Replace) {
		if r.New.Version == "" && r.Old.Path != "" {
			err = errors.Join(err, w.file.AddReplace(r.Old.Path, r.Old.Version, absolute(filepath.Dir(w.path), r.New.Path), ""))
		}
	}
	err = errors.Join(err, w.file.AddReplace(vendoring.Module, "", library, ""))
	w.file.Cleanup()
	sums, _ := safefile.Read(w.path + ".sum") // most workspaces need none
	return errors.Join(err, os.WriteFile(path, modfile.Format(w.file.Syntax), 0o666), os.WriteFile(path+".sum", sums, 0o666))
}
