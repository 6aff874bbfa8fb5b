package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const twoSprites = `entities:
  - name: A
    transform: {position: [1, 2]}
    sprite: {color: "#ff0000"}
  - name: B
    transform: {position: [3, 4], rotation: 10}
    sprite: {}
`

func (r *rig) number(label string, i int) *widgets.NumberField {
	return beside[*widgets.NumberField](r, label)[i]
}

// last taps the outermost button beside a label.
func (r *rig) last(label string) {
	buttons := beside[*widgets.Button](r, label)
	test.Tap(buttons[len(buttons)-1])
	r.settle()
}

func TestTypingPreviewsAndIsOneStepAndEscapeCancels(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	r.enter("64*2+", r.number("Rotation", 0))
	r.enter("1")
	r.expect("A", "transform.rotation", "129")
	r.key(fyne.KeyReturn, 0)
	if got := r.number("Rotation", 0).Text; got != "129" {
		t.Errorf("the field shows %q", got)
	}
	r.enter("7")
	r.key(fyne.KeyEscape, 0)
	r.expect("A", "transform.rotation", "129")
	r.expectSteps(1)
}

func TestEveryNumberFieldTakesADecimalComma(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, camera: {}, text: {}, canvas: {}, velocity: {}}\n")
	r.choose("A")
	fields := 0
	for _, p := range r.parts(r.inspector.Object) {
		if field, ok := p.CanvasObject.(*widgets.NumberField); ok {
			fields++
			r.enter("0,25", field)
			field.Commit()
			if strings.Count(r.yaml(), "0.25") != fields {
				t.Fatalf("after %d fields:\n%s", fields, r.yaml())
			}
		}
	}
	if fields < 15 {
		t.Errorf("only %d number fields", fields)
	}
}

func TestATypedValueIsCommittedToTheEntityItWasTypedFor(t *testing.T) {
	for name, next := range map[string]func(*rig){
		"save":      func(r *rig) { r.key(fyne.KeyS, command.Ctrl) },
		"play":      func(r *rig) { r.key(fyne.KeyF7, 0) },
		"selection": func(r *rig) { r.choose("B") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, twoSprites)
			r.choose("A")
			r.enter("45", r.number("Rotation", 0))
			next(r)
			r.expect("A", "transform.rotation", "45")
			r.expect("B", "transform.rotation", "10")
			r.expectSteps(1)
			if name == "save" && r.read(sceneName) != r.yaml() {
				t.Errorf("saved:\n%s", r.read(sceneName))
			}
		})
	}
}

func TestEditingXOfSeveralLeavesEachItsY(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, transform: {position: [1, 2]}, sprite: {image: a.png}}\n  - {name: B, transform: {position: [1, 4]}, sprite: {image: b.png}}\n")
	r.write("a.png", picture(8, 16))
	r.write("b.png", picture(8, 32))
	r.await("the images", func() bool { return len(r.ws.Files.Names) == 3 })
	r.choose("A", "B")
	if x, y := r.number("Position", 0), r.number("Position", 1); x.Text != "1" || y.Text != "" || y.PlaceHolder != "—" {
		t.Errorf("x shows %q, and y %q over %q", x.Text, y.Text, y.PlaceHolder)
	}
	r.enter("50", r.number("Position", 0))
	r.enter("20", r.number("Size", 0))
	r.key(fyne.KeyReturn, 0)
	r.expect("A", "transform", "{position: [50, 2]}")
	r.expect("B", "transform", "{position: [50, 4]}")
	r.expect("A", "sprite.size", "[20, 16]")
	r.expect("B", "sprite.size", "[20, 32]")
}

func TestScrubbingALabelIsOneStep(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("B")
	label := r.text(r.inspector.Object, "Rotation").middle()
	r.drag(label, label.AddXY(30, 0), 0)
	r.expect("B", "transform.rotation", "40")
	held := r.press(label, desktop.MouseButtonPrimary, 0).move(label.AddXY(9, 0))
	r.key(fyne.KeyEscape, 0)
	held.move(label.AddXY(20, 0)).release()
	r.expect("B", "transform.rotation", "40")
	r.expectSteps(1)
}

func TestScrubbingMixedValuesShiftsEachAndErasingChangesNone(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A", "B")
	r.enter("5", r.number("Position", 0))
	r.key(fyne.KeyBackspace, 0)
	r.key(fyne.KeyReturn, 0)
	r.expectSteps(0)
	label := r.text(r.inspector.Object, "x").middle()
	r.drag(label, label.AddXY(20, 0), 0)
	r.expect("A", "transform.position", "[21, 2]")
	r.expect("B", "transform.position", "[23, 4]")
	r.expectSteps(1)
}

func TestABadValueIsExplainedAtItsFieldAndNotKept(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, camera: {zoom: wide}}\n")
	r.choose("A")
	r.awaitText(r.inspector.Object, `camera.zoom is "wide"`)
	r.enter("5-9", r.number("Height", 0))
	r.key(fyne.KeyReturn, 0)
	r.awaitText(r.inspector.Object, "it must be above 0")
	r.expectSteps(0)
}

func TestRevertRemovesTheValueFromTheFile(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	r.last("Position")
	r.last("Color")
	if !strings.HasPrefix(r.yaml(), "entities:\n  - name: A\n    sprite: {}\n  - name: B") {
		t.Error(r.yaml())
	}
}

