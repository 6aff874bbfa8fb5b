package collision_test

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
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// listen runs some ticks, and returns + for each body that enters and - for each that leaves.
func listen(t *testing.T, s *stage.Stage, ticks int) (heard string) {
	t.Helper()
	for range ticks {
		stagetest.Tick(t, s, 1)
		heard += strings.Repeat("+", len(ecs.Events[collision.Entered](s.World))) + strings.Repeat("-", len(ecs.Events[collision.Left](s.World)))
	}
	return heard
}

const thinSensor = "- {name: Sensor, transform: {position: [100, 0]}, shape: {size: [1, 100]}, collider: {sensor: true}}\n"

func TestSensorsTellOfWhatEntersAndLeaves(t *testing.T) {
	const bullet = "- {shape: {kind: circle, size: [2, 2]}, collider: {sensor: true, mask: [world]}, velocity: {linear: [%d, 0]}}\n"
	for name, c := range map[string]struct{ scene, want string }{
		"walking through":        {thinSensor + hero(0, 0, "velocity: [200, 0]"), "+-"},
		"in a single tick":       {thinSensor + hero(0, 0, "velocity: [90000, 0]"), "+-"},
		"passing by":             {thinSensor + hero(0, -51, "velocity: [90000, 0]"), ""},
		"resting at its edge":    {floor + thinSensor + hero(92.5, -30, "gravity: 2000"), "+"},
		"a fast bullet":          {fmt.Sprintf(bullet, 90000) + block("[[700, -9], [701, -9], [701, 9]]", ""), "+-"},
		"a bullet through tiles": {fmt.Sprintf(bullet, 200) + layer(". . 1 1 1"), "+-"},
		"what is no character":   {thinSensor + floor, ""},
		"another layer":          {strings.Replace(thinSensor, "true", "true, mask: [player]", 1) + hero(100, 0, ""), ""},
		"a concave sensor":       {block("[[-50, -50], [50, -50], [30, 0], [50, 50], [-50, 50]]", "sensor: true") + hero(0, 0, ""), "+"},
		"its own sensor":         {"- {character: {}, children: [{shape: {}, collider: {sensor: true}}]}", ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got := listen(t, stagetest.Scene(t, c.scene), 60); got != c.want {
				t.Errorf("heard %q, want %q", got, c.want)
			}
		})
	}
}

func TestASensorFiresOnlyForWhatHasReallyLeft(t *testing.T) {
	for name, c := range map[string]struct {
		change func(w *ecs.World, sensor, hero ecs.Entity)
		want   string
	}{
		"reparented": {func(w *ecs.World, sensor, _ ecs.Entity) { _ = hierarchy.SetParent(w, sensor, w.Spawn()) }, ""},
		"reshaped": {func(w *ecs.World, _, hero ecs.Entity) {
			ecs.Add(w, hero, shape.Shape{Kind: shape.Circle, Size: geom.V(9, 9)})
		}, ""},
		"paused":     {func(w *ecs.World, _, _ ecs.Entity) { clock.SetPaused(w, true) }, ""},
		"replaced":   {func(w *ecs.World, sensor, _ ecs.Entity) { ecs.Add(w, sensor, collision.Collider{Sensor: true}) }, ""},
		"inactive":   {func(w *ecs.World, _, hero ecs.Entity) { hierarchy.SetActive(w, hero, false) }, "-"},
		"despawned":  {func(w *ecs.World, _, hero ecs.Entity) { w.Despawn(hero); w.Spawn() }, "-"},
		"teleported": {func(w *ecs.World, _, hero ecs.Entity) { transform.Teleport(w, hero, geom.V(900, 0)) }, "-"},
	} {
		t.Run(name, func(t *testing.T) {
			s := stagetest.Scene(t, thinSensor+strings.Replace(thinSensor, "100, 0", "500, 0", 1)+hero(100, 0, ""))
			listen(t, s, 3)
			c.change(s.World, hierarchy.Find(s.World, "Sensor"), hierarchy.Find(s.World, "Hero"))
			if got := listen(t, s, 3); got != c.want {
				t.Errorf("heard %q, want %q", got, c.want)
			}
		})
	}
}

