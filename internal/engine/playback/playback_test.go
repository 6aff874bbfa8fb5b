package playback_test

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// door has clips that move and colour a child.
const door = `
- name: A
  animator:
    play: %s
    clips:
      - name: open
        loop: %s
        tracks:
          - {target: b, field: transform.position, keys: [{at: 0s, value: [0, 0]}, {at: 1s, value: [100, 10]}]}
          - {target: b, field: sprite.color, keys: [{at: 0s, value: "#000000"}, {at: 1s, value: "#c86400"}]}
          - {target: c, field: active, keys: [{at: 0s, value: false}, {at: 500ms, value: true}]}
          - {target: c, field: text.value, keys: [{at: 0s, value: shut}, {at: 700ms, value: open}]}
        events: [{at: 0s, name: creak}, {at: 500ms, name: half}]
      - name: away
        tracks: [{target: b, field: transform.position, keys: [{at: 0s, value: [0, 200]}]}]
- {name: B, id: b, sprite: {}}
- {name: C, id: c, text: {}}
`

func x(s *stage.Stage) float64 { return math.Round(stagetest.Position(s, "B").X*1e3) / 1e3 }

func TestAClipKeysAnyFieldOfAnyEntity(t *testing.T) {
	s := stagetest.Scene(t, fmt.Sprintf(door, "open", "once"))
	c := hierarchy.Find(s.World, "C")
	if s.World.IsActive(c) {
		t.Error("the first picture would show the scene before the clip")
	}
	stagetest.Tick(t, s, 30)
	if got := stagetest.Component[render.Sprite](t, s, "B").Color; x(s) != 50 || got != (color.NRGBA{R: 100, G: 50, A: 0xff}) {
		t.Errorf("halfway, x is %v and the colour %v", x(s), got)
	}
	stagetest.Tick(t, s, 1) // in which activation propagates
	if !s.World.IsActive(c) {
		t.Error("C has not been switched on")
	}
	stagetest.Tick(t, s, 120)
	if text := stagetest.Component[render.Text](t, s, "C").Value; x(s) != 100 || text != "open" || !stagetest.Component[animate.Animator](t, s, "A").Done {
		t.Errorf("after the end, x is %v and the text %q", x(s), text)
	}
}

func TestLoopsAndTheirEvents(t *testing.T) {
	for loop, want := range map[string]string{
		"once":     "100 [creak half ended]",
		"repeat":   "30 [creak half creak half creak]",
		"pingPong": "30 [creak half half creak]",
	} {
		var heard []string
		s := stage.New()
		s.Systems.Add(schedule.CallbackFunc(schedule.Spec{
			Name: "Listen", Phase: schedule.Post, After: []string{"diorama.Animators"},
			Uses: []ecs.Term{ecs.Receives[animate.Cued](), ecs.Receives[animate.Ended]()},
		}, func(c *schedule.Context) error {
			for _, event := range ecs.Events[animate.Cued](c.World) {
				heard = append(heard, event.Name)
			}
			for range ecs.Events[animate.Ended](c.World) {
				heard = append(heard, "ended")
			}
			return nil
		}))
		stagetest.Play(t, s, map[string]string{"a": fmt.Sprintf(door, "open", loop)})
		stagetest.Tick(t, s, 138)
		if got := fmt.Sprint(x(s), heard); got != want {
			t.Errorf("%s: got %s, want %s", loop, got, want)
		}
	}
}

func TestAGameReversesAndCrossFades(t *testing.T) {
	s := stagetest.Scene(t, fmt.Sprintf(door, "open", "once"))
	animator := func() *animate.Animator { return stagetest.Component[animate.Animator](t, s, "A") }
	stagetest.Tick(t, s, 36)
	animator().Reverse("open")
	stagetest.Tick(t, s, 12)
	if x(s) != 40 {
		t.Errorf("after turning back, x is %v", x(s))
	}
	animator().Start("open")
	stagetest.Tick(t, s, 60)
	animator().CrossFade("away", time.Second)
	stagetest.Tick(t, s, 30)
	if at := stagetest.Position(s, "B"); at.Sub(geom.V(50, 105)).Len() > 1e-3 {
		t.Errorf("halfway through the fade, B is at %v", at)
	}
}

func TestATriggerPlaysAClipAndPauseHoldsIt(t *testing.T) {
	s := stagetest.Scene(t, strings.Replace(fmt.Sprintf(door, `""`, "once"), "name: A", "name: A\n  id: a", 1)+
		"- {name: T, active: false, trigger: {on: start, animator: a, play: open}}\n- {name: P, active: false, pause: {}}\n")
	stagetest.Tick(t, s, 18)
	hierarchy.SetActive(s.World, hierarchy.Find(s.World, "T"), true)
	stagetest.Tick(t, s, 18)
	moved := x(s)
	hierarchy.SetActive(s.World, hierarchy.Find(s.World, "P"), true)
	stagetest.Tick(t, s, 18)
	if moved != 30 || x(s) != moved {
		t.Errorf("x was %v, and after the pause is %v", moved, x(s))
	}
}

func TestEveryEasingStartsAndEndsAtItsKeys(t *testing.T) {
	for ease := animate.Linear; ease <= animate.Elastic; ease++ {
		if math.Abs(ease.Apply(0)) > 1e-9 || ease.Apply(1) != 1 || ease != animate.Hold && math.Abs(ease.Apply(0.999)-1) > 0.02 {
			t.Errorf("easing %d gives %v, %v and %v", ease, ease.Apply(0), ease.Apply(0.999), ease.Apply(1))
		}
	}
}

func TestEditsOfDifferentTracksAndKeysMerge(t *testing.T) {
	base := "entities:" + fmt.Sprintf(door, "open", "once")
	last := "value: open}]}\n"
	ours := strings.NewReplacer("[100, 10]", "[90, 10]", last, last+"          - {field: transform.rotation, keys: [{at: 0s, value: 5}]}\n").Replace(base)
	theirs := strings.NewReplacer("value: [0, 0]}", "value: [1, 1]}", last, last+"          - {field: transform.scale, keys: [{at: 0s, value: [2, 2]}]}\n").Replace(base)
	merged, conflicts := scene.Merge([]byte(base), []byte(ours), []byte(theirs), stage.BuiltInSchema())
	for _, want := range []string{"[90, 10]", "[1, 1]", "transform.rotation", "transform.scale"} {
		if len(conflicts) > 0 || !bytes.Contains(merged, []byte(want)) {
			t.Fatalf("%v: %s is missing from\n%s", conflicts, want, merged)
		}
	}
}

func TestEachInstanceOfAPrefabAnimatesItsOwnParts(t *testing.T) {
	const prefab = `
- animator: {play: c, clips: [{name: c, tracks: [{target: part, field: transform.position, keys: [{at: 0s, value: [0, 0]}, {at: 1s, value: [100, 0]}]}]}]}
  children: [{name: Part, id: part}]`
	s := stagetest.Play(t, stage.New(), map[string]string{
		"a": "- {name: One, id: one, prefab: p.scene.yaml}\n- {name: Two, id: two, prefab: p.scene.yaml, animator: {speed: 0.5}}",
		"p": prefab,
	})
	stagetest.Tick(t, s, 60)
	if one, two := stagetest.Position(s, "One/Part").X, stagetest.Position(s, "Two/Part").X; one != 100 || math.Abs(two-50) > 1e-3 {
		t.Errorf("the parts are at %v and %v", one, two)
	}
}
