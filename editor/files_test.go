package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"github.com/diorama-editor/diorama/editor/internal/command"
)

func (r *rig) edit() {
	r.choose("A")
	r.run("Entity/Toggle Active")
}

func TestClosingAsksBeforeWorkIsDropped(t *testing.T) {
	for answer, want := range map[string]struct{ open, saved bool }{"Cancel": {true, false}, "Don't Save": {false, false}, "Save": {false, true}} {
		t.Run(answer, func(t *testing.T) {
			r := newRig(t, twoSprites)
			r.edit()
			r.key(fyne.KeyW, command.Ctrl)
			r.clickText(r.top(), answer)
			if open, saved := r.ws.Tab().Name == sceneName, r.read(sceneName) != twoSprites; open != want.open || saved != want.saved {
				t.Errorf("open %t, saved %t", open, saved)
			}
		})
	}
}

func TestSaveAsAsksBeforeItReplacesAFile(t *testing.T) {
	r := newRig(t, twoSprites)
	r.write("b.scene.yaml", "# precious\n")
	r.key(fyne.KeyS, command.Ctrl|command.Shift)
	r.enter("b")
	r.key(fyne.KeyReturn, 0)
	r.await("the question", func() bool { return slices.Contains(r.texts(r.top()), "Replace") })
	if r.read("b.scene.yaml") != "# precious\n" {
		t.Fatal("the file was touched before the answer")
	}
	r.clickText(r.top(), "Replace")
	if r.read("b.scene.yaml") != twoSprites || !strings.HasPrefix(r.Title(), "b.scene.yaml - ") {
		t.Errorf("titled %q, with %q", r.Title(), r.read("b.scene.yaml"))
	}
}

func TestSavingNeverSilentlyOverwritesAnOutsideChange(t *testing.T) {
	r := newRig(t, twoSprites)
	r.edit()
	r.write(sceneName, "half: [\n")
	r.key(fyne.KeyS, command.Ctrl)
	r.awaitText(r.top(), "changed on disk")
	r.key(fyne.KeyReturn, 0)
	if r.read(sceneName) != "half: [\n" || !r.ws.Tab().History.Modified() {
		t.Errorf("the file holds %q", r.read(sceneName))
	}
}

func TestAFailedSaveShowsAndTheSceneStaysModified(t *testing.T) {
	r := newRig(t, twoSprites)
	r.edit()
	if err := os.Chmod(filepath.Join(r.dir, sceneName), 0o444); err != nil {
		t.Fatal(err)
	}
	r.key(fyne.KeyS, command.Ctrl)
	r.awaitText(r.top(), "read-only")
	if r.read(sceneName) != twoSprites || !r.ws.Tab().History.Modified() {
		t.Error("the scene counts as saved")
	}
}

func TestAnUnreadableSceneSaysWhy(t *testing.T) {
	r := newRig(t, "entities:\n<<<<<<< HEAD\n")
	r.awaitText(r.top(), "a.scene.yaml:2:1: this is a marker")
}

func TestALargeSceneOpensAndSavesInTheBackground(t *testing.T) {
	text := twoSprites + "# " + strings.Repeat("long ", 150_000) + "\n"
	r := newRig(t, text)
	r.await("the scene", func() bool { return r.ws.Tab().Name == sceneName })
	r.edit()
	r.commands.Run(r.command("File/Save").ID)
	if !slices.Contains(r.texts(r.Content()), "Saving a.scene.yaml…") {
		t.Error("no progress is shown")
	}
	r.commands.Run(r.command("Entity/Toggle Active").ID) // meanwhile
	r.await("the save", func() bool { return r.ws.Working() == "" })
	if !strings.Contains(r.read(sceneName), "active: false") || !r.ws.Tab().History.Modified() {
		t.Error("the edit made during the save counts as saved")
	}
}

func TestEachTabHasItsHistoryAndTheListGoesToAStep(t *testing.T) {
	r := newRig(t, twoSprites)
	r.edit()
	r.run("Edit/Duplicate")
	r.run("File/New Scene")
	r.run("Entity/Add/Sprite")
	r.clickText(r.Content(), "a")
	r.run("Window/History")
	r.clickText(r.Content(), "As it was opened")
	if r.yaml() != twoSprites {
		t.Error(r.yaml())
	}
	r.clickText(r.Content(), "Duplicate A")
	r.expectPaths("A", "A 2", "B")
	r.run("Window/Next Tab")
	r.expectPaths("Sprite")
}

func TestThePaletteRunsCommandsAndNoKeyIsBoundTwice(t *testing.T) {
	r := newRig(t, twoSprites)
	r.key(fyne.KeyP, command.Ctrl|command.Shift)
	r.enter("add camera")
	r.key(fyne.KeyReturn, 0)
	r.expectSelected("Camera")
	bound := map[command.Key]command.ID{}
	for _, c := range r.commands.All() {
		for _, key := range c.Keys {
			if bound[key] != "" {
				t.Errorf("%v is both %s and %s", key, bound[key], c.ID)
			}
			bound[key] = c.ID
		}
	}
}

func TestTabsFoldsLocksAndLookAreRememberedOutsideTheProject(t *testing.T) {
	r := newRig(t, menuScene)
	r.write("b.scene.yaml", twoSprites)
	r.choose("HUD/Menu/Help")
	r.run("Entity/Toggle Lock")
	r.run("Window/Light Theme")
	r.splits["hierarchy"].SetOffset(0.3)
	r.ws.Open("b.scene.yaml")
	r.commands.Run(r.command("File/Quit").ID)
	r.start()
	if r.ws.Tab().Name != "b.scene.yaml" || !r.ws.Prefs.Light || r.splits["hierarchy"].Offset != 0.3 {
		t.Errorf("reopened on %q with %+v", r.ws.Tab().Name, r.ws.Prefs)
	}
	r.run("Window/Previous Tab")
	if files, _ := os.ReadDir(r.dir); !slices.Contains(r.rows(), "Help") || !r.ws.Tab().Locked[r.entity("HUD/Menu/Help")] || len(files) != 2 {
		t.Errorf("rows %q, files %v", r.rows(), files)
	}
}

func TestANewProjectComesFromATemplateAndJoinsTheRecentOnes(t *testing.T) {
	r := newRig(t, twoSprites)
	dir := filepath.Join(t.TempDir(), "Игра #1")
	r.run("File/New Project…")
	r.enter(dir)
	r.key(fyne.KeyReturn, 0)
	r.await("the project", func() bool { return r.ws.Project.Title() == "Игра #1" })
	r.expectPaths("Camera")
	r.run("File/Recent Projects…")
	r.key(fyne.KeyDown, 0)
	r.key(fyne.KeyReturn, 0)
	r.await("the first project", func() bool { return r.ws.Tab().Name == sceneName })
}

func TestAFileFromTheDesktopIsCopiedInUnderAFreeNameAndPlaced(t *testing.T) {
	r := newRig(t, "entities: []\n")
	r.write("art/gem.png", picture(1, 1))
	outside := filepath.Join(t.TempDir(), "gem.png")
	if err := os.WriteFile(outside, []byte(picture(9, 9)), 0o644); err != nil {
		t.Fatal(err)
	}
	r.dropFiles(r.world(64, 32), []fyne.URI{storage.NewFileURI(outside)})
	r.await("the sprite", func() bool { return len(r.ws.Selection()) == 1 })
	r.expect("gem-2", "transform.position", "[64, 32]")
	if r.read("art/gem.png") != picture(1, 1) || r.read("art/gem-2.png") != picture(9, 9) {
		t.Error("the files are not the old and the new one")
	}
}
