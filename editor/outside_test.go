package editor

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
)

// changed returns the scene of two sprites with some text replaced.
func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(twoSprites) }

func (r *rig) awaitYAML(want string) {
	r.t.Helper()
	r.await("the scene to be\n"+want, func() bool { return r.yaml() == want })
}

func (r *rig) rotateBTo45() {
	r.choose("B")
	r.enter("45", r.number("Rotation", 0))
	r.key(fyne.KeyReturn, 0)
}

func (r *rig) rename(from, to string) {
	r.t.Helper()
	if err := os.Rename(filepath.Join(r.dir, from), filepath.Join(r.dir, to)); err != nil {
		r.t.Fatal(err)
	}
}

func TestAFileChangedBehindAnyTabReloadsAndKeepsSelectionAndView(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("B")
	r.key(fyne.KeyF, 0)
	tab := r.ws.Tab()
	view := r.ws.Tab().View
	r.write(sceneName, changed("name: B", "name: C # renamed"))
	r.awaitYAML(changed("name: B", "name: C # renamed"))
	r.expectSelected("C")
	if tab.View != view || tab.History.Modified() {
		t.Error("the view moved, or the scene counts as modified")
	}
	r.run("File/New Scene")
	r.write("next", changed("10", "20"))
	r.rename("next", sceneName)
	r.await("the tab behind", func() bool { return string(tab.Doc.Bytes()) == changed("10", "20") })
}

func TestAnOutsideChangeIsMergedWithUnsavedEdits(t *testing.T) {
	r := newRig(t, twoSprites)
	r.rotateBTo45()
	r.write(sceneName, changed("[3, 4]", "[7, 8]"))
	r.awaitYAML(changed("[3, 4]", "[7, 8]", "10", "45"))
	r.key(fyne.KeyS, command.Ctrl)
	if r.read(sceneName) != r.yaml() || r.top() != r.Content() {
		t.Errorf("saving asks %q", r.texts(r.top()))
	}
}

func TestATrueConflictAsksAndPreviewsEitherSide(t *testing.T) {
	r := newRig(t, twoSprites)
	r.rotateBTo45()
	r.write(sceneName, changed("10", "90", "ff0000", "00ff00"))
	r.awaitText(r.Content(), "Conflict 1 of 1")
	r.clickText(r.Content(), "On disk")
	if got := r.ws.Host.Frame.Selected[0].World.X.Angle(); got != 90 {
		t.Errorf("the viewport shows B at %v degrees", got)
	}
	r.key(fyne.KeyS, command.Ctrl)
	r.awaitText(r.top(), "has conflicts")
	r.key(fyne.KeyReturn, 0)
	r.clickText(r.Content(), "Mine")
	r.clickText(r.Content(), "Apply")
	r.key(fyne.KeyS, command.Ctrl)
	if got := r.read(sceneName); got != changed("10", "45", "ff0000", "00ff00") || slices.Contains(r.texts(r.Content()), "Conflicts") {
		t.Error(got)
	}
}

func TestASceneWithConflictMarkersOpensToChooseForEach(t *testing.T) {
	const marked = "entities:\n<<<<<<< HEAD\n  - name: A\n=======\n  - name: B\n>>>>>>> side\n  - name: C\n" +
		"<<<<<<< HEAD\n  - name: D\n||||||| base\n  - name: X\n=======\n  - name: E\n>>>>>>> side\n"
	r := newRig(t, marked)
	r.expectPaths("A", "C", "D")
	if r.command("Entity/Add/Sprite").Can() || r.ws.Tab().History.Modified() {
		t.Error("the preview can be edited, or counts as unsaved work")
	}
	r.clickText(r.Content(), "All: Theirs")
	r.clickText(r.Content(), "  - name: A")
	r.clickText(r.Content(), "Apply")
	r.key(fyne.KeyS, command.Ctrl)
	if got := r.read(sceneName); got != "entities:\n  - name: A\n  - name: C\n  - name: E\n" {
		t.Error(got)
	}
}

func TestAHalfTypedOrDeletedFileLeavesTheLastGoodScene(t *testing.T) {
	r := newRig(t, twoSprites)
	r.write(sceneName, twoSprites+"  - name: \"C\n")
	r.awaitText(r.viewport.Object, "a.scene.yaml:8:11: this quote is never closed")
	r.awaitText(r.Content(), "Problems (1)")
	r.expectPaths("A", "B")
	r.write(sceneName, twoSprites+"  - name: \"C\"\n")
	r.await("the finding to go", func() bool { return r.ws.Tab().Notice == "" })
	r.rename(sceneName, "elsewhere")
	r.awaitText(r.viewport.Object, "no longer on disk")
	r.expectPaths("A", "B", "C")
	if !r.ws.Tab().History.Modified() {
		t.Error("closing would drop the only copy unasked")
	}
}

func TestTwoEditorsOnOneSceneKeepEachOthersWork(t *testing.T) {
	first := newRig(t, twoSprites)
	second := &rig{t: t, dir: first.dir, config: first.config}
	second.start()
	second.rotateBTo45()
	first.ws.SetActive(first.doc().Children(0)[:1], false, false)
	second.commands.Run(second.command("File/Save").ID)
	var refused error
	first.ws.Disk.Save(first.ws.Tab(), sceneName, false, func(err error) { refused = err }) // before it has heard
	if !errors.Is(refused, session.ErrChangedOnDisk) {
		t.Fatalf("saving over the other's work gave %v", refused)
	}
	first.await("the merge", func() bool { return strings.Contains(first.yaml(), "45") })
	first.ws.Disk.Save(first.ws.Tab(), sceneName, false, func(err error) { refused = err })
	second.awaitYAML(changed("10", "45", "name: A\n", "name: A\n    active: false\n"))
}

