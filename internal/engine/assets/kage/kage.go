// Package kage reads the variables of Kage shaders, and holds those that come with Diorama. It needs no display.
package kage

import (
	"bytes"
	"cmp"
	_ "embed" // for the effects
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/diorama-editor/diorama/scene"
)

// Program is a shader's text, and its variables in order.
type Program struct {
	Source   []byte
	Uniforms []Uniform
}

// Uniform is a variable of a shader.
type Uniform struct {
	Name, Type, Doc string
	// Default is what follows "default" in a comment at the end of its line, if anything.
	Default scene.Value
}

// Size returns how many numbers the variable takes, or 0 if a material cannot set it.
func (u Uniform) Size() int {
	return map[string]int{"float": 1, "int": 1, "bool": 1, "vec2": 2, "ivec2": 2, "vec3": 3, "ivec3": 3, "vec4": 4, "ivec4": 4}[u.Type]
}

// IsWhole reports whether its numbers are.
func (u Uniform) IsWhole() bool { return strings.HasPrefix(u.Type, "i") || u.Type == "bool" }

// IsAutomatic reports whether the runtime fills it in: Time with the game's seconds, and Smooth with 1 for the linear filter.
func (u Uniform) IsAutomatic() bool {
	return (u.Name == "Time" || u.Name == "Smooth") && u.Type == "float"
}

// Compile, if set, returns the fault that the real compiler finds in a shader. The package that
// paints sets it, since nothing else may import Ebitengine.
var Compile func(source []byte) error

// Parse reads a shader. Its errors start with the name and the line.
func Parse(name string, source []byte) (*Program, error) {
	source, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), source) // what it cannot convert does not parse
	source = bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments|parser.SkipObjectResolution)
	var faults scanner.ErrorList
	if errors.As(err, &faults) {
		return nil, faults[0]
	}
	program := &Program{Source: source}
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok || group.Tok != token.VAR {
			continue
		}
		for _, spec := range group.Specs {
			program.add(spec.(*ast.ValueSpec), group.Doc)
		}
	}
	return program, nil
}

func (p *Program) add(spec *ast.ValueSpec, groupDoc *ast.CommentGroup) {
	u := Uniform{Type: types.ExprString(spec.Type), Doc: strings.Join(strings.Fields(cmp.Or(spec.Doc, groupDoc).Text()), " ")}
	if text, given := strings.CutPrefix(strings.TrimSpace(spec.Comment.Text()), "default "); given {
		u.Default, _ = (*scene.Field)(nil).Parse(text) // one that cannot be read is none
	}
	for _, name := range spec.Names {
		u.Name = name.Name
		p.Uniforms = append(p.Uniforms, u)
	}
}

// Verify returns the first fault that keeps the program of a name from being compiled.
func (p *Program) Verify(name string) error {
	if Compile == nil {
		return nil
	}
	if err := Compile(p.Source); err != nil {
		return Locate(name, err)
	}
	return nil
}

var position = regexp.MustCompile(`\d+:\d+: .*`)

// Locate puts the name of a file in front of the compiler's first complaint.
func Locate(name string, err error) error {
	if located := position.FindString(err.Error()); located != "" {
		return fmt.Errorf("%s:%s", name, located)
	}
	return fmt.Errorf("%s:1: %w", name, err)
}

var (
	//go:embed flash.kage
	flash []byte
	//go:embed outline.kage
	outline []byte
	//go:embed dissolve.kage
	dissolve []byte
	//go:embed sample.kage
	sample []byte
)

// Effects returns the programs that come with Diorama, in the order of render.Effect. The first is nil.
var Effects = sync.OnceValue(func() []*Program {
	all := []*Program{nil}
	for _, source := range [][]byte{flash, outline, dissolve} {
		program, err := Parse("an effect", slices.Concat(sample, source))
		if err != nil {
			panic("kage: " + err.Error())
		}
		all = append(all, program)
	}
	return all
})

// Template is the text of a new shader.
const Template = `//kage:unit pixels

package main

// Amount is how grey the picture gets. Each variable is a row of the inspector.
var Amount float // default 1

func Fragment(dst vec4, src vec2, color vec4) vec4 {
	c := imageSrc0At(src) * color
	grey := dot(c.rgb, vec3(0.3, 0.59, 0.11))
	return vec4(mix(c.rgb, vec3(grey), Amount), c.a)
}
`
