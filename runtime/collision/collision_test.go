package collision_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
)

// A slope that rises to the right is the tile 2, a one-way tile 3, and the upper half of a cell 4.
const tileset = `cellSize: [16, 16], tilesets: [{tiles: [{number: 1, solid: true}, {number: 2, polygons: [[[0, 16], [16, 0], [16, 16]]]},
  {number: 3, oneWay: true}, {number: 4, polygons: [[[0, 0], [16, 0], [16, 8], [0, 8]]]}]}]`

// layer returns a tile layer, given its rows from 0 on.
func layer(rows ...string) string {
	var cells []string
	for y, row := range rows {
		cells = append(cells, fmt.Sprintf("%d: %q", y, row))
	}
	return "- {name: Tiles, tilemap: {" + tileset + ", cells: {" + strings.Join(cells, ", ") + "}}}\n"
}

func repeat(tile string, n int) string { return strings.Repeat(tile+" ", n) }

const floor = "- {name: Floor, transform: {position: [0, 50]}, shape: {size: [4000, 100]}, collider: {}}\n"

// hero returns a character of 14 by 20 whose foot is at a point.
func hero(x, y float64, fields string) string {
	return fmt.Sprintf("- {name: Hero, transform: {position: [%g, %g]}, shape: {size: [14, 20], offset: [0, -10]}, character: {%s}}\n", x, y, fields)
}

func block(points, fields string) string {
	return "- {name: Block, shape: {kind: polygon, points: " + points + "}, collider: {" + fields + "}}\n"
}

func character(t testing.TB, s *stage.Stage) *collision.Character {
	t.Helper()
	return stagetest.Component[collision.Character](t, s, "Hero")
}

func isNear(a, b geom.Vec2) bool { return a.Sub(b).Len() < 1e-3 }

