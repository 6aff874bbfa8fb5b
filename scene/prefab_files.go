package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Prefabs reads the scenes that others have instances of, each once. When a file or the schema
// changes, make a new one. It is safe for concurrent use.
type Prefabs struct {
	schema *Schema
	read   func(name string) ([]byte, error)

	mu    sync.Mutex
	files map[string]*prefab
}

// NewPrefabs returns the prefabs that read finds, by their paths in the project.
func NewPrefabs(schema *Schema, read func(name string) ([]byte, error)) *Prefabs {
	return &Prefabs{schema: schema, read: read, files: map[string]*prefab{}}
}

// PrefabsIn is NewPrefabs for the files of a project.
func PrefabsIn(fsys fs.FS, schema *Schema) *Prefabs {
	listings := nearest.NewFiles(fsys)
	return NewPrefabs(schema, func(name string) ([]byte, error) {
		if _, err := fs.Stat(fsys, name); errors.Is(err, fs.ErrNotExist) {
			return nil, notFound(listings.Missing(name))
		}
		return ReadFile(fsys, name)
	})
}

// prefab is one file. Its extent is measured when it is read, and expanded only once something has room for it.
type prefab struct {
	name string
	doc  *Document
	// err says why it cannot be used.
	err  error
	size extent
	uses []*prefab

	// mu guards checks, which holds the latest first.
	mu     sync.Mutex
	checks []prefabCheck

	once sync.Once
	// The rest is indexed by the handles of doc. keys are what overrides call its entities, and
	// own their keys.
	keys []string
	own  []Value
	// refers marks the entities that hold references, and referred the entities that a reference leads to.
	refers, referred []bool
	// byKey holds the keys that are shorter than the ids of their entities.
	byID, byKey map[string]Handle
}

func (f *prefab) root() Handle { return f.doc.Children(Root)[0] }

// extent is the size of some entities, with their prefabs expanded.
type extent struct{ entities, values, levels int }

func (b *extent) add(other extent, below int) {
	const plenty = 1 << 29 // past every limit, and short of overflow
	b.entities = min(b.entities+other.entities, plenty)
	b.values = min(b.values+other.values, plenty)
	b.levels = max(b.levels, below+other.levels)
}

// excess returns the limit that it passes, or "".
func (b extent) excess() string {
	const expanded = "with its prefabs expanded, "
	switch {
	case b.entities > MaxEntities:
		return expanded + tooMany
	case b.levels > MaxDepth:
		return expanded + tooDeep
	case b.values > yamltree.MaxValues:
		return expanded + "the scene passes the limit of 50,000,000 values; split it into several scenes"
	}
	return ""
}

// extentOf returns the extent of an entity's node and its descendants. It stops adding once past a limit.
func extentOf(n *node, open func(name string) *prefab) extent {
	own := ownNode(n, false)
	b := extent{entities: 1, values: own.Count(), levels: 1}
	if name := prefabOf(Value{n}); name != "" {
		inner := open(name).size
		b.add(extent{max(inner.entities-1, 0), inner.values, inner.levels}, 0)
		_, overrides := overridesField.get(Value{n})
		for _, override := range overrides.All() {
			b.add(extentOfAll(childNodes(override.n, false), open), inner.levels)
		}
	}
	b.add(extentOfAll(childNodes(n, false), open), 1)
	return b
}

func extentOfAll(nodes []node, open func(name string) *prefab) (b extent) {
	for i := 0; i < len(nodes) && b.excess() == ""; i++ {
		b.add(extentOf(&nodes[i], open), 0)
	}
	return b
}

func prefabOf(entity Value) string {
	_, name := prefabField.get(entity)
	return AssetPath(name)
}

// cycle is the error of prefabs that hold each other. The last of its names came before.
type cycle []string

func (c cycle) Error() string {
	return "prefabs cannot hold each other: " + strings.Join(c, " -> ") + "; remove one of these instances"
}

func (p *Prefabs) get(name string) *prefab {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.load(name, nil)
}

func (p *Prefabs) forget(name string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.files, name)
}

// load takes the names of the prefabs that are being read, the outermost first.
func (p *Prefabs) load(name string, reading []string) *prefab {
	if i := slices.Index(reading, name); i >= 0 {
		return &prefab{name: name, err: cycle(slices.Concat(reading[i:], []string{name}))}
	}
	if f := p.files[name]; f != nil {
		return f
	}
	f := &prefab{name: name}
	if len(reading) > MaxDepth {
		f.size.levels = len(reading)
		f.err = errors.New(f.size.excess())
		return f
	}
	data, err := p.read(name)
	p.files[name] = f
	if err == nil {
		f.doc, err = Parse(name, data, p.schema)
	}
	f.err = err
	if err != nil {
		return f
	}
	f.size = extentOfAll(childNodes(f.doc.at(Root).node, true), func(inner string) *prefab {
		used := p.load(inner, append(reading, name))
		if !slices.Contains(f.uses, used) {
			f.uses = append(f.uses, used)
		}
		if errors.As(used.err, new(cycle)) {
			f.err = used.err
		}
		return used
	})
	if roots := len(f.doc.Children(Root)); f.err == nil && roots != 1 {
		f.err = fmt.Errorf("%s has %d entities at its top, but a prefab has one; put them under one", name, roots)
	} else if f.err == nil && f.size.excess() != "" {
		f.err = errors.New(f.size.excess())
	}
	return f
}

// chainTo returns the names from f down to a prefab that it is or holds, or nil.
func (f *prefab) chainTo(name string, seen map[*prefab]bool) []string {
	if f.name == name {
		return []string{name}
	}
	seen[f] = true
	for _, used := range f.uses {
		if !seen[used] {
			if chain := used.chainTo(name, seen); chain != nil {
				return slices.Insert(chain, 0, f.name)
			}
		}
	}
	return nil
}

// within returns why f cannot be used in the scene of a name, or nil.
func (f *prefab) within(name string) error {
	if chain := f.chainTo(name, map[*prefab]bool{}); chain != nil {
		return cycle(slices.Insert(chain, 0, name))
	}
	return f.err
}

// ready expands a prefab that has no err, and indexes it.
func (f *prefab) ready(source *Prefabs) {
	f.once.Do(func() {
		d := f.doc
		_ = d.Expand(source, f.name) // its extent is within the limits
		n := len(d.entities)
		f.keys = make([]string, n)
		f.own = make([]Value, n)
		f.refers = make([]bool, n)
		f.referred = make([]bool, n)
		f.byID = map[string]Handle{}
		f.byKey = map[string]Handle{}
		for h := range d.All() {
			f.keys[h] = d.ID(h)
			f.own[h] = Value{d.shown(h).node}.withoutKeys(isStructure)
			if _, taken := f.byID[d.ID(h)]; !taken && d.ID(h) != "" {
				f.byID[d.ID(h)] = h
			}
		}
		for h := range d.All() {
			// A root that is an instance itself adds no step to the keys of its parts.
			if p := d.part(h); p != nil && p.instance == f.root() && h != f.root() && p.key != "" && f.byID[p.key] == Root {
				f.keys[h] = p.key
				f.byKey[p.key] = h
			}
			d.visitReferences(h, func(_ Path, id string) {
				f.refers[h] = true
				f.referred[f.byID[id]] = true
			})
		}
	})
}

// entity returns the entity that the key of an override names, in a prefab that is ready.
func (f *prefab) entity(key string) (Handle, bool) {
	h, ok := f.byID[key]
	if !ok {
		h, ok = f.byKey[key]
	}
	return h, ok && !strings.HasPrefix(key, syntheticPrefix)
}
