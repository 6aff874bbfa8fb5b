package ui_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

var v = geom.V

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func resize(t *testing.T, s *stage.Stage, size geom.Vec2) {
	t.Helper()
	ecs.MutResource[render.Screen](s.World).Size = size
	stagetest.Tick(t, s, 1)
}

// randomAxis also returns where it lies in a parent from p0 to p1, by the formula as specified.
func randomAxis(t *rapid.T, p0, p1, offset, pixelsPerUnit float64) (a ui.Axis, low, high float64) {
	fraction := func() float64 { return float64(rapid.IntRange(-2, 6).Draw(t, "quarters")) / 4 }
	a0 := fraction()
	value := float64(rapid.IntRange(-300, 300).Draw(t, "size"))
	a1, pivot := a0, a0
	a = ui.Point(a0, value)
	if rapid.Bool().Draw(t, "stretch") {
		a1 = fraction()
		pivot = 0.5
		a = ui.Stretch(a0, a1, value)
	}
	if rapid.Bool().Draw(t, "own pivot") {
		pivot = fraction()
		a.Pivot = opt.Of(pivot)
	}
	if rapid.Bool().Draw(t, "screen pixels") {
		a.Unit = ui.ScreenPixels
		value = value / pixelsPerUnit
	}
	start := p0 + a0*(p1-p0)
	span := (a1 - a0) * (p1 - p0)
	length := span + value
	low = start + span*pivot + offset - length*pivot
	return a, low, low + length
}

func TestNestedAxesFollowTheFormula(t *testing.T) {
	s := stagetest.Load(t, nil, "- {name: UI, canvas: {reference: [640, 360]}, children: [{name: E, children: [{name: E}]}]}")
	rapid.Check(t, func(r *rapid.T) {
		want := geom.Rect{Min: v(-320, -180), Max: v(320, 180)}
		offset := v(7, -3)
		for _, path := range []string{"UI/E", "UI/E/E"} {
			rect := ui.Rect{Offset: offset}
			rect.X, want.Min.X, want.Max.X = randomAxis(r, want.Min.X, want.Max.X, offset.X, 2)
			rect.Y, want.Min.Y, want.Max.Y = randomAxis(r, want.Min.Y, want.Max.Y, offset.Y, 2)
			ecs.Add(s.World, hierarchy.Find(s.World, path), rect)
			stagetest.Tick(t, s, 1)
			got := stagetest.Component[ui.Rect](t, s, path)
			if placed := got.Bounds().Add(stagetest.Component[transform.Transform](t, s, path).World.Origin); got.Resolved != want || placed != want {
				r.Fatalf("%s resolves to %v and lies at %v, want %v", path, got.Resolved, placed, want)
			}
		}
	})
}

func TestEachScaleModeGivesTheCanvasAndItsCameraTheirHeight(t *testing.T) {
	for _, c := range []struct {
		scale  string
		screen geom.Vec2
		height float64
	}{
		{"scaleWithScreenSize", v(400, 800), 500}, {"matchWidth", v(400, 800), 2000}, {"matchWidth", v(1600, 400), 250},
		{"constantPixelSize", v(400, 800), 800}, {"fitReferenceResolution", v(400, 800), 2000}, {"fitReferenceResolution", v(1600, 400), 500},
	} {
		t.Run(fmt.Sprint(c.scale, c.screen), func(t *testing.T) {
			s := stagetest.Load(t, nil, `
- {name: Eye, id: eye, camera: {zoom: 2, target: true}}
- {name: UI, canvas: {reference: [1000, 500], camera: eye, scale: `+c.scale+`}, rect: {x: {size: 5}, offset: [9, 9]}}`)
			resize(t, s, c.screen)
			camera := stagetest.Component[render.Camera](t, s, "Eye")
			equal(t, "rect", stagetest.Component[ui.Rect](t, s, "UI").Resolved, geom.Around(v(c.height*c.screen.X/c.screen.Y, c.height), v(0.5, 0.5)))
			equal(t, "camera height", camera.Height, c.height)
			equal(t, "target size", camera.TargetSize, c.screen)
			equal(t, "pixels per unit", stagetest.Component[ui.Canvas](t, s, "UI").PixelsPerUnit, c.screen.Y*2/c.height)
		})
	}
}

func TestAWorldSpaceCanvasUsesTheFirstFreeActiveCameraAndLeavesItAlone(t *testing.T) {
	s := stagetest.Load(t, nil, `
- {name: Off, active: false, camera: {}}
- {name: Taken, id: taken, camera: {}}
- {name: Eye, camera: {height: 360, zoom: 2}, transform: {position: [10, 0], rotation: 90}}
- {name: Later, camera: {}}
- {name: UI, canvas: {camera: taken}}
- {name: Sign, canvas: {mode: worldSpace}, rect: {x: {size: 40, unit: screenPixels}, y: {size: 40}}}
- {name: Loose, rect: {x: {size: 40, unit: screenPixels}}}`)
	equal(t, "camera", ecs.Resource[render.Screen](s.World).Camera, hierarchy.Find(s.World, "Eye"))
	equal(t, "its height", stagetest.Component[render.Camera](t, s, "Eye").Height, 360)
	equal(t, "a point below it", render.WorldToScreen(s.World).Apply(v(10, 5)), v(660, 360))
	equal(t, "the sign", stagetest.Component[ui.Rect](t, s, "Sign").Resolved, geom.Rect{Min: v(-5, -20), Max: v(5, 20)})
	equal(t, "outside any canvas", stagetest.Component[ui.Rect](t, s, "Loose").Resolved.Size().X, 40)
}