func TestACharacterMovesAndSlides(t *testing.T) {
	const wall = "[[50, -100], [60, -100], [60, 0], [50, 0]]"
	for name, c := range map[string]struct {
		scene              string
		position, velocity geom.Vec2
		touches            string
	}{
		"free":                 {hero(0, 0, "velocity: [60, -30]"), geom.V(60, -30), geom.V(60, -30), ""},
		"lands":                {floor + hero(0, -100, "velocity: [120, 0], gravity: 2000"), geom.V(120, 0), geom.V(120, 0), "floor"},
		"a wall":               {floor + block(wall, "") + hero(0, 0, "velocity: [120, 0], gravity: 2000"), geom.V(43, 0), geom.Vec2{}, "floor wall"},
		"along a wall":         {block(wall, "") + hero(0, 0, "velocity: [120, -60]"), geom.V(43, -60), geom.V(0, -60), "wall"},
		"a ceiling":            {floor + hero(0, 150, "velocity: [10, -600]"), geom.V(10, 120), geom.V(10, 0), "ceiling"},
		"gravity upward":       {floor + hero(0, 150, "gravity: -2000"), geom.V(0, 120), geom.Vec2{}, "floor"},
		"the fastest fall":     {hero(0, 0, "gravity: 6000, maxFall: 100"), geom.V(0, 100), geom.V(0, 100), ""},
		"up a slope":           {floor + block("[[7, 0], [507, -500], [507, 0]]", "") + hero(0, 0, "velocity: [120, 0], gravity: 2000"), geom.V(120, -120), geom.V(120, 0), "floor"},
		"down a slope":         {block("[[7, 0], [-493, 500], [7, 500]]", "") + hero(0, 0, "velocity: [-120, 0], gravity: 2000"), geom.V(-120, 120), geom.V(-120, 0), "floor"},
		"a steep slope":        {floor + block("[[27, 0], [67, -100], [67, 0]]", "") + hero(0, 0, "velocity: [120, 0], gravity: 2000"), geom.V(20, 0), geom.Vec2{}, "floor wall"},
		"a step":               {floor + block("[[50, -4], [500, -4], [500, 0], [50, 0]]", "") + hero(0, 0, "velocity: [120, 0], gravity: 2000"), geom.V(120, -4), geom.V(120, 0), "floor"},
		"too high a step":      {floor + block("[[50, -5], [500, -5], [500, 0], [50, 0]]", "") + hero(0, 0, "velocity: [120, 0], gravity: 2000"), geom.V(43, 0), geom.Vec2{}, "floor wall"},
		"out of the ground":    {layer("1 1 1 1", "1 1 1 1") + hero(32, 18, "gravity: 2000"), geom.V(32, 0), geom.Vec2{}, "floor"},
		"out of a corner":      {layer("1", "1", "1 1 1") + hero(21, 33, "gravity: 2000"), geom.V(23, 32), geom.Vec2{}, "floor wall"},
		"a concave floor":      {block("[[-50, 0], [50, 0], [50, -50], [90, -50], [90, 40], [-50, 40]]", "") + hero(0, 10, "velocity: [120, 0], gravity: 2000"), geom.V(43, 0), geom.Vec2{}, "floor wall"},
		"between steep slopes": {block("[[-50, -100], [0, 0], [-50, 0]]", "") + block("[[50, -100], [0, 0], [50, 0]]", "") + hero(3, -90, "gravity: 2000"), geom.V(0, -14), geom.Vec2{}, "floor wall"},
		"a sensor":             {block(wall, "sensor: true") + hero(0, 0, "velocity: [120, 0]"), geom.V(120, 0), geom.V(120, 0), ""},
		"another layer":        {block(wall, "layer: enemies") + hero(0, 0, "velocity: [120, 0], mask: [world]"), geom.V(120, 0), geom.V(120, 0), ""},
		"another character":    {"- {transform: {position: [100, 0]}, character: {}}\n" + hero(0, 0, "velocity: [120, 0], mask: [characters]"), geom.V(43, 0), geom.Vec2{}, "wall"},
		"a flipped tile":       {layer("4v") + hero(8, -20, "gravity: 2000"), geom.V(8, 8), geom.Vec2{}, "floor"},
		"a turned tile":        {layer("4hd") + hero(-20, 16, "velocity: [120, 0]"), geom.V(1, 16), geom.Vec2{}, "wall"},
		"a scaled parent":      {floor + "- {transform: {scale: [2, 2], rotation: 180}, children: [{id: hero, transform: {position: [0, 80]}, shape: {size: [10, 10]}, character: {gravity: 2000}}]}", geom.V(0, -10), geom.Vec2{}, "floor"},
	} {
		t.Run(name, func(t *testing.T) {
			s := stagetest.Scene(t, strings.Replace(c.scene, "name: Hero", "id: hero", 1))
			stagetest.Tick(t, s, 60)
			got := stagetest.Component[collision.Character](t, s, "@hero")
			var touches []string
			for i, on := range []bool{got.OnFloor, got.OnWall, got.OnCeiling} {
				if on {
					touches = append(touches, []string{"floor", "wall", "ceiling"}[i])
				}
			}
			if at := stagetest.Position(s, "@hero"); !isNear(at, c.position) || !isNear(got.Velocity, c.velocity) || strings.Join(touches, " ") != c.touches {
				t.Errorf("it is at %v with %v and touches %q, want %v, %v and %q", at, got.Velocity, touches, c.position, c.velocity, c.touches)
			}
		})
	}
}

func TestNothingSnagsOnSeams(t *testing.T) {
	var boxes string
	for i := range 40 {
		boxes += fmt.Sprintf("- {transform: {position: [%d, 8]}, shape: {size: [16, 16]}, collider: {}}\n", 16*i+8)
	}
	rapid.Check(t, func(r *rapid.T) {
		speed := rapid.SampledFrom([]float64{60, 120, 480, 0.3, rapid.Float64Range(1, 500).Draw(r, "any")}).Draw(r, "speed")
		push := rapid.SampledFrom([]float64{1, 60, 5000, -1, -60, -5000}).Draw(r, "push")
		gravity := rapid.SampledFrom([]float64{0, 2000}).Draw(r, "gravity")
		y := -8.0
		ground := rapid.SampledFrom([]string{boxes, layer(repeat("1", 40))}).Draw(r, "ground")
		if push < 0 { // against the ceiling, in a corridor that just fits
			y = 24
			ground += "- {transform: {position: [320, 40]}, shape: {size: [640, 16]}, collider: {}}\n"
		}
		s := stagetest.Scene(t, ground+fmt.Sprintf("- {name: Hero, transform: {position: [24, %g]}, shape: {kind: %s, size: [16, 16]}, character: {gravity: %g, stepHeight: 0}}",
			y, rapid.SampledFrom([]string{"rectangle", "circle"}).Draw(r, "kind"), gravity))
		defer s.Close()
		for range 60 {
			character(t, s).Velocity = geom.V(speed, push)
			stagetest.Tick(t, s, 1)
		}
		if at := stagetest.Position(s, "Hero"); at.Sub(geom.V(24+speed, y)).Len() > 0.01 {
			r.Fatalf("it is at %v, want %g, %g", at, 24+speed, y)
		}
	})
}

