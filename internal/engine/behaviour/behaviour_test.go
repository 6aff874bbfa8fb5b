package behaviour_test

import (
	"math"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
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

func TestATweenThatCodeLeftWithNoDurationFailsByName(t *testing.T) {
	s := stagetest.Load(t, nil, "- {name: Coin, tween: {field: transform.rotation}}")
	stagetest.Component[motion.Tween](t, s, "Coin").Duration = 0
	if failures := s.Tick(); len(failures) != 1 || !strings.Contains(failures[0].Error(), `"Coin" has no duration`) {
		t.Errorf("got the failures %v", failures)
	}
}
