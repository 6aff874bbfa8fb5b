package paint

import (
	"image"
	"image/color"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/particles"
	"github.com/diorama-editor/diorama/runtime/render"
)

func (p *Painter) particles(it *view.Item, emitter *particles.Emitter) {
	if p.clock.Editing {
		still := emitter.After(previewTime(emitter, p.clock.Preview+p.clock.Particles), *it.World)
		emitter = &still
	}
	toImage := p.toImage(it)
	if !emitter.Local {
		toImage = p.fromSpace
	}
	if !p.sees(&toImage, emitter.Bounds()) {
		return
	}

	texture := p.textures.dot()
	smooth := true
	if emitter.Image != "" {
		texture, smooth = p.textures.get(p.stage.Assets, emitter.Image)
		smooth = smooth && p.smooths(render.ProjectFilter)
	}
	sheet := spritesheet.Sheet{Image: texture.size, Size: emitter.FrameSize}
	frames := sheet.Grid().X * sheet.Grid().Y
	part := texture.still
	if frames > 0 {
		part, _ = sheet.Frame(0)
	}
	scale := drawnScale(toImage, geom.V(1, 1).Scale(emitter.Size.Y), geom.V(1, 1).Scale(part.Size().X))
	aspect := part.Size().Y / part.Size().X
	p.batchSolids()
	p.batch.finish.margin = 0
	picture := p.sourceOf(texture, part, scale, smooth)
	emitter.Each(func(particle particles.Particle) {
		if frames > 1 {
			frame, _ := sheet.Frame(min(int(particle.Frame*float64(frames)), frames-1))
			picture = p.sourceOf(texture, frame, scale, smooth)
		}
		middle := toImage.Apply(particle.Position)
		across := toImage.ApplyVector(particle.Across)
		down := toImage.ApplyVector(particle.Down).Scale(aspect)
		q := quad{middle.Sub(across).Sub(down), middle.Add(across).Sub(down), middle.Add(across).Add(down), middle.Sub(across).Add(down)}
		p.batch.add(p.dst, picture, &q, tintOf(particle.Color, it.Opacity))
	})
}

// previewTime returns the time at which the editor shows an emitter: one that is under way and, if it ends, comes round again.
func previewTime(e *particles.Emitter, preview time.Duration) time.Duration {
	switch {
	case e.Duration == 0 && e.Rate > 0:
		return e.Lifetime + preview
	case e.Duration == 0 && e.Interval > 0, preview == 0:
		return e.Lifetime/4 + preview
	}
	return preview % (e.Duration + e.Lifetime + time.Second/2)
}

// dot returns the picture of a particle with no image.
func (t *textures) dot() *texture {
	const side = 64
	if t.soft == nil {
		img := image.NewAlpha(image.Rect(0, 0, side, side))
		for at := range cells.Points(img.Rect) {
			distance := geom.V(float64(at.X)+0.5-side/2, float64(at.Y)+0.5-side/2).Len() / (side / 2)
			img.SetAlpha(at.X, at.Y, color.Alpha{A: uint8(0xff * motion.EaseInOut.Apply(min(max(1.3*(1-distance), 0), 1)))})
		}
		t.soft = upload(img)
	}
	return t.soft
}
