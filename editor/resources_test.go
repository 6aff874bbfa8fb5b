package editor

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const typedSettings = "# Ours.\nname: Fox   # the hero\nwindow: {size: 640x360}\ntps: 30\n"

// newSettingsRig has the project file in front.
func newSettingsRig(t *testing.T) *rig {
	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	r.write(sceneName, twoSprites)
	r.write(scene.ProjectFile, typedSettings)
	r.start()
	r.key(fyne.KeyComma, command.Ctrl)
	return r
}

// retype replaces the text of a field, and presses Enter.
func (r *rig) retype(field interface {
	fyne.Focusable
	SelectAll()
}, text string) {
	r.Canvas().Focus(field)
	field.SelectAll()
	r.enter(text)
	r.key(fyne.KeyReturn, 0)
}

func (r *rig) expectFront(want string) {
	r.t.Helper()
	if got := string(r.ws.Front().Doc.Bytes()); got != want {
		r.t.Errorf("the tab in front holds\n%s\nwant\n%s", got, want)
	}
}

func TestASettingShowsAtOnceIsSplicedAndUndoes(t *testing.T) {
	r := newSettingsRig(t)
	r.retype(beside[*widgets.Field](r, "Size")[0], "800x600")
	wider := strings.Replace(typedSettings, "640x360", "800x600", 1)
	r.expectFront(wider)
	if r.ws.Host.Asked.Screen != image.Pt(800, 600) || r.read(scene.ProjectFile) != typedSettings || r.ws.Tab().Name != sceneName {
		t.Errorf("the viewport shows %s at %v, and the file holds\n%s", r.ws.Tab().Name, r.ws.Host.Asked.Screen, r.read(scene.ProjectFile))
	}
	r.key(fyne.KeyS, command.Ctrl)
	if r.read(scene.ProjectFile) != wider {
		t.Errorf("saved\n%s", r.read(scene.ProjectFile))
	}
	r.run("Edit/Undo")
	r.expectFront(typedSettings)
	if r.ws.Settings.Window.Size != image.Pt(640, 360) {
		t.Errorf("after the undo, the window is %v", r.ws.Settings.Window.Size)
	}
}

func TestSelectingAnEntityBringsItsSceneBackAndEachTabHasItsOwnUndo(t *testing.T) {
	r := newSettingsRig(t)
	r.retype(r.number("Tick rate", 0), "50")
	r.rotateBTo45()
	r.run("Edit/Undo")
	if r.ws.Front() != r.ws.Tab() || r.yaml() != twoSprites || r.ws.Settings.TPS != 50 {
		t.Errorf("%s is in front, with %d ticks a second and the scene\n%s", r.ws.Front().Title(), r.ws.Settings.TPS, r.yaml())
	}
	r.clickText(r.Content(), "•")
	r.expectSelected()
	r.run("File/Close Tab")
	r.clickText(r.top(), "Don't Save")
	if len(r.ws.Tabs()) != 1 || r.ws.Settings.TPS != 30 {
		t.Errorf("there are %d tabs, and %d ticks a second", len(r.ws.Tabs()), r.ws.Settings.TPS)
	}
}

func TestUnsavedSettingsMergeWithAnOutsideChangeOrConflict(t *testing.T) {
	r := newSettingsRig(t)
	r.retype(r.number("Tick rate", 0), "50")
	r.write(scene.ProjectFile, strings.Replace(typedSettings, "Fox", "Vixen", 1))
	r.await("the merge", func() bool { return r.ws.Settings.Name == "Vixen" })
	r.expectFront(strings.NewReplacer("Fox", "Vixen", "tps: 30", "tps: 50").Replace(typedSettings))

	theirs := strings.NewReplacer("Fox", "Vixen", "tps: 30", "tps: 120").Replace(typedSettings)
	r.write(scene.ProjectFile, theirs)
	r.awaitText(r.Content(), "Conflict 1 of 1")
	r.clickText(r.Content(), "On disk")
	r.clickText(r.Content(), "Apply")
	r.expectFront(theirs)
}

func TestUnsavedSettingsAreRecoveredEvenIfTheProjectHasNoFileYet(t *testing.T) {
	r := newRig(t, twoSprites)
	r.run("File/Project Settings")
	test.Tap(beside[*widgets.Button](r, "Actions")[0])
	r.enter("jump")
	r.key(fyne.KeyReturn, 0)
	r.last("jump (0)")
	r.clickText(r.top(), "Remove")
	r.run("Edit/Undo")
	test.Tap(beside[*widgets.Button](r, "jump (0)")[0])
	r.key(fyne.KeySpace, 0)
	r.reopen()
	r.clickText(r.top(), "Recover")
	r.key(fyne.KeyS, command.Ctrl)
	if got := r.read(scene.ProjectFile); got != "actions:\n  jump: [Space]\n" {
		t.Errorf("saved %q", got)
	}
}

func TestAMistakeInTheSettingsLeadsToItsRow(t *testing.T) {
	r := newRig(t, twoSprites)
	r.write(scene.ProjectFile, "tps: 0\n")
	r.run("Window/Problems")
	r.awaitText(r.page("problems"), "tps is 0")
	r.clickText(r.page("problems"), "tps is 0; it must be from 1 to 1000")
	r.enter("24")
	r.key(fyne.KeyReturn, 0)
	r.expectFront("tps: 24\n")
	r.awaitText(r.page("problems"), "No problems.")
}

func TestAStructAndTwoRowsMakeAKindOfFile(t *testing.T) {
	type weather struct {
		Wind  float64 `min:"0" max:"12"`
		Cloud string  `asset:"image"`
	}
	asset := &assets.Kind{Name: "weather", Patterns: []string{"*.weather.yaml"}}
	kinds, documents := assets.Kinds, filekind.All
	t.Cleanup(func() { assets.Kinds, filekind.All = kinds, documents })
	assets.Kinds = append(slices.Clip(kinds), asset)
	filekind.All = append(slices.Clip(documents), &filekind.Kind{Kind: asset, Title: "Weather", Keys: bind.Describe(weather{Wind: 3})})

	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	r.write("cloud.png", picture(4, 4))
	r.write("storm.weather.yaml", "cloud: cloud.png  # grey\n")
	r.start()
	r.ws.Open("storm.weather.yaml")
	r.retype(r.number("Wind", 0), "9")
	r.key(fyne.KeyS, command.Ctrl)
	if err := r.ws.FileOps.Move("cloud.png", "art/cloud.png"); err != nil {
		t.Fatal(err)
	}
	r.await("the file to follow", func() bool { return r.read("storm.weather.yaml") == "wind: 9\ncloud: art/cloud.png  # grey\n" })
}

func TestTheSettingsOpenAfterARowWithAPictureHasBeenDrawn(t *testing.T) {
	for _, component := range []string{"animation: {frameSize: [2, 2]}", "region: {}", "nineSlice: {}"} {
		r := newArtRig(t, "entities:\n  - {name: A, sprite: {image: art/gem.png}, "+component+"}\n")
		r.choose("A")
		r.settle()
		r.Canvas().Capture()
		r.ws.Select()
		r.key(fyne.KeyComma, command.Ctrl)
		r.awaitText(r.inspector.Object, "Languages")
		r.ws.Close()
	}
}
