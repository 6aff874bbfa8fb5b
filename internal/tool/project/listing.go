package project

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
)

// Listing is what lies under a folder of a project, sorted. Hidden files are left out.
type Listing struct {
	// Files are the names of the project's own files. Projects are the folders that are projects of their own.
	Files, Projects []string
	// Findings name the folders that could not be read.
	Findings scene.Findings
}

// maxFiles keeps a scene that lies loose in a home folder from listing all of that.
const maxFiles = 50_000

// Files returns the Files of List, or the first 50,000 of them.
func (p *Project) Files(under string) []string { return p.list(under, maxFiles).Files }

// List returns all that lies under a folder ("." for the whole project).
func (p *Project) List(under string) Listing { return p.list(under, math.MaxInt) }

func (p *Project) list(under string, mostFiles int) (l Listing) {
	fsys := p.FS()
	_ = fs.WalkDir(fsys, under, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case len(l.Files) >= mostFiles:
			return fs.SkipAll
		case err != nil:
			cause := cmp.Or(errors.Unwrap(err), err)
			l.Findings = append(l.Findings, Warning(name, fmt.Sprintf("this folder cannot be read (%v), so its files are left out", cause)))
		case name == under:
		case entry.IsDir() && Hidden(entry.Name()):
			return fs.SkipDir
		case entry.IsDir():
			if _, err := fs.Stat(fsys, path.Join(name, scene.ProjectFile)); err == nil {
				l.Projects = append(l.Projects, name)
				return fs.SkipDir
			}
		case !Hidden(entry.Name()):
			l.Files = append(l.Files, name)
		}
		return nil
	})
	return l
}

// Warning returns a finding on a whole file.
func Warning(file, message string) scene.Finding {
	return scene.Finding{File: file, Line: 1, Column: 1, Severity: scene.Warning, Message: message}
}

// Hidden reports whether a file or folder of this name is no part of a project's content.
func Hidden(name string) bool { return strings.HasPrefix(name, ".") || name == "node_modules" }

// Scenes returns the names of the scene files under a folder of the project.
func (p *Project) Scenes(under string) []string {
	return slices.DeleteFunc(p.Files(under), func(name string) bool { return !assets.Scene.Matches(name) })
}
