package scene

import (
	"fmt"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// A resource is a file with keys of its own in place of entities, such as the project file. Root
// holds those keys, so the code that edits, compares and merges an entity's keys serves for it too.

// resource returns the description of the file's keys, or nil for a schema of scenes.
func (s *Schema) resource() *Field {
	if s == nil {
		return nil
	}
	return s.Resource
}

// needKeys returns an error unless h has keys that can be set: an entity, or the Root of a resource.
func (tx *Tx) needKeys(h Handle) error {
	if h == Root && tx.d.schema.resource() != nil {
		return nil
	}
	return tx.need(h)
}

// checkResource returns the findings of a resource's keys, with no lines yet.
func (d *Document) checkResource(keys Value, checkAsset AssetCheck) Findings {
	var c checker
	if d.schema.Resource == stringsField {
		c.strings(keys, map[string]string{})
		return c.findings
	}
	c.link = func(f *Field, v Value) {
		if f.Kind == KindAsset {
			c.asset(checkAsset, f, v)
		}
	}
	c.value(d.schema.Resource, keys.withoutKeys(isExtension))
	return c.findings
}

// setKeys replaces all the keys of a resource in one go. Those that stay the same keep their text.
func (tx *Tx) setKeys(v Value) error {
	if v.node().Kind != yamltree.Map {
		return fmt.Errorf("the file would hold %s, not keys and values", brief(v))
	}
	return tx.rewriteChecked(Root, nil, func(tree *yamltree.Tree, _ yamltree.Path) (*yamltree.Tree, error) {
		return tree.ReplaceRoot(*tx.d.schema.Resource.laidOut(v).n)
	})
}

// RenameKey gives another name to the entry at p of a map whose keys are the author's own. Its
// value, place and comments stay.
func (tx *Tx) RenameKey(h Handle, p Path, to string) error {
	if err := tx.needKeys(h); err != nil {
		return err
	}
	spelt, _ := tx.d.spell(h, p)
	if len(p) == 0 || len(spelt) < len(p) || tx.d.inherits(h, p) != nil {
		return fmt.Errorf("there is no %s to rename", p)
	}
	if f := tx.d.schema.Field(p[:len(p)-1]); f == nil || f.Kind != KindMap {
		return fmt.Errorf("%s is no entry of a map, so its name is fixed", p)
	}
	return tx.rewriteChecked(h, p, func(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error) {
		return tree.RenameKey(at.With(spelt...), to)
	})
}
