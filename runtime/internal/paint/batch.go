package paint

import (
	_ "embed" // for batchSource
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/geom"
)

//go:embed batch.kage
var batchSource []byte

var batchShader = shader(batchSource)

// batch gathers parts of one sheet, to draw them in one go.
type batch struct {
	dst, texture *ebiten.Image
	smooth       bool
	vertices     []ebiten.Vertex
	indices      []uint16
}

// batchUniforms has the type that Ebitengine asks for.
var batchUniforms = map[bool]map[string]any{false: {"Smooth": 0}, true: {"Smooth": 1}}

// add draws a part of a texture in a box, which may be inside out, at the latest with the next
// flush. transposed swaps the part's X and Y.
func (c *batch) add(dst, texture *ebiten.Image, smooth bool, toImage geom.Affine, box, part geom.Rect, transposed bool, tint ebiten.ColorScale) {
	if dst != c.dst || texture != c.texture || smooth != c.smooth || len(c.vertices)+4 > math.MaxUint16 {
		c.flush()
		c.dst = dst
		c.texture = texture
		c.smooth = smooth
	}
	sources := part.Corners()
	origin := texture.Bounds().Min
	first := uint16(len(c.vertices))
	if transposed {
		sources[1], sources[3] = sources[3], sources[1]
	}
	for i, corner := range box.Corners() {
		at := toImage.Apply(corner)
		c.vertices = append(c.vertices, ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(sources[i].X + float64(origin.X)), SrcY: float32(sources[i].Y + float64(origin.Y)),
			ColorR: tint.R(), ColorG: tint.G(), ColorB: tint.B(), ColorA: tint.A(),
			Custom0: float32(part.Min.X + 0.5), Custom1: float32(part.Min.Y + 0.5), Custom2: float32(part.Max.X - 0.5), Custom3: float32(part.Max.Y - 0.5),
		})
	}
	c.indices = append(c.indices, first, first+1, first+2, first, first+2, first+3)
}

func (c *batch) flush() {
	if len(c.vertices) > 0 {
		c.dst.DrawTrianglesShader(c.vertices, c.indices, batchShader(), &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{c.texture}, Uniforms: batchUniforms[c.smooth]})
		c.vertices = c.vertices[:0]
		c.indices = c.indices[:0]
	}
}
