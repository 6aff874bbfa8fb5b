package paint

import (
	"cmp"
	_ "embed" // for panelSource
	"image"
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

//go:embed panel.kage
var panelSource []byte

var panelShader = shader(panelSource)

// shader compiles when it is first used, since that takes a graphics device.
func shader(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		compiled, err := ebiten.NewShader(source)
		if err != nil {
			panic("paint: a shader does not compile: " + err.Error())
		}
		return compiled
	})
}

// The values of the shader's Sampling.
const (
	nearestSampling = iota
	linearSampling
	layerSampling
)

// panel is a rectangle that needs the shader. Plain sprites do without, since those are batched.
type panel struct {
	box     geom.Rect
	toImage geom.Affine
	// It shows a part of a texture or, if that is set, a layer.
	texture *texture
	part    geom.Rect
	smooth  bool
	layer   *ebiten.Image
	color   color.NRGBA
	flip    [2]bool
	view.Style

	border render.Border
	slices render.NineSlice
	tiles  render.Tiled
	// hidden is the part that a fill leaves out.
	hidden float64
	sweep  render.Sweep
}

// roundedRect returns a panel of one colour.
func (p *Painter) roundedRect(box geom.Rect, toImage geom.Affine, c color.NRGBA, radius float64) panel {
	white := p.textures.white()
	return panel{
		box: box, toImage: toImage, texture: white, part: white.bounds(), color: c,
		Style: view.Style{Opacity: 1}, border: render.Border{Radius: radius},
	}
}

// panelDrawer holds the buffers that drawing a panel needs.
type panelDrawer struct {
	vertices [8]ebiten.Vertex
	uniforms uniforms
}

func (p *Painter) drawPanel(shaded panel) { shaded.draw(p.dst, &p.panels) }

func (p *panel) draw(dst *ebiten.Image, d *panelDrawer) {
	size := p.box.Canon().Size()
	if !(size.X > 0 && size.Y > 0) || p.hidden >= 1 || p.layer != nil && p.layer.Bounds().Empty() {
		return
	}
	outer := geom.Rect{Max: size}
	if p.border.Radius > 0 { // with room for the smoothed edge
		outer = drawable.Grown(outer, p.pixel())
	}
	edges, edgeScale := p.edges()
	inner := geom.Rect{Max: size}.Inset(edges)
	slices := geom.Insets{Left: p.slices.Left, Top: p.slices.Top, Right: p.slices.Right, Bottom: p.slices.Bottom}
	middleScale := drawnScale(p.toImage, inner.Size(), p.part.Inset(slices).Size())
	if tile := p.tileScale(); tile > 0 {
		middleScale = drawnScale(p.toImage, geom.V(tile, tile), geom.V(1, 1))
	}
	middle := p.texture.sample(p.part, middleScale, p.smooth)
	frame := middle
	if edges != (geom.Insets{}) {
		frame = p.texture.sample(p.part, drawnScale(p.toImage, geom.V(edgeScale, edgeScale), geom.V(1, 1)), p.smooth)
	}
	if frame.level == middle.level || !(area(inner) > 0) {
		p.drawArea(dst, d, frame, quadIndices, outer)
		return
	}
	// The slices of the frame keep their scale, and so need another mipmap than the middle.
	p.drawArea(dst, d, middle, quadIndices, inner)
	p.drawArea(dst, d, frame, frameIndices, outer, inner)
}

// frameIndices are the triangles between the corners of an outer rectangle and those of an inner one.
var frameIndices = []uint16{0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7}

// drawArea draws triangles among the corners of some rectangles, which count from the panel's top left.
func (p *panel) drawArea(dst *ebiten.Image, d *panelDrawer, s sample, indices []uint16, rects ...geom.Rect) {
	vertices := d.vertices[:0]
	scale := colorScale(p.color, 1)
	origin := p.box.Canon().Min
	for _, r := range rects {
		for _, corner := range r.Corners() {
			at := p.toImage.Apply(origin.Add(corner))
			if p.texture.size != image.Pt(1, 1) { // one colour has no pixels to line up
				at = geom.V(float64(offCentre(at.X)), float64(offCentre(at.Y)))
			}
			vertices = append(vertices, ebiten.Vertex{
				DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(at.X), SrcY: float32(at.Y),
				Custom0: float32(corner.X), Custom1: float32(corner.Y),
				ColorR: scale.R(), ColorG: scale.G(), ColorB: scale.B(), ColorA: scale.A(),
			})
		}
	}
	p.setUniforms(&d.uniforms, s)
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{cmp.Or(p.layer, s.level.picture)}, Uniforms: d.uniforms}
	dst.DrawTrianglesShader(vertices, indices, panelShader(), &options)
}

// pixel returns the length of a pixel of the target, in the entity's units.
func (p *panel) pixel() float64 { return 2 / (p.toImage.X.Len() + p.toImage.Y.Len()) }

// edges returns the slices' edges in units, and the units for a pixel of them. Edges that do not
// fit shrink together, so that corners keep their shape.
func (p *panel) edges() (edges geom.Insets, scale float64) {
	s := p.slices
	size := p.box.Canon().Size()
	scale = min(s.Scale, size.X/(s.Left+s.Right), size.Y/(s.Top+s.Bottom))
	return geom.Insets{Left: s.Left * scale, Top: s.Top * scale, Right: s.Right * scale, Bottom: s.Bottom * scale}, scale
}

// tileScale returns the units for a pixel of a repeated image, or 0 for a stretched one.
func (p *panel) tileScale() float64 {
	if p.tiles.Scale > 0 && p.slices.Scale > 0 {
		return p.slices.Scale
	}
	return p.tiles.Scale
}

// setUniforms gives the shader lengths of the image in pixels of the sample.
func (p *panel) setUniforms(u *uniforms, s sample) {
	size := p.box.Canon().Size()
	edges, _ := p.edges()
	line := tintOf(p.border.Color, 1)
	var flip [2]float64
	for i, flipped := range p.flip {
		if flipped {
			flip[i] = 1
		}
	}
	sampling := nearestSampling
	if p.layer != nil {
		sampling = layerSampling
	} else if s.smooth {
		sampling = linearSampling
	}
	r := s.reduction
	u.setFloats("Size", size.X, size.Y)
	u.setFloats("Pixel", p.pixel())
	u.setFloats("Flip", flip[0], flip[1])
	u.setInt("Sampling", sampling)
	u.setFloats("Part", s.part.Min.X, s.part.Min.Y, s.part.Size().X, s.part.Size().Y)
	u.setFloats("Window", s.window.Min.X, s.window.Min.Y, s.window.Max.X, s.window.Max.Y)
	u.setFloats("Radius", min(p.border.Radius, size.X/2, size.Y/2))
	u.setFloats("Border", p.border.Width)
	u.setFloats("BorderColor", float64(line.r), float64(line.g), float64(line.b), float64(line.a))
	u.setFloats("Tint", float64(p.Tint.R)/0xff, float64(p.Tint.G)/0xff, float64(p.Tint.B)/0xff, float64(p.Tint.A)/0xff)
	u.setFloats("Opacity", p.Opacity)
	u.setFloats("Slices", p.slices.Left/r, p.slices.Top/r, p.slices.Right/r, p.slices.Bottom/r)
	u.setFloats("Edges", edges.Left, edges.Top, edges.Right, edges.Bottom)
	u.setFloats("Tile", p.tileScale()*r)
	u.setFloats("TileOffset", p.tiles.Offset.X/r, p.tiles.Offset.Y/r)
	u.setInt("Sweep", int(p.sweep))
	u.setFloats("Amount", 1-p.hidden)
}
