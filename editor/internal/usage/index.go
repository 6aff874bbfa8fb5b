package usage

import (
	"cmp"
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// InFile returns the uses in any file of a project. One that cannot be read has none.
func InFile(p *project.Project, name string) []Use {
	if IsCode(name) {
		source, _ := fs.ReadFile(p.FS(), name)
		return inCode(name, source)
	}
	kind := filekind.In(p.Project, name)
	if kind == nil {
		return nil
	}
	data, err := p.ReadFile(name, name)
	if err != nil {
		return nil
	}
	d, err := scene.Parse(name, data, kind.Schema(p.Schema))
	if err != nil {
		return nil
	}
	return In(d)
}

// IsCode reports whether a file is part of the game's own program.
func IsCode(name string) bool {
	return path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "vendor/")
}

// inCode returns each string literal of a Go file as a loose use.
func inCode(name string, source []byte) (uses []Use) {
	file := token.NewFileSet().AddFile(name, -1, len(source))
	var s scanner.Scanner
	s.Init(file, source, nil, 0)
	for {
		at, kind, literal := s.Scan()
		if kind == token.EOF {
			return uses
		}
		if text, err := strconv.Unquote(literal); kind == token.STRING && err == nil && text != "" {
			uses = append(uses, Use{Thing: Thing{Name: text}, File: name, Line: file.Line(at), Loose: true})
		}
	}
}

// Index holds the uses in a whole project. It never changes.
type Index struct {
	// byThing has the loose uses under things of no Kind.
	byThing map[Thing][]Use
	// byStart has the code that may make a key of a text such as "item." and something else.
	byStart map[string][]Use
}

// NewIndex returns the index of the uses in each file.
func NewIndex(byFile map[string][]Use) *Index {
	x := &Index{byThing: map[Thing][]Use{}, byStart: map[string][]Use{}}
	for _, file := range slices.Sorted(maps.Keys(byFile)) {
		for _, use := range byFile[file] {
			x.byThing[use.Thing] = append(x.byThing[use.Thing], use)
			if start, _, _ := strings.Cut(use.Thing.Name, "%"); use.Line > 0 && strings.HasSuffix(start, ".") {
				x.byStart[start] = append(x.byStart[start], use)
			}
		}
	}
	return x
}

// Of returns the uses of a thing, and after those the loose ones.
func (x *Index) Of(thing Thing) (uses []Use) {
	if thing.Kind == File {
		for other, found := range x.byThing {
			if thing.covers(other) {
				uses = append(uses, found...)
			}
		}
		slices.SortStableFunc(uses, func(a, b Use) int {
			return cmp.Or(strings.Compare(a.File, b.File), cmp.Compare(a.Entity, b.Entity), slices.Compare(a.Field, b.Field))
		})
	} else {
		uses = slices.Clone(x.byThing[thing])
	}
	return slices.Concat(uses, x.byThing[Thing{Name: thing.Name}], slices.Concat(x.composing(thing)...))
}

// Count returns the length of Of, for a thing that is no file.
func (x *Index) Count(thing Thing) int {
	count := len(x.byThing[thing]) + len(x.byThing[Thing{Name: thing.Name}])
	for _, uses := range x.composing(thing) {
		count += len(uses)
	}
	return count
}

// composing returns the code that may put a key together, for each start of the key.
func (x *Index) composing(thing Thing) (uses [][]Use) {
	for i, letter := range thing.Name {
		if letter == '.' && thing.Kind == Key {
			uses = append(uses, x.byStart[thing.Name[:i+1]])
		}
	}
	return uses
}

// Keys returns the keys that documents name.
func (x *Index) Keys() (keys []string) {
	for thing := range x.byThing {
		if thing.Kind == Key {
			keys = append(keys, thing.Name)
		}
	}
	return keys
}