// wantStill fails if the hero moves in the next second, while it is given a speed.
func wantStill(t *testing.T, s *stage.Stage, speed float64) {
	t.Helper()
	before := stagetest.Position(s, "Hero")
	for tick := range 60 {
		character(t, s).Velocity.X = speed
		stagetest.Tick(t, s, 1)
		if at := stagetest.Position(s, "Hero"); at.Sub(before).Len() > 1e-9 || !character(t, s).OnFloor {
			t.Fatalf("in tick %d it went from %v to %v; on the floor: %t", tick, before, at, character(t, s).OnFloor)
		}
	}
}

func TestNoJitterWhereASlopeMeetsAWall(t *testing.T) {
	for _, kind := range []string{"rectangle", "circle"} {
		for name, speed := range map[string]float64{"uphill": 200, "downhill": -200, "slowly": 30} {
			for _, lean := range []int{0, 30, -30} {
				t.Run(fmt.Sprint(kind, " ", name, " ", lean), func(t *testing.T) {
					s := stagetest.Scene(t, block("[[-200, 100], [200, -100], [200, 100]]", "")+
						block(fmt.Sprintf("[[60, 100], [%d, -200], [200, -200], [200, 100]]", 60+lean), "")+
						block(fmt.Sprintf("[[-60, 100], [%d, -200], [-200, -200], [-200, 100]]", -60-lean), "")+
						"- {name: Hero, transform: {position: [0, -30]}, shape: {kind: "+kind+", size: [16, 16]}, character: {gravity: 2000}}")
					for range 180 {
						character(t, s).Velocity.X = speed
						stagetest.Tick(t, s, 1)
					}
					wantStill(t, s, speed)
					if !character(t, s).OnWall {
						t.Error("it touches no wall")
					}
				})
			}
		}
	}
}

func TestNoCreepingOnASlope(t *testing.T) {
	for _, kind := range []string{"rectangle", "circle"} {
		for _, ground := range []string{layer(". . . 2", ". . 2 1", ". 2 1 1", "2 1 1 1"), block("[[0, 60], [70, 40], [70, 60]]", "")} {
			s := stagetest.Scene(t, ground+"- {name: Hero, transform: {position: [30, -400]}, shape: {kind: "+kind+", size: [14, 14]}, character: {gravity: 2000}}")
			stagetest.Tick(t, s, 60)
			if at := stagetest.Position(s, "Hero"); at.X != 30 {
				t.Errorf("a %s has slipped to %v on landing", kind, at)
			}
			wantStill(t, s, 0)
		}
	}
}

func TestAWalkerStaysOnTheGroundOverAHillOfTiles(t *testing.T) {
	for _, speed := range []float64{70, 240, 600} {
		s := stagetest.Scene(t, layer(". . . 2 1 2h", ". . 2 1 1 1 2h", repeat("1", 20))+hero(8, 32, "gravity: 2000"))
		stagetest.Tick(t, s, 1)
		character(t, s).Velocity.X = speed
		for tick := 1.0; tick*speed/60 < 200; tick++ {
			stagetest.Tick(t, s, 1)
			if at := stagetest.Position(s, "Hero"); !character(t, s).OnFloor || math.Abs(at.X-8-tick*speed/60) > 1e-6 {
				t.Fatalf("at %g a second, tick %g has it at %v; on the floor: %t", speed, tick, at, character(t, s).OnFloor)
			}
		}
	}
}

func TestARiderKeepsItsPlaceOnAMovingPlatform(t *testing.T) {
	const route = "- {id: route, shape: {kind: path, points: [[0, 0], [200, -300], [-100, 300]]}}\n"
	for _, oneWay := range []bool{false, true} {
		for _, motion := range []string{
			"velocity: {linear: [300, 0]}", "velocity: {linear: [-50, 900]}", "velocity: {linear: [0, -900]}",
			"tween: {field: transform.position.y, to: 400, duration: 300ms}", "patrol: {route: route, speed: 700}",
		} {
			s := stagetest.Scene(t, hero(5, -5, "gravity: 2000")+route+fmt.Sprintf("- {name: Deck, shape: {size: [100, 10]}, collider: {oneWay: %t}, %s}", oneWay, motion))
			deck := hierarchy.Find(s.World, "Deck")
			clock.SetScale(s.World, 1e-6) // for the hero to find its feet
			stagetest.Tick(t, s, 1)
			clock.SetScale(s.World, 1)
			for tick := range 200 {
				stagetest.Tick(t, s, 1)
				if off := stagetest.Position(s, "Hero").Sub(stagetest.Position(s, "Deck")); !isNear(off, geom.V(5, -5)) || character(t, s).Floor != deck {
					t.Fatalf("%s, one-way %t: in tick %d it is %v from the deck", motion, oneWay, tick, off)
				}
			}
		}
	}
}

