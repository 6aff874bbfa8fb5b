package scene

import (
	"slices"
	"strconv"
	"strings"
)

// Path names a value inside an entity: "name", "id", "active", or a component followed by
// fields and list indices. The numbers of a vector are at "0" and "1".
type Path []string

// String joins the steps with dots.
func (p Path) String() string { return strings.Join(p, ".") }

// With returns a copy of p with more steps.
func (p Path) With(steps ...string) Path { return slices.Concat(p, steps) }

// meets reports whether one of two paths is, or lies inside, the other.
func (p Path) meets(q Path) bool {
	return slices.Equal(p[:min(len(p), len(q))], q[:min(len(p), len(q))])
}

// ParsePath is [Document.ParsePath] for the components of the schema alone.
func (s *Schema) ParsePath(dotted string) Path {
	return s.parsePath(dotted, func(string) bool { return false })
}

func (s *Schema) parsePath(dotted string, written func(component string) bool) Path {
	steps := strings.Split(dotted, ".")
	length := 0
	for n, end := len(steps), len(dotted); n > 0 && length == 0; n-- {
		name := dotted[:end]
		end -= len(steps[n-1]) + 1
		if s.key(name) != nil || written(name) {
			length = n
		}
	}
	if length == 0 { // a component that only the game knows has a dot in its name
		length = min(2, len(steps))
	}
	p := append(Path{strings.Join(steps[:length], ".")}, steps[length:]...)
	for i := range p {
		if i > 0 && len(p[i]) == 1 && strings.Contains("xy", p[i]) {
			if parent := s.Field(p[:i]); parent != nil && parent.Kind == KindVector {
				p[i] = strconv.Itoa(int(p[i][0] - 'x'))
			}
		}
		if f := s.Field(p[:i+1]); f == nil {
			break
		} else if f.Name != "" {
			p[i] = f.Name
		}
	}
	return p
}

// blends reports whether f is a number or a colour that can be set.
func (f *Field) blends() bool {
	return f != nil && !f.Computed && (f.Kind == KindFloat || f.Kind == KindInt || f.Kind == KindColor)
}

// Blendable returns the dotted paths that a field of KindField can name in an entity with
// the given components.
func (s *Schema) Blendable(components []string) []string {
	var paths []string
	var collect func(path string, f *Field)
	collect = func(path string, f *Field) {
		switch {
		case f == nil || f.Computed:
		case f.blends():
			paths = append(paths, path)
		case f.Kind == KindVector:
			paths = append(paths, path+".x", path+".y")
		case !slices.ContainsFunc(f.Fields, func(f Field) bool { return f.Kind == KindField }):
			for i := range f.Fields {
				collect(path+"."+f.Fields[i].Name, &f.Fields[i])
			}
		}
	}
	for _, name := range components {
		collect(name, s.Component(name))
	}
	return paths
}
