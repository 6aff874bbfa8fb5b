package behaviour_test

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

func TestBehavioursMoveAFieldOverTime(t *testing.T) {
	const (
		turn   = "transform: {rotation: 10}, tween: {field: transform.rotation, to: 110, "
		angle  = "transform.rotation"
		x, y   = "transform.world.origin.0", "transform.world.origin.1"
		linear = turn + "ease: linear, "
	)
	for name, c := range map[string]struct {
		components string
		ticks      int // of 0.1 s
		field      string
		want       scene.Value
	}{
		"velocity moves in the parent's space": {"velocity: {linear: [10, 0]}", 5, x, scene.Number(10)},
		"velocity turns":                       {"velocity: {angular: 90}", 5, angle, scene.Number(45)},
		"an inactive entity stays":             {"active: false, velocity: {angular: 90}", 5, angle, scene.Number(0)},
		"a linear tween":                       {linear + "}", 2, angle, scene.Number(30)},
		"eased in":                             {turn + "ease: in}", 2, angle, scene.Number(14)},
		"eased out":                            {turn + "ease: out}", 2, angle, scene.Number(46)},
		"eased at both ends":                   {turn + "}", 2, angle, scene.Number(20.4)},
		"ping-pong turns back":                 {linear + "}", 12, angle, scene.Number(90)},
		"once stops":                           {linear + "loop: once}", 12, angle, scene.Number(110)},
		"repeat starts again":                  {linear + "loop: repeat}", 12, angle, scene.Number(30)},
		"relative adds to the start":           {linear + "relative: true}", 10, angle, scene.Number(120)},
		"a delay waits":                        {linear + "delay: 0.5s}", 7, angle, scene.Number(30)},
		"a negative delay starts part way":     {linear + "delay: -0.5s}", 1, angle, scene.Number(70)},
		"part of a vector":                     {"tween: {field: transform.position.y, to: 8}", 5, y, scene.Number(8)},
		"a size that was not set":              {"sprite: {}, tween: {field: sprite.size.x, to: 0}", 5, "sprite.size.0", scene.Number(50)},
		"a colour":                             {`sprite: {}, tween: {field: sprite.color, color: "#ff000000"}`, 5, "sprite.color", scene.Text("#ff808080")},
		"a tween with no field does nothing":   {"tween: {to: 5}", 5, angle, scene.Number(0)},
		"follow catches a mover in that tick":  {"follow: {target: prey, lag: 0, offset: [1, 0]}", 5, x, scene.Number(101)},
		"follow lags":                          {"follow: {target: prey, lag: 0.5s}", 5, y, scene.Number(100 * (1 - 1/math.E))},
		"a locked axis stays":                  {"follow: {target: prey, lag: 0, lockY: true}", 5, y, scene.Number(0)},
		"a missing target is not followed":     {"transform: {position: [1, 0]}, follow: {target: ghost}", 5, x, scene.Number(2)},
		"its own child is not followed":        {"follow: {target: tail}, children: [{id: tail, transform: {position: [5, 0]}}]", 5, x, scene.Number(0)},
	} {
		t.Run(name, func(t *testing.T) {
			s := stagetest.Load(t, nil, `
- {name: Parent, transform: {scale: [2, 2]}, children: [{name: E, `+c.components+`}]}
- {id: prey, transform: {position: [50, 100]}, velocity: {linear: [100, 0]}}`)
			stagetest.Tick(t, s, c.ticks)
			value := s.Values(hierarchy.Find(s.World, "Parent/E")).Get(strings.Split(c.field, ".")...)
			got, isNumber := value.Float()
			if want, _ := c.want.Float(); !value.Equal(c.want) && (!isNumber || math.Abs(got-want) > 1e-6) {
				t.Errorf("%s is %s, want %s", c.field, value, c.want)
			}
		})
	}
}

