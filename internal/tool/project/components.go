package project

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/scene"
)

// ComponentsFile caches the description of a game's own components, for when its code cannot,
// or may not, be run.
const ComponentsFile = ".diorama/components.json"

// componentsFormat rises if the file comes to need reading in another way.
const componentsFormat = 1

type componentsFile struct {
	Format     int           `json:"format"`
	Components []scene.Field `json:"components"`
}

func isBuiltIn(component scene.Field) bool { return !strings.Contains(component.Name, ".") }

// readComponents sets the project's Schema.
func (p *Project) readComponents() {
	p.Schema = stage.BuiltInSchema()
	data, err := scene.ReadFile(p.FS(), ComponentsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return
	}
	var file componentsFile
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	}
	if err == nil && file.Format > componentsFormat {
		err = errors.New("a newer Diorama wrote it")
	}
	for _, component := range file.Components {
		if err == nil && (isBuiltIn(component) || component.Kind != scene.KindStruct || !isComplete(component, 0)) {
			err = fmt.Errorf("it describes %q wrongly", component.Name)
		}
	}
	if err != nil {
		p.Findings = append(p.Findings, scene.Finding{
			File: ComponentsFile, Line: 1, Column: 1, Severity: scene.Warning,
			Message: fmt.Sprintf("the game's components are unknown, since this file cannot be read (%v); diorama check --game writes it anew", err),
		})
		return
	}
	p.Schema = &scene.Schema{Components: slices.Concat(p.Schema.Components, file.Components)}
}

// isComplete reports whether a field has all that its kind needs.
func isComplete(f scene.Field, depth int) bool {
	const maxDepth = 50
	switch {
	case depth > maxDepth, f.Kind == scene.KindChoice && len(f.Choices) == 0:
		return false
	case f.Kind == scene.KindList || f.Kind == scene.KindMap:
		return f.Elem != nil && isComplete(*f.Elem, depth+1)
	case f.Kind != scene.KindStruct && f.Default.IsZero():
		return false
	}
	return !slices.ContainsFunc(f.Fields, func(child scene.Field) bool { return child.Name == "" || !isComplete(child, depth+1) })
}

// RememberComponents caches what a build of the game has registered, and brings the schema for
// text editors up to date, if the project has one. It leaves alone a file that would not change.
func (p *Project) RememberComponents(registered *scene.Schema) error {
	own := slices.DeleteFunc(append([]scene.Field{}, registered.Components...), isBuiltIn)
	data, err := json.MarshalIndent(componentsFile{componentsFormat, own}, "", "  ")
	if err != nil {
		return err
	}
	if err = p.refresh(ComponentsFile, append(data, '\n')); err == nil {
		p.Findings = slices.DeleteFunc(p.Findings, func(f scene.Finding) bool { return f.File == Shown(p.Path(ComponentsFile)) })
		p.Schema = registered
	}
	return errors.Join(err, p.refreshSchemas(registered))
}

// refresh writes a generated file of the project, unless that would change nothing.
func (p *Project) refresh(name string, data []byte) error {
	if old, err := safefile.Read(p.Path(name)); err == nil && bytes.Equal(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), data) {
		return nil
	}
	return safefile.WriteInside(p.Dir, p.Path(name), data)
}
