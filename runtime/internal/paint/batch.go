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

// quadIndices are the triangles of four corners.
var quadIndices = []uint16{0, 1, 2, 0, 2, 3}

// batch gathers successive sprites or tiles of one image, to draw them in one go.
type batch struct {
	dst, sheet    *ebiten.Image
	smooth, whole bool
	vertices      []ebiten.Vertex
	indices       []uint16
}

// batchUniforms has the type that Ebitengine asks for.
var batchUniforms = map[bool]map[string]any{false: {"Smooth": 0}, true: {"Smooth": 1}}

// offCentre moves a vertex to about a third of a pixel, where Ebitengine's DrawImage puts it. At the
// middle of a pixel, rounding would decide which pixel of the image each one of the target gets.
func offCentre(at geom.Vec2) geom.Vec2 {
	third := func(x float64) float64 {
		whole := math.Floor(x)
		sixteenths := min(int((x-whole+1e-6)*16), 15) & 15 // which also keeps NaN in range
		return whole + float64(nearestThird[sixteenths])/16
	}
	return geom.V(third(at.X), third(at.Y))
}

// nearestThird maps each sixteenth of a pixel to the sixteenth that its vertices move to.
var nearestThird = [16]int8{0, 0, 0, 5, 5, 5, 5, 5, 11, 11, 11, 11, 11, 16, 16, 16}

// corners returns the vertices that draw a sample in a box, which may be inside out. transposed
// swaps the sample's X and Y.
func corners(s sample, toImage geom.Affine, box geom.Rect, transposed bool, tint ebiten.ColorScale) (vertices [4]ebiten.Vertex) {
	sources := s.part.Corners()
	if transposed {
		sources[1], sources[3] = sources[3], sources[1]
	}
	for i, corner := range box.Corners() {
		at := offCentre(toImage.Apply(corner))
		vertices[i] = ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(sources[i].X), SrcY: float32(sources[i].Y),
			ColorR: tint.R(), ColorG: tint.G(), ColorB: tint.B(), ColorA: tint.A(),
			Custom0: float32(s.window.Min.X + 0.5), Custom1: float32(s.window.Min.Y + 0.5),
			Custom2: float32(s.window.Max.X - 0.5), Custom3: float32(s.window.Max.Y - 0.5),
		}
	}
	return vertices
}

// add draws the corners of a sample, at the latest with the next flush.
func (b *batch) add(dst *ebiten.Image, s sample, corners [4]ebiten.Vertex) {
	alike := dst == b.dst && s.image == b.sheet && s.smooth == b.smooth && s.whole == b.whole
	if !alike || len(b.vertices)+len(corners) > math.MaxUint16 {
		b.flush()
		b.dst = dst
		b.sheet = s.image
		b.smooth = s.smooth
		b.whole = s.whole
	}
	for _, i := range quadIndices {
		b.indices = append(b.indices, uint16(len(b.vertices))+i)
	}
	b.vertices = append(b.vertices, corners[:]...)
}

func (b *batch) flush() {
	if len(b.vertices) == 0 {
		return
	}
	if b.whole { // with its own shader, Ebitengine joins draw calls even where their images differ
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
		if b.smooth {
			options.Filter = ebiten.FilterLinear
		}
		b.dst.DrawTriangles(b.vertices, b.indices, b.sheet, &options)
	} else {
		options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{b.sheet}, Uniforms: batchUniforms[b.smooth]}
		b.dst.DrawTrianglesShader(b.vertices, b.indices, batchShader(), &options)
	}
	b.vertices = b.vertices[:0]
	b.indices = b.indices[:0]
}
