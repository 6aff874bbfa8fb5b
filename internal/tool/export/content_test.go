package export

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

func projectOf(t *testing.T, files map[string]string) *project.Project {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return project.Open(dir)
}

func TestAnExportHoldsScenesAssetsAndWhatIsNamedButNoCodeOrSecrets(t *testing.T) {
	content, _, err := gather(projectOf(t, map[string]string{
		"diorama.yaml":         "export: {include: [data/*.json], exclude: [docs]}",
		project.ComponentsFile: `{"components": [{"name": "game.Talk", "kind": "struct", "fields": [{"name": "lines", "kind": "asset", "of": "file", "default": "''"}]}]}`,
		"a.scene.yaml":         "entities: [{game.Talk: {lines: talk.txt}, sprite: {image: docs/used.png}}]",
		"levels/b.scene.yaml":  "", "art/hero.png": "", "hum.ogg": "", "talk.txt": "", "data/items.json": "", "docs/used.png": "",
		"main.go": "", "keys.txt": "", ".env": "", "art/hero.psd": "", "docs/shot.png": "", "dist/web/icon.png": "", "data/notes.md": "",
	}), nil)
	var names []string
	for _, f := range content {
		names = append(names, f.name)
	}
	const want = "a.scene.yaml art/hero.png data/items.json diorama.yaml docs/used.png hum.ogg levels/b.scene.yaml talk.txt"
	if got := strings.Join(names, " "); got != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestExportRefusesBeforeItBuilds(t *testing.T) {
	linux := Targets[0]
	web := Targets[3]
	p := projectOf(t, map[string]string{"a.scene.yaml": "", "b.scene.yaml": "entities: [{active: maybe}]", "site/index.html": "<p>My blog"})
	for want, o := range map[string]Options{
		"b.scene.yaml:1:21":      {Target: linux},
		"is no program":          {Target: linux, Output: p.Path("b.scene.yaml")},
		"is a folder":            {Target: linux, Output: p.Path("site")},
		"the web needs a folder": {Target: web, Output: p.Path("b.scene.yaml")},
		"another page":           {Target: web, Output: p.Path("site")},
	} {
		if _, err := Run(t.Context(), p, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

func TestAnExportTakesAFileBehindALinkOnlyIfIncludeNamesIt(t *testing.T) {
	const always = "a.scene.yaml art/near.png diorama.yaml "
	for include, want := range map[string]string{
		"":             always + "own.png",
		"art":          always + "own.png",
		"far":          always + "far/a.png far/deep/b.txt own.png",
		"far/*.png":    always + "far/a.png own.png",
		"far/deep":     always + "far/deep/b.txt own.png",
		"art/*far.png": "a.scene.yaml art/far.png art/near.png diorama.yaml own.png",
	} {
		outside := projectOf(t, map[string]string{"a.png": "", "deep/b.txt": ""})
		p := projectOf(t, map[string]string{
			"diorama.yaml": "export: {include: [" + include + "]}", "a.scene.yaml": "entities: [{sprite: {image: far/a.png}}]", "own.png": "", "art/.keep": "",
		})
		for name, target := range map[string]string{"far": outside.Dir, "art/far.png": outside.Path("a.png"), "art/near.png": "../own.png", "broken.png": "none"} {
			if err := os.Symlink(target, p.Path(name)); err != nil {
				t.Skip(err)
			}
		}
		content, warnings, err := gather(p, nil)
		var names []string
		for _, f := range content {
			names = append(names, f.name)
		}
		if got := strings.Join(names, " "); got != want || err != nil {
			t.Errorf("with %q it holds %s, %v; want %s", include, got, err, want)
		}
		if warned := strings.Contains(warnings.Error(), "art/far.png is a link"); warned == strings.Contains(want, "art/far.png") {
			t.Errorf("with %q it warns of\n%v", include, warnings)
		}
	}
}

func TestAnExportFailsWithoutAPrefabBehindALink(t *testing.T) {
	outside := projectOf(t, map[string]string{"door.scene.yaml": "entities: [{}]"})
	p := projectOf(t, map[string]string{"a.scene.yaml": "entities: [{prefab: far/door.scene.yaml}]"})
	if err := os.Symlink(outside.Dir, p.Path("far")); err != nil {
		t.Skip(err)
	}
	if _, _, err := gather(p, nil); err == nil || !strings.Contains(err.Error(), "add far to export.include") {
		t.Errorf("got %v, want the advice to include far", err)
	}
}

func TestAnExportWarnsOfAnEarlierCopyOfTheLibrary(t *testing.T) {
	for stamp, warns := range map[string]bool{"0.1.0 abc\n": true, vendoring.Version + " abc\n": false, "": false} {
		p := projectOf(t, map[string]string{"diorama.yaml": "game: .", "go.mod": "module game", vendoring.Folder + "/VERSION": stamp})
		if got := earlierLibrary(p); (len(got) > 0) != warns {
			t.Errorf("with the stamp %q the warnings are %v", stamp, got)
		}
	}
}
