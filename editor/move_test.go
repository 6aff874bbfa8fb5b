package editor

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/internal/engine/assets"
)

func TestMovingAnAssetUpdatesOpenAndClosedScenes(t *testing.T) {
	r := newRig(t, withArt)
	r.write("art/gem.png", picture(4, 4))
	r.write("closed.scene.yaml", withArt)
	r.edit()
	r.run("Window/Assets")
	r.awaitText(r.page("assets"), "gem")
	r.clickText(r.page("assets"), "gem")
	r.key(fyne.KeyF2, 0)
	r.enter("loot/ruby.png")
	r.key(fyne.KeyReturn, 0)
	want := strings.NewReplacer("art/gem", "loot/ruby", `art\gem`, "loot/ruby").Replace(withArt)
	r.await("the scenes", func() bool { return r.ws.Working() == "" })
	if r.read("closed.scene.yaml") != want || r.read(sceneName) != want || r.read("loot/ruby.png") == "" {
		t.Errorf("on disk:\n%s\n%s", r.read("closed.scene.yaml"), r.read(sceneName))
	}
	r.expect("A", "active", "false")
	r.expect("B", "sprite.image", "'loot/ruby.png'")
}

func TestRenamingTheFirstSceneUpdatesItsTabAndTheProject(t *testing.T) {
	r := newRig(t, twoSprites)
	r.write("diorama.yaml", "scene: a.scene.yaml   # first\n")
	r.await("the project file", func() bool { return r.ws.Project.Scene != "" })
	if err := r.ws.FileOps.Move(sceneName, "../out.scene.yaml"); err == nil {
		t.Error("a scene left the project")
	}
	if err := r.ws.FileOps.Move(sceneName, "levels/one.scene.yaml"); err != nil {
		t.Fatal(err)
	}
	r.await("the project to follow", func() bool { return r.ws.Project.Scene == "levels/one.scene.yaml" })
	if tab := r.ws.Tab(); tab.Name != "levels/one.scene.yaml" || tab.Notice != "" || !strings.HasSuffix(r.read("diorama.yaml"), "   # first\n") {
		t.Errorf("the tab is %q, with %q", tab.Name, tab.Notice)
	}
}

func newArtRig(t *testing.T, open string) *rig {
	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	r.write(sceneName, open)
	r.write("art/gem.png", picture(4, 4))
	r.write("closed.scene.yaml", withArt)
	r.start()
	return r
}

// expectGemAt checks that the image and the closed scene agree on a path.
func (r *rig) expectGemAt(name string) {
	r.t.Helper()
	files := slices.DeleteFunc(r.ws.Project.Files("."), func(name string) bool { return !assets.Image.Matches(name) })
	if !slices.Equal(files, []string{name}) || strings.Count(r.read("closed.scene.yaml"), name) != 2 {
		r.t.Fatalf("want the image at %s, but there are %q and\n%s", name, files, r.read("closed.scene.yaml"))
	}
}

func TestARenamedFileKeepsItsFolderAndItsSuffixUnlessOthersAreTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"ruby": "art/ruby.png", "ruby.v2": "art/ruby.v2.png", "loot/ruby": "loot/ruby.png", "loot/": "loot/gem.png", "/ruby.png": "ruby.png",
	} {
		r := newArtRig(t, twoSprites)
		r.run("Window/Assets")
		r.awaitText(r.page("assets"), "gem")
		r.clickText(r.page("assets"), "gem")
		r.key(fyne.KeyF2, 0)
		r.enter(typed)
		r.key(fyne.KeyReturn, 0)
		r.expectGemAt(want)
		r.awaitText(r.Content(), "files updated: 1")
		r.ws.Close()
	}
}

func TestUndoTakesAMovedFileBackWhetherOrNotTheOpenSceneUsesIt(t *testing.T) {
	for _, open := range []string{withArt, twoSprites} {
		r := newArtRig(t, open)
		r.edit()
		if err := r.ws.FileOps.Move("art", "gfx"); err != nil {
			t.Fatal(err)
		}
		r.expectGemAt("gfx/gem.png")
		r.run("Edit/Undo")
		r.expectGemAt("art/gem.png")
		r.run("Edit/Redo")
		r.expectGemAt("gfx/gem.png")
		r.run("Edit/Undo")
		r.expect("A", "active", "false")
		r.run("Edit/Undo")
		r.expectGemAt("art/gem.png")
		if r.yaml() != open || strings.Contains(r.read(sceneName), "gfx") {
			t.Errorf("the tab holds\n%s\nand the file\n%s", r.yaml(), r.read(sceneName))
		}
		r.ws.Close()
	}
}

