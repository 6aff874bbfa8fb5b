package render_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
)

func TestThePictureIsMagnifiedByAWholeNumberBetweenBars(t *testing.T) {
	perfect := render.PixelPerfect{Size: geom.V(320, 180)}
	for screen, want := range map[geom.Vec2]struct {
		scale  float64
		corner geom.Vec2
	}{
		geom.V(1280, 720): {4, geom.V(0, 0)}, geom.V(1279, 720): {3, geom.V(159, 90)}, geom.V(1367, 769): {4, geom.V(43, 24)},
		geom.V(400, 900): {1, geom.V(40, 360)}, geom.V(160, 180): {0.5, geom.V(0, 45)},
	} {
		if got := perfect.Frame(screen); perfect.Scale(screen) != want.scale || got.Min != want.corner || got.Size() != perfect.Size.Scale(want.scale) {
			t.Errorf("on %v the picture is at %v, want %v", screen, got, want)
		}
	}
}

func TestAPixelPerfectCameraKeepsTheWorldOnThePicturesPixels(t *testing.T) {
	s := stagetest.Load(t, nil, "- {name: Eye, pixelPerfect: {}}")
	rapid.Check(t, func(r *rapid.T) {
		side := func(low, high int) int { return rapid.IntRange(low, high).Draw(r, "side") }
		perfect := render.PixelPerfect{Size: geom.V(float64(side(40, 320)), float64(side(40, 180)))}
		width := side(320, 4000)
		height := side(180, 2500)
		zoom := float64(side(1, 3))
		eye := geom.V(rapid.Float64Range(-999, 999).Draw(r, "x"), rapid.Float64Range(-999, 999).Draw(r, "y"))
		s.SetScreen(width, height)
		*stagetest.Component[render.PixelPerfect](t, s, "Eye") = perfect
		stagetest.Component[render.Camera](t, s, "Eye").Zoom = zoom
		stagetest.Component[transform.Transform](t, s, "Eye").Position = eye
		stagetest.Tick(t, s, 1)

		screen := geom.V(float64(width), float64(height))
		toScreen := render.WorldToScreen(s.World)
		frame := perfect.Frame(screen)
		pixel := perfect.Scale(screen)
		origin := toScreen.Origin.Sub(frame.Min)
		if toScreen.X != geom.V(pixel*zoom, 0) || toScreen.Y != geom.V(0, pixel*zoom) || math.Mod(origin.X, pixel) != 0 || math.Mod(origin.Y, pixel) != 0 {
			r.Fatalf("with pixels of %v from %v, the world is mapped by %v", pixel, frame.Min, toScreen)
		}
		toWorld, _ := toScreen.Invert()
		if off := toWorld.Apply(frame.Center()).Sub(eye); max(math.Abs(off.X), math.Abs(off.Y)) > 0.501/zoom {
			r.Fatalf("a pointer in the middle of the picture is %v from the camera", off)
		}
	})
}