func TestCasts(t *testing.T) {
	s := stagetest.Scene(t, layer(".", ". . 1 1", ". . 3")+hero(0, 0, "layer: player")+
		"- {name: Ball, transform: {position: [5000, 0]}, shape: {kind: circle, size: [20, 20]}, collider: {}}")
	w := s.World
	ray := func(x0, y0, x1, y1 float64, layers ...string) string {
		return describe(w)(collision.Ray(w, geom.V(x0, y0), geom.V(x1, y1), layers...))
	}
	for got, want := range map[string]string{
		"seam " + ray(48, 0, 48, 32):             "seam Tiles {48 16} {0 -1} 0.5",
		"surface " + ray(40, 16, 40, 20):         "surface Tiles {40 16} {0 -1} 0",
		"away " + ray(40, 16, 40, 0):             "away nothing",
		"far " + ray(0, 0, 9980, 0):              "far Ball {4990 0} {-1 0} 0.5",
		"inside " + ray(5000, 0, 6000, 0):        "inside nothing",
		"below " + ray(40, 64, 40, 0):            "below Tiles {40 32} {0 1} 0.5",
		"layer " + ray(-17, -5, 3, -5, "player"): "layer Hero {-7 -5} {-1 0} 0.5",
		"shape " + describe(w)(collision.Cast(w, hierarchy.Find(w, "Hero"), geom.V(28, 0), geom.V(0, 64))): "shape Tiles {33.5 16} {0 -1} 0.25",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func describe(w *ecs.World) func(collision.Hit, bool) string {
	return func(hit collision.Hit, ok bool) string {
		if !ok {
			return "nothing"
		}
		return fmt.Sprintf("%s %.6g %.6g %.6g", hierarchy.Name(w, hit.Entity), hit.Point, hit.Normal.Add(geom.Vec2{}), hit.Fraction)
	}
}

// crowd returns walkers on floors of terrain, in a level of some size.
func crowd(walkers int, size image.Point) string {
	var text strings.Builder
	text.WriteString("- tilemap:\n    tilesets: [{terrains: [{name: Rock}], tiles: [{number: 1, solid: true, terrain: [1, 1, 1, 1, 1, 1, 1, 1, 1]}]}]\n    terrain:\n")
	for y := range size.Y {
		row := repeat("1", size.X)
		if y%4 != 3 {
			row = repeat("1 "+repeat(".", 9), size.X/10) + "1"
		}
		fmt.Fprintf(&text, "      %d: %s\n", y, row)
	}
	for i := range walkers {
		text.WriteString(hero(float64(i%10*160+30+i/250*30), float64(i/10%25*64+48), "gravity: 2000"))
	}
	return text.String()
}

func BenchmarkWalkers(b *testing.B) {
	for _, c := range []struct{ walkers, side int }{{100, 100}, {1000, 100}, {1000, 1000}} {
		b.Run(fmt.Sprintf("%d in %dx%[2]d", c.walkers, c.side), func(b *testing.B) {
			s := stagetest.Scene(b, crowd(c.walkers, image.Pt(c.side, c.side)))
			stagetest.Tick(b, s, 5)
			b.ReportAllocs()
			for b.Loop() {
				for batch := range s.World.Query(ecs.Writes[collision.Character]()) {
					for i := range batch.Len() {
						if c := &ecs.Write[collision.Character](batch)[i]; c.Velocity.X == 0 {
							c.Velocity.X = math.Copysign(100, c.WallNormal.X)
						}
					}
				}
				s.Tick()
			}
		})
	}
}

func TestASensorIsOnNoLayerUntilItNamesOne(t *testing.T) {
	s := stagetest.Scene(t, `
- {name: Bullet, shape: {}, collider: {sensor: true, mask: [world]}}
- {name: Door, shape: {}, collider: {sensor: true}}
- {name: Net, shape: {}, collider: {sensor: true, layer: world}}
- {name: Wall, shape: {}, collider: {}}`)
	stagetest.Tick(t, s, 1)
	var met []string
	for e := range collision.Inside(s.World, hierarchy.Find(s.World, "Bullet")) {
		met = append(met, hierarchy.Name(s.World, e))
	}
	if !slices.Equal(met, []string{"Net", "Wall"}) {
		t.Errorf("the bullet has met %v", met)
	}
}