func TestAMoveThatCannotBeWholeChangesNothing(t *testing.T) {
	for want, c := range map[string]struct {
		to      string
		prepare func(*rig)
	}{
		"would be hidden":      {".old/gem.png", func(*rig) {}},
		"no longer count":      {"art/gem.ogg", func(*rig) {}},
		"is there already":     {"closed.scene.yaml/../art/ruby.png", func(r *rig) { r.write("art/ruby.png", "") }},
		"z.scene.yaml may use": {"gem.png", func(r *rig) { r.write("z.scene.yaml", withArt+"  - name: \"half typed\n") }},
		"z.scene.yaml cannot be updated": {"gem.png", func(r *rig) {
			r.write("z.scene.yaml", withArt)
			_ = os.Chmod(filepath.Join(r.dir, "z.scene.yaml"), 0o444)
		}},
	} {
		r := newArtRig(t, withArt)
		c.prepare(r)
		err := r.ws.FileOps.Move("art/gem.png", c.to)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if r.read("art/gem.png") == "" || r.read("closed.scene.yaml") != withArt || r.read(sceneName) != withArt || r.yaml() != withArt {
			t.Errorf("%s: something has changed", want)
		}
		r.ws.Close()
	}
}

func TestChangesAreNoticedAfterAnyRenamingOfFolders(t *testing.T) {
	for name, renames := range map[string][][2]string{
		"a parent": {{"art", "gfx"}},
		"a swap":   {{"art", "x"}, {"other", "art"}, {"x", "gfx"}},
		"and back": {{"art", "x"}, {"x", "art"}, {"art", "gfx"}},
	} {
		r := newRig(t, twoSprites)
		r.write("art/sub/deep/gem.png", picture(4, 4))
		r.write("other/sub/deep/gem.png", picture(4, 4))
		r.await("the images", func() bool { return len(r.ws.Files.OfKind(assets.Image)) == 2 })
		for _, rename := range renames {
			r.rename(rename[0], rename[1])
		}
		r.await("the new path", func() bool { return slices.Contains(r.ws.Files.Names, "gfx/sub/deep/gem.png") })
		for i, file := range r.ws.Files.OfKind(assets.Image) {
			_, _ = r.ws.Assets.ImageSize(file)
			r.write(file, picture(8+i, 8))
			r.await(name+": the change to "+file, func() bool {
				size, _ := r.ws.Assets.ImageSize(file)
				return size.X == 8+i
			})
		}
		r.ws.Close()
	}
}

func TestTheEditorFollowsTheProjectsFolderOrAsksWhereItIs(t *testing.T) {
	for name, c := range map[string]struct {
		from, to, project string
		deleted           bool
	}{
		"renamed":        {from: "games/fox", to: "games/vixen", project: "games/vixen"},
		"a parent moved": {from: "games", to: "old", project: "old/fox"},
		"copied away":    {from: "games/fox", to: "copy", project: "copy", deleted: true},
	} {
		if name == "a parent moved" && runtime.GOOS != "linux" {
			continue // there it asks
		}
		home := &rig{t: t, dir: t.TempDir()}
		home.write("games/fox/"+sceneName, twoSprites)
		r := &rig{t: t, dir: filepath.Join(home.dir, "games", "fox"), config: t.TempDir()}
		r.start()
		r.rotateBTo45()
		r.dir = filepath.Join(home.dir, c.project)
		if c.deleted {
			r.write(sceneName, twoSprites)
			_ = os.RemoveAll(filepath.Join(home.dir, c.from))
			r.awaitText(r.viewport.Object, "Find It…")
		} else {
			home.rename(c.from, c.to)
		}
		r.key(fyne.KeyS, command.Ctrl)
		if c.deleted {
			r.enter(filepath.Join(r.dir, sceneName))
			r.key(fyne.KeyReturn, 0)
		}
		r.await(name+": the save", func() bool { return r.read(sceneName) == changed("10", "45") })
		if _, err := os.Stat(filepath.Join(home.dir, c.from)); err == nil || r.ws.Prefs.Recent[0] != r.dir {
			t.Errorf("%s: the old folder is back, or the recent projects are %q", name, r.ws.Prefs.Recent)
		}
		r.ws.Close()
	}
}

func TestUnsavedWorkIsOfferedInAProjectThatHasMovedSince(t *testing.T) {
	home := &rig{t: t, dir: t.TempDir()}
	home.write("fox/"+sceneName, twoSprites)
	r := &rig{t: t, dir: filepath.Join(home.dir, "fox"), config: t.TempDir()}
	r.start()
	r.rotateBTo45()
	r.ws.Close()
	home.rename("fox", "vixen")
	r.dir = filepath.Join(home.dir, "vixen")
	r.start()
	r.clickText(r.top(), "Recover")
	if r.yaml() != changed("10", "45") {
		t.Error(r.yaml())
	}
}

func TestAFolderWithOtherScenesIsNotTakenForTheProjectsWithoutAsking(t *testing.T) {
	other := &rig{t: t, dir: t.TempDir()}
	other.write(sceneName, withArt)
	r := newRig(t, twoSprites)
	r.rotateBTo45()
	_ = os.RemoveAll(r.dir)
	r.awaitText(r.viewport.Object, "Find It…")
	r.key(fyne.KeyS, command.Ctrl)
	r.enter(filepath.Join(other.dir, sceneName))
	r.key(fyne.KeyReturn, 0)
	r.await("the question", func() bool { return slices.Contains(r.texts(r.top()), "Merge") })
	r.clickText(r.top(), "Cancel")
	if r.yaml() != changed("10", "45") || other.read(sceneName) != withArt {
		t.Errorf("the tab holds\n%s\nand the other project\n%s", r.yaml(), other.read(sceneName))
	}
}
