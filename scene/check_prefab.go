package scene

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// orphans returns the keys of the overrides of an instance that name nothing in its prefab.
func (d *Document) orphans(h Handle) (keys []*node) {
	p := d.part(h)
	_, overrides := overridesField.get(p.local)
	pairs := overrides.node().Pairs()
	for i := 0; i < len(pairs); i += 2 {
		if _, known := p.prefab.entity(pairs[i].Text); !known {
			keys = append(keys, &pairs[i])
		}
	}
	return keys
}

// structure checks a key that only an instance, or only an override, can have, and reports
// whether that is all there is to check of it.
func (c *sceneChecker) structure(f *Field, key *node, value Value) bool {
	p := c.d.part(c.entity)
	instance := prefabOf(c.d.local(c.entity)) != ""
	inner := p != nil && p.inner
	c.path = Path{f.Name}
	defer func() { c.path = nil }()
	switch {
	case inner && (f.Name == keyID || f.Name == keyPrefab || f.Name == keyOverrides):
		c.report(Warning, key, "an override cannot hold %s, so it is ignored; remove it, and reach a nested part by a path of ids such as door/lock", f.Name)
	case !inner && !instance && (f.Name == keyOverrides || f.Name == keyRemove):
		c.report(Warning, key, "%s has an effect only in an instance; add a prefab, or remove it", f.Name)
	case p == nil || p.prefab == nil:
		return false
	case f.Name == keyOverrides && value.node().Kind == yamltree.Map:
		c.overrides(p, value) // each part checks its own
	case f.Name == keyRemove:
		keys := c.d.schema.entityField()
		_, list := removeField.get(p.local) // which is not value, if the key is there in two spellings
		for i, path := range keys.removals(p.base, p.local) {
			if keys.at(p.base, path).IsZero() {
				c.report(Warning, list.Index(i).n, "the prefab has no %s here to remove; take it off this list", path)
			}
		}
		return false
	default:
		return false
	}
	return true
}

func (c *sceneChecker) overrides(p *part, overrides Value) {
	keys := nearest.NewIndex(p.prefab.keys)
	for _, key := range c.d.orphans(c.entity) {
		c.path = Path{keyOverrides, key.Text}
		c.report(Warning, key, "%s has no entity with the id %q, so this override is kept but has no effect%s", p.prefab.name, key.Text,
			keys.Hint(key.Text, "; remove it, or give that id to one"))
	}
	if root := p.prefab.doc.ID(p.prefab.root()); root != "" && !overrides.Get(root).IsZero() {
		c.path = Path{keyOverrides}
		c.child(root, c.d.schema.entityField(), overrides.Get(root))
	}
}

// instance reports what is wrong with the prefab of the current entity, once for each file.
func (c *sceneChecker) instance() {
	p := c.d.part(c.entity)
	if p == nil || p.instance != c.entity {
		return
	}
	c.path = Path{keyPrefab}
	defer func() { c.path = nil }()
	at := c.d.Value(c.entity, c.path).node()
	if p.fault != nil {
		c.report(Error, at, "%s cannot be used: %v", keyPrefab, firstLine(p.fault.Error()))
	}
	if p.prefab == nil || c.prefabs[p.prefab] {
		return
	}
	c.prefabs[p.prefab] = true
	findings := p.prefab.check(c.checkAsset)
	if i := slices.IndexFunc(findings, func(f Finding) bool { return f.Severity != Warning }); i >= 0 {
		c.report(Error, at, "the prefab has an error: %s", findings[i])
	} else if len(findings) > 0 {
		c.report(Warning, at, "the prefab has a warning: %s", findings[0])
	}
}

// prefabCheck is the findings of a prefab, and what had been said of the assets that it uses.
type prefabCheck struct {
	findings Findings
	assets   []assetAnswer
}

type assetAnswer struct{ kind, path, fault string }

func askAbout(checkAsset AssetCheck, kind, path string) (assetAnswer, error) {
	if checkAsset != nil {
		if err := checkAsset(kind, path); err != nil {
			return assetAnswer{kind, path, err.Error()}, err
		}
	}
	return assetAnswer{kind: kind, path: path}, nil
}

// check returns the findings that a prefab has wherever it is used. They are worked out anew only if
// its assets have changed, since a prefab is met once for each file that holds it, however deeply.
func (f *prefab) check(checkAsset AssetCheck) Findings {
	const kept = 2 // a caller may first ask which assets there are, and then with their faults
	changed := func(was assetAnswer) bool {
		now, _ := askAbout(checkAsset, was.kind, was.path)
		return now != was
	}
	f.mu.Lock()
	earlier := f.checks
	f.mu.Unlock()
	for _, c := range earlier {
		if !slices.ContainsFunc(c.assets, changed) {
			return c.findings
		}
	}
	var c prefabCheck
	seen := map[assetAnswer]bool{}
	findings := f.doc.Check(func(kind, path string) error {
		answer, err := askAbout(checkAsset, kind, path)
		if !seen[answer] {
			seen[answer] = true
			c.assets = append(c.assets, answer)
		}
		return err
	})
	c.findings = slices.DeleteFunc(findings, func(f Finding) bool { return f.misplaced })
	f.mu.Lock()
	f.checks = append([]prefabCheck{c}, earlier[:min(len(earlier), kept-1)]...)
	f.mu.Unlock()
	return c.findings
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
