package editor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

const coin = "prefab: true\nentities:\n  - {name: Coin, id: coin, sprite: {image: art/gem.png}}\n"

func newAssetRig(t *testing.T) *rig {
	r := newProjectRig(t, "entities: []\n", map[string]string{"art/gem.png": picture(8, 8), "coin.scene.yaml": coin})
	r.run("Window/Assets")
	return r
}

func (r *rig) assetMenu(title, item string) {
	r.t.Helper()
	r.press(r.text(r.page("assets"), title).middle(), desktop.MouseButtonSecondary, 0).release()
	r.clickText(r.top(), item)
}

func (r *rig) exists(name string) bool {
	_, err := os.Stat(filepath.Join(r.dir, name))
	return err == nil
}

func TestDeletingWarnsOfTheUsersAndCanBeTakenBack(t *testing.T) {
	r := newAssetRig(t)
	remove := func() {
		r.awaitText(r.page("assets"), "art")
		r.assetMenu("art", "Delete…")
		r.await("the question", func() bool { return r.top() != r.Content() })
		r.text(r.top(), "    coin.scene.yaml: Coin")
		r.clickText(r.top(), "Delete")
		if r.exists("art") {
			t.Fatal("the folder is still there")
		}
	}
	remove()
	r.run("Edit/Undo")
	r.expectFile("art/gem.png", picture(8, 8))
	remove()
	r.reopen()
	r.run("File/Restore a Deleted File…")
	r.pick("art")
	r.expectFile("art/gem.png", picture(8, 8))
	if trash := r.ws.FileOps.Trash(); len(trash) > 0 {
		t.Errorf("the trash still has %v", trash)
	}
}

func TestRestoringNeverReplacesAFile(t *testing.T) {
	r := newAssetRig(t)
	if err := r.ws.FileOps.Delete("art/gem.png"); err != nil {
		t.Fatal(err)
	}
	r.write("art/gem.png", "newer")
	r.run("Edit/Undo")
	r.expectFile("art/gem.png", "newer")
	if len(r.ws.FileOps.Trash()) != 1 {
		t.Error("the older file is lost")
	}
}

func TestFoldersCopiesAndVariantsAreMadeAndUndone(t *testing.T) {
	r := newAssetRig(t)
	r.tapTip(r.Content(), "New folder")
	r.pick("music")
	r.awaitText(r.page("assets"), "music")
	r.assetMenu("coin", "Duplicate")
	r.expectFile("coin-2.scene.yaml", coin)
	r.ws.Seek(-2)
	if r.exists("music") || r.exists("coin-2.scene.yaml") {
		t.Error("undo has left a file")
	}
	r.assetMenu("coin", "Make a Variant…")
	r.pick("gold")
	if r.ws.Tab().Name != "gold.scene.yaml" || r.doc().Origin(r.ws.Primary()).Prefab != "coin.scene.yaml" {
		t.Errorf("%s is open, with\n%s", r.ws.Tab().Name, r.yaml())
	}
}

func TestAPrefabIsStampedAtEachClickUntilEscape(t *testing.T) {
	r := newAssetRig(t)
	r.assetMenu("coin", "Stamp in the Viewport")
	r.run("Tools/Grid")
	r.click(r.world(100, 100), 0)
	r.click(r.world(300, 100), 0)
	r.key(fyne.KeyEscape, 0)
	r.click(r.world(500, 100), 0)
	r.expectPaths("Coin", "Coin 2")
	r.expect("Coin 2", "transform.position", "[288, 96]")
	r.expectSteps(2)
}

func TestScenesGetThumbnailsOnlyOnceTheyAreInView(t *testing.T) {
	r := newProjectRig(t, twoSprites, map[string]string{"coin.scene.yaml": coin})
	if len(r.hosts) != 1 {
		t.Errorf("%d hosts have started", len(r.hosts))
	}
	r.run("Window/Assets")
	r.await("two thumbnails", func() bool {
		return len(slices.DeleteFunc(r.parts(r.page("assets")), func(p part) bool {
			img, ok := p.CanvasObject.(*canvas.Image)
			return !ok || img.Resource != nil
		})) == 2
	})
}

func TestAPrefabOpensInTheMiddleOfTheView(t *testing.T) {
	r := newAssetRig(t)
	r.open("coin.scene.yaml")
	if corner, middle := r.world(-4, -4), r.world(0, 0); middle.X-corner.X < 50 || corner.Y < 100 {
		t.Errorf("the prefab lies from %v to %v", corner, middle)
	}
}

func TestTheFilterOfAssetsSaysWhatItHidesAndEndsWithItsProject(t *testing.T) {
	r := newAssetRig(t)
	r.enter("zzz", r.field("Filter assets"))
	r.awaitText(r.page("assets"), "matches the filter")
	r.dir = t.TempDir()
	r.write("other.scene.yaml", twoSprites)
	r.ws.OpenProject(project.Open(r.dir))
	r.awaitText(r.page("assets"), "other")
}
