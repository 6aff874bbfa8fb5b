package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/gofrs/flock"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/version"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

const stacked = `entities:
  - {name: Back, transform: {position: [300, 300]}, sprite: {}}
  - name: Front
    transform: {position: [300, 300]}
    children: [{name: Cover, sprite: {size: [200, 200]}}]
`

func TestHidingAndSoloReachWhatLiesBehindAndTouchNothing(t *testing.T) {
	r := newRig(t, stacked)
	top := func(want string) {
		t.Helper()
		r.choose()
		r.click(r.world(300, 300), 0)
		r.expectSelected(want)
	}
	r.choose("Front")
	r.run("Entity/Hide in the Editor")
	top("Back")
	r.awaitText(r.viewport.Object, "1 hidden in the editor")
	r.run("Entity/Show All")
	top("Cover")
	r.click(r.toggle("Back").SubtractXY(20, 0), fyne.KeyModifierAlt)
	top("Back")
	r.key(fyne.KeyF10, 0)
	if asked := r.ws.Host.Asked; len(asked.Solo)+len(asked.Hidden) > 0 || r.yaml() != stacked {
		t.Errorf("the game is shown with %v, of\n%s", asked.Solo, r.yaml())
	}
	r.expectSteps(0)
}

func TestAClickAnywhereInALabelSelectsIt(t *testing.T) {
	r := newRig(t, "entities:\n  - name: UI\n    canvas: {}\n    children:\n"+
		"      - {name: Panel, rect: {x: {size: 600}}, sprite: {}, children: [{name: Label, rect: {x: {size: 500}}, text: {value: Hi}}]}\n")
	r.click(r.world(800, 380), 0)
	r.expectSelected("Label")
}

func TestSwitchingAnInstanceOffAndOnLeavesNoOverride(t *testing.T) {
	const text = "entities:\n  - name: Group\n    children:\n      - {name: Door, id: d, prefab: " + doorName + "}\n"
	r := newProjectRig(t, text, map[string]string{doorName: door})
	r.click(r.toggle("Group"), fyne.KeyModifierShift)
	r.click(r.toggle("Group"), fyne.KeyModifierShift)
	if strings.Count(r.yaml(), "active") > 1 || strings.Contains(r.yaml(), "overrides") {
		t.Error(r.yaml())
	}
}

func TestEachLevelOfADeepTreeIsIndentedFurther(t *testing.T) {
	text := "{name: L12}"
	for level := 11; level > 0; level-- {
		text = fmt.Sprintf("{name: L%d, id: l%d, children: [%s]}", level, level, text)
	}
	r := newRig(t, "entities: ["+text+"]\n")
	r.Resize(fyne.NewSize(1280, 720))
	r.ws.Select(12)
	for level := 2; level <= 12; level++ {
		if above, below := r.text(r.hierarchy.Object, fmt.Sprint("L", level-1)), r.text(r.hierarchy.Object, fmt.Sprint("L", level)); below.X < above.X+3 {
			t.Errorf("level %d stands at %v, under one at %v", level, below.X, above.X)
		}
	}
}

func TestCrowdedTabsKeepTheirMarksAndTheCurrentOneItsName(t *testing.T) {
	r := newRig(t, twoSprites)
	r.Resize(fyne.NewSize(853, 480)) // 1280x720 at 150%
	for range 6 {
		r.run("File/New Scene")
		r.run("Entity/Add/Sprite")
	}
	shown := r.texts(r.Content())
	if marks := strings.Count(strings.Join(shown, " "), "•"); marks != 6 || !slices.Contains(shown, "Untitled") || r.Content().MinSize().Width > 853 {
		t.Errorf("at a least width of %v, the window shows %q", r.Content().MinSize().Width, shown)
	}
}

func TestADialogAnswersToKeysAfterAClickBesideIt(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn} {
		r.run("Help/About Diorama")
		r.awaitText(r.top(), version.Number)
		r.Canvas().Unfocus()
		r.key(key, 0)
		if r.top() != r.Content() {
			t.Fatalf("%s leaves the dialog open", key)
		}
	}
	r.expectSelected("A")
}

func TestTheTabNamesTheSceneThatTheGameHasGoneOnTo(t *testing.T) {
	r := newRig(t, twoSprites, func(s *stage.Stage) {
		s.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Leave"}, func(c *schedule.Context) error { return scenes.Switch(c.World, "cave.scene.yaml") }))
	})
	r.write("cave.scene.yaml", stacked)
	r.key(fyne.KeyF10, 0)
	r.awaitText(r.Content(), "a › cave")
}

