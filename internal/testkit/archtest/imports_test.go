package archtest

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	root       = "../../.."
	module     = "github.com/diorama-editor/diorama/"
	ebitengine = "github.com/hajimehoshi/ebiten/v2"
	fyne       = "fyne.io/fyne/v2"
)

// pkg is a package without its tests. Paths within the module lack the module's prefix.
type pkg struct {
	ImportPath    string
	Imports, Deps []string
}

func list(t *testing.T, goos string) []pkg {
	t.Helper()
	cmd := exec.Command("go", "list", "-json=ImportPath,Imports,Deps", "./...")
	cmd.Dir = root
	cmd.Stderr = os.Stderr
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH=amd64", "CGO_ENABLED=1")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	var packages []pkg
	for in := json.NewDecoder(bytes.NewReader(out)); in.More(); {
		var p pkg
		if err := in.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg{strings.TrimPrefix(p.ImportPath, module), shorten(p.Imports), shorten(p.Deps)})
	}
	return packages
}

// shorten leaves out the standard library, whose runtime would be taken for ours.
func shorten(paths []string) []string {
	var short []string
	for _, path := range paths {
		if first, _, _ := strings.Cut(path, "/"); strings.Contains(first, ".") {
			short = append(short, strings.TrimPrefix(path, module))
		}
	}
	return short
}

// watchSources makes go test's cache depend on the module's files, which only go list reads.
func watchSources(t *testing.T) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func under(path string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return path == tree || strings.HasPrefix(path, tree+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	watchSources(t)
	for _, goos := range []string{"linux", "darwin", "windows"} {
		t.Run(goos, func(t *testing.T) {
			packages := list(t, goos)
			// A tree reaches none of these, even through other packages.
			barred := map[string][]string{
				"internal/format":     {"runtime", "internal/engine", "internal/link", "internal/tool", ebitengine, fyne},
				"scene":               {"runtime", "internal/engine", "internal/link", "internal/tool", "editor", "widgets", ebitengine, fyne},
				"internal/engine":     {"internal/link", "internal/tool", "internal/testkit", "editor", "widgets", ebitengine, fyne},
				"runtime":             {"internal/tool", "internal/testkit", "internal/link/client", "editor", "widgets", fyne},
				"internal/tool":       {"internal/testkit", "editor", "widgets", ebitengine, fyne},
				"widgets":             {"scene", "runtime", "internal", "editor", ebitengine},
				"editor":              {"internal/testkit", ebitengine},
				"editor/internal/ops": {"editor/internal/session", fyne},
				"cmd/player":          {fyne},
			}
			if goos == "darwin" { // there, the two register Objective-C classes of the same names
				barred["cmd/editor"] = []string{ebitengine}
			}
			for tree, others := range barred {
				checkReach(t, packages, tree, others)
			}
			checkPanelsApart(t, packages)
			checkImporters(t, packages, ebitengine, "runtime/game", "runtime/internal/paint", "runtime/internal/speaker", "projects", "e2e/bare")
			checkImporters(t, packages, fyne, "cmd/editor", "editor", "widgets", "e2e/bare")
		})
	}
}

func checkReach(t *testing.T, packages []pkg, tree string, barred []string) {
	t.Helper()
	found := false
	for _, p := range packages {
		if !under(p.ImportPath, tree) {
			continue
		}
		found = true
		if i := slices.IndexFunc(p.Deps, func(dep string) bool { return under(dep, barred...) }); i >= 0 {
			t.Errorf("%s depends on %s, which nothing in %s may", p.ImportPath, p.Deps[i], tree)
		}
	}
	if !found {
		t.Errorf("there is no package in %s, so its rule checks nothing", tree)
	}
}

// checkPanelsApart holds panels to talking through the session and the commands.
func checkPanelsApart(t *testing.T, packages []pkg) {
	t.Helper()
	const panels = "editor/internal/panel"
	for _, p := range packages {
		if !under(p.ImportPath, "editor/internal") {
			continue
		}
		for _, dep := range p.Deps {
			if under(dep, panels) && !under(dep, p.ImportPath) {
				t.Errorf("%s depends on the panel %s; only the window may", p.ImportPath, dep)
			}
		}
	}
}

func checkImporters(t *testing.T, packages []pkg, library string, allowed ...string) {
	t.Helper()
	found := false
	for _, p := range packages {
		imports := slices.ContainsFunc(p.Imports, func(path string) bool { return under(path, library) })
		found = found || imports
		if imports && !under(p.ImportPath, allowed...) {
			t.Errorf("%s imports %s, which only %s may", p.ImportPath, library, strings.Join(allowed, ", "))
		}
	}
	if !found {
		t.Errorf("nothing imports %s, so its rule checks nothing", library)
	}
}
