// Package paint draws a stage with Ebitengine.
package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/host"
	"github.com/diorama-editor/diorama/internal/stage"
	"github.com/diorama-editor/diorama/internal/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// Painter holds a stage's textures and fonts. It is for Ebitengine's game goroutine.
type Painter struct {
	// AfterWorld and AfterOverlay, if set, draw a game's own things. Each gets the map from its
	// space, the world or the screen, to the image.
	AfterWorld, AfterOverlay func(*ebiten.Image, ebiten.GeoM)

	stage    *stage.Stage
	walker   view.Walker
	textures textures
	letters  letters
	targets  map[ecs.Entity]*ebiten.Image
	// offscreen is what Paint draws on.
	offscreen *ebiten.Image

	// The rest is the state of one frame: the image that is being drawn on, and for which camera.
	frame      *ebiten.Image
	picture    host.Picture
	dst        *ebiten.Image
	fromScreen geom.Affine
	camera     ecs.Entity
}

// New returns a painter of s.
func New(s *stage.Stage) *Painter {
	return &Painter{stage: s, targets: map[ecs.Entity]*ebiten.Image{}}
}

// GeoM returns a in Ebitengine's form.
func GeoM(a geom.Affine) (m ebiten.GeoM) {
	for column, v := range [...]geom.Vec2{a.X, a.Y, a.Origin} {
		m.SetElement(0, column, v.X)
		m.SetElement(1, column, v.Y)
	}
	return m
}

// Paint implements [host.Painter].
func (p *Painter) Paint(picture host.Picture, pixels []byte) {
	p.offscreen = resized(p.offscreen, picture.Size)
	p.offscreen.Fill(picture.Backdrop)
	p.Draw(p.offscreen, picture)
	p.offscreen.ReadPixels(pixels)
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
	delete(p.letters.sources, name)
}

// Target returns the offscreen image of a camera as of the last frame, or nil.
func (p *Painter) Target(camera ecs.Entity) *ebiten.Image { return p.targets[camera] }

// Draw draws the stage over what dst holds.
func (p *Painter) Draw(dst *ebiten.Image, picture host.Picture) {
	w := p.stage.World
	screen := *ecs.Resource[render.Screen](w)
	if !picture.Free {
		b := picture.FromScreen.Bounds(geom.Rect{Max: screen.Size})
		dst = dst.SubImage(image.Rect(round(b.Min.X), round(b.Min.Y), round(b.Max.X), round(b.Max.Y))).(*ebiten.Image)
	}
	p.frame, p.picture, p.dst, p.fromScreen, p.camera = dst, picture, dst, picture.FromScreen, 0
	if picture.Backdrop.A == 0xff {
		p.fillScreen(color.NRGBA{A: 0xff})
	}
	p.through(screen.Camera)
	if camera, ok := ecs.Get[render.Camera](w, screen.Camera); ok {
		p.fillScreen(camera.Background)
	}
	p.walker.Walk(w, false, p.item)
	if p.AfterWorld != nil {
		p.AfterWorld(p.dst, GeoM(p.fromScreen.Mul(render.WorldToScreen(w))))
	}
	p.walker.Walk(w, true, func(it view.Item) {
		p.through(it.Space.Camera)
		p.item(it)
	})
	if p.through(0); p.AfterOverlay != nil {
		p.AfterOverlay(p.dst, GeoM(p.fromScreen))
	}
	for e, target := range p.targets {
		if camera, _ := ecs.Get[render.Camera](w, e); !camera.Target {
			target.Deallocate()
			delete(p.targets, e)
		}
	}
}

func round(f float64) int { return int(math.Round(max(min(f, 1e6), -1e6))) }

func (p *Painter) fillScreen(c color.NRGBA) {
	size := ecs.Resource[render.Screen](p.stage.World).Size
	p.quad(p.textures.white(), p.fromScreen.Mul(geom.Affine{X: geom.V(size.X, 0), Y: geom.V(0, size.Y)}), c, ebiten.FilterNearest)
}

