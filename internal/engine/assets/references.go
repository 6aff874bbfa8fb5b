package assets

import (
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// Reference is a field of a document that names a file.
type Reference struct {
	// Entity is Root for a key of a resource.
	Entity scene.Handle
	Field  scene.Path
	// Kind is what the field takes.
	Kind *Kind
	File string
}

// References returns the references that a document's own text has, in the order of the file. What its
// prefabs refer to is not among them.
func References(d *scene.Document) []Reference {
	var references []Reference
	for _, h := range slices.AppendSeq([]scene.Handle{scene.Root}, d.All()) {
		d.Visit(h, func(p scene.Path, f *scene.Field, v scene.Value) {
			if f.Kind == scene.KindAsset && scene.AssetPath(v) != "" {
				references = append(references, Reference{Entity: h, Field: slices.Clone(p), Kind: KindNamed(f.Of), File: scene.AssetPath(v)})
			}
		})
	}
	return references
}
