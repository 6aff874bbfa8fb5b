package paint

import (
	"cmp"
	"image"
	"image/color"
	"log"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/assets/kage"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

func init() {
	kage.Compile = func(source []byte) error {
		compiled, err := ebiten.NewShader(source) // which needs no display until it draws
		if err == nil {
			compiled.Deallocate()
		}
		return err
	}
}

// program is a shader that has been compiled.
type program struct {
	*kage.Program
	shader   *ebiten.Shader
	uniforms uniforms
	// defaults holds one for each variable.
	defaults []render.Uniform
}

// programs compiles each shader when it is first drawn with.
type programs struct {
	// byName holds the last sound version of each file, or nil. fresh has those that have not changed since they were read.
	byName  map[string]*program
	fresh   map[string]bool
	effects [render.Dissolve + 1]*program
}

func compile(source *kage.Program) (*program, error) {
	compiled, err := ebiten.NewShader(source.Source)
	if err != nil {
		return nil, err
	}
	p := &program{Program: source, shader: compiled}
	for _, u := range source.Uniforms {
		p.defaults = append(p.defaults, bind.UniformOf(u.Name, u.Default))
	}
	return p, nil
}

// of returns nil for a material with no shader that works.
func (all *programs) of(library *assets.Library, m *render.Material) *program {
	if m.Shader != "" {
		if !all.fresh[m.Shader] {
			all.load(library, m.Shader)
		}
		return all.byName[m.Shader]
	}
	if m.Effect == render.NoEffect || int(m.Effect) >= len(all.effects) {
		return nil
	}
	if all.effects[m.Effect] == nil {
		all.effects[m.Effect], _ = compile(kage.Effects()[m.Effect]) // a test compiles them all
	}
	return all.effects[m.Effect]
}

func (all *programs) load(library *assets.Library, name string) {
	if all.fresh == nil {
		all.fresh = map[string]bool{}
		all.byName = map[string]*program{}
	}
	all.fresh[name] = true
	source, err := library.Shader(name)
	if err != nil {
		log.Println(err)
		return
	}
	compiled, err := compile(source)
	if err != nil {
		log.Println(kage.Locate(name, err))
		return
	}
	if old := all.byName[name]; old != nil {
		old.shader.Deallocate()
	}
	all.byName[name] = compiled
}

// finish is how the quads of a batch get on to their target. The zero value is the ordinary way.
type finish struct {
	material render.Material
	// unlit says that what is drawn is to keep its brightness.
	unlit   bool
	program *program
	blend   ebiten.Blend
	// margin is how far outside its image the shader draws, in pixels of that.
	margin float64
}

func (f *finish) isPlain() bool { return f.program == nil && f.blend == ebiten.Blend{} }

func (f *finish) serves(m *render.Material, unlit bool) bool {
	own := &f.material
	return f.unlit == unlit && own.Blend == m.Blend && own.Effect == m.Effect && own.Shader == m.Shader && slices.Equal(own.Uniforms, m.Uniforms)
}

var noMaterial render.Material

// finishWith has what is drawn next use a material, which may be nil.
func (p *Painter) finishWith(m *render.Material, unlit bool) {
	m = cmp.Or(m, &noMaterial)
	if p.batch.finish.serves(m, unlit) {
		return
	}
	p.flush()
	f := finish{material: *m, unlit: unlit, program: p.programs.of(p.stage.Assets, m), blend: blendOf(m.Blend, unlit)}
	if f.program != nil {
		p.setUniforms(&f)
	}
	p.batch.finish = f
}

func (p *Painter) setUniforms(f *finish) {
	for i, variable := range f.program.Uniforms {
		given := f.program.defaults[i]
		if variable.Name == "Time" {
			given.Value[0] = p.time.Seconds()
		}
		if i := slices.IndexFunc(f.material.Uniforms, func(u render.Uniform) bool { return u.Name == variable.Name }); i >= 0 {
			given = f.material.Uniforms[i]
		}
		if given.Themed != "" {
			c := p.colorNamed(given.Themed, white)
			given.Value = [4]float64{float64(c.R) / 0xff, float64(c.G) / 0xff, float64(c.B) / 0xff, float64(c.A) / 0xff}
		}
		switch values := given.Value[:variable.Size()]; {
		case len(values) == 0:
		case variable.IsWhole():
			f.program.uniforms.setInts(variable.Name, values...)
		default:
			f.program.uniforms.setFloats(variable.Name, values...)
		}
		if variable.Name == "Width" && f.material.Shader == "" {
			f.margin = min(max(given.Value[0], 0), maxMargin)
		}
	}
}

const maxMargin = 64

// blendOf returns the zero Blend for the ordinary one. While a world with lights is drawn, the
// target's alpha says how much of each pixel is lit: see lightingPass.
func blendOf(mode render.Blend, unlit bool) (b ebiten.Blend) {
	const one, rest = ebiten.BlendFactorOne, ebiten.BlendFactorOneMinusSourceAlpha
	switch mode {
	case render.Add:
		b = ebiten.Blend{BlendFactorSourceRGB: one, BlendFactorDestinationRGB: one}
	case render.Multiply:
		b = ebiten.Blend{BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: rest}
	case render.ScreenBlend:
		b = ebiten.Blend{BlendFactorSourceRGB: one, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceColor}
	case render.Subtract:
		b = ebiten.Blend{BlendFactorSourceRGB: one, BlendFactorDestinationRGB: one, BlendOperationRGB: ebiten.BlendOperationReverseSubtract}
	default:
	}
	if unlit {
		b.BlendFactorSourceAlpha = ebiten.BlendFactorZero
	}
	return b
}

// shaded returns a part of a texture as an image of its own, as a material's shader expects it.
func (p *Painter) shaded(t *texture, part geom.Rect, scale float64, smooth bool) *source {
	f := &p.batch.finish
	halvings := t.first
	if f.material.Shader == "" && f.margin == 0 { // these effects do not go by the image's pixels
		halvings = t.halvings(part, scale, smooth)
	}
	s := t.sampleAt(part, halvings, smooth)
	sheet := s.level.picture
	if window := pixels(s.window); window != sheet.Bounds() {
		sheet = sheet.SubImage(window).(*ebiten.Image)
	}
	p.own = source{material: material{sheet: sheet, smooth: smooth}}
	for i, corner := range drawable.Grown(s.part, f.margin).Corners() {
		p.own.corners[i].x = float32(corner.X)
		p.own.corners[i].y = float32(corner.Y)
	}
	p.own.window = [4]float32{float32(s.part.Min.X), float32(s.part.Min.Y), float32(s.reduction)}
	return &p.own
}

// sourceOf returns a part of a texture in the form that the batch's finish needs. It is valid until the next call.
func (p *Painter) sourceOf(t *texture, part geom.Rect, scale float64, smooth bool) *source {
	if p.batch.finish.program != nil {
		return p.shaded(t, part, scale, smooth)
	}
	return t.source(&p.textures.atlas, part, scale, smooth)
}

// beginFinish has what cannot be batched drawn on a layer, which endFinish then puts through the material.
func (p *Painter) beginFinish(box geom.Rect, toImage geom.Affine) clip {
	p.flush()
	if p.batch.finish.isPlain() {
		return clip{}
	}
	return p.beginFade(drawable.Grown(toImage.Bounds(box), p.batch.finish.margin), geom.Identity(), 1)
}

func (p *Painter) endFinish(c clip) {
	if c.outer == nil {
		return
	}
	p.drawOn(c.outer)
	if c.mask.layer != nil {
		p.nesting--
		p.stamp(c.mask.layer)
	}
}

// stamp draws an image, pixel for pixel where it lies, through the batch's finish.
func (p *Painter) stamp(layer *ebiten.Image) {
	box := rectOf(layer.Bounds())
	p.own = source{material: material{sheet: layer, whole: true}, window: [4]float32{float32(box.Min.X), float32(box.Min.Y), 1}}
	q := quad(box.Corners())
	for i, corner := range q {
		p.own.corners[i].x = float32(corner.X)
		p.own.corners[i].y = float32(corner.Y)
	}
	p.batch.add(p.dst, &p.own, &q, tint{1, 1, 1, 1})
	p.batch.flush()
}

// cameraPass draws the picture of the world again, through the material of its camera.
func (p *Painter) cameraPass() {
	w := p.stage.World
	camera := ecs.Resource[render.Screen](w).Camera
	m := store.Lookup[render.Material]((*store.World)(w), store.Entity(camera), false)
	area := pixels(p.fromScreen.Bounds(drawable.Picture(w, camera))).Intersect(p.dst.Bounds())
	if m == nil || area.Empty() || p.picture.NoEffects {
		return
	}
	picture := p.copyOf(area)
	if m.Blend == render.Normal { // so that what the shader leaves clear is black
		p.fill(drawable.Picture(w, camera), color.NRGBA{A: 0xff})
	}
	p.finishWith(m, false)
	p.stamp(picture)
	p.finishWith(nil, false)
}

// copyOf returns a copy of a part of the image that is being drawn on, with the same coordinates.
func (p *Painter) copyOf(area image.Rectangle) *ebiten.Image {
	p.flush()
	p.copied = atLeast(p.copied, area.Max)
	part := p.copied.SubImage(area).(*ebiten.Image)
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	part.DrawImage(p.dst.SubImage(area).(*ebiten.Image), &options)
	return part
}

// atLeast returns an image that only grows.
func atLeast(img *ebiten.Image, size image.Point) *ebiten.Image {
	if img != nil {
		size = img.Bounds().Union(image.Rectangle{Max: size}).Max
	}
	return resized(img, size)
}
