package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const (
	english    = "# Menus\nmenu:\n  play: Play # short\n  old: Old\ncoins: \"{0} coins\"\nitem:\n  key: Key\n"
	polish     = "menu:\n  play: Graj\n"
	keyedScene = "entities:\n  - {name: A, text: {key: menu.play}}\n  - {name: B, text: {key: coins, args: [22]}}\n"
)

// newStringsRig has tables with the plain names that 0.1.0 gave them.
func newStringsRig(t *testing.T) *rig {
	r := newProjectRig(t, keyedScene, map[string]string{
		scene.ProjectFile: "languages: {en: en.yaml, pl: pl.yaml}\n", "en.yaml": english, "pl.yaml": polish,
		"b.scene.yaml": keyedScene, "code/items.go": "package code\n\nvar prefix = \"item.\"\n",
	})
	r.run("Window/Strings")
	r.awaitText(r.page("strings"), "coins 2")
	return r
}

// keys returns those that the table lists.
func (r *rig) keys() []string {
	all := []string{"coins", "item.key", "menu.old", "menu.play", "menu.start"}
	return slices.DeleteFunc(all, func(key string) bool { return !slices.Contains(r.texts(r.page("strings")), key) })
}

func (r *rig) keyMenu(key, item string) {
	r.t.Helper()
	r.press(r.text(r.page("strings"), key).middle(), desktop.MouseButtonSecondary, 0).release()
	r.clickText(r.top(), item)
}

// tapTip taps the button with a tooltip.
func (r *rig) tapTip(in fyne.CanvasObject, tip string) {
	r.t.Helper()
	for _, p := range r.parts(in) {
		if b, ok := p.CanvasObject.(*widgets.Button); ok && strings.HasPrefix(b.Tip, tip) {
			test.Tap(b)
			r.settle()
			return
		}
	}
	r.t.Fatalf("no button has the tip %q", tip)
}

func TestATypedTextBecomesAKeyInOneStep(t *testing.T) {
	const typed = "entities:\n  - {name: A, text: {value: New game}}\n"
	r := newRig(t, typed)
	r.choose("A")
	r.clickText(r.inspector.Object, "Make a Key…")
	r.pick("English")
	r.awaitText(r.top(), "Make a key")
	r.key(fyne.KeyReturn, 0)
	r.expect("A", "text", "{key: a.new-game}")

	text := beside[*widgets.Field](r, "In en")[0]
	r.Canvas().Focus(text)
	text.SelectAll()
	r.enter("Start")
	r.settle()
	if got := r.ws.Host.Values(r.entity("A")).Get("text", "shown").Text(); got != "Start" {
		t.Errorf("while it is typed, the viewport shows %q", got)
	}
	r.key(fyne.KeyS, command.Ctrl)
	if table := r.read("strings/en.strings.yaml"); !strings.Contains(table, "Start") || r.read(scene.ProjectFile) != "languages:\n  en: strings/en.strings.yaml\n" {
		t.Errorf("saved\n%s\nand\n%s", table, r.read(scene.ProjectFile))
	}

	r.Canvas().Unfocus()
	if labels, done := r.ws.Tab().Steps(); done != 3 {
		t.Errorf("the steps are %q", labels)
	}
	r.ws.Seek(-2)
	if r.yaml() != typed || r.ws.Strings.Has("a.new-game") {
		t.Errorf("after undoing, the scene is\n%s", r.yaml())
	}
	r.ws.Seek(2)
	if len(modified(r.ws.Tabs())) > 0 {
		t.Error("redoing does not lead back to what was saved")
	}
}

func TestTheTableFiltersByWhatIsMissingOrUnused(t *testing.T) {
	r := newStringsRig(t)
	for scope, want := range map[string][]string{"Missing": {"coins", "item.key", "menu.old"}, "Unused": {"menu.old"}} {
		r.tapTip(r.Content(), "Which keys")
		r.clickText(r.top(), scope)
		if got := r.keys(); !slices.Equal(got, want) {
			t.Errorf("%s lists %q", scope, got)
		}
	}
}

func TestPluralFormsAreTypedIntoTheTable(t *testing.T) {
	r := newStringsRig(t)
	r.keyMenu("coins", "Plural Forms")
	r.clickText(r.page("strings"), "missing, for 2, 3, 4, 22…")
	r.pick("{0} monety")
	r.pick("{0} monet")
	r.ws.Languages.Set("pl")
	if got := r.hosted("B", "text.shown"); got != "22 monety" {
		t.Errorf("the text is %q", got)
	}
	r.key(fyne.KeyS, command.Ctrl)
	r.expectFile("pl.yaml", polish+"coins:\n  few: \"{0} monety\"\n  many: \"{0} monet\"\n")
	r.expectFile("en.yaml", strings.Replace(english, "coins: ", "coins:\n  other: ", 1))
	r.awaitText(r.inspector.Object, `lacks the plural form one`)
}

func TestRenamingAKeyReachesEveryTableAndScene(t *testing.T) {
	r := newStringsRig(t)
	r.keyMenu("menu.play", "Rename…")
	r.pick("menu.start")
	for name, text := range map[string]string{"en.yaml": english, "pl.yaml": polish, sceneName: keyedScene, "b.scene.yaml": keyedScene} {
		r.expectFile(name, strings.Replace(text, "play", "start", 1))
	}
	r.await("the new key", func() bool { return slices.Equal(r.keys(), []string{"coins", "item.key", "menu.old", "menu.start"}) })
	r.run("Edit/Undo")
	r.expectFile("en.yaml", english)
}

func TestAnImportSaysWhatItWillChangeAndIsOneStep(t *testing.T) {
	r := newStringsRig(t)
	r.tapTip(r.Content(), "Exchange")
	r.clickText(r.top(), "Export CSV…")
	r.key(fyne.KeyReturn, 0)
	r.write("back.csv", strings.NewReplacer("Graj", "Zagraj", "Old,", "Older,Stary").Replace(r.read("texts.csv")))
	r.tapTip(r.Content(), "Exchange")
	r.clickText(r.top(), "Import CSV…")
	r.pick("back.csv")
	r.awaitText(r.top(), "Texts added: 1. Texts replaced: 2.")
	r.text(r.top(), `"Graj" becomes "Zagraj"`)
	r.key(fyne.KeyReturn, 0)
	if got := fileNames(modified(r.ws.Tabs())); got != "en.yaml, pl.yaml" {
		t.Errorf("the import has changed %q", got)
	}
	r.run("Edit/Undo")
	if got := fileNames(modified(r.ws.Tabs())); got != "" {
		t.Errorf("undo has left %q", got)
	}
}

func TestAnEditOfATableCanBeUndoneAfterItsTabHasGone(t *testing.T) {
	r := newStringsRig(t)
	r.clickText(r.page("strings"), "Graj")
	r.pick("Start")
	r.key(fyne.KeyS, command.Ctrl)
	r.ws.CloseTab(r.ws.Tabs()[1])
	r.run("Edit/Undo")
	r.key(fyne.KeyS, command.Ctrl)
	r.expectFile("pl.yaml", polish)
}

func TestUnsavedTextsAreRecoveredAndMergeWithTheFile(t *testing.T) {
	r := newStringsRig(t)
	r.clickText(r.page("strings"), "Graj")
	r.pick("Start")
	r.reopen()
	r.write("pl.yaml", polish+"  old: Stary\n")
	r.clickText(r.top(), "Recover")
	r.key(fyne.KeyS, command.Ctrl)
	r.expectFile("pl.yaml", "menu:\n  play: Start\n  old: Stary\n")
}
