package gamecode_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

// These tests run the go command on small modules, in which a stub stands for the library.

type files map[string]string

// game returns a module in a folder, whose program prints the name of that folder from its library, and more.
func game(dir string) files {
	return files{
		dir + "/go.mod":                          fmt.Sprintf("module %s\ngo 1.25.0\nrequire %s v0.1.0\nreplace %[2]s => ./%s\n", dir, vendoring.Module, vendoring.Folder),
		dir + "/main.go":                         `package main; import "` + vendoring.Module + `"; var more, ours string; func main() { print(diorama.Owner, more, ours) }`,
		dir + "/" + vendoring.Folder + "/go.mod": "module " + vendoring.Module + "\n",
		dir + "/" + vendoring.Folder + "/a.go":   `package diorama; const Owner = "` + dir + `"`,
	}
}

// output builds and runs the game in the folder "one".
func output(t *testing.T, env []string, sets ...files) (string, error) {
	t.Helper()
	top := t.TempDir()
	for _, set := range append([]files{game("one")}, sets...) {
		for name, text := range set {
			name = filepath.Join(top, name)
			if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
				t.Fatal(err)
			}
		}
	}
	program := filepath.Join(top, "program.exe")
	p := gamecode.Package{Dir: filepath.Join(top, "one"), Path: "."}
	if err := p.Build(t.Context(), program, append([]string{"GOWORK=", "GOFLAGS=-trimpath", "GOPROXY=off"}, env...), "-X=main.ours=!"); err != nil {
		return "", err
	}
	out, err := exec.Command(program).CombinedOutput()
	return string(out), err
}

func TestAGameBuildsInAnyWorkspace(t *testing.T) {
	helper := files{
		"helper/go.mod": "module helper\ngo 1.25.0\n",
		"helper/a.go":   `package helper; const More = "+helper"`,
		"one/more.go":   `package main; import "helper"; func init() { more = helper.More }`,
	}
	required := files{"one/go.mod": game("one")["one/go.mod"] + "require helper v0.1.0\n"}
	for name, c := range map[string]struct {
		work, want string
		more       []files
	}{
		"that does not use it":        {"use ./two", "one!", nil},
		"with a module that it needs": {"use (\n./one\n./helper\n)", "one+helper!", []files{helper}},
		"with another game":           {"use (\n./two\n./one\n./helper\n)", "one+helper!", []files{helper}},
		"with a replace of its own":   {"use (\n./two\n./one\n)\nreplace helper => ./helper", "one+helper!", []files{helper, required}},
		"that chooses the library":    {"use (\n./two\n./one\n)\nreplace " + vendoring.Module + " => ./two/" + vendoring.Folder, "two!", nil},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := output(t, nil, append(c.more, game("two"), files{"go.work": "go 1.25.0\n" + c.work + "\n"})...); got != c.want || err != nil {
				t.Errorf("got %q, %v; want %q", got, err, c.want)
			}
		})
	}
}

func TestTheLinkerFlagsOfGOFLAGSAreKept(t *testing.T) {
	for flags, want := range map[string]string{
		"-ldflags=-X=main.more=1":                  "one1!",
		"'--ldflags=all=-X main.more=2' -trimpath": "one2!",
		"-ldflags=other=-X=main.more=3":            "one!",
	} {
		if got, err := output(t, []string{"GOFLAGS=-trimpath " + flags}); got != want || err != nil {
			t.Errorf("with %s: got %q, %v; want %q", flags, got, err, want)
		}
	}
}

func TestAFailedBuildNamesItsCure(t *testing.T) {
	const usesC = "\nimport \"C\"\nfunc Native() {}"
	inMain := files{"one/c.go": "package main" + usesC, "one/b.go": "package main; func init() { Native() }"}
	for name, c := range map[string]struct {
		files files
		env   []string
		want  string
	}{
		"cgo in a file":    {inMain, nil, `c.go:1:1: .*CGO_ENABLED=1.*\n.*undefined: Native`},
		"cgo in a package": {files{"one/c/c.go": "package c" + usesC, "one/b.go": `package main; import _ "one/c"`}, nil, `c.go:1:1: .*CGO_ENABLED=1`},
		"cgo on the web":   {inMain, []string{"GOOS=js", "GOARCH=wasm"}, `the web has no cgo`},
		"a plain mistake":  {files{"one/b.go": inMain["one/b.go"]}, nil, `^b.go:1:\d+: undefined: Native$`},
		"an ignored file":  {files{"one/b.go": "package main\nimport _ \"embed\"\n//go:embed project.zip\nvar zip string"}, nil, `run diorama upgrade`},
	} {
		_, err := output(t, append(c.env, "CGO_ENABLED=0"), c.files)
		if err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}
