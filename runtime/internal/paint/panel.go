package paint

import (
	_ "embed" // for panelSource
	"image/color"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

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
	box      geom.Rect
	toImage  geom.Affine
	texture  *ebiten.Image
	sampling int
	color    color.NRGBA
	flip     [2]bool
	view.Style

	border render.Border
	slices render.NineSlice
	tiles  render.Tiled
	// hidden is the part that a fill leaves out.
	hidden float64
	sweep  render.Sweep
}

// roundedRect returns a panel of one colour.
func (p *Painter) roundedRect(box geom.Rect, toImage geom.Affine, c color.NRGBA, radius float64) *panel {
	return &panel{box: box, toImage: toImage, texture: p.textures.white(), color: c, Style: view.Style{Opacity: 1}, border: render.Border{Radius: radius}}
}

func floats(values ...float64) []float32 {
	out := make([]float32, len(values))
	for i, v := range values {
		out[i] = float32(v)
	}
	return out
}

func (p *panel) draw(dst *ebiten.Image) {
	box := p.box.Canon()
	size := box.Size()
	pixel := 2 / (p.toImage.X.Len() + p.toImage.Y.Len())
	if !(size.X > 0 && size.Y > 0) || p.hidden >= 1 || p.texture.Bounds().Empty() {
		return
	}
	quad := box
	if p.border.Radius > 0 { // with room for the smoothed edge
		quad = box.Inset(geom.Insets{Left: -pixel, Top: -pixel, Right: -pixel, Bottom: -pixel})
	}
	var vertices [4]ebiten.Vertex
	scale := colorScale(p.color, 1)
	for i, corner := range quad.Corners() {
		at := p.toImage.Apply(corner)
		local := corner.Sub(box.Min)
		vertices[i] = ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(at.X), SrcY: float32(at.Y), Custom0: float32(local.X), Custom1: float32(local.Y),
			ColorR: scale.R(), ColorG: scale.G(), ColorB: scale.B(), ColorA: scale.A(),
		}
	}
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{p.texture}, Uniforms: p.uniforms(size, pixel)}
	dst.DrawTrianglesShader(vertices[:], []uint16{0, 1, 2, 0, 2, 3}, panelShader(), &options)
}

// uniforms has the type that Ebitengine asks for.
func (p *panel) uniforms(size geom.Vec2, pixel float64) map[string]any {
	s := p.slices
	line := colorScale(p.border.Color, 1)
	tile := p.tiles.Scale
	// Edges that do not fit shrink together, so that corners keep their shape.
	scale := s.Scale
	for _, room := range [...]float64{size.X / (s.Left + s.Right), size.Y / (s.Top + s.Bottom)} {
		scale = min(scale, room)
	}
	if tile > 0 && s.Scale > 0 {
		tile = s.Scale
	}
	flip := floats(0, 0)
	for i, flipped := range p.flip {
		if flipped {
			flip[i] = 1
		}
	}
	return map[string]any{
		"Size": floats(size.X, size.Y), "Pixel": pixel, "Flip": flip, "Sampling": p.sampling,
		"Radius": min(p.border.Radius, size.X/2, size.Y/2), "Border": p.border.Width, "BorderColor": []float32{line.R(), line.G(), line.B(), line.A()},
		"Tint": floats(float64(p.Tint.R)/0xff, float64(p.Tint.G)/0xff, float64(p.Tint.B)/0xff, float64(p.Tint.A)/0xff), "Opacity": p.Opacity,
		"Slices": floats(s.Left, s.Top, s.Right, s.Bottom), "Edges": floats(s.Left*scale, s.Top*scale, s.Right*scale, s.Bottom*scale),
		"Tile": tile, "TileOffset": floats(p.tiles.Offset.X, p.tiles.Offset.Y), "Sweep": int(p.sweep), "Amount": 1 - p.hidden,
	}
}
