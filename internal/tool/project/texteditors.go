package project

import (
	"encoding/json"
	"errors"
	"os"

	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/jsonschema"
	"github.com/diorama-editor/diorama/scene"
)

const vscodeExtensions = `{
  "recommendations": ["redhat.vscode-yaml"]
}
`

// schemaFile returns where a project keeps the JSON Schema of a kind of document.
func schemaFile(kind *filekind.Kind) string { return ".diorama/" + kind.Name + ".schema.json" }

// setUpTools gives the YAML language server its schemas, and has git ignore exports. A folder
// that is in use may have such files already; they stay as they are.
func (p *Project) setUpTools() error {
	files := map[string][]byte{
		".vscode/extensions.json": []byte(vscodeExtensions),
		".gitignore":              []byte("/dist/\n"),
	}
	patterns := map[string]string{}
	for _, kind := range filekind.All {
		files[schemaFile(kind)] = jsonschema.Of(kind, p.Schema).JSON()
		patterns["./"+schemaFile(kind)] = "**/" + kind.Patterns[0]
	}
	settings, err := json.MarshalIndent(map[string]map[string]string{"yaml.schemas": patterns}, "", "  ")
	files[".vscode/settings.json"] = append(settings, '\n')

	for name, data := range files {
		if _, absent := os.Lstat(p.Path(name)); absent != nil {
			err = errors.Join(err, p.refresh(name, data))
		}
	}
	return err
}

// refreshSchemas brings the project's JSON Schemas up to date. It adds none.
func (p *Project) refreshSchemas(components *scene.Schema) (err error) {
	for _, kind := range filekind.All {
		if _, absent := os.Stat(p.Path(schemaFile(kind))); absent == nil {
			err = errors.Join(err, p.refresh(schemaFile(kind), jsonschema.Of(kind, components).JSON()))
		}
	}
	return err
}
