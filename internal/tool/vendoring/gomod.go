package vendoring

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/diorama-editor/diorama/internal/safefile"
)

var notInModulePath = regexp.MustCompile(`[^a-z0-9]+`)

// NewModule writes a go.mod into dir, for a module that is named after the folder, and installs
// the library there.
func NewModule(dir string) error {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	// The prefix keeps a folder called "image" or "test" from taking a standard package's path.
	name := "game/" + strings.Trim(notInModulePath.ReplaceAllString(strings.ToLower(filepath.Base(abs)), "-"), "-")
	if module.CheckImportPath(name) != nil {
		name = "game"
	}
	if err := safefile.Write(filepath.Join(dir, "go.mod"), []byte("module "+name+"\n")); err != nil {
		return err
	}
	_, err = Install(dir)
	return err
}

// require works out the go.mod and go.sum that the module at root needs, and returns what saves them,
// and the versions that this raises.
func (s *source) require(root string) (save func() (changed bool, err error), raised []string, err error) {
	modPath := filepath.Join(root, "go.mod")
	sumPath := filepath.Join(root, "go.sum")
	oldMod, err := safefile.Read(modPath)
	if err != nil {
		return nil, nil, err
	}
	oldSum, err := safefile.Read(sumPath)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	newMod, raised, err := s.edit(modPath, oldMod)
	if err != nil {
		return nil, nil, err
	}
	return func() (bool, error) {
		var errs []error
		if !bytes.Equal(newMod, oldMod) {
			errs = append(errs, safefile.Write(modPath, newMod))
		}
		if newSum := s.sums(oldSum); newSum != nil {
			errs = append(errs, safefile.Write(sumPath, newSum))
		}
		return len(errs) > 0, errors.Join(errs...)
	}, raised, nil
}

// edit raises versions, and never lowers one.
func (s *source) edit(name string, text []byte) (edited []byte, raised []string, err error) {
	mod, err := modfile.Parse(name, text, nil)
	if err != nil {
		return nil, nil, err
	}
	if mod.Module != nil && mod.Module.Mod.Path == Module {
		return nil, nil, fmt.Errorf("%s is Diorama's own module, which needs no copy of itself", name)
	}
	for _, r := range mod.Replace {
		if r.Old.Path == Module && path.Clean(filepath.ToSlash(r.New.Path)) != Folder {
			return nil, nil, fmt.Errorf(
				"%s:%d: the library comes from %s; update it there, or remove this replace to get a copy",
				name,
				r.Syntax.Start.Line,
				r.New.Path,
			)
		}
	}
	if mod.Go == nil || version.Compare("go"+mod.Go.Version, "go"+s.goVersion) < 0 {
		if mod.Go != nil {
			raised = append(raised, "go "+mod.Go.Version+" to "+s.goVersion)
		}
		err = mod.AddGoStmt(s.goVersion)
	}
	requires := slices.Clone(mod.Require)
	for _, wanted := range append(s.requires, module.Version{Path: Module, Version: "v" + Version}) {
		i := slices.IndexFunc(requires, func(r *modfile.Require) bool { return r.Mod.Path == wanted.Path })
		if i < 0 {
			requires = append(requires, &modfile.Require{Mod: wanted, Indirect: wanted.Path != Module})
		} else if semver.Compare(requires[i].Mod.Version, wanted.Version) < 0 {
			if wanted.Path != Module {
				raised = append(raised, wanted.Path+" "+requires[i].Mod.Version+" to "+wanted.Version)
			}
			requires[i] = &modfile.Require{Mod: wanted, Indirect: requires[i].Indirect}
		}
	}
	mod.SetRequireSeparateIndirect(requires)
	if err := errors.Join(err, mod.AddReplace(Module, "", "./"+Folder, "")); err != nil {
		return nil, nil, err
	}
	mod.Cleanup()
	edited, err = mod.Format()
	return edited, raised, err
}

// sums returns a go.sum with the lines that the library needs, or nil if old has them. Go wants
// the checksum of every go.mod that it may look at, but of code only where it builds from it.
func (s *source) sums(old []byte) []byte {
	lines := strings.FieldsFunc(string(old), func(r rune) bool { return r == '\n' || r == '\r' })
	complete := true
	for line := range strings.Lines(string(s.files["go.sum"])) {
		line = strings.TrimSpace(line)
		name, _, _ := strings.Cut(line, " ")
		if needed := slices.Contains(dependencies, name); (needed || strings.Contains(line, "/go.mod ")) && !slices.Contains(lines, line) {
			lines = append(lines, line)
			complete = complete && !needed
		}
	}
	slices.Sort(lines)
	if complete {
		return nil
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}