func TestComponentsAreAddedFoldedAndRemoved(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A", "B")
	r.clickText(r.inspector.Object, "Add Component")
	r.enter("veloc")
	r.key(fyne.KeyReturn, 0)
	r.expect("B", "velocity", "{}")
	r.clickText(r.inspector.Object, "velocity")
	if slices.Contains(r.texts(r.inspector.Object), "Angular") {
		t.Error("a folded section shows its rows")
	}
	r.last("sprite")
	r.expect("A", "sprite", "")
	r.expectSteps(2)
}

func TestComputedValuesAreShownAndCannotBeEdited(t *testing.T) {
	r := newRig(t, menuScene)
	r.choose("HUD/Menu")
	r.awaitText(r.inspector.Object, "min (-50, -50)")
	level := r.text(r.inspector.Object, "Position").middle().Y
	for _, p := range r.parts(r.inspector.Object) {
		if _, ok := p.CanvasObject.(*widgets.NumberField); ok && level > p.Y && level < p.Y+p.H {
			t.Error("the position of a UI element can be edited")
		}
	}
}

func TestAnchorPresets(t *testing.T) {
	r := newRig(t, menuScene)
	r.choose("HUD/Menu")
	choose := func(column, row float32, held fyne.KeyModifier) {
		r.last("Anchors")
		for _, p := range r.parts(r.top())[1:] {
			if _, mouseable := p.CanvasObject.(desktop.Mouseable); mouseable {
				r.click(fyne.NewPos(p.X+29+46*column, p.Y+29+46*row), held)
			}
		}
	}
	choose(3, 2, 0)
	r.expect("HUD/Menu", "rect", "{x: {stretch: [0, 1]}, y: {anchor: 1}}")
	r.awaitText(r.inspector.Object, "Bottom band")
	choose(0, 0, fyne.KeyModifierShift)
	r.expect("HUD/Menu", "rect", "{x: {anchor: 0, pivot: 0.5, size: 1280}, y: {anchor: 0, pivot: 1}, offset: [640, 720]}")
}

func TestColourPickerHasAlpha(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	test.Tap(beside[*widgets.ColorField](r, "Color")[0])
	for _, p := range r.parts(r.top())[1:] {
		if _, mouseable := p.CanvasObject.(desktop.Mouseable); mouseable {
			r.drag(fyne.NewPos(p.X+200, p.Y+186), fyne.NewPos(p.X+110, p.Y+186), 0)
		}
	}
	r.expect("A", "sprite.color", `"#ff000080"`)
	r.expectSteps(1)
}

type patrol struct {
	Target ecs.Entity
	Gait   string `choices:"walk,run"`
	Icon   string `asset:"image"`
	Stops  []struct {
		At   geom.Vec2
		Wait float64
	}
}

func withPatrol(s *stage.Stage) {
	if err := bind.Register(&s.Components, "game.Patrol", patrol{Gait: "walk"}); err != nil {
		panic(err)
	}
}

func TestAGamesComponentGetsPickersListsAndNestedRows(t *testing.T) {
	r := newRig(t, "entities:\n  - name: A\n    game.Patrol:\n  - name: Door\n", withPatrol)
	r.write("art/key.png", picture(4, 4))
	r.await("the image", func() bool { return len(r.ws.Files.OfKind(assets.Image)) == 1 })
	r.choose("A")
	r.clickText(r.inspector.Object, "None")
	r.pick("door")
	r.last("Icon")
	r.pick("key")
	r.last("Gait")
	r.clickText(r.top(), "Run")
	r.last("Stops (0)")
	r.enter("3", r.number("Wait", 0))
	r.last("Stops (1)")
	r.enter("5", r.number("Wait", 0))
	r.last("#0")
	id := r.doc().ID(r.entity("Door"))
	r.expect("A", "game.Patrol", "{target: "+id+", gait: run, icon: art/key.png, stops: [{wait: 3}]}")
	if id == "" {
		t.Error("the entity that is referred to got no id")
	}
}

func TestAnUnknownComponentCanBeEditedAsYAML(t *testing.T) {
	r := newRig(t, "entities:\n  - name: A\n    game.Odd: {rate: 010, tags: [a]}\n")
	r.choose("A")
	r.enter("[a, b]", beside[*widgets.Field](r, "tags")[0])
	r.key(fyne.KeyReturn, 0)
	if got := r.doc().Value(1, scene.Path{"game.Odd"}).String(); got != "{rate: 010, tags: [a, b]}" {
		t.Error(got)
	}
}

func TestAProblemLeadsToItsEntityAndField(t *testing.T) {
	r := newRig(t, "entities:\n  - name: A\n  - {name: B, camera: {zoom: -1}}\n")
	r.run("Window/Problems")
	r.awaitText(r.Content(), "Problems (1)")
	r.clickText(r.Content(), "a.scene.yaml:3")
	r.expectSelected("B")
	r.enter("2")
	r.key(fyne.KeyReturn, 0)
	r.awaitText(r.Content(), "No problems.")
}

func TestTheSearchLeadsToACheckBoxToo(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	r.findField("sprite flip")
	r.key(fyne.KeySpace, 0)
	r.expect("A", "sprite.flipX", "true")
}
