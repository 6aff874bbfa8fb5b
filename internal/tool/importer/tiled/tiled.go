// Package tiled imports the maps of the Tiled editor: it reads TMX or JSON, with their tilesets
// and templates, into one model, and writes that as a scene. docs/import.md says what becomes what.
package tiled

import (
	"path"
	"path/filepath"

	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// Import converts the map at mapPath into the scene of p that has a name, with slashes. Images
// that p lacks are copied into the folder "images" beside the scene. If it fails, p is as it was.
// It only reads p, so it may run on any goroutine.
func Import(mapPath string, p *project.Project, sceneName string, o importer.Options) (importer.Report, error) {
	plan := importer.NewPlan(p, path.Dir(sceneName), o)
	if err := plan.CheckName(sceneName); err != nil {
		return importer.Report{}, err
	}
	abs, err := filepath.Abs(mapPath)
	if err != nil {
		return importer.Report{}, err
	}
	data, err := importer.ReadFile(abs)
	if err != nil {
		return importer.Report{}, err
	}
	text, err := sceneOf(abs, data, plan)
	if err != nil {
		return importer.Report{}, err
	}
	if err := plan.AddScene(abs, sceneName, text); err != nil {
		return importer.Report{}, err
	}
	return plan.Write()
}

// sceneOf returns the text of the scene that the content of a map makes. It gives plan the images and notes.
func sceneOf(mapPath string, data []byte, plan *importer.Plan) ([]byte, error) {
	m, err := readMap(mapPath, data, &plan.Notes)
	if err != nil {
		return nil, err
	}
	return convert(m, plan)
}
