package editor

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/internal/testkit/released"
)

// projectMark stands for the project's folder in the recorded files of the editor.
const projectMark = "$PROJECT"

const recordedScene = "# Kept.\nentities:\n  - name: Group\n    children:\n      - {name: Gem, id: gem, sprite: {}}\n"

// inJSON returns a path as it stands inside a JSON string.
func inJSON(path string) []byte {
	quoted, _ := json.Marshal(path)
	return quoted[1 : len(quoted)-1]
}

func TestWhatAReleasedEditorLeftBehindIsTakenUp(t *testing.T) {
	released.Each(t, func(t *testing.T, release released.Release) {
		r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
		r.write(sceneName, recordedScene)
		config := &rig{t: t, dir: r.config}
		for _, name := range jsonFiles(t, release.Fixture("config")) {
			config.write(name, string(bytes.ReplaceAll(release.Read(t, "config/"+name), []byte(projectMark), inJSON(r.dir))))
		}
		r.start()
		if !r.ws.Tab().Locked[r.entity("@gem")] || !r.ws.Prefs.Light || !r.ws.Prefs.Aids.Grid || !r.command("Window/History").On() {
			t.Errorf("the lock, the theme, the grid or the lower tab is forgotten: %+v", r.ws.Prefs)
		}

		r.key(fyne.KeyReturn, 0)
		var texts []string
		for _, tab := range r.ws.Tabs() {
			texts = append(texts, string(tab.Doc.Bytes()))
		}
		if !slices.Contains(texts, strings.Replace(recordedScene, "id: gem, ", "id: gem, active: false, ", 1)) {
			t.Errorf("the edit of a saved scene is not among %q", texts)
		}
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, "camera: {}") }) {
			t.Errorf("the scene that was never saved is not among %q", texts)
		}
	})
}

func TestRecordWhatTheEditorLeavesBehind(t *testing.T) {
	release := released.Recording(t)
	r := newRig(t, recordedScene)
	r.choose("@gem")
	r.run("Entity/Toggle Active")
	r.run("Entity/Toggle Lock")
	r.run("Tools/Grid")
	r.run("Window/Light Theme")
	r.run("Window/History")
	r.remember()
	r.run("File/New Scene")
	r.run("Entity/Add/Camera")
	r.ws.Close()

	if err := os.RemoveAll(release.Fixture("config")); err != nil {
		t.Fatal(err)
	}
	config := &rig{t: t, dir: r.config}
	for _, name := range jsonFiles(t, r.config) {
		release.Write(t, "config/"+name, bytes.ReplaceAll([]byte(config.read(name)), inJSON(r.dir), []byte(projectMark)))
	}
}

func jsonFiles(t *testing.T, dir string) (names []string) {
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".json" {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}