// through directs what is drawn next to the camera's render target, if it has one, and puts
// the last camera's target into the frame. The free view has no use for targets.
func (p *Painter) through(camera ecs.Entity) {
	if camera == p.camera || p.picture.Free {
		return
	}
	if p.dst != p.frame {
		p.frame.DrawImage(p.dst, &ebiten.DrawImageOptions{GeoM: GeoM(p.picture.FromScreen), Filter: ebiten.FilterLinear})
	}
	p.camera, p.dst, p.fromScreen = camera, p.frame, p.picture.FromScreen
	if c, _ := ecs.Get[render.Camera](p.stage.World, camera); c.Target && c.TargetSize.X >= 1 && c.TargetSize.Y >= 1 {
		p.targets[camera] = resized(p.targets[camera], image.Pt(int(c.TargetSize.X), int(c.TargetSize.Y)))
		p.dst, p.fromScreen = p.targets[camera], geom.Identity()
		p.dst.Clear()
	}
}

func (p *Painter) item(it view.Item) {
	if it.Sprite == nil && it.Text == nil {
		return
	}
	toImage := p.fromScreen.Mul(it.Space.ToScreen).Mul(*it.World)
	if s := it.Sprite; s != nil && s.Color.A > 0 && p.sees(toImage, s.Bounds()) {
		p.sprite(s, toImage)
	}
	if t := it.Text; t != nil && t.Color.A > 0 && t.Value != "" && t.Size > 0 {
		// Letters can overhang their lines.
		set, slack := view.Set(p.stage.Assets, t), geom.V(t.Size, t.Size)
		if p.sees(toImage, geom.Rect{Min: set.Bounds.Min.Sub(slack), Max: set.Bounds.Max.Add(slack)}) {
			p.letters.draw(p.dst, t, set, toImage)
		}
	}
}

// sees reports whether any of a rectangle lands on the image. It is false for NaN.
func (p *Painter) sees(toImage geom.Affine, r geom.Rect) bool {
	b := p.dst.Bounds()
	return toImage.Bounds(r).Overlaps(geom.Rect{Min: geom.V(float64(b.Min.X), float64(b.Min.Y)), Max: geom.V(float64(b.Max.X), float64(b.Max.Y))})
}

func (p *Painter) sprite(s *render.Sprite, toImage geom.Affine) {
	box := s.Bounds()
	if s.FlipX {
		box.Min.X, box.Max.X = box.Max.X, box.Min.X
	}
	if s.FlipY {
		box.Min.Y, box.Max.Y = box.Max.Y, box.Min.Y
	}
	texture, filter := p.textures.white(), ebiten.FilterNearest
	if s.Image != "" {
		var found bool
		texture, found = p.textures.get(p.stage.Assets, s.Image)
		if found && (s.Filter == render.Linear || s.Filter == render.ProjectFilter && p.stage.Project.Filter != "nearest") {
			filter = ebiten.FilterLinear
		}
	}
	pixels, size := texture.Bounds().Size(), box.Size()
	fit := geom.Affine{X: geom.V(size.X/float64(pixels.X), 0), Y: geom.V(0, size.Y/float64(pixels.Y)), Origin: box.Min}
	p.quad(texture, toImage.Mul(fit), s.Color, filter)
}

// quad draws a texture. Ebitengine joins successive ones into one batch.
func (p *Painter) quad(texture *ebiten.Image, toImage geom.Affine, tint color.NRGBA, filter ebiten.Filter) {
	p.dst.DrawImage(texture, &ebiten.DrawImageOptions{GeoM: GeoM(toImage), ColorScale: colorScale(tint), Filter: filter})
}

func colorScale(c color.NRGBA) (scale ebiten.ColorScale) {
	a := float32(c.A) / 0xff
	scale.Scale(float32(c.R)/0xff*a, float32(c.G)/0xff*a, float32(c.B)/0xff*a, a)
	return scale
}