func (r *rig) journalled() int {
	files, _ := filepath.Glob(filepath.Join(r.config, "recovery", "*.json"))
	return len(files)
}

func TestUnsavedWorkIsOfferedBackAndMergedWithWhatHappenedSince(t *testing.T) {
	r := newRig(t, twoSprites)
	r.rotateBTo45()
	r.run("File/New Scene")
	r.run("Entity/Add/Camera")
	r.ws.Close() // with no word from the user
	r.write(sceneName, changed("ff0000", "00ff00"))

	r.start()
	r.clickText(r.top(), "Later")
	r.ws.Close()
	r.start()
	r.clickText(r.top(), "Recover")
	var texts []string
	for _, tab := range r.ws.Tabs() {
		texts = append(texts, string(tab.Doc.Bytes()))
		if !tab.History.Modified() {
			t.Errorf("%s counts as saved", tab.Title())
		}
	}
	if len(texts) != 2 || texts[0] != changed("10", "45", "ff0000", "00ff00") || !strings.Contains(texts[1], "camera: {}") {
		t.Errorf("recovered %q", texts)
	}
	r.commands.Run(r.command("File/Quit").ID)
	dontSave := r.text(r.top(), "Don't Save").middle()
	for _, p := range r.parts(r.top()) {
		if button, ok := p.CanvasObject.(desktop.Hoverable); ok && p.Contains(dontSave) {
			button.(fyne.Tappable).Tapped(nil)
		}
	}
	if n := r.journalled(); n != 0 {
		t.Errorf("%d copies outlive the user's word", n)
	}
}

func TestWorkIsRecoveredWholeOntoAFileThatWasLeftEmpty(t *testing.T) {
	r := newRig(t, twoSprites)
	r.rotateBTo45()
	r.ws.Close()
	r.write(sceneName, "")
	r.start()
	r.clickText(r.top(), "Recover")
	if r.yaml() != changed("10", "45") {
		t.Error(r.yaml())
	}
}

func TestTheWorkOfARunningEditorIsNotOfferedAndSavingDropsItsCopy(t *testing.T) {
	r := newRig(t, twoSprites)
	r.rotateBTo45()
	r.awaitFiles("the journal", func() bool { return r.journalled() == 1 })
	if orphans := r.ws.Recovery.Orphans(); len(orphans) > 0 {
		t.Errorf("%d orphans", len(orphans))
	}
	r.key(fyne.KeyS, command.Ctrl)
	r.awaitFiles("the copy to go", func() bool { return r.journalled() == 0 })
}

// awaitFiles is await for a condition that changes with nothing being posted.
func (r *rig) awaitFiles(what string, holds func() bool) {
	r.t.Helper()
	r.await(what, func() bool {
		r.ws.Host.Invalidate()
		return holds()
	})
}

const withArt = "entities:\n  - {name: A, sprite: {image: art/gem.png}}\n  - {name: B, sprite: {image: 'art\\gem.png'}}   # too\n"

func TestAMissingImageKeepsItsPathAndOffersToRelink(t *testing.T) {
	r := newRig(t, withArt)
	r.write("art/apple.png", picture(4, 4))
	r.write("moved/gem.png", picture(4, 4))
	r.await("the images", func() bool { return len(r.ws.Files.OfKind(assets.Image)) == 2 })
	r.choose("A")
	r.awaitText(r.inspector.Object, "there is no file art/gem.png")
	r.clickText(r.inspector.Object, "Relink")
	r.key(fyne.KeyReturn, 0)
	r.expect("A", "sprite.image", "moved/gem.png")
	r.expect("B", "sprite.image", "'moved/gem.png'")
	r.expectSteps(1)
}

func TestASceneOpensSavesAndPlaysUnderAnyPath(t *testing.T) {
	r := &rig{t: t, dir: filepath.Join(t.TempDir(), "Игра 游戏 #1 100%"), config: t.TempDir()}
	r.write("уровень #2.scene.yaml", moving)
	r.start()
	r.choose("Wall")
	r.run("Edit/Delete")
	r.run("File/Save")
	r.key(fyne.KeyF10, 0)
	r.awaitText(r.viewport.Object, "tick 1")
	if strings.Contains(r.read("уровень #2.scene.yaml"), "Wall") {
		t.Error("the scene was not saved")
	}
}

func TestMovingAFolderUpdatesEveryPathInTheProjectFile(t *testing.T) {
	const settings = "name: text/en.yaml\nLanguages:\n  en: DIR/en.yaml   # first\nfallbackFonts: [other.ttf, DIR/a.ttf]\n"
	r := newRig(t, twoSprites)
	r.write("diorama.yaml", strings.ReplaceAll(settings, "DIR", "text"))
	r.write("text/en.yaml", "")
	if err := r.ws.FileOps.Move("text", "words"); err != nil {
		t.Fatal(err)
	}
	r.await("the move", func() bool { return r.ws.Working() == "" })
	if got := r.read("diorama.yaml"); got != strings.ReplaceAll(settings, "DIR", "words") {
		t.Errorf("the project file is\n%s", got)
	}
}
