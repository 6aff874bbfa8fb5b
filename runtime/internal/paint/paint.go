// Package paint draws a stage with Ebitengine.
package paint

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/pixelgrid"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Painter holds a stage's textures and fonts. It is for Ebitengine's game goroutine.
type Painter struct {
	// AfterWorld and AfterOverlay point at a game's drawing hooks, which it may set at any time. Each
	// gets the map from its space, the world or the screen, to the image.
	AfterWorld, AfterOverlay *func(*ebiten.Image, ebiten.GeoM)

	stage *stage.Stage
	// paintings has one for each component that draws, and inUse those that an entity has now.
	paintings, inUse []painting
	walker           view.Walker
	textures         textures
	letters          letters
	batch            batch
	panels           panelDrawer
	tiler            drawable.Tiler
	programs         programs
	lighting         lighting
	colors           namedColors
	// copied holds a copy of the picture, for a shader to read. own is the latest source that no texture keeps.
	copied  *ebiten.Image
	own     source
	targets map[ecs.Entity]*ebiten.Image
	// layers are for clips, the outermost first.
	layers []*ebiten.Image
	// offscreen is what Paint draws on.
	offscreen *ebiten.Image

	// The rest is the state of one frame: the image that is being drawn on, and for which camera.
	frame   *ebiten.Image
	picture host.Picture
	dst     *ebiten.Image
	// window is the bounds of dst.
	window     geom.Rect
	fromScreen geom.Affine
	// fromSpace maps space, which is the latest entity's or nil, to dst.
	space     *ui.Space
	fromSpace geom.Affine
	camera    ecs.Entity
	regions   *store.Column[render.Region]
	sprites   *store.Column[render.Sprite]
	materials *store.Column[render.Material]
	// finishes says that some entity may need a material.
	finishes bool
	// clock is the world's. time is the game's time with any preview, and realTime the same with no pause.
	clock          behaviour.Clock
	time, realTime time.Duration
	// warmed keeps the compiler from dropping the reads of warmSprites.
	warmed int
	// pixelPerfect says that dst is the picture of such a camera, whose grid things are snapped to.
	pixelPerfect bool
	grid         pixelgrid.Grid
	// toFrame maps a camera's target to the frame, through filter.
	toFrame geom.Affine
	filter  ebiten.Filter
	opened  []opened
	solids  []solid
	// nesting counts the layers that are in use.
	nesting int
}

// New returns a painter of s.
func New(s *stage.Stage) *Painter {
	p := &Painter{stage: s, paintings: builtIn(), targets: map[ecs.Entity]*ebiten.Image{}}
	p.walker.Visible = p.visible
	s.OnFree = p.keep
	return p
}

// GeoM returns a in Ebitengine's form.
func GeoM(a geom.Affine) (m ebiten.GeoM) {
	for column, v := range [...]geom.Vec2{a.X, a.Y, a.Origin} {
		m.SetElement(0, column, v.X)
		m.SetElement(1, column, v.Y)
	}
	return m
}

// keepsAxes reports whether a leaves horizontal lines horizontal, and vertical ones vertical.
func keepsAxes(a geom.Affine) bool { return a.X.Y == 0 && a.Y.X == 0 }

// Paint implements [host.Painter].
func (p *Painter) Paint(picture host.Picture, pixels []byte) error {
	if limit := maxSide(); max(picture.Size.X, picture.Size.Y) > limit {
		return fmt.Errorf("cannot draw %dx%d pixels, since this device takes %d a side; choose a smaller size", picture.Size.X, picture.Size.Y, limit)
	}
	p.offscreen = resized(p.offscreen, picture.Size)
	if !picture.Over {
		p.backdrop(picture)
	}
	p.Draw(p.offscreen, picture)
	if pixels != nil {
		p.offscreen.ReadPixels(pixels)
	}
	return nil
}

// backdrop leaves out the inside of the screen where Draw covers that. With no GPU, each pixel counts.
func (p *Painter) backdrop(picture host.Picture) {
	all := p.offscreen.Bounds()
	from := picture.FromScreen
	screen := pixels(from.Bounds(geom.Rect{Max: ecs.Resource[render.Screen](p.stage.World).Size})).Inset(2).Intersect(all)
	if picture.Backdrop.A != 0xff || !keepsAxes(from) {
		screen = image.Rectangle{}
	}
	for _, strip := range [...]image.Rectangle{
		image.Rect(0, 0, all.Max.X, screen.Min.Y), image.Rect(0, screen.Max.Y, all.Max.X, all.Max.Y),
		image.Rect(0, screen.Min.Y, screen.Min.X, screen.Max.Y), image.Rect(screen.Max.X, screen.Min.Y, all.Max.X, screen.Max.Y),
	} {
		if !strip.Empty() {
			p.offscreen.SubImage(strip).(*ebiten.Image).Fill(picture.Backdrop)
		}
	}
}

