package scene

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
	c.link = func(f *Field, v Value) {
		if f.Kind == KindAsset {
			c.asset(checkAsset, f, v)
		}
	}
	c.value(d.schema.Resource, keys.withoutKeys(isExtension))
	return c.findings
}
