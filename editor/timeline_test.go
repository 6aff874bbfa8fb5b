package editor

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/assets/kage"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const slide = `entities:
  - {name: Camera, camera: {}}
  - name: Door
    id: door
    sprite: {size: [80, 80]}
    animator:
      play: open
      clips:
        - name: open
          tracks:
            - {field: transform.position, keys: [{at: 0s, value: [0, 0]}, {at: 500ms, value: [100, 0]}, {at: 1s, value: [200, 0]}]}
  - {name: Sign, transform: {position: [-200, 0]}, sprite: {size: [80, 80]}, trigger: {on: start, animator: door, play: open}}
`

const firstKeys = "animator.clips.0.tracks.0.keys"

func newTimelineRig(t *testing.T, text, chosen string) *rig {
	r := newRig(t, text)
	r.run("Window/Timeline")
	r.choose(chosen)
	return r
}

// onSheet returns where the dope sheet has a time, level with the row of some text.
func (r *rig) onSheet(seconds float32, row string) fyne.Position {
	const labelOffset = 5
	zero := r.text(r.page("timeline"), "0 s").X - labelOffset
	one := r.text(r.page("timeline"), "1 s").X - labelOffset
	return fyne.NewPos(zero+(one-zero)*seconds, r.text(r.page("timeline"), row).middle().Y)
}

// setNumber types over the first number in a row of the inspector.
func (r *rig) setNumber(label, text string) {
	field := beside[*widgets.NumberField](r, label)[0]
	r.Canvas().Focus(field)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	r.enter(text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	r.Canvas().Unfocus()
}

func (r *rig) expectKeyTimes(want string) {
	r.t.Helper()
	var times []string
	for _, key := range r.ws.Timeline.Clip().Row(0) {
		times = append(times, key.At.String())
	}
	if got := strings.Join(times, " "); got != want {
		r.t.Errorf("the keys are at %s, want %s", got, want)
	}
}

func TestAPreviewShowsTheClipAndNeverChangesTheDocument(t *testing.T) {
	r := newTimelineRig(t, slide, "Door")
	shownAt := func() float64 { return r.ws.Host.Frame.Selected[0].World.Origin.X }
	r.click(r.onSheet(0.75, "0 s"), 0)
	r.await("the inspector to follow", func() bool { return beside[*widgets.NumberField](r, "Position")[0].Text == "150" })
	r.settle()
	if shownAt() != 150 || r.yaml() != slide || r.ws.CanUndo() {
		t.Errorf("the door is shown at %v, and the scene is\n%s", shownAt(), r.yaml())
	}
	r.run("Entity/Move Up") // which measures, and must not write what is shown
	r.expect("Door", "transform.position", "")
	r.run("Window/Console")
	r.settle()
	if shownAt() != 0 {
		t.Errorf("with the timeline closed, the door is at %v", shownAt())
	}
}

func TestRecordingTurnsDragsAndTypingIntoKeys(t *testing.T) {
	r := newTimelineRig(t, slide, "Door")
	r.ws.Prefs.Aids.Guides = false
	r.click(r.onSheet(1, "0 s"), 0)
	r.run("Tools/Timeline/Record Edits as Keys")
	r.choose("Sign")
	r.drag(r.world(-220, 20), r.world(-220, 120), 0)
	r.setNumber("Rotation", "45")
	r.expect("Sign", "transform", "{position: [-200, 0]}")
	r.expect("Door", "animator.clips.0.tracks.1.keys", "[{at: 0s, value: [-200, 0]}, {at: 1s, value: [-200, 100]}]")
	r.expect("Door", "animator.clips.0.tracks.2.keys", "[{at: 0s, value: 0}, {at: 1s, value: 45}]")
	r.expectSteps(2)

	r.run("Tools/Timeline/Record Edits as Keys")
	r.setNumber("Rotation", "90")
	r.setNumber("Scale", "2")
	r.expect("Door", "animator.clips.0.tracks.2.keys.1.value", "90")
	r.expect("Sign", "transform", "{position: [-200, 0], scale: [2, 1]}")
	r.ws.Seek(-4)
	if r.yaml() != slide {
		t.Errorf("undo has left\n%s", r.yaml())
	}
}

func TestRecordingAnElementKeysOnlyWhatChanges(t *testing.T) {
	r := newTimelineRig(t, "entities:\n  - {name: UI, canvas: {}, children: [{name: Door, rect: {x: {size: 200}}, sprite: {}, animator: {clips: [{name: a}]}}]}\n", "UI/Door")
	r.ws.Timeline.Seek(time.Second)
	r.ws.Timeline.SetRecording(true)
	g := r.ws.Timeline.Measure(r.ws.Primary())[0]
	r.ws.Assign("Resize", g.Put(r.doc(), g.Boxed(geom.Around(geom.V(300, 100), geom.V(0.5, 0.5))))...)
	r.expect("UI/Door", "animator.clips.0.tracks", "[{field: rect.x.size, keys: [{at: 0s, value: 200}, {at: 1s, value: 300}]}]")
	r.expect("UI/Door", "rect", "{x: {size: 200}}")
}

func TestAKeyButtonMakesTheFirstClipAndTakesItsKeyBack(t *testing.T) {
	r := newTimelineRig(t, "entities:\n  - name: Door\n    transform: {rotation: 30}\n", "Door")
	r.tapTip(r.inspector.Object, "Key transform.rotation at the playhead")
	r.expect("Door", "animator", "{play: main, clips: [{name: main, tracks: [{field: transform.rotation, keys: [{at: 0s, value: 30}]}]}]}")
	if !strings.Contains(r.yaml(), " - {at: 0s, value: 30}\n") {
		t.Errorf("the key has no line of its own in\n%s", r.yaml())
	}
	r.tapTip(r.inspector.Object, "Remove the key at the playhead. Editing this field changes the key.")
	r.expect("Door", "animator.clips", "[{name: main}]")
}

func TestKeysAreMovedScaledCopiedEasedAndDeleted(t *testing.T) {
	r := newTimelineRig(t, slide, "Door")
	const row = "transform.position"
	r.drag(r.onSheet(0.5, row), r.onSheet(0.26, row), 0)
	r.expectKeyTimes("0s 250ms 1s")

	r.drag(r.onSheet(1.4, row).AddXY(0, 20), r.onSheet(0.1, row).AddXY(0, -4), 0)
	r.drag(r.onSheet(1, row).AddXY(11, 0), r.onSheet(1.5, row).AddXY(11, 0), 0)
	r.expectKeyTimes("0s 250ms 1.5s")

	r.clickText(r.page("timeline"), "Linear")
	r.clickText(r.top(), "Bounce")
	r.expect("Door", firstKeys+".1", "{at: 250ms, value: [100, 0], ease: bounce}")

	r.click(r.onSheet(0.5, "0 s"), 0)
	r.key(fyne.KeyC, command.Ctrl)
	r.key(fyne.KeyV, command.Ctrl)
	r.expectKeyTimes("0s 250ms 500ms 1.5s 1.75s")
	r.key(fyne.KeyDelete, 0)
	r.expectKeyTimes("0s 250ms 1.5s")
	r.expectPaths("Camera", "Door", "Sign")
	r.expectSteps(5)
}

func TestTracksSurviveRenamingDuplicatingAndMakingAPrefab(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: Camera, camera: {}}\n")
	r.run("Entity/Add/Effects/Bobbing Sprite")
	r.run("Window/Timeline")
	expectOwnPart := func(when string) {
		t.Helper()
		if c := r.ws.Timeline.Clip(); c == nil || c.Owner != r.ws.Primary() || r.doc().Parent(c.Tracks[0].Target) != c.Owner {
			t.Fatalf("%s, the clip is %+v in\n%s", when, c, r.yaml())
		}
	}
	r.ws.Assign("Rename", ops.Assignment{Entity: r.entity("Bobbing Sprite/Body"), Path: scene.Path{"name"}, Value: scene.Text("Ball")})
	expectOwnPart("after renaming")
	r.run("Edit/Duplicate")
	expectOwnPart("in a copy")
	if err := r.ws.Prefabs.Make("bob"); err != nil {
		t.Fatal(err)
	}
	expectOwnPart("in an instance")
	r.ws.Timeline.Seek(time.Second)
	r.ws.Timeline.ToggleKey([]scene.Handle{r.ws.Timeline.Clip().Tracks[0].Target}, scene.Path{"transform", "position"})
	expectOwnPart("in an override")
	r.expectKeyTimes("0s 700ms 1s")
}

func TestRenamingAClipOrAFileReachesItsUses(t *testing.T) {
	r := newTimelineRig(t, strings.Replace(slide, "          tracks:\n", "          tracks:\n            - {field: sprite.image, keys: [{value: a.png}]}\n", 1), "Door")
	r.write("a.png", picture(2, 2))
	r.clickText(r.page("timeline"), "Door › open")
	r.clickText(r.top(), "Rename…")
	r.pick("swing")
	r.expect("Door", "animator.play", "swing")
	r.expect("Sign", "trigger.play", "swing")
	if err := r.ws.FileOps.Move("a.png", "b.png"); err != nil {
		t.Fatal(err)
	}
	r.expect("Door", firstKeys, "[{value: b.png}]")
}

func TestUniformsAreRowsAndAShadersFaultIsAProblem(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, sprite: {}, material: {shader: a.kage}}\n")
	r.write("a.kage", kage.Template)
	r.choose("A")
	r.awaitText(r.inspector.Object, "Amount")
	r.setNumber("Amount", "0.25")
	r.expect("A", "material.uniforms", "{Amount: 0.25}")
	r.write("a.kage", kage.Template+"}\n")
	r.await("the fault", func() bool { return strings.Contains(r.ws.Problems.Findings.Error(), "a.kage:13:") })
}

func TestCurvesAndGradientsAreEditedOnAPicture(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, particles: {}}\n")
	r.choose("A")
	under := func(label string, by float32) fyne.Position {
		r.ws.Sought.Emit(scene.Path{"particles", "image"})
		return fyne.NewPos(r.window.Canvas().Size().Width-120, r.text(r.inspector.Object, label).middle().Y+by)
	}
	r.drag(under("Size curve", 50), under("Size curve", 25), 0)
	r.click(under("Gradient", 20), 0)
	value := func(field string) scene.Value { return r.doc().Value(r.ws.Primary(), scene.Path{"particles", field}) }
	if _, factor, _ := value("sizeCurve").Index(0).Vector(); factor < 1.5 || value("gradient").Len() != 3 {
		t.Errorf("the scene is\n%s", r.yaml())
	}
	r.expectSteps(2)
}
