package stage_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

func picture(t *testing.T, width, height int) *fstest.MapFile {
	t.Helper()
	var b bytes.Buffer
	if err := png.Encode(&b, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: b.Bytes()}
}

func dump(t rapid.TB, s *stage.Stage) string {
	if failures := s.Schedule.RunEditing(); len(failures) > 0 {
		t.Fatal(failures[0])
	}
	var b strings.Builder
	if err := s.Dump(&b, nil); err != nil || !json.Valid([]byte(b.String())) {
		t.Fatalf("the dump is no JSON (%v):\n%s", err, &b)
	}
	return b.String()
}

func load(t rapid.TB, s *stage.Stage, data []byte) *scene.Document {
	d, err := scene.Parse("test.scene.yaml", data, stage.BuiltInSchema())
	if err != nil {
		t.Fatal(err)
	}
	s.Load(d, nil)
	return d
}

// follow keeps live up to date with a scene, and returns a check against loading it into fresh.
func follow(t rapid.TB, live, fresh *stage.Stage, text string) (d *scene.Document, check func(after string)) {
	d = load(t, live, []byte(text))
	dump(t, live)
	d.Listen(func(c scene.Change) { live.Apply(stage.DeltaOf(d, c)) })
	return d, func(after string) {
		load(t, fresh, d.Bytes())
		if got, want := dump(t, live), dump(t, fresh); got != want {
			t.Fatalf("after %s, -fresh +live:\n%s\n%s", after, cmp.Diff(want, got), d.Bytes())
		}
	}
}

func TestAWorldThatFollowsEditsUndosAndRedosEqualsOneLoadedAfresh(t *testing.T) {
	files := fstest.MapFS{"art/a.png": picture(t, 3, 5)}
	live := stagetest.Open(t, stage.New(), files)
	fresh := stagetest.Open(t, stage.New(), files)
	for name, text := range scenetest.Styles() {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			d, check := follow(t, live, fresh, text)
			history := scene.NewHistory(d)
			for range rapid.IntRange(1, 10).Draw(t, "steps") {
				step := rapid.SampledFrom([]string{"edit", "edit", "undo", "edit", "redo"}).Draw(t, "step")
				switch step {
				case "undo":
					history.Undo()
				case "redo":
					history.Redo()
				default:
					var edit scene.Edit
					step, edit = scenetest.Edit(t, d)
					if err := history.Do(step, edit); err != nil {
						t.Fatalf("%s: %v", step, err)
					}
				}
				if rapid.Bool().Draw(t, "frame") { // several edits can share one
					check(step)
				}
			}
			check("the last step")
		}))
	}
}

func TestACameraGetsItsOwnHeightBackWhenItsCanvasGoes(t *testing.T) {
	d, check := follow(t, stagetest.Open(t, stage.New(), nil), stagetest.Open(t, stage.New(), nil),
		"entities: [{id: eye, camera: {height: 300}}, {canvas: {camera: eye}}]")
	if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Delete(d.Children(scene.Root)[1]) }); err != nil {
		t.Fatal(err)
	}
	check("deleting the canvas")
}

func TestOfCanvasesThatShareACameraTheLastInTheHierarchySizesIt(t *testing.T) {
	d, check := follow(t, stagetest.Open(t, stage.New(), nil), stagetest.Open(t, stage.New(), nil),
		"entities: [{id: eye, camera: {}}, {canvas: {camera: eye, reference: [9, 100]}}, {canvas: {camera: eye, reference: [9, 200]}}]")
	if _, err := d.Apply(func(tx *scene.Tx) error { return tx.Move(d.Children(scene.Root)[2], scene.Root, 0) }); err != nil {
		t.Fatal(err)
	}
	check("swapping the canvases")
}

func TestTheBuiltInSystemsComeFirstAndLastEvenAmongThoseSoMarked(t *testing.T) {
	s := stage.New()
	idle := func(*schedule.Context) error { return nil }
	s.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Early", Phase: schedule.Pre, First: true}, idle),
		schedule.CallbackFunc(schedule.Spec{Name: "Late", Phase: schedule.Post, Last: true}, idle))
	var got []string
	for _, n := range stagetest.Open(t, s, nil).Schedule.Graph().Systems {
		if !strings.HasPrefix(n.Name, "diorama.") {
			got = append(got, n.Name)
		}
	}
	if want := "HierarchyPropagation UIInput Early Velocity Tween Follow Late Sound Animation SpriteSize RegionSize Texts UILayout Transform"; strings.Join(got, " ") != want {
		t.Errorf("the order is %v, want %s", got, want)
	}
}

func TestTheBuiltInSystemsAloneAreStrictlyOrdered(t *testing.T) {
	s := stage.New()
	s.Systems.Strict = true
	defer s.Close()
	if err := s.Open(fstest.MapFS{}, scene.Project{}); err != nil {
		t.Error(err)
	}
}

func TestAGameSystemAfterLayoutIsRefused(t *testing.T) {
	s := stage.New()
	s.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Late", Phase: schedule.Post, After: []string{"UILayout"}}, func(*schedule.Context) error { return nil }))
	if err := s.Open(fstest.MapFS{}, scene.Project{}); err == nil || !strings.Contains(err.Error(), "UILayout runs at the end of Post") {
		t.Errorf("got the error %v", err)
	}
}

func TestASpriteWithNoSizeHasThatOfItsImageAlsoAfterAReload(t *testing.T) {
	files := fstest.MapFS{"a.png": picture(t, 3, 5)}
	s := stagetest.Load(t, files, `
- {name: Natural, sprite: {image: a.png}}
- {name: Sized, sprite: {image: a.png, size: [1, 2]}}
- {name: Missing, sprite: {image: b.png}}`)
	sizes := func() (all [3]geom.Vec2) {
		for i, name := range []string{"Natural", "Sized", "Missing"} {
			all[i] = stagetest.Component[render.Sprite](t, s, name).Size.V
		}
		return all
	}
	if got := sizes(); got != [3]geom.Vec2{{X: 3, Y: 5}, {X: 1, Y: 2}, {X: 100, Y: 100}} {
		t.Errorf("the sizes are %v", got)
	}
	stagetest.Tick(t, s, 1)
	files["a.png"] = picture(t, 7, 9)
	s.Reload("a.png")
	stagetest.Tick(t, s, 1)
	if sizes()[0] != geom.V(7, 9) {
		t.Errorf("after a reload the sizes are %v", sizes())
	}
}
