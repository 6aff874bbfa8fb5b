package behaviour_test

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/navigation"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

const ground = "- {transform: {position: [0, 50]}, shape: {size: [400, 100]}, collider: {}}\n"

func runner(x int, fields string) string {
	return fmt.Sprintf("- {name: E, transform: {position: [%d, 0]}, shape: {size: [10, 10], offset: [0, -5]}, character: {gravity: 2000}, %s}\n", x, fields)
}

func wantAt(t *testing.T, s *stage.Stage, path string, x, y, slack float64) {
	t.Helper()
	if at := stagetest.Position(s, path); at.Sub(geom.V(x, y)).Len() > slack {
		t.Errorf("%s is at %v, want %g, %g", path, at, x, y)
	}
}

func TestPauseAndScaleReachAllButRealTime(t *testing.T) {
	const movers = `[{name: V, velocity: {linear: [60, 0]}}, {name: C, character: {velocity: [60, 0]}},
  {name: T, tween: {field: transform.position.x, to: 60, ease: linear}}, {name: P, patrol: {route: r, speed: 60}}]`
	for name, c := range map[string]struct {
		change func(*ecs.World)
		want   float64
	}{
		"as it is":  {func(*ecs.World) {}, 30},
		"paused":    {func(w *ecs.World) { clock.SetPaused(w, true) }, 0},
		"by a menu": {func(w *ecs.World) { hierarchy.SetActive(w, hierarchy.Find(w, "Menu"), true) }, 0},
		"slowed":    {func(w *ecs.World) { clock.SetScale(w, 0.5) }, 15},
	} {
		t.Run(name, func(t *testing.T) {
			s := stagetest.Scene(t, "- {id: r, shape: {kind: path, points: [[0, 0], [99, 0]]}}\n- {name: Menu, active: false, pause: {}}\n"+
				"- {name: Game, children: "+movers+"}\n- {name: Real, realTime: {}, children: "+movers+"}")
			c.change(s.World)
			stagetest.Tick(t, s, 30)
			for _, mover := range []string{"V", "C", "T", "P"} {
				wantAt(t, s, "Game/"+mover, c.want, 0, 1e-3)
				wantAt(t, s, "Real/"+mover, 30, 0, 1e-3)
			}
		})
	}
}

func TestTimersRingOnTheirTicks(t *testing.T) {
	s := stagetest.Scene(t, "- {name: A, timer: {duration: 1s}}\n- {name: B, timer: {duration: 400ms, repeat: true}}\n- {name: L, lifetime: {left: 500ms}}")
	var log []string
	for tick := 1; tick <= 130; tick++ {
		stagetest.Tick(t, s, 1)
		for _, rang := range ecs.Events[clock.Rang](s.World) {
			log = append(log, fmt.Sprint(hierarchy.Name(s.World, rang.Entity), tick))
		}
		if alive := hierarchy.Find(s.World, "L") != 0; alive != (tick < 30) {
			t.Fatalf("in tick %d the lifetime's entity is alive: %t", tick, alive)
		}
	}
	if got := strings.Join(log, " "); got != "B24 B48 A60 B72 B96 B120" {
		t.Errorf("they rang at %s", got)
	}
}

func TestAPlatformerJumps(t *testing.T) {
	// rise returns how high it gets, if Space is held in some ticks.
	rise := func(scene string, from, to int) (most float64) {
		s := stagetest.Scene(t, ground+scene)
		for tick := range 90 {
			s.Input().Set("Space", map[bool]float64{true: 1}[tick >= from && tick < to])
			stagetest.Tick(t, s, 1)
			if tick >= from {
				most = max(most, -stagetest.Position(s, "E").Y)
			}
		}
		return most
	}
	standing := runner(0, "platformer: {jumpHeight: 100}")
	leaving := strings.Replace(runner(203, "platformer: {jumpHeight: 100, acceleration: 1}"), "2000", "2000, velocity: [60, 0]", 1)
	landing := strings.Replace(standing, "[0, 0]", "[0, -60]", 1) // which takes 13 ticks
	for name, c := range map[string]struct{ got, low, high float64 }{
		"held":                {rise(standing, 2, 90), 99.5, 100.5},
		"tapped":              {rise(standing, 2, 4), 20, 50},
		"just off an edge":    {rise(leaving, 6, 90), 80, 100},
		"long after it":       {rise(leaving, 15, 90), 0, 0},
		"just before landing": {rise(landing, 9, 90), 99.5, 100.5},
		"long before it":      {rise(landing, 1, 90), 0, 60},
		"disabled":            {rise(runner(0, "platformer: {disabled: true}"), 2, 90), 0, 0},
	} {
		if c.got < c.low || c.got > c.high {
			t.Errorf("%s: it rises %g, want %g to %g", name, c.got, c.low, c.high)
		}
	}
}

func TestEachPlayerSteersTheirOwn(t *testing.T) {
	s := stagetest.Scene(t, "- {name: A, topDown: {player: 1, speed: 60, acceleration: 0}}\n- {name: B, topDown: {player: 2, speed: 60, acceleration: 0}}")
	s.Input().Set("D", 1)
	s.Input().Set("S", 1)
	s.Input().SetPad(2, "LeftStickLeft", 0.575)
	stagetest.Tick(t, s, 60)
	wantAt(t, s, "A", 60/math.Sqrt2, 60/math.Sqrt2, 1e-3)
	wantAt(t, s, "B", -30, 0, 1e-3)
}

