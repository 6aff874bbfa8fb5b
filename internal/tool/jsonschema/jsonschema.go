// Package jsonschema describes scenes and resources in JSON Schema (draft 7), for the
// completion and checks of text editors.
//
// The schemas ask for the usual spelling of keys, choices and numbers. The reader takes more.
package jsonschema

import (
	"encoding/json"
	"slices"

	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
)

// Schema holds the keywords that this package uses. The zero Schema accepts every value.
type Schema struct {
	Draft       string `json:"$schema,omitempty"`
	Ref         string `json:"$ref,omitempty"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	// Deprecation and PatternError are the YAML language server's; other validators ignore them.
	Deprecation  string `json:"deprecationMessage,omitempty"`
	PatternError string `json:"patternErrorMessage,omitempty"`

	Type     []string          `json:"type,omitempty"`
	Default  json.RawMessage   `json:"default,omitempty"`
	Examples []json.RawMessage `json:"examples,omitempty"`
	Enum     []string          `json:"enum,omitempty"`
	Pattern  string            `json:"pattern,omitempty"`

	Minimum          *float64 `json:"minimum,omitempty"`
	ExclusiveMinimum *float64 `json:"exclusiveMinimum,omitempty"`
	Maximum          *float64 `json:"maximum,omitempty"`

	Items    *Schema `json:"items,omitempty"`
	MinItems int     `json:"minItems,omitempty"`
	MaxItems int     `json:"maxItems,omitempty"`

	Properties           map[string]*Schema `json:"properties,omitempty"`
	PatternProperties    map[string]*Schema `json:"patternProperties,omitempty"`
	AdditionalProperties *Schema            `json:"additionalProperties,omitempty"`
	Required             []string           `json:"required,omitempty"`
	Dependencies         map[string]*Schema `json:"dependencies,omitempty"`

	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Not         *Schema            `json:"not,omitempty"`
	Definitions map[string]*Schema `json:"definitions,omitempty"`

	// never makes the schema false, which accepts no value.
	never bool
}

// MarshalJSON implements [json.Marshaler].
func (s *Schema) MarshalJSON() ([]byte, error) {
	if s.never {
		return []byte("false"), nil
	}
	type keywords Schema
	return json.Marshal((*keywords)(s))
}

// JSON returns the text of a schema file. The same schema always gives the same bytes.
func (s *Schema) JSON() []byte {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		panic("jsonschema: a schema does not encode: " + err.Error())
	}
	return append(data, '\n')
}

// Scene describes the scenes that are made of these components. Any other key of an entity
// must have a dot in its name, as the components of a game do.
func Scene(components *scene.Schema) *Schema {
	var keys []scene.Field
	for _, key := range []string{"name", "id", "active", "prefab", "remove", "overrides", "children"} {
		f := *components.Field(scene.Path{key})
		if key == "overrides" {
			f.Elem = nil // it holds itself
		}
		keys = append(keys, f)
	}
	if components != nil {
		keys = slices.Concat(keys, components.Components)
	}
	entity := describe(&scene.Field{Kind: scene.KindStruct, Fields: keys})
	entity.Type = []string{"object"}
	entity.PatternProperties = map[string]*Schema{`\.`: {}}
	entity.Properties["children"].Items = &Schema{Ref: "#/definitions/entity"}
	entity.Properties["overrides"].PatternProperties["^"] = entity.Properties["children"].Items

	settings := scene.ProjectField()
	root := file("Diorama scene", &scene.Field{Kind: scene.KindStruct, Fields: []scene.Field{
		*settings.Child("format"), // the two kinds of file share their version
		{Name: "entities", Kind: scene.KindList, Doc: "The entities at the top, in order. Later ones draw on top."},
		{
			Name:    "prefab",
			Kind:    scene.KindBool,
			Default: scene.Bool(false),
			Doc:     "The scene is made to go into others, so its UI elements need no canvas of their own.",
		},
	}})
	root.Properties["entities"].Items = entity.Properties["children"].Items
	root.Definitions = map[string]*Schema{"entity": entity}
	return root
}

// Of describes a kind of document, in a project that has these components.
func Of(kind *filekind.Kind, components *scene.Schema) *Schema {
	if kind.Keys == nil {
		return Scene(components)
	}
	if kind == filekind.Strings { // its keys hold themselves
		text := &Schema{Type: []string{"string", "number", "boolean", "null"}}
		return &Schema{
			Draft: draft, Title: "Diorama string table", Type: []string{"object", "null"},
			AdditionalProperties: &Schema{AnyOf: []*Schema{text, {Ref: "#"}}},
		}
	}
	return file("Diorama "+kind.Name, kind.Keys)
}

const draft = "http://json-schema.org/draft-07/schema#"

func file(title string, keys *scene.Field) *Schema {
	s := describe(keys)
	s.Draft = draft
	s.Title = title
	s.PatternProperties = map[string]*Schema{`^(x-|\$schema$)`: {}}
	return s
}
