// Package filekind lists the kinds of file that are documents: those that the editor opens, and
// that check, diff, merge and export understand.
package filekind

import (
	"github.com/diorama-editor/diorama/internal/engine/assets"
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
)

// All lists the kinds.
var All = []*Kind{Scene, Project}

// Of returns the kind of document that a file's name suggests, or nil.
func Of(name string) *Kind {
	for _, kind := range All {
		if kind.Matches(name) {
			return kind
		}
	}
	return nil
}

// For returns the kind to read a file as: the first that one of its names suggests, or else Scene,
// since a scene may have any name.
func For(names ...string) *Kind {
	for _, name := range names {
		if kind := Of(name); kind != nil {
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
