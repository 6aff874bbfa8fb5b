package vendoring_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func install(t *testing.T, dir string) vendoring.Outcome {
	t.Helper()
	outcome, err := vendoring.Install(dir)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestANewModuleHasEveryPackageOnEverySystemWithNoNetwork(t *testing.T) {
	dir := t.TempDir()
	if err := vendoring.NewModule(dir); err != nil {
		t.Fatal(err)
	}
	for _, system := range []string{"linux/amd64", "windows/amd64", "darwin/arm64", "js/wasm"} {
		goos, arch, _ := strings.Cut(system, "/")
		cmd := exec.Command("go", "list", "-deps", vendoring.Module+"/...")
		cmd.Dir = dir
		cmd.Env = append(cmd.Environ(), "GOOS="+goos, "GOARCH="+arch, "GOPROXY=off", "GOFLAGS=-mod=readonly")
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), "/runtime/game\n") || strings.Contains(string(out), "fyne") {
			t.Errorf("%s: %v\n%s", system, err, out)
		}
	}
	if install(t, dir).Changed {
		t.Error("installing again changes files")
	}
}

func TestAGameKeepsItsOwnRequirementsAndOnlyGainsVersions(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "go.mod"), "// Mine.\nmodule old\n\ngo 1.21\n\nrequire (\n\texample.com/physics v1.2.3 // pinned\n"+
		"\tgithub.com/hajimehoshi/ebiten/v2 v2.6.0\n\tgolang.org/x/text v0.999.0 // indirect\n)\n")
	write(t, filepath.Join(dir, "go.sum"), "example.com/physics v1.2.3 h1:abc=\r\n")
	if err := os.Mkdir(filepath.Join(dir, "assets"), 0o777); err != nil {
		t.Fatal(err)
	}
	install(t, filepath.Join(dir, "assets"))
	got := read(filepath.Join(dir, "go.mod")) + read(filepath.Join(dir, "go.sum"))
	for _, want := range []string{"// Mine.", "go 1.25", "physics v1.2.3 // pinned", "ebiten/v2 v2.10.6\n", "x/text v0.999.0", "=> ./.diorama/library", "h1:abc=\n", "ebiten/v2 v2.10.6 h1:"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from\n%s", want, got)
		}
	}
}

func TestACopyIsRefreshedAndEditsToItAreKept(t *testing.T) {
	dir := t.TempDir()
	if err := vendoring.NewModule(dir); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(dir, vendoring.Folder, "runtime", "ecs", "doc.go")
	original := read(file)
	write(t, file, strings.ReplaceAll(original, "\n", "\r\n"))
	if install(t, dir).Changed {
		t.Error("git's line ends count as an edit")
	}
	write(t, file, "// patched")
	aside := install(t, dir).SetAside
	if read(file) != original || read(filepath.Join(aside, "runtime", "ecs", "doc.go")) != "// patched" {
		t.Errorf("the copy is not fresh, or the edit is not in %q", aside)
	}
}

func TestInstallRefusesWhatItWouldSpoil(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"is in no Go module":           {},
		"go.mod:1: unknown directive":  {"go.mod": "modul a"},
		"go.mod:2: the library comes":  {"go.mod": "module a\nreplace " + vendoring.Module + " => ../checkout\n"},
		"own module":                   {"go.mod": "module " + vendoring.Module},
		"is version 99.0.0, which is ": {"go.mod": "module a", vendoring.Folder + "/VERSION": "99.0.0 abc"},
	} {
		dir := t.TempDir()
		if err := os.MkdirAll(filepath.Join(dir, vendoring.Folder), 0o777); err != nil {
			t.Fatal(err)
		}
		for name, text := range files {
			write(t, filepath.Join(dir, name), text)
		}
		if _, err := vendoring.Install(dir); err == nil || !strings.Contains(err.Error(), want) || read(filepath.Join(dir, "go.mod")) != files["go.mod"] {
			t.Errorf("got the error %v, want %q and the same go.mod", err, want)
		}
	}
}

func TestGitTakesTheWholeCopyWhateverTheProjectIgnores(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(vendoring.NewModule(dir), os.WriteFile(filepath.Join(dir, ".gitignore"), []byte("*.zip\n*.sum\ntext/\n"), 0o666)); err != nil {
		t.Fatal(err)
	}
	if err := exec.Command("git", "init", dir).Run(); err != nil {
		t.Skip(err)
	}
	ignored, err := exec.Command("git", "-C", dir, "ls-files", "--others", "--ignored", "--exclude-standard", vendoring.Folder).CombinedOutput()
	if err != nil || len(ignored) > 0 {
		t.Errorf("git ignores %s%v", ignored, err)
	}
}

func TestUpgradeRestoresAnIgnoredArchiveAndSaysWhatItRaises(t *testing.T) {
	dir := t.TempDir()
	archive := filepath.Join(dir, vendoring.Folder, "internal", "shipped", "project.zip")
	old := "module game\ngo 1.22\nrequire golang.org/x/text v0.3.0\n"
	if err := errors.Join(vendoring.NewModule(dir), os.Remove(archive), os.WriteFile(filepath.Join(dir, "go.mod"), []byte(old), 0o666)); err != nil {
		t.Fatal(err)
	}
	outcome, err := vendoring.Install(dir)
	if _, missing := os.Stat(archive); err != nil || missing != nil || outcome.SetAside != "" {
		t.Errorf("got %+v, %v, %v", outcome, err, missing)
	}
	if got := strings.Join(outcome.Raised, "; "); !regexp.MustCompile(`^go 1.22 to 1\.\S+; golang.org/x/text v0.3.0 to v\S+$`).MatchString(got) {
		t.Errorf("it says that it has raised %q", got)
	}
}
