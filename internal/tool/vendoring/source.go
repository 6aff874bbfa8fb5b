// Package vendoring gives a Go module its own copy of the packages that a game imports, which
// stands in for a published module.
package vendoring

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/diorama-editor/diorama"
	"github.com/diorama-editor/diorama/internal/version"
)

// Module is the library's import path.
const Module = "github.com/diorama-editor/diorama"

// Version is the version of the program and of the library that it carries.
const Version = version.Number

// dependencies are the modules that the library's packages need on any system. The editor's
// own, such as Fyne, stay out of a game's go.mod.
var dependencies = []string{
	"github.com/atotto/clipboard",
	"github.com/ebitengine/gomobile", "github.com/ebitengine/hideconsole", "github.com/ebitengine/oto/v3", "github.com/ebitengine/purego",
	"github.com/edsrzf/mmap-go", "github.com/go-text/typesetting", "github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/go-mp3",
	"github.com/jfreymuth/oggvorbis", "github.com/jfreymuth/pulse", "github.com/jfreymuth/vorbis", "github.com/pmezard/go-difflib",
	"github.com/srwiley/rasterx", "golang.org/x/image", "golang.org/x/sync", "golang.org/x/sys", "golang.org/x/text", "gopkg.in/yaml.v3",
}

// files holds the content of files, by their paths with slashes.
type files map[string][]byte

// source is the library as a game gets it.
type source struct {
	files
	goVersion string
	requires  []module.Version
}

func readSource() (*source, error) {
	s := &source{files: files{}}
	err := fs.WalkDir(diorama.Source, ".", func(name string, entry fs.DirEntry, err error) error {
		public := name == "scene" || path.Dir(name) == "runtime" && path.Base(name) != "internal"
		if err != nil || !entry.IsDir() || !public {
			return err
		}
		return s.addPackage(name)
	})
	if err != nil {
		return nil, err
	}
	for _, name := range []string{"go.mod", "go.sum", "LICENSE"} {
		s.files[name], err = diorama.Source.ReadFile(name)
		if err != nil {
			return nil, err
		}
	}
	return s, s.trimGoMod()
}

// addPackage adds a package without its tests, and those of the module that it imports.
func (s *source) addPackage(dir string) error {
	entries, err := diorama.Source.ReadDir(dir)
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if _, done := s.files[name]; done || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			continue
		}
		s.files[name], err = diorama.Source.ReadFile(name)
		if err == nil && path.Ext(name) == ".go" {
			err = s.addImports(name)
		}
		if err != nil {
			break
		}
	}
	return err
}

func (s *source) addImports(name string) error {
	file, err := parser.ParseFile(token.NewFileSet(), name, s.files[name], parser.ImportsOnly)
	if err != nil {
		return err
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // it has parsed
		if dir, own := strings.CutPrefix(imported, Module+"/"); own {
			if err := s.addPackage(dir); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *source) trimGoMod() error {
	mod, err := modfile.Parse("go.mod", s.files["go.mod"], nil)
	if err != nil {
		return err
	}
	kept := slices.DeleteFunc(slices.Clone(mod.Require), func(r *modfile.Require) bool { return !slices.Contains(dependencies, r.Mod.Path) })
	for _, r := range kept {
		s.requires = append(s.requires, r.Mod)
	}
	mod.SetRequireSeparateIndirect(kept)
	mod.Cleanup()
	s.goVersion = mod.Go.Version
	s.files["go.mod"], err = mod.Format()
	return err
}

// digest is the same whichever line ends git has checked the files out with.
func (f files) digest() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintf(hash, "%s %x\n", name, sha256.Sum256(bytes.ReplaceAll(f[name], []byte("\r\n"), []byte("\n"))))
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// IsDependency reports whether the library needs the module of a path.
func IsDependency(module string) bool { return slices.Contains(dependencies, module) }
