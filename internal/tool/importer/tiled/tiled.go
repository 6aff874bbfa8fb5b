// Package tiled imports the maps of the Tiled editor: it reads TMX or JSON, with their tilesets
// and templates, into one model, and writes that as a scene. docs/import.md says what becomes what.
package tiled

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
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Options are the choices of an import.
type Options struct {
	// Force replaces a scene that exists.
	Force bool
}

// Report says what an import did.
type Report struct {
	// Files are those that were written, by their names in the project. The scene is the first.
	Files []string
	// Omitted has a line, "file:line: what", for each thing that is not carried over.
	Omitted []string
}

var (
	// ErrExists is in the error of Import for a scene that is there already, without Force.
	ErrExists = errors.New("exists already")
	// ErrName is in the error of Import for a name that no scene can have.
	ErrName = errors.New("cannot be a scene")
)

// Import converts the map at mapPath into the scene of p that has a name, with slashes. Images
// that p lacks are copied into the folder "images" beside the scene. If it fails, p is as it was.
// It only reads p, so it may run on any goroutine.
func Import(mapPath string, p *project.Project, sceneName string, o Options) (Report, error) {
	if err := checkTarget(p, sceneName, o); err != nil {
		return Report{}, err
	}
	sceneName = path.Clean(sceneName)
	abs, err := filepath.Abs(mapPath)
	if err != nil {
		return Report{}, err
	}
	data, err := readFile(abs)
	if err != nil {
		return Report{}, err
	}
	files, omitted, err := plan(abs, data, p, sceneName)
	if err == nil {
		err = write(p, files)
	}
	if err != nil {
		return Report{}, err
	}
	report := Report{Files: []string{sceneName}, Omitted: omitted}
	for _, f := range files[:len(files)-1] {
		report.Files = append(report.Files, f.name)
	}
	return report, nil
}

func checkTarget(p *project.Project, name string, o Options) error {
	abs := p.Path(name)
	shown := project.Shown(abs)
	switch _, inside := p.Rel(abs); {
	case !inside:
		return fmt.Errorf("%s %w: it lies outside the project; choose a place in %s", shown, ErrName, project.Shown(p.Dir))
	// This keeps a slip from replacing the map, or the project's settings.
	case !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(name))), strings.EqualFold(path.Base(name), scene.ProjectFile):
		return fmt.Errorf("%s %w; choose a name that ends in %s", shown, ErrName, assets.SceneSuffix)
	}
	if _, err := os.Lstat(abs); err == nil && !o.Force {
		return fmt.Errorf("%s %w", shown, ErrExists)
	}
	return nil
}

// plan returns the files that the content of a map makes, the scene last, and what is not carried over.
func plan(mapPath string, data []byte, p *project.Project, sceneName string) (files []file, omitted []string, err error) {
	var n notes
	m, err := readLevel(mapPath, data, &n)
	if err != nil {
		return nil, nil, err
	}
	g := newGallery(p, sceneName)
	if data, err = convert(m, p, g, &n); err != nil {
		return nil, nil, err
	}
	d, err := scene.Parse(sceneName, data, p.Schema)
	if err == nil {
		err = d.Check(func(_, _ string) error { return nil }).Err() // the gallery has checked the images
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s %w: %s", project.Shown(mapPath), errUnloadable, err.Error())
	}
	return append(g.copies, file{sceneName, data}), n.lines(), nil
}

// errUnloadable comes of a scene past a limit, such as that on entities.
var errUnloadable = errors.New("would make a scene that cannot be loaded")

// write makes files in order, of which only the last may exist. If one fails, it removes all that it has made.
func write(p *project.Project, files []file) (err error) {
	var made []string
	defer func() {
		if err != nil {
			for _, path := range slices.Backward(made) {
				_ = os.Remove(path)
			}
		}
	}()
	for _, f := range files {
		abs := p.Path(f.name)
		made = append(made, missingFolders(filepath.Dir(abs))...)
		if err := os.MkdirAll(filepath.Dir(abs), 0o777); err != nil {
			return fmt.Errorf("cannot make the folder %s: %w", project.Shown(filepath.Dir(abs)), errors.Unwrap(err))
		}
		if err := safefile.Write(abs, f.data); err != nil {
			return err
		}
		made = append(made, abs)
	}
	return nil
}

// missingFolders returns those on the way to dir, the outermost first.
func missingFolders(dir string) []string {
	if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return nil
	}
	return append(missingFolders(filepath.Dir(dir)), dir)
}
