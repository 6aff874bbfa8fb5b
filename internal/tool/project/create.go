package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
	"github.com/diorama-editor/diorama/scene"
)

// Template is a project to start from.
type Template struct {
	Name, Summary string
	// Go says that the template is a Go module.
	Go bool
}

// Templates are the folders of package projects. The first is the default.
var Templates = []Template{
	{"blank", "An empty scene with a camera", false},
	{"meadow", "A level with art, a HUD and a pause menu", false},
	{"starter", "A Go module with a component and a system", true},
	{"foxglove", "A whole platform game in Go", true},
	{"dungeon", "A top-down action game for two players, in Go", true},
	{"tavern", "A settings menu and an inventory in three languages, with a little Go", true},
}

// ErrNoTemplate is in the error of Create for a name that is not among Templates.
var ErrNoTemplate = errors.New("there is no template")

var nameLine = regexp.MustCompile(`(?m)^name: .*$`)

// Create makes a project in dir from a folder of templates, and names it after dir. It refuses
// to overwrite any file. It sets the project up for text editors too.
func Create(dir string, templates fs.FS, template string) error {
	at := slices.IndexFunc(Templates, func(t Template) bool { return t.Name == template })
	if at < 0 {
		var names []string
		for _, t := range Templates {
			names = append(names, t.Name)
		}
		return fmt.Errorf("%w %q; choose one of %s", ErrNoTemplate, template, strings.Join(names, ", "))
	}
	if dir == "" { // os.CopyFS would take that for the root of the file system
		return errors.New("the project's folder needs a name; give . for the current one")
	}
	files, err := fs.Sub(templates, template)
	if err != nil {
		return err
	}
	abs, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(filepath.Join(dir, "go.mod")); err == nil && Templates[at].Go {
		return fmt.Errorf("%s is a Go module already; to adopt Diorama there, run diorama new without --go, and then diorama upgrade", dir)
	}
	if err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if _, statErr := os.Lstat(filepath.Join(dir, name)); err == nil && !entry.IsDir() && statErr == nil {
			return fmt.Errorf("%s is there already; choose a new or empty folder", filepath.Join(dir, name))
		}
		return cmp.Or(err, safefile.CheckInside(dir, filepath.Join(dir, name)))
	}); err != nil {
		return err
	}
	settings, err := fs.ReadFile(files, scene.ProjectFile)
	if err := errors.Join(err, os.CopyFS(dir, files)); err != nil {
		return fmt.Errorf("cannot make the project: %w", err)
	}
	name := "name: " + scene.Text(filepath.Base(abs)).String()
	if err := safefile.Write(filepath.Join(dir, scene.ProjectFile), nameLine.ReplaceAllLiteral(settings, []byte(name))); err != nil {
		return err
	}
	if Templates[at].Go {
		if err := vendoring.NewModule(dir); err != nil {
			return fmt.Errorf("made the project, but not its Go module: %w", err)
		}
	}
	if err := Open(abs).setUpTools(); err != nil {
		return fmt.Errorf("made the project, but cannot set it up for text editors: %w", err)
	}
	return nil
}
