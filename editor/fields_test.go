package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/widgets"
)

func TestAComponentIsCopiedPastedAndReset(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, sprite: {color: '#f00', flipX: true}}\n  - {name: B, sprite: {flipY: true}}\n  - {name: C}\n")
	r.choose("A")
	r.tapTip(r.inspector.Object, "Copy, paste or reset sprite")
	r.clickText(r.top(), "Copy Component")
	r.choose("B", "C")
	r.run("Entity/Paste Component")
	r.expect("B", "sprite", `{color: '#f00', flipX: true}`)
	r.expect("C", "sprite.flipX", "true")
	r.tapTip(r.inspector.Object, "Copy, paste or reset sprite")
	r.clickText(r.top(), "Reset")
	r.expect("C", "sprite", "{}")
	r.expectSteps(2)
}

func TestASearchLeavesOnlyTheFieldsThatItFinds(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	r.clickText(r.inspector.Object, "sprite") // which folds it
	r.findField("flip")
	if shown := r.texts(r.inspector.Object); !slices.Contains(shown, "Flip X") || slices.Contains(shown, "Color") || slices.Contains(shown, "transform") {
		t.Errorf("the inspector shows %q", shown)
	}
	r.run("File/Project Settings")
	r.findField("ticks")
	r.pick("30")
	r.expectFront("tps: 30\n")
}

func TestAListIsReorderedByItsGrips(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, text: {args: [a, b, c]}}\n")
	r.choose("A")
	grip := func(label string) fyne.Position {
		remove := beside[*widgets.Button](r, label)[0]
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(remove).AddXY(-10, 10)
	}
	r.drag(grip("#0"), grip("#2"), 0)
	r.expect("A", "text.args", "[b, c, a]")
	r.click(grip("#1"), 0)
	r.clickText(r.top(), "Move Up")
	r.expect("A", "text.args", "[c, b, a]")
}

const pointers = `entities:
  - {name: A, follow: {}, button: {}}
  - {name: B, id: b, transform: {position: [300, 300]}, sprite: {}}
  - {name: C, id: c}
`

func TestAReferenceIsPickedByAClickOrADrag(t *testing.T) {
	r := newRig(t, pointers)
	r.choose("A")
	r.findField("target")
	r.tapTip(r.inspector.Object, "Click the entity")
	r.click(r.world(300, 300), 0)
	r.expect("A", "follow.target", "b")
	r.tapTip(r.inspector.Object, "Click the entity")
	r.click(r.row("C"), 0)
	r.expect("A", "follow.target", "c")
	r.tapTip(r.inspector.Object, "Click the entity")
	r.key(fyne.KeyEscape, 0)
	r.drag(r.row("B"), r.text(r.inspector.Object, "Target").middle(), 0)
	r.expect("A", "follow.target", "b")
	r.findField("show")
	r.drag(r.row("C"), r.text(r.inspector.Object, "Show (0)").middle(), 0)
	r.expect("A", "button.show", "[c]")
	r.findField("next up")
	r.drag(r.row("C"), r.text(r.inspector.Object, "Up").middle(), 0)
	r.expect("A", "control", "")
	r.expectSelected("A")
	r.click(r.row("B"), 0)
	r.expectSelected("B")
}

func TestAnActionIsBoundByPressingItsControls(t *testing.T) {
	r := newProjectRig(t, twoSprites, map[string]string{"diorama.yaml": "actions:\n  pause: []\n"})
	r.run("File/Project Settings")
	test.Tap(beside[*widgets.Button](r, "pause (0)")[0])
	r.key(fyne.KeyEscape, 0)
	r.gamepad = []string{"LeftTrigger"} // which is held all along
	test.Tap(beside[*widgets.Button](r, "pause (1)")[0])
	r.gamepad = []string{"LeftTrigger", "GamepadStart"}
	r.awaitText(r.inspector.Object, "pause (2)")
	test.Tap(beside[*widgets.Button](r, "pause (2)")[0])
	r.press(r.text(r.top(), "For a mouse button, click here with it").middle(), desktop.MouseButtonSecondary, 0).release()
	r.expectFront("actions:\n  pause: [Escape, GamepadStart, MouseRight]\n")
}

func TestAnyLanguageCanBeMadeTheFirst(t *testing.T) {
	r := newStringsRig(t)
	r.run("File/Project Settings")
	r.last("pl")
	r.clickText(r.top(), "Start the Game in This")
	r.expectFront("languages: {pl: pl.yaml, en: en.yaml}\n")
}

func TestAShortEntityShowsAfterALongOneWasScrolled(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, text: {}, sprite: {}, button: {}}\n  - {name: B}\n")
	r.Resize(fyne.NewSize(1280, 720))
	r.choose("A")
	var scroll *container.Scroll
	for _, p := range slices.Backward(r.parts(r.inspector.Object)) {
		if s, ok := p.CanvasObject.(*container.Scroll); ok && p.H > 300 {
			scroll = s
		}
	}
	scroll.ScrollToBottom()
	r.choose("B")
	if scroll.Offset.Y != 0 || scroll.Content.Position().Y != 0 {
		t.Errorf("the inspector is scrolled to %v", scroll.Offset)
	}
}

func TestRowsThatWereHiddenTakeOnANewTheme(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, tilemap: {}}\n  - {name: B}\n")
	r.choose("A")
	before := r.number("Cell size", 0)
	r.choose("B")
	r.run("Window/Light Theme")
	r.choose("A")
	if r.number("Cell size", 0) == before {
		t.Error("the field is one that Fyne has not told of the theme")
	}
}

func TestAComponentThatTheGameHasRemovedIsNotShown(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, velocity: {}}\n", func(s *stage.Stage) {
		s.Systems.Add(schedule.QueryFunc(schedule.Spec{Name: "Brake", Query: []ecs.Term{ecs.With[motion.Velocity]()}}, func(c *schedule.Context, b ecs.Batch) error {
			ecs.Remove[motion.Velocity](c.World, b.Entity(0))
			return nil
		}))
	})
	r.key(fyne.KeyF10, 0)
	r.choose("A")
	r.await("the running values", func() bool { return !strings.Contains(strings.Join(r.texts(r.inspector.Object), " "), "velocity") })
}