func TestPatrols(t *testing.T) {
	const route = "- {id: r, shape: {kind: path, points: [[0, 0], [60, 0]]}}\n"
	const long = "- {id: r, shape: {kind: path, points: [[0, 0], [900, 0]]}}\n"
	const patrol = "patrol: {route: r, speed: 60"
	for name, c := range map[string]struct {
		scene    string
		x, slack float64
	}{
		"turns back":       {route + "- {name: E, " + patrol + "}}", 45, 1e-3},
		"waits":            {route + "- {name: E, " + patrol + ", wait: 1s}}", 60, 1e-3},
		"starts again":     {route + "- {name: E, " + patrol + ", loop: repeat}}", 15, 1e-3},
		"stops":            {route + "- {name: E, " + patrol + ", loop: once}}", 60, 1e-3},
		"walks":            {route + ground + runner(0, patrol+"}"), 47, 1},
		"turns at a wall":  {long + ground + "- {transform: {position: [105, 0]}, shape: {}, collider: {}}\n" + runner(0, patrol+"}"), 28, 2},
		"turns at an edge": {long + "- {transform: {position: [0, 50]}, shape: {}, collider: {}}\n" + runner(0, patrol+"}"), 18, 2},
	} {
		t.Run(name, func(t *testing.T) {
			s := stagetest.Scene(t, c.scene)
			stagetest.Tick(t, s, 75)
			wantAt(t, s, "E", c.x, 0, c.slack)
		})
	}
}

func TestAChaserFindsItsWayAsTheWallsChange(t *testing.T) {
	s := stagetest.Scene(t, `
- name: Walls
  tilemap:
    tilesets: [{tiles: [{number: 1, solid: true}]}]
    cells: {0: 1 1 1 1 1, 1: 1 . 1 . 1, 2: 1 . 1 . 1, 3: 1 . 1 . 1, 4: 1 1 1 1 1}
- {name: Hero, transform: {position: [56, 24]}, shape: {size: [8, 8]}, topDown: {}}
- {name: E, transform: {position: [21, 27]}, shape: {size: [14, 14]}, chase: {distance: 4}}
- {name: Lazy, transform: {position: [24, 24]}, shape: {size: [8, 8]}, chase: {range: 64}}`)
	stagetest.Tick(t, s, 20)
	if stagetest.Component[motion.Chase](t, s, "E").Chasing {
		t.Error("it chases through a wall")
	}
	stagetest.Component[tiles.Map](t, s, "Walls").Paint(image.Pt(2, 3), 0)
	way := navigation.Path(s.World, hierarchy.Find(s.World, "Walls"), geom.V(24, 24), geom.V(55, 25), 999)
	if got := fmt.Sprint(way); got != "[{24 40} {24 56} {40 56} {56 56} {56 40} {55 25}]" {
		t.Errorf("the way is %s", got)
	}
	stagetest.Tick(t, s, 120)
	wantAt(t, s, "E", 56, 24, 4)
	wantAt(t, s, "Lazy", 24, 24, 0)
}

func TestACameraHasADeadZoneLimitsAndAShake(t *testing.T) {
	s := stagetest.Scene(t, `
- {name: C, camera: {height: 90, limits: room}, follow: {target: e, lag: 0, deadZone: [40, 40]}}
- {id: room, shape: {size: [400, 50]}}
- {id: e, velocity: {linear: [60, 60]}}`)
	for _, x := range []float64{0, 20, 40, 60, 80, 100, 120, 120} {
		stagetest.Tick(t, s, 20)
		wantAt(t, s, "C", x, 0, 1e-6)
	}
	still := render.WorldToScreen(s.World)
	render.Shake(s.World, 10)
	stagetest.Tick(t, s, 1)
	if render.WorldToScreen(s.World) == still {
		t.Error("the picture does not shake")
	}
	stagetest.Tick(t, s, 60)
	if render.WorldToScreen(s.World) != still {
		t.Error("the picture does not come to rest where it was")
	}
}

func TestTriggers(t *testing.T) {
	const walker = "- {shape: {size: [2, 2]}, transform: {position: [-60, 0]}, character: {velocity: [120, 0]}}\n"
	for cause, c := range map[string]struct {
		fields string
		tick   int
	}{
		"enter":                {"shape: {}, collider: {sensor: true}", 6},
		"leave":                {"shape: {}, collider: {sensor: true}", 57},
		"timer":                {"timer: {duration: 500ms}", 30},
		"start":                {"", 1},
		"action, action: jump": {"", 10},
	} {
		s := stagetest.Play(t, stage.New(), map[string]string{
			"a": walker + "- {id: lamp, active: false}\n- {name: E, trigger: {on: " + cause + ", show: [lamp], vanish: true, spawn: b.scene.yaml}, " + c.fields + "}",
			"b": "- {name: Puff}",
		})
		for tick := 1; tick <= c.tick; tick++ {
			if tick == 10 {
				s.Input().Set("Space", 1)
			}
			stagetest.Tick(t, s, 1)
			effects := []bool{hierarchy.ActiveSelf(s.World, s.Resolve("lamp")), hierarchy.Find(s.World, "E") == 0, hierarchy.Find(s.World, "Puff") != 0}
			if slices.Contains(effects, tick != c.tick) {
				t.Fatalf("on %s: in tick %d the effects are %v", cause, tick, effects)
			}
		}
	}
}
