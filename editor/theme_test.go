package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const (
	themeName = "main.theme.yaml"
	themeText = `colors:
  accent: "#ff8000" # warm
  ink: $accent
styles:
  button:
    sprite: {color: $accent}
    border: {radius: 3}
`
	styledScene = `entities:
  - {name: A, sprite: {}, style: {name: button}}
  - {name: B, text: {value: Hi, color: $accent, size: 30}}
`
	closedScene = "entities:\n  - {name: C, sprite: {color: $accent}, style: {name: button}}\n"
)

// newProjectRig opens the first scene of a project with some more files.
func newProjectRig(t *testing.T, text string, files map[string]string) *rig {
	t.Helper()
	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	r.write(sceneName, text)
	for name, content := range files {
		r.write(name, content)
	}
	r.start()
	r.await("the list of files", func() bool { return len(r.ws.Files.Names) > len(files) })
	return r
}

func newThemeRig(t *testing.T) *rig {
	return newProjectRig(t, styledScene, map[string]string{scene.ProjectFile: "theme: " + themeName + "\n", themeName: themeText, "b.scene.yaml": closedScene})
}

// hosted returns a field of an entity as the host has it.
func (r *rig) hosted(selector, field string) string {
	r.t.Helper()
	r.choose(selector)
	return r.ws.Host.Values(r.entity(selector)).Get(strings.Split(field, ".")...).Text()
}

