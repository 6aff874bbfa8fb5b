package paint

import (
	"image/color"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// passes make a picture, from the back to the front. The editor's Scene view runs them all too.
var passes = []func(*Painter){
	(*Painter).backgroundPass,
	(*Painter).worldPass,
	(*Painter).afterWorldPass,
	(*Painter).lightingPass,
	(*Painter).cameraPass,
	(*Painter).overlayPass,
	(*Painter).popup,
	(*Painter).afterOverlayPass,
	(*Painter).curtainPass,
	(*Painter).freeTargets,
}

func (p *Painter) backgroundPass() {
	w := p.stage.World
	screen := *ecs.Resource[render.Screen](w)
	if p.picture.Backdrop.A == 0xff {
		p.fill(geom.Rect{Max: screen.Size}, color.NRGBA{A: 0xff})
	}
	if perfect, ok := ecs.Get[render.PixelPerfect](w, screen.Camera); ok {
		p.fill(geom.Rect{Max: screen.Size}, perfect.Bars)
	}
	p.through(screen.Camera)
	if camera, ok := ecs.Get[render.Camera](w, screen.Camera); ok {
		p.fill(drawable.Picture(w, screen.Camera), camera.Background)
	}
}

func (p *Painter) worldPass() {
	p.beginLighting()
	p.gather()
	p.walk(false)
}

func (p *Painter) afterWorldPass() {
	if hook := *p.AfterWorld; hook != nil {
		hook(p.dst, GeoM(p.fromScreen.Mul(render.WorldToScreen(p.stage.World))))
	}
}

func (p *Painter) overlayPass() {
	p.walk(true)
	p.through(0)
}

func (p *Painter) afterOverlayPass() {
	if hook := *p.AfterOverlay; hook != nil {
		hook(p.dst, GeoM(p.fromScreen))
	}
}

// curtainPass darkens the screen during a fade between scenes.
func (p *Painter) curtainPass() {
	if closed := p.stage.Curtain(); closed > 0 {
		p.fill(geom.Rect{Max: ecs.Resource[render.Screen](p.stage.World).Size}, color.NRGBA{A: uint8(0xff * closed)})
		p.flush()
	}
}

// freeTargets drops the offscreen images that their cameras no longer use.
func (p *Painter) freeTargets() {
	w := p.stage.World
	for e, target := range p.targets {
		if camera, _ := ecs.Get[render.Camera](w, e); !camera.Target && !ecs.Has[render.PixelPerfect](w, e) {
			target.Deallocate()
			delete(p.targets, e)
		}
	}
}
