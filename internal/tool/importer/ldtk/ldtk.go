// Package ldtk imports the projects of the LDtk editor, with a scene for each level. docs/import.md says what becomes what.
package ldtk

import (
	"bytes"
	"path"
	"path/filepath"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// Is reports whether a file is LDtk's: by its name, or for one that ends in .json by how it starts.
func Is(file string) bool {
	switch strings.ToLower(filepath.Ext(file)) {
	case ".ldtk", ".ldtkl":
		return true
	case ".json":
		data, _ := importer.ReadFile(file) // the importer reports that
		return bytes.Contains(data[:min(len(data), 1024)], []byte(`"LDtk`))
	}
	return false
}

// Import converts the levels of the project at a path into scenes in a folder of p, which has slashes.
// If it fails, p is as it was. It only reads p, so it may run on any goroutine.
func Import(file string, p *project.Project, folder string, o importer.Options) (importer.Report, error) {
	abs, err := filepath.Abs(file)
	if err != nil {
		return importer.Report{}, err
	}
	root, err := readProject(abs)
	if err != nil {
		return importer.Report{}, err
	}
	c := converter{root: root, plan: importer.NewPlan(p, folder, o), scenes: sceneNames(root, folder), sheets: map[int]*sheet{}, grids: map[int]string{}}
	for _, w := range root.Worlds {
		for i := range w.Levels {
			l := &w.Levels[i]
			text, err := c.scene(&w, l)
			if err == nil {
				err = c.plan.AddScene(abs, c.scenes[l.IID], text)
			}
			if err != nil {
				return importer.Report{}, err
			}
		}
	}
	return c.plan.Write()
}

// sceneNames returns the scene of each level, by its iid. A name that an earlier level has gets that of its world in front.
func sceneNames(root *root, folder string) map[string]string {
	names := map[string]string{}
	taken := map[string]bool{}
	for _, w := range root.Worlds {
		for _, l := range w.Levels {
			stem := importer.FileStem(l.Identifier, "Level")
			for taken[strings.ToLower(stem)] {
				stem = importer.FileStem(w.Identifier, "World") + "_" + stem
			}
			taken[strings.ToLower(stem)] = true
			names[l.IID] = path.Join(folder, stem+assets.SceneSuffix)
		}
	}
	return names
}
