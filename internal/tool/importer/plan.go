// Package importer holds what the importers of other editors' files share: a plan that is written
// whole or not at all, its images and notes, and a writer of scene text.
package importer

import (
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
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
	// Files are the names in the project of the files that were written. The scenes come first.
	Files []string
	// Omitted has a line, "file:line: what", for each thing that is not carried over.
	Omitted []string
}

var (
	// ErrExists is in the error for a scene that is there already, without Force.
	ErrExists = errors.New("exists already")
	// ErrName is in the error for a name that no scene can have.
	ErrName = errors.New("cannot be a scene")
	// ErrUnloadable is in the error for a scene past a limit, such as the limit on entities.
	ErrUnloadable = errors.New("would make a scene that cannot be loaded")
)

// Plan gathers the files of one import. It changes nothing on disk before Write.
type Plan struct {
	Project *project.Project
	Images  *Images
	Notes   Notes

	options          Options
	folder           string
	scenes, tilesets []file
	// earlier holds the tileset files that earlier imports have made.
	earlier []importedTileset
}

// NewPlan starts an import into a folder of p. Images that p lacks are copied into the folder "images" there.
func NewPlan(p *project.Project, folder string, o Options) *Plan {
	plan := &Plan{Project: p, Images: newImages(p, path.Join(folder, "images")), options: o, folder: folder}
	plan.findTilesets()
	return plan
}

// CheckName returns why the import may not write a scene of a name, with slashes.
func (plan *Plan) CheckName(name string) error {
	p := plan.Project
	abs := p.Path(name)
	shown := project.Shown(abs)
	if _, inside := p.Rel(abs); !inside {
		return fmt.Errorf("%s %w: it lies outside the project; choose a place in %s", shown, ErrName, project.Shown(p.Dir))
	}
	// This keeps a slip from replacing the map, or the project's settings.
	isYAML := slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(path.Ext(name)))
	if !isYAML || strings.EqualFold(path.Base(name), scene.ProjectFile) {
		return fmt.Errorf("%s %w; choose a name that ends in %s", shown, ErrName, assets.SceneSuffix)
	}
	if _, err := os.Lstat(abs); err == nil && !plan.options.Force {
		return fmt.Errorf("%s %w", shown, ErrExists)
	}
	return nil
}

// AddScene adds the scene that was made from the file at sourcePath. It refuses one that would not load.
func (plan *Plan) AddScene(sourcePath, name string, text []byte) error {
	if err := plan.CheckName(name); err != nil {
		return err
	}
	name = path.Clean(name)
	d, err := scene.Parse(name, text, plan.Project.Schema)
	if err == nil {
		err = d.Check(func(_, _ string) error { return nil }).Err() // Images has checked the images
	}
	if err != nil {
		return fmt.Errorf("%s %w: %s", project.Shown(sourcePath), ErrUnloadable, err.Error())
	}
	plan.scenes = append(plan.scenes, file{name, text})
	return nil
}

// Write makes the plan's files. If it fails, the project is as it was.
func (plan *Plan) Write() (Report, error) {
	// Scenes go last, so that an editor which sees a new scene finds what that needs.
	if err := writeAll(plan.Project, slices.Concat(plan.Images.copies, plan.tilesets, plan.scenes)); err != nil {
		return Report{}, err
	}
	report := Report{Omitted: plan.Notes.Lines()}
	for _, f := range slices.Concat(plan.scenes, plan.tilesets, plan.Images.copies) {
		report.Files = append(report.Files, f.name)
	}
	return report, nil
}
