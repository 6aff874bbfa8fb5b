package render

import (
	"image/color"
	"math"

	"github.com/diorama-editor/diorama/internal/engine/pixelgrid"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Camera is the component "camera". It is centred on its entity and turns with it.
type Camera struct {
	_          struct{}    `doc:"Shows the world, centred on this entity. The first active camera that no screen-space canvas uses is the world's."`
	Height     float64     `above:"0" driven:"pixelPerfect" doc:"World units shown from top to bottom, at zoom 1."`
	Zoom       float64     `above:"0" step:"0.01" doc:"The magnification. Above 1, things look larger."`
	Background color.NRGBA `doc:"The colour that fills the screen behind the world."`
	Target     bool        `doc:"Draws through an offscreen image, which a game can read or post-process."`
	Limits     ecs.Entity  `doc:"While the game runs, the camera shows nothing outside the box around this entity's shape or tiles."`
	Shake      float64     `scene:",computed" doc:"How far the picture shakes now, in units. It dies down by itself."`
	Jolt       geom.Vec2   `scene:",computed" doc:"How far the shaking has moved the picture in this tick."`
	TargetSize geom.Vec2   `scene:",computed" doc:"The size of the offscreen image in pixels: the screen's. With pixelPerfect, the image has that component's size."`
}

// NewCamera returns the default camera.
func NewCamera() Camera { return Camera{Height: 720, Zoom: 1, Background: color.NRGBA{A: 0xff}} }

// Shake makes the world's camera shake by at least a distance, in units. It is a structural change,
// which a system need not declare.
func Shake(w *ecs.World, distance float64) {
	w.Defer(func(w *ecs.World) {
		if camera := ecs.Mut[Camera](w, ecs.Resource[Screen](w).Camera); camera != nil && distance > camera.Shake {
			camera.Shake = distance
		}
	})
}

// PixelsPerUnit returns how large a unit is on a screen of the given height in pixels. It is
// 1 for a camera whose height or zoom is not positive.
func (c *Camera) PixelsPerUnit(screenHeight float64) float64 {
	if c.Height > 0 && c.Zoom > 0 && screenHeight > 0 {
		return screenHeight * c.Zoom / c.Height
	}
	return 1
}

// PixelPerfect is the component "pixelPerfect".
type PixelPerfect struct {
	_    struct{}    `implies:"camera" doc:"Draws the camera's world at a small size, and magnifies that by a whole number, so that all pixels are alike."`
	Size geom.Vec2   `min:"1" max:"16384" doc:"The size of the picture in pixels, each of which is a unit at zoom 1."`
	Bars color.NRGBA `doc:"The colour that fills the rest of the screen."`
}

// Frame returns where the picture lies on a screen. It is scaled down only if it does not fit.
func (p *PixelPerfect) Frame(screen geom.Vec2) geom.Rect {
	size := geom.V(max(math.Round(p.Size.X), 1), max(math.Round(p.Size.Y), 1))
	scale := min(screen.X/size.X, screen.Y/size.Y)
	if scale > 1 {
		scale = math.Floor(scale)
	}
	size = size.Scale(scale)
	return geom.Rect{Max: size}.Add(geom.V(math.Floor((screen.X-size.X)/2), math.Floor((screen.Y-size.Y)/2)))
}

// Scale returns the pixels of a screen in one of the picture.
func (p *PixelPerfect) Scale(screen geom.Vec2) float64 {
	return p.Frame(screen).Size().Y / max(math.Round(p.Size.Y), 1)
}

// Screen is the resource that says what the game draws on.
type Screen struct {
	// Size is in pixels. The game loop sets it.
	Size geom.Vec2
	// Camera is the camera through which the world is seen, or zero. Layout sets it.
	Camera ecs.Entity
	// Unsafe is the fraction of the screen, at each side, that a notch or a television may hide. It
	// starts as the project's safeArea; a game that knows its device can set it.
	Unsafe geom.Insets
}

// WorldToScreen returns the map from the world to pixels, as of the end of the last tick. Its
// inverse takes the pointer into the world. A system must declare reading the resource Screen
// and the components Camera, PixelPerfect and Transform.
func WorldToScreen(w *ecs.World) geom.Affine { return Through(w, ecs.Resource[Screen](w).Camera) }

// Through is [WorldToScreen] for any camera. With none, a unit is a pixel and the origin is
// the screen's top left.
func Through(w *ecs.World, camera ecs.Entity) geom.Affine {
	c, ok := ecs.Get[Camera](w, camera)
	if !ok {
		return geom.Identity()
	}
	t, _ := ecs.Get[transform.Transform](w, camera)
	size := ecs.Resource[Screen](w).Size
	scale := c.PixelsPerUnit(size.Y)
	turn := t.World.X.Angle()
	if t.World.Det() < 0 && t.World.X.X < 0 { // mirrored with its parent, not upside down
		turn = t.World.X.Scale(-1).Angle()
	}
	middle := size.Scale(0.5)
	seen := func(scale float64) geom.Affine {
		return geom.Placement(geom.Vec2{}, -turn, geom.V(scale, scale)).Mul(geom.Translation(t.World.Origin.Add(c.Jolt).Scale(-1)))
	}
	if !ecs.Has[PixelPerfect](w, camera) {
		return geom.Translation(middle).Mul(seen(scale))
	}
	// The world's origin lies on a corner of the picture's pixels, so that nothing shimmers as the camera moves.
	perfect, _ := ecs.Get[PixelPerfect](w, camera)
	frame := perfect.Frame(size)
	pixel := perfect.Scale(size)
	if c.Zoom > 0 {
		scale = pixel * c.Zoom // exactly, which by way of Height it is not
	}
	toScreen := seen(scale)
	pixels := frame.Size().Scale(1 / pixel)
	centre := geom.V(math.Ceil(math.Round(pixels.X)/2), math.Ceil(math.Round(pixels.Y)/2))
	eye := pixelgrid.Position(w, camera, seen(scale/pixel), perfect.Size)
	jolt := seen(scale / pixel).ApplyVector(c.Jolt)
	eye = eye.Add(geom.V(math.Round(jolt.X), math.Round(jolt.Y)))
	toScreen.Origin = frame.Min.Add(centre.Sub(eye).Scale(pixel))
	return toScreen
}