func (r *rig) expectFile(name, want string) {
	r.t.Helper()
	if got := r.read(name); got != want {
		r.t.Errorf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

// findField searches the inspector, and gives the keyboard to the first row.
func (r *rig) findField(words string) {
	r.t.Helper()
	r.run("Edit/Find a Field")
	r.pick(words)
}

func TestAChangeToTheThemeShowsBeforeItIsSaved(t *testing.T) {
	r := newThemeRig(t)
	r.run("File/Project Theme")
	r.findField("colors accent")
	r.pick("0000ff")
	if a, b := r.hosted("A", "sprite.color"), r.hosted("B", "text.color"); a != "#0000ff" || b != a || r.read(themeName) != themeText {
		t.Errorf("the host has %s and %s, and the file\n%s", a, b, r.read(themeName))
	}
	r.key(fyne.KeyS, command.Ctrl)
	r.expectFile(themeName, strings.Replace(themeText, "#ff8000", "#0000ff", 1))
}

func TestAFieldShowsItsStylesValueAndCanDifferFromIt(t *testing.T) {
	r := newThemeRig(t)
	r.choose("A")
	if got := r.number("Radius", 0).Text; got != "3" {
		t.Errorf("the style's radius shows as %q", got)
	}
	r.enter("8", r.number("Radius", 0)) // which is the default
	r.key(fyne.KeyReturn, 0)
	if got := r.hosted("A", "border.radius"); got != "8" {
		t.Errorf("the radius is %s", got)
	}
	r.last("Radius")
	if got := r.hosted("A", "border.radius"); got != "3" {
		t.Errorf("after reverting, the radius is %s", got)
	}
	r.last("Radius")
	if r.ws.Front().Name != themeName || r.Canvas().Focused() != r.number("Radius", 0) {
		t.Errorf("the style's button leads to %s", r.ws.Front().Name)
	}
}

func TestRenamingAColourOrAStyleReachesEveryUseAndIsOneStep(t *testing.T) {
	for _, thing := range []usage.Thing{{Kind: usage.Color, Name: "accent"}, {Kind: usage.Style, Name: "button"}} {
		r := newThemeRig(t)
		r.run("File/Project Theme")
		r.last(thing.Name)
		r.clickText(r.top(), "Rename…")
		r.pick("main")
		expect := func(from, to string) {
			for name, text := range map[string]string{themeName: themeText, sceneName: styledScene, "b.scene.yaml": closedScene} {
				r.expectFile(name, strings.ReplaceAll(text, from, to))
			}
			if r.yaml() != r.read(sceneName) || len(modified(r.ws.Tabs())) > 0 {
				t.Errorf("the scene's tab has\n%s", r.yaml())
			}
		}
		expect(thing.Name, "main")
		r.choose("A")
		r.run("Edit/Undo")
		expect("", "")
		r.expectSteps(0)
		r.run("Edit/Redo")
		expect(thing.Name, "main")
	}
}

func TestARenamingOntoANameThatIsTakenChangesNothing(t *testing.T) {
	r := newThemeRig(t)
	r.write("dark.theme.yaml", "colors: {accent: '#000', main: '#fff'}\n")
	for _, to := range []string{"ink", "main", "two words"} {
		if err := r.ws.Themes.Rename(usage.Thing{Kind: usage.Color, Name: "accent"}, to); err == nil || r.yaml() != styledScene {
			t.Errorf("to %q: %v", to, err)
		}
	}
	r.expectFile("b.scene.yaml", closedScene)
}

func TestAnEntitysLookBecomesAStyleAndAColourGetsAName(t *testing.T) {
	r := newThemeRig(t)
	r.choose("B")
	r.run("Entity/Add Component…")
	r.pick("style")
	r.last("Name")
	r.pick("New Style")
	r.pick("greeting")
	r.expect("B", "text", "{value: Hi}")
	if size, color := r.hosted("B", "text.size"), r.hosted("B", "text.color"); size != "30" || color != "#ff8000" {
		t.Errorf("the text now has %s and %s", size, color)
	}
	r.run("Edit/Undo")
	if r.ws.Themes.Current().HasStyle("greeting") {
		t.Error("undo has left the style")
	}
	r.expect("B", "text.size", "30")

	r.findField("text color")
	r.pick("123456")
	test.Tap(beside[*widgets.ColorField](r, "Color")[0])
	r.clickText(r.top(), "Add to the Theme…")
	r.pick("night")
	r.expect("B", "text.color", `"$night"`)
	test.Tap(beside[*widgets.ColorField](r, "Color")[0])
	caption := r.text(r.top(), "$night")
	r.click(fyne.NewPos(caption.X+36, caption.Y+30), 0)
	r.expect("B", "text.color", `"$ink"`)
}

func TestAReadyMadeWidgetTakesTheStyleThatTheThemeHas(t *testing.T) {
	r := newThemeRig(t)
	r.run("Entity/Add/Controls/Button")
	r.expect("Canvas/Button", "style.name", "button")
	r.expect("Canvas/Button", "sprite", "{}")
	r.expect("Canvas/Button", "text.size", "24")
	r.run("Entity/Add/Panel")
	r.expect("Canvas/Button/Panel", "style", "")
	r.expect("Canvas/Button/Panel", "border.radius", "16")
}

func TestAProjectGetsAThemeThatSuitsEveryReadyMadeEntity(t *testing.T) {
	r := newRig(t, "entities: []\n")
	r.run("File/Project Theme")
	for _, c := range r.commands.All() {
		if c.Menu == command.AddMenu {
			r.ws.Show(r.ws.Tab())
			r.ws.Select()
			c.Run()
		}
	}
	for h := range r.doc().All() {
		if text := r.doc().Value(h, nil).With("children", scene.Value{}).String(); strings.Contains(text, `"#`) {
			t.Errorf("%s has a colour that a theme cannot change: %s", r.doc().Path(h), text)
		}
	}
	if findings := r.ws.Themes.Current().Check(r.doc()); len(findings) > 0 {
		t.Error(findings)
	}
}

func TestASecondThemeShowsWhileItsTabIsInFront(t *testing.T) {
	r := newThemeRig(t)
	if err := r.ws.Themes.MakeSecond("dark.theme.yaml"); err != nil {
		t.Fatal(err)
	}
	r.findField("colors accent")
	r.pick("000000")
	if c, _ := r.ws.Themes.Current().Color("ink"); c.R != 0 {
		t.Errorf("the ink is %v", c)
	}
	if got := r.hosted("A", "sprite.color"); got != "#ff8000" {
		t.Errorf("back in the scene, the colour is %s", got)
	}
}

func TestANameThatTheThemeLacksIsOneProblem(t *testing.T) {
	r := newThemeRig(t)
	r.run("File/Project Theme")
	r.findField("colors ink")
	r.pick("$acent")
	r.await("the check", func() bool { return !r.ws.Problems.Busy() })
	if found := r.ws.Problems.Findings; len(found) != 1 || !strings.Contains(found[0].Message, `did you mean "$accent"?`) {
		t.Errorf("the problems are\n%v", found)
	}
}

func TestUsagesLeadToTheirFields(t *testing.T) {
	r := newThemeRig(t)
	r.run("File/Project Theme")
	r.last("accent")
	r.clickText(r.top(), "Find Usages")
	r.awaitText(r.Content(), "Usages (4)")
	r.clickText(r.page("usages"), "C")
	r.expectSelected("C")
	if !slices.Contains(beside[*widgets.Field](r, "Color"), r.Canvas().Focused().(*widgets.Field)) {
		t.Error("the colour does not have the keyboard")
	}
}