func TestOneWayLedgesHold(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		fall := rapid.Float64Range(0, 50_000).Draw(r, "fall")
		ledge := layer(repeat("3", 8))
		if rapid.Bool().Draw(r, "rising") {
			ledge = fmt.Sprintf("- {name: Tiles, shape: {size: [128, 1], offset: [64, 0.5]}, collider: {oneWay: true}, velocity: {linear: [0, %g]}}\n", -rapid.Float64Range(0, 5000).Draw(r, "rise"))
		}
		s := stagetest.Scene(t, ledge+hero(64, -rapid.Float64Range(0, 200).Draw(r, "height"), fmt.Sprintf("gravity: 2000, velocity: [10, %g]", fall)))
		defer s.Close()
		stagetest.Tick(t, s, 40)
		if above := stagetest.Position(s, "Tiles").Y - stagetest.Position(s, "Hero").Y; math.Abs(above) > 1e-3 || !character(t, s).OnFloor {
			r.Fatalf("it is %g above the ledge", above)
		}
	})
}

func TestAOneWayLedgeLetsThroughFromBelowAndOnADrop(t *testing.T) {
	s := stagetest.Scene(t, layer("3 3", ".", ".", "1 1")+hero(16, 48, "gravity: 2000"))
	character(t, s).Launch(70)
	stagetest.Tick(t, s, 60)
	if at := stagetest.Position(s, "Hero"); !isNear(at, geom.V(16, 0)) {
		t.Errorf("after a jump it is at %v", at)
	}
	character(t, s).Drop = true
	stagetest.Tick(t, s, 60)
	if at := stagetest.Position(s, "Hero"); !isNear(at, geom.V(16, 48)) {
		t.Errorf("after a drop it is at %v", at)
	}
}

func TestAFastCharacterStopsAtAThinWallAndAFastWallPushes(t *testing.T) {
	s := stagetest.Scene(t, "- {shape: {kind: path, points: [[500, -99], [500, 99]]}, collider: {}}\n"+hero(0, 0, "velocity: [1000000, 0]"))
	stagetest.Tick(t, s, 2)
	if at := stagetest.Position(s, "Hero"); !isNear(at, geom.V(493, 0)) {
		t.Errorf("it is at %v", at)
	}
	s = stagetest.Scene(t, "- {shape: {size: [2, 99]}, collider: {}, velocity: {linear: [6000, 0]}}\n"+hero(50, 0, ""))
	stagetest.Tick(t, s, 3)
	if at := stagetest.Position(s, "Hero"); !isNear(at, geom.V(308, 0)) {
		t.Errorf("it has been pushed to %v", at)
	}
}

func TestACharacterNeverEndsUpInsideWalls(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		rows := []string{repeat("1", 12)}
		for range 10 {
			rows = append(rows, "1 "+strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{".", ".", ".", "1", "2", "2h", "2v", "2hv", "4"}), 10, 10).Draw(r, "row"), " ")+" 1")
		}
		rows[1] = "1 " + repeat(".", 10) + "1"
		kind := rapid.SampledFrom([]string{"rectangle", "circle"}).Draw(r, "kind")
		s := stagetest.Scene(t, layer(append(rows, repeat("1", 12))...)+fmt.Sprintf(
			"- {name: Hero, transform: {position: [90, 24]}, shape: {kind: %s, size: [12, 12]}, character: {gravity: %d}}\n", kind, rapid.SampledFrom([]int{0, 900}).Draw(r, "gravity"))+
			"- {name: Probe, shape: {kind: "+kind+", size: [11.7, 11.7]}, collider: {sensor: true, mask: [world]}, follow: {lag: 0}}")
		defer s.Close()
		stagetest.Component[motion.Follow](t, s, "Probe").Target = hierarchy.Find(s.World, "Hero")
		for range 20 {
			character(t, s).Velocity = geom.V(float64(rapid.IntRange(-9, 9).Draw(r, "x")*100), float64(rapid.IntRange(-9, 9).Draw(r, "y")*100))
			stagetest.Tick(t, s, 5)
			for range collision.Inside(s.World, hierarchy.Find(s.World, "Probe")) {
				r.Fatalf("it is in a wall at %v", stagetest.Position(s, "Hero"))
			}
		}
	})
}