func TestABadValueHarmsOnlyItsEntityAndIsLoggedOnce(t *testing.T) {
	tween := func(s *stage.Stage) *motion.Tween { return stagetest.Component[motion.Tween](t, s, "Bad") }
	for want, spoil := range map[string]func(*stage.Stage){
		`tween of "Bad" has no duration`:          func(s *stage.Stage) { tween(s).Duration = 0 },
		`tween of "Bad" goes to NaN`:              func(s *stage.Stage) { tween(s).To = math.NaN() },
		`did you mean "transform.rotation"`:       func(s *stage.Stage) { tween(s).Field = "transform.rotaton" },
		"changes button.quit, which is no number": func(s *stage.Stage) { tween(s).Field = "button.quit" },
		"changes tween.to, which is no number":    func(s *stage.Stage) { tween(s).Field = "tween.to" },
		`follow of "Bad" waits`:                   func(s *stage.Stage) { stagetest.Component[motion.Follow](t, s, "Bad").Offset.X = math.Inf(1) },
		`has no clip "wlak"; did you mean "walk"`: func(s *stage.Stage) { stagetest.Component[render.Animation](t, s, "Bad").Play = "wlak" },
	} {
		logged := stagetest.Log(t)
		s := stagetest.Load(t, nil, `
- {name: Bad, tween: {field: transform.rotation}, follow: {target: good}, button: {}, animation: {clips: [{name: walk}]}}
- {id: good, tween: {field: transform.position.x, to: 10, ease: linear}}
- {name: Camera, follow: {target: good, lag: 0}}`)
		spoil(s)
		stagetest.Tick(t, s, 5)
		if got := position(t, s, "Camera").X; got != 5 || strings.Count(logged.String(), want) != 1 {
			t.Errorf("the camera is at %v, want 5; the log is %q, want %q once", got, logged, want)
		}
	}
}

func position(t testing.TB, s *stage.Stage, selector string) geom.Vec2 {
	return stagetest.Component[transform.Transform](t, s, selector).World.Origin
}

func TestNoSystemFailsOnAnyNumberInAComponent(t *testing.T) {
	stagetest.Log(t)
	for _, number := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		s := stagetest.Load(t, nil, `
- canvas: {}
  children:
  - {name: E, id: e, layout: {flow: grid}, scroll: {}, fit: {}, aspect: {}, slider: {}, text: {value: a b, overflow: shrink}, sound: {},
     tween: {field: rect.offset.x}, velocity: {}, camera: {}, pixelPerfect: {}, children: [{rect: {}, layoutItem: {}}],
     animation: {clips: [{frames: [0, 1, 2], durations: [1s]}]}}
- {follow: {target: e}}`)
		e := hierarchy.Find(s.World, "@e")
		for _, component := range []any{
			ecs.Mut[ui.Layout](s.World, e), ecs.Mut[ui.Scroll](s.World, e), ecs.Mut[ui.Aspect](s.World, e), ecs.Mut[ui.Slider](s.World, e),
			ecs.Mut[render.Text](s.World, e), ecs.Mut[render.Animation](s.World, e), ecs.Mut[render.PixelPerfect](s.World, e),
			ecs.Mut[motion.Tween](s.World, e), ecs.Mut[motion.Velocity](s.World, e), ecs.Mut[ui.Rect](s.World, e),
		} {
			setFloats(reflect.ValueOf(component).Elem(), number)
			stagetest.Tick(t, s, 12)
		}
	}
}

func setFloats(v reflect.Value, to float64) {
	switch {
	case v.CanFloat() && v.CanSet():
		v.SetFloat(to)
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			setFloats(v.Field(i), to)
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			setFloats(v.Index(i), to)
		}
	}
}

func TestAChainOfFollowersIsExactInOneTick(t *testing.T) {
	s := stagetest.Load(t, nil, `
- {name: Camera, follow: {target: eye, lag: 0}}
- {name: Aim, follow: {target: hero, lag: 0}, children: [{id: eye, transform: {position: [0, 3]}}]}
- {id: hero, velocity: {linear: [100, 0]}}`)
	stagetest.Tick(t, s, 1)
	if got := position(t, s, "Camera"); got != geom.V(10, 3) {
		t.Errorf("the camera is at %v", got)
	}
}

func TestFollowersEndUpAlikeInAnyOrderOfTheFile(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		count := rapid.IntRange(2, 6).Draw(r, "count")
		follow := func() string {
			target := rapid.SampledFrom([]string{"e", "child"}).Draw(r, "kind") + fmt.Sprint(rapid.IntRange(0, count-1).Draw(r, "target"))
			return rapid.SampledFrom([]string{"", "follow: {lag: 0, target: " + target + "}", "follow: {target: " + target + "}"}).Draw(r, "follow")
		}
		var lines []string
		for i := range count {
			lines = append(lines, fmt.Sprintf("- {id: e%d, velocity: {linear: [%d, 7]}, children: [{id: child%[1]d, %[3]s}], %[4]s}\n", i, 10*i, follow(), follow()))
		}
		first := stagetest.Load(t, nil, strings.Join(lines, ""))
		second := stagetest.Load(t, nil, strings.Join(rapid.Permutation(lines).Draw(r, "order"), ""))
		stagetest.Tick(t, first, 3)
		stagetest.Tick(t, second, 3)
		for i := range count {
			if id := fmt.Sprint("@child", i); position(t, first, id) != position(t, second, id) {
				r.Fatalf("%s is at %v or at %v", id, position(t, first, id), position(t, second, id))
			}
		}
	})
}
