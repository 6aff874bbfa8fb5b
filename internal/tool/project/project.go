// Package project finds the project on disk that a path belongs to.
package project

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
)

// Project is a folder with a project file, or the folder of a scene that is in none.
type Project struct {
	// Dir is absolute.
	Dir string
	scene.Project
	// Schema has the built-in components, and the components that the game had when it was last built.
	Schema *scene.Schema
	// Findings are the findings of the project file and of [ComponentsFile].
	Findings scene.Findings
	// Unsupported, set once the game has been asked, returns what its copy of Diorama lacks of a scene.
	Unsupported func(*scene.Document) scene.Findings
	// Prefabs, if set, serves every call of Parse. It is for work on many scenes while no file changes.
	Prefabs *scene.Prefabs
}

// Locate returns the project that holds a file or folder, and the file's name within it. For
// a folder or the project file, that name is "".
func Locate(target string) (p *Project, name string, err error) {
	abs, err := filepath.Abs(target)
	if err != nil {
		return nil, "", err
	}
	info, err := os.Stat(abs)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", missing(target)
	} else if err != nil {
		return nil, "", fmt.Errorf("cannot open %s: %w", target, errors.Unwrap(err))
	}
	dir := abs
	if !info.IsDir() {
		dir = filepath.Dir(abs)
	}
	p = Open(Root(dir))
	if !info.IsDir() && filepath.Base(abs) != scene.ProjectFile {
		name, _ = p.Rel(abs)
		name = Spelled(p.FS(), name)
	}
	return p, name, nil
}

// Spelled returns the name of a file in the letter case that its folders list it in. Some systems open it by any, but report changes by that.
func Spelled(fsys fs.FS, name string) string {
	spelled := "."
	for step := range strings.SplitSeq(name, "/") {
		entries, _ := fs.ReadDir(fsys, spelled) // with none, the step stays as it is
		if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == step }) {
			if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), step) }); i >= 0 {
				step = entries[i].Name()
			}
		}
		spelled = path.Join(spelled, step)
	}
	return spelled
}

// missing names the nearest file as the user would type it.
func missing(target string) error {
	dir, base := filepath.Split(filepath.Clean(target))
	entries, _ := os.ReadDir(filepath.Clean(dir)) // no folder, no hint
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	if near := nearest.Name(base, names); near != "" {
		return fmt.Errorf(`there is no file %s; did you mean "%s"?`, target, dir+near)
	}
	return fmt.Errorf("there is no file %s; correct the path", target)
}

// Root returns the nearest folder with a project file, from dir upward, or else dir.
func Root(dir string) string {
	for at := dir; ; at = filepath.Dir(at) {
		if _, err := os.Stat(filepath.Join(at, scene.ProjectFile)); err == nil {
			return at
		}
		if at == filepath.Dir(at) {
			return dir
		}
	}
}

// Open reads the project in an absolute folder.
func Open(dir string) *Project {
	p := &Project{Dir: dir}
	p.Project, p.Findings = scene.ReadProject(p.FS())
	p.readComponents()
	p.Findings = p.Shown(p.Findings)
	return p
}

// Shown gives findings on files of the project the paths by which the user knows those.
func (p *Project) Shown(findings scene.Findings) scene.Findings {
	for i, f := range findings {
		findings[i].File = Shown(p.Path(f.File))
	}
	return findings
}

// FS returns the project's files.
func (p *Project) FS() fs.FS { return safefile.DirFS(p.Dir) }

// Path returns the absolute path of a file of the project.
func (p *Project) Path(name string) string { return filepath.Join(p.Dir, filepath.FromSlash(name)) }

// Rel is the inverse of Path. It reports whether the file is inside the project.
func (p *Project) Rel(abs string) (name string, inside bool) {
	rel, err := filepath.Rel(p.Dir, abs)
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

// Holds reports whether an absolute path is part of the project's content: inside it, and not hidden.
func (p *Project) Holds(abs string) bool {
	name, inside := p.Rel(abs)
	return inside && (name == "." || !slices.ContainsFunc(strings.Split(name, "/"), Hidden))
}

// Title returns what to call the project.
func (p *Project) Title() string {
	if p.Name != "" {
		return p.Name
	}
	return filepath.Base(p.Dir)
}

// Shown returns an absolute path as messages show it: from the working folder, if it is inside.
func Shown(abs string) string {
	if wd, err := os.Getwd(); err == nil {
		if rel, err := filepath.Rel(wd, abs); err == nil && filepath.IsLocal(rel) {
			return rel
		}
	}
	return abs
}

// StartScene returns the scene that the project names, or else its first one.
func (p *Project) StartScene() (string, error) {
	if p.Scene != "" {
		return p.Scene, nil
	}
	if scenes := p.Scenes("."); len(scenes) > 0 {
		return scenes[0], nil
	}
	return "", fmt.Errorf("%s holds no scene; add a file whose name ends in %s", Shown(p.Dir), assets.SceneSuffix)
}

// IsSetting reports whether a file is one that every scene depends on: the project file, its theme or a string table.
func (p *Project) IsSetting(name string) bool {
	return name == scene.ProjectFile || name != "" && name == p.Theme ||
		slices.ContainsFunc(p.Languages, func(l scene.Language) bool { return l.File == name })
}

// ReadFile returns the bytes of a document of the project. Findings call it by shown.
func (p *Project) ReadFile(name, shown string) ([]byte, error) {
	files := p.FS()
	if p.Dir == "/dev" || p.Dir == "/dev/fd" || p.Dir == "/proc/self/fd" { // there, a shell hands over a pipe that has a writer
		files = os.DirFS(p.Dir)
	}
	data, err := scene.ReadFile(files, name)
	var findings scene.Findings
	if errors.As(err, &findings) {
		findings[0].File = shown
	}
	return data, err
}

// Parse reads the bytes of a document of the project, and expands its prefabs. Findings call it by shown.
func (p *Project) Parse(name, shown string, data []byte) (*scene.Document, error) {
	d, err := scene.Parse(shown, data, filekind.For(p.Project, name).Schema(p.Schema))
	if err != nil {
		return nil, err
	}
	prefabs := p.Prefabs
	if prefabs == nil {
		prefabs = scene.PrefabsIn(p.FS(), p.Schema)
	}
	return d, d.Expand(prefabs, name)
}
