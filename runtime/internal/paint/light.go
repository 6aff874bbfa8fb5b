package paint

import (
	_ "embed" // for the shaders
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/render"
)

var (
	//go:embed light.kage
	lightSource []byte
	//go:embed lit.kage
	litSource []byte

	lightShader = shader(lightSource)
	litShader   = shader(litSource)
)

// lighting holds the lights of a frame, and the buffers for drawing them.
type lighting struct {
	// ambient is set while a world that has one is being drawn.
	ambient opt.Value[color.NRGBA]
	lamps   []lamp
	sum     *ebiten.Image
	casters
}

// lamp is a light in view.
type lamp struct {
	render.Light
	// fromUnit maps the circle of radius 1 to where the light reaches on the image.
	fromUnit geom.Affine
	area     image.Rectangle
}

func (p *Painter) beginLighting() {
	p.lighting.lamps = p.lighting.lamps[:0]
	p.lighting.ambient.Set = false
	for _, ambient := range ecs.All[render.Ambient](p.stage.World) {
		p.lighting.ambient = opt.Value[color.NRGBA]{V: ambient.Color, Set: !p.picture.NoEffects}
		break
	}
}

// light notes a light for lightingPass.
func (p *Painter) light(it *view.Item, light *render.Light) {
	if !p.lighting.ambient.Set || it.Space.Overlay {
		return
	}
	l := lamp{Light: *light}
	dip := light.Flicker * waver(p.time.Seconds(), uint64(it.Entity))
	l.Intensity *= it.Opacity * (1 - 0.6*dip)
	l.fromUnit = p.toImage(it).Mul(geom.Placement(geom.Vec2{}, 0, geom.V(1, 1).Scale(light.Radius*(1-0.15*dip))))
	reach := geom.V(math.Hypot(l.fromUnit.X.X, l.fromUnit.Y.X), math.Hypot(l.fromUnit.X.Y, l.fromUnit.Y.Y))
	l.area = pixels(geom.Rect{Min: l.fromUnit.Origin.Sub(reach), Max: l.fromUnit.Origin.Add(reach)}).Intersect(p.dst.Bounds())
	if !l.area.Empty() && l.Intensity > 0 {
		p.lighting.lamps = append(p.lighting.lamps, l)
	}
}

// waver returns a number from 0 to 1 that changes smoothly, several times a second.
func waver(seconds float64, seed uint64) float64 {
	step, share := math.Modf(seconds * 9)
	at := func(step float64) float64 { return exact.Fraction(exact.Mix(exact.Mix(seed) + uint64(step))) }
	return at(step) + (at(step+1)-at(step))*motion.EaseInOut.Apply(share)
}

// lightingPass adds up the lights in an image, and multiplies the world's picture by that. What is
// unlit has taken itself out of the picture's alpha, so it keeps its place in the order of drawing.
func (p *Painter) lightingPass() {
	l := &p.lighting
	area := p.dst.Bounds()
	if !l.ambient.Set || area.Empty() {
		return
	}
	l.ambient.Set = false
	l.sum = atLeast(l.sum, area.Max)
	sum := l.sum.SubImage(area).(*ebiten.Image)
	sum.Fill(color.RGBA{R: l.ambient.V.R, G: l.ambient.V.G, B: l.ambient.V.B})
	p.findCasters()
	for i := range l.lamps {
		if l.lamps[i].Shadows {
			p.drawShadows(sum, &l.lamps[i])
		}
		l.lamps[i].draw(sum, &p.panels.vertices)
	}

	vertices := p.panels.vertices[:4]
	for i, corner := range rectOf(area).Corners() {
		vertices[i] = ebiten.Vertex{DstX: float32(corner.X), DstY: float32(corner.Y), SrcX: float32(corner.X), SrcY: float32(corner.Y)}
	}
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.copyOf(area), sum}, Blend: ebiten.BlendCopy}
	p.dst.DrawTrianglesShader(vertices, quadIndices, litShader(), &options)
}

// outsideShadows adds light where the map's alpha is clear, and clears that for the next light.
var outsideShadows = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOneMinusDestinationAlpha, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorZero,
}

func (l *lamp) draw(sum *ebiten.Image, vertices *[8]ebiten.Vertex) {
	toUnit, _ := l.fromUnit.Invert()
	full := -2.0
	gone := -3.0
	if l.Angle < 360 {
		const soft = 0.8 // the share of the cone that is fully lit
		full = geom.Direction(soft * l.Angle / 2).X
		gone = geom.Direction(l.Angle/2).X - 1e-5
	}
	t := tintOf(l.Color, 1)
	for i, corner := range rectOf(l.area).Corners() {
		unit := toUnit.Apply(corner)
		vertices[i] = ebiten.Vertex{
			DstX: float32(corner.X), DstY: float32(corner.Y), ColorR: t.r, ColorG: t.g, ColorB: t.b, ColorA: float32(l.Intensity),
			Custom0: float32(unit.X), Custom1: float32(unit.Y), Custom2: float32(full), Custom3: float32(gone),
		}
	}
	sum.DrawTrianglesShader(vertices[:4], quadIndices, lightShader(), &ebiten.DrawTrianglesShaderOptions{Blend: outsideShadows})
}