func TestASaveWaitsForAnotherEditorInTheBackground(t *testing.T) {
	r := newRig(t, twoSprites)
	r.edit()
	_ = os.MkdirAll(r.config, 0o700)
	other := flock.New(filepath.Join(r.config, "save.lock"))
	if err := other.Lock(); err != nil {
		t.Fatal(err)
	}
	r.commands.Press(command.Key{Name: fyne.KeyS, With: command.Ctrl})
	if r.ws.Working() == "" || r.read(sceneName) != twoSprites {
		t.Error("the save has not been left to the background")
	}
	_ = other.Close()
	r.await("the save", func() bool { return r.read(sceneName) == r.yaml() })
}

// chain registers systems that all write one component, ten to a compound.
func chain(count int) func(*stage.Stage) {
	return func(s *stage.Stage) {
		for first := 0; first < count; first += 10 {
			s.Systems.AddCompound(links{first, min(first+10, count)})
		}
	}
}

type links struct{ first, end int }

func (l links) Label() string { return fmt.Sprint("Part", l.first/10) }

func (l links) Configure(b *schedule.Builder) {
	for i := l.first; i < l.end; i++ {
		spec := schedule.Spec{Name: fmt.Sprint("Behaviour", i), Uses: []ecs.Term{ecs.Writes[transform.Transform]()}}
		b.Add(schedule.CallbackFunc(spec, func(*schedule.Context) error { return nil }))
	}
}

// readable returns the texts that the schedule's page shows whole, and large enough.
func (r *rig) readable() (texts []string) {
	parts := r.parts(r.page("schedule"))
	for _, p := range parts {
		if text, ok := p.CanvasObject.(*canvas.Text); ok && text.TextSize >= 10 && parts[0].Contains(p.middle()) {
			texts = append(texts, text.Text)
		}
	}
	return texts
}

func TestAllOf35SystemsCanBeReadAtOnce(t *testing.T) {
	r := newRig(t, twoSprites, chain(23))
	r.Resize(fyne.NewSize(1600, 880))
	shown := r.readable()
	for _, system := range r.ws.Host.Graph.Systems {
		if !slices.Contains(shown, strings.TrimPrefix(system.Name, "diorama.")) || len(r.ws.Host.Graph.Systems) < 35 {
			t.Errorf("%s cannot be read among %q", system.Name, shown)
		}
	}
}

func TestALargeScheduleIsSearchedFoldedAndNarrowed(t *testing.T) {
	r := newRig(t, twoSprites, chain(90))
	r.Resize(fyne.NewSize(1600, 880))
	ours := func() []string {
		return slices.DeleteFunc(r.readable(), func(text string) bool { return !strings.HasPrefix(text, "Behaviour") })
	}
	r.clickText(r.page("schedule"), "Part0")
	r.text(r.page("schedule"), "Part0 (10)")
	r.tapTip(r.Content(), "Fold every")
	if shown := ours(); len(shown) > 0 {
		t.Errorf("folded, it shows %q", shown)
	}
	r.clickText(r.page("schedule"), "Part3 (10)")
	if shown := ours(); len(shown) != 10 {
		t.Errorf("with one unfolded, it shows %q", shown)
	}
	r.enter("behaviour80", r.field("Find a system"))
	r.key(fyne.KeyReturn, 0)
	r.tapTip(r.Content(), "Show only")
	r.click(r.text(r.page("schedule"), "Behaviour81").middle(), 0)
	if r.ws.Host.System != "Behaviour81" || !slices.Contains(ours(), "Behaviour82") || slices.Contains(ours(), "Behaviour83") {
		t.Errorf("around %s, it shows %q", r.ws.Host.System, ours())
	}
}

func TestHelpShowsTheManualAndEveryKey(t *testing.T) {
	r := newRig(t, twoSprites)
	r.run("Help/List of Keys")
	windows := fyne.CurrentApp().Driver().AllWindows()
	manual := windows[len(windows)-1]
	manual.Resize(fyne.NewSize(1000, 4000))
	shown := r.texts(manual.Content())
	for _, c := range r.commands.All() {
		for _, key := range c.Keys {
			if !slices.Contains(shown, key.String()) {
				t.Errorf("the key %s of %s is not listed", key, c.ID)
			}
		}
	}
	r.run("Help/Manual")
	if !slices.Contains(r.texts(manual.Content()), "Hierarchy") || len(fyne.CurrentApp().Driver().AllWindows()) != len(windows) {
		t.Error("the same window does not show the page on the editor")
	}
}