func resized(img *ebiten.Image, size image.Point) *ebiten.Image {
	if img != nil && img.Bounds().Size() == size {
		return img
	}
	if img != nil {
		img.Deallocate()
	}
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// Forget implements [host.Painter].
func (p *Painter) Forget(name string) {
	p.textures.forget(name)
	delete(p.programs.fresh, name)
	if assets.KindOf(name) == assets.Font {
		clear(p.letters.faces)
	}
}

// keep frees the textures of all but some files, and every glyph.
func (p *Painter) keep(files map[string]bool) {
	for name := range p.textures.byName {
		if !files[name] {
			p.textures.forget(name)
		}
	}
	p.letters = letters{}
}

// Target returns the offscreen image of a camera as of the last frame, or nil.
func (p *Painter) Target(camera ecs.Entity) *ebiten.Image { return p.targets[camera] }

// Draw draws the stage over what dst holds.
func (p *Painter) Draw(dst *ebiten.Image, picture host.Picture) {
	w := p.stage.World
	screen := *ecs.Resource[render.Screen](w)
	if !picture.Free {
		dst = dst.SubImage(pixels(picture.FromScreen.Bounds(geom.Rect{Max: screen.Size}))).(*ebiten.Image)
	}
	p.frame = dst
	p.drawOn(dst)
	p.fromScreen = picture.FromScreen
	p.picture = picture
	p.camera = 0
	p.pixelPerfect = false
	p.clock = *ecs.Resource[behaviour.Clock](w)
	p.time = p.clock.Played + p.clock.Preview
	p.realTime = p.clock.Real + p.clock.Preview
	p.regions = store.Open[render.Region]((*store.World)(w), false)
	p.sprites = store.Open[render.Sprite]((*store.World)(w), false)
	for _, pass := range passes {
		pass(p)
	}
}

// drawOn makes dst the image that is being drawn on.
func (p *Painter) drawOn(dst *ebiten.Image) {
	p.dst = dst
	p.window = rectOf(dst.Bounds())
}

func round(f float64) int { return int(math.Round(max(min(f, 1e6), -1e6))) }

// fill colours a part of the screen.
func (p *Painter) fill(part geom.Rect, c color.NRGBA) {
	p.addSolid(&p.fromScreen, part, tintOf(c, 1))
}

// through directs what is drawn next to the camera's render target, if it has one, and puts
// the last camera's target into the frame. The free view has no use for targets.
func (p *Painter) through(camera ecs.Entity) {
	if camera == p.camera || p.picture.Free {
		return
	}
	p.flush()
	if p.dst != p.frame {
		p.frame.DrawImage(p.dst, &ebiten.DrawImageOptions{GeoM: GeoM(p.toFrame), Filter: p.filter})
	}
	p.camera = camera
	p.drawOn(p.frame)
	p.space = nil
	p.fromScreen = p.picture.FromScreen
	w := p.stage.World
	c, _ := ecs.Get[render.Camera](w, camera)
	size := c.TargetSize
	toScreen := geom.Identity()
	p.filter = ebiten.FilterLinear
	perfect, isPerfect := ecs.Get[render.PixelPerfect](w, camera)
	p.pixelPerfect = isPerfect
	if isPerfect {
		screen := ecs.Resource[render.Screen](w).Size
		c.Target = true
		size = perfect.Size
		p.filter = ebiten.FilterPixelated
		toScreen = geom.Placement(perfect.Frame(screen).Min, 0, geom.V(1, 1).Scale(perfect.Scale(screen)))
	}
	// A picture that the device cannot hold is drawn straight into the frame.
	if !c.Target || !(size.X >= 1 && size.Y >= 1) || round(max(size.X, size.Y)) > maxSide() {
		p.pixelPerfect = false
		return
	}
	p.targets[camera] = resized(p.targets[camera], image.Pt(round(size.X), round(size.Y)))
	p.drawOn(p.targets[camera])
	p.toFrame = p.picture.FromScreen.Mul(toScreen)
	p.fromScreen, _ = toScreen.Invert()
	p.dst.Clear()
	if isPerfect {
		p.grid.Reset(w, camera, p.fromScreen.Mul(render.Through(w, camera)), size)
	}
}