func TestLayoutDrivesSpritesAndTextsAndCountsInactiveElements(t *testing.T) {
	s := stagetest.Load(t, nil, `
- name: UI
  canvas: {reference: [1280, 720]}
  children:
  - {name: Hidden, active: false, rect: {}}
  - {name: Bar, rect: {x: {stretch: [0, 1], margin: -32}, y: {anchor: 0, size: 64}, offset: [0, 16]}, sprite: {}, text: {}}`)
	sprite := stagetest.Component[render.Sprite](t, s, "UI/Bar")
	text := stagetest.Component[render.Text](t, s, "UI/Bar")
	box := geom.Rect{Min: v(-624, 0), Max: v(624, 64)}
	equal(t, "boxes", [2]geom.Rect{sprite.Bounds(), text.Box}, [2]geom.Rect{box, box})
	equal(t, "depths", [2]int32{sprite.SortDepth, text.SortDepth}, [2]int32{2, 2})
	equal(t, "position", stagetest.Component[transform.Transform](t, s, "UI/Bar").Position, v(0, -344))
}

func TestAScreenWithAZeroSideKeepsTheLastLayout(t *testing.T) {
	s := stagetest.Load(t, nil, "- {name: UI, canvas: {scale: matchWidth}}")
	want := *stagetest.Component[ui.Rect](t, s, "UI")
	for _, size := range []geom.Vec2{v(0, 720), v(1280, 0), v(0, 0)} {
		resize(t, s, size)
		equal(t, fmt.Sprint(size), *stagetest.Component[ui.Rect](t, s, "UI"), want)
	}
}

func TestRaycastFindsTheTopmostElement(t *testing.T) {
	s := stagetest.Load(t, nil, `
- {name: Eye, camera: {zoom: 2}, transform: {position: [1000, 0]}}
- name: UI
  canvas: {reference: [640, 360]}
  children:
  - {name: Panel, interactable: {}, rect: {}, children: [{name: Button, interactable: {}, rect: {x: {size: 10}, y: {size: 10}}}]}
  - {name: Hidden, active: false, interactable: {}, rect: {}}
  - {name: Disabled, interactable: {enabled: false}, rect: {}}
  - {name: Flat, interactable: {}, rect: {}, transform: {scale: [0, 1]}}
  - {name: Turned, interactable: {}, rect: {y: {size: 10}, offset: [-200, 0]}, transform: {rotation: 90}}
  - {name: Scaled, interactable: {}, rect: {x: {size: 10}, y: {size: 10}, offset: [200, 0]}, transform: {scale: [-4, 1]}}
- {name: Post, transform: {position: [1000, 0]}, children: [{name: Sign, canvas: {mode: worldSpace}, interactable: {}, rect: {y: {size: 300}}}]}`)
	for name, c := range map[string]struct {
		pixel geom.Vec2
		want  string
	}{
		"a child above its parent":       {v(640, 360), "Button"},
		"the screen above the world":     {v(700, 360), "Panel"},
		"the world through its camera":   {v(640, 650), "Sign"},
		"along a turned element":         {v(240, 450), "Turned"},
		"where it was before it turned":  {v(330, 360), ""},
		"inside a scaled, mirrored one":  {v(1075, 360), "Scaled"},
		"just outside the scaled extent": {v(1085, 360), ""},
	} {
		equal(t, name, hierarchy.Name(s.World, ui.Raycast(s.World, c.pixel)), c.want)
	}
}

func TestRaycastAccessIsAllThatASystemNeedsToRaycast(t *testing.T) {
	s := stagetest.Load(t, nil, `
- {name: Eye, camera: {}}
- {name: Board, canvas: {mode: worldSpace}, interactable: {}}
- {name: UI, canvas: {}, children: [{name: Button, rect: {}, interactable: {}}]}`)
	var hit ecs.Entity
	var b schedule.Builder
	b.Add(schedule.CallbackFunc(schedule.Spec{Name: "Point", Uses: ui.RaycastAccess()}, func(c *schedule.Context) error {
		hit = ui.Raycast(c.World, v(640, 360))
		return nil
	}))
	systems, err := b.Build(s.World)
	if err != nil {
		t.Fatal(err)
	}
	defer systems.Close()
	if failures := systems.Run(1); len(failures) > 0 {
		t.Fatal(failures[0])
	}
	equal(t, "hit", hierarchy.Name(s.World, hit), "Button")
}

// bigTree returns a canvas of count elements with sprites, ten to a parent, stored in pre-order
// as a loaded scene is.
func bigTree(t testing.TB, count int) *stage.Stage {
	s := stagetest.Load(t, nil, "- {name: Eye, camera: {}}\n- {name: UI, canvas: {}}")
	var grow func(parent ecs.Entity, count int)
	grow = func(parent ecs.Entity, count int) {
		for i := range 10 {
			share := count*(i+1)/10 - count*i/10
			if share == 0 {
				continue
			}
			e := s.World.Spawn()
			ecs.Add(s.World, e, ui.Rect{X: ui.Stretch(float64(i)/10, float64(i+1)/10, -1), Y: ui.Point(0.5, 20)})
			ecs.Add(s.World, e, render.NewSprite(""))
			if err := hierarchy.SetParent(s.World, e, parent); err != nil {
				t.Fatal(err)
			}
			grow(e, share-1)
		}
	}
	grow(hierarchy.Find(s.World, "UI"), count)
	stagetest.Tick(t, s, 2)
	return s
}

func TestAWholeFrameAllocatesNothingEvenWhileResizing(t *testing.T) {
	s := bigTree(t, 2000)
	width := 1000
	equal(t, "allocations", testing.AllocsPerRun(20, func() {
		width++
		s.SetScreen(width, 720)
		s.Tick()
	}), 0)
}
