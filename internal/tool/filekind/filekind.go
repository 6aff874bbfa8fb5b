// Package filekind lists the kinds of file that are documents: those that the editor opens, and
// that check, diff, merge and export understand.
package filekind

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/scene"
)

// Kind is one kind of document.
type Kind struct {
	*assets.Kind
	// Title is what the editor calls such a file.
	Title string
	// Keys describes a resource, which is a file with keys of its own. It is nil for scenes.
	Keys *scene.Field
}

var projectKeys = scene.ProjectField()

// The kinds that code asks for by name.
var (
	Scene   = &Kind{Kind: assets.Scene, Title: "Scene"}
	Project = &Kind{Kind: assets.Project, Title: "Project Settings", Keys: &projectKeys}
	Theme   = &Kind{Kind: assets.Theme, Title: "Theme", Keys: stage.ThemeKeys()}
	Tileset = &Kind{Kind: assets.Tileset, Title: "Tileset", Keys: tileset.Keys}
	Strings = &Kind{Kind: assets.Strings, Title: "String Table", Keys: scene.StringsField()}
)

// All lists the kinds.
var All = []*Kind{Scene, Project, Theme, Strings, Tileset}

// Of returns the kind of document that a file's name suggests, or nil.
func Of(name string) *Kind {
	for _, kind := range All {
		if kind.Matches(name) {
			return kind
		}
	}
	return nil
}

// In is Of for a file of a project, whose theme and string tables may have any names.
func In(project scene.Project, name string) *Kind {
	switch {
	case name == "":
		return nil
	case name == project.Theme:
		return Theme
	case slices.ContainsFunc(project.Languages, func(l scene.Language) bool { return l.File == name }):
		return Strings
	}
	return Of(name)
}

// For returns the kind to read a file of a project as: the first that one of its names suggests, or
// else Scene, since a scene may have any name.
func For(project scene.Project, names ...string) *Kind {
	for _, name := range names {
		if kind := In(project, name); kind != nil {
			return kind
		}
	}
	return Scene
}

// Schema returns the schema to read such a file with, in a project that has these components.
func (k *Kind) Schema(components *scene.Schema) *scene.Schema {
	if k.Keys == nil {
		return components
	}
	return &scene.Schema{Resource: k.Keys}
}
