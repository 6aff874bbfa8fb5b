package paint

import (
	_ "embed" // for batchSource
	"image/color"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/geom"
)

//go:embed batch.kage
var batchSource []byte

var (
	nearestShader = shader(slices.Concat(batchSource, []byte("const Smooth = false")))
	smoothShader  = shader(slices.Concat(batchSource, []byte("const Smooth = true")))
)

// quadIndices are the triangles of four corners.
var quadIndices = []uint16{0, 1, 2, 0, 2, 3}

// batchQuads is the most quads in one call. Their vertices stay in the processor's cache while
// Ebitengine copies them, and it joins the calls again.
const batchQuads = 1024

var batchIndices = func() (indices []uint32) {
	for quad := range uint32(batchQuads) {
		for _, corner := range quadIndices {
			indices = append(indices, 4*quad+uint32(corner))
		}
	}
	return indices
}()

// batch gathers successive sprites, tiles and rectangles of one sheet, to draw them in one go.
type batch struct {
	dst *ebiten.Image
	material
	finish   finish
	quads    int
	vertices [4 * batchQuads]ebiten.Vertex
}

// material is what the quads of a batch share.
type material struct {
	sheet  *ebiten.Image
	smooth bool
	// whole says that they show all of a bordered texture, and so need no shader of ours.
	whole bool
}

// source is a sample in the form that vertices have it.
type source struct {
	material
	// corners are those of what shows of the sheet, clockwise from the top left.
	corners [4]struct{ x, y float32 }
	// window has the middles of the first and the last pixel that may be read.
	window [4]float32
}

// tint is a premultiplied colour that pixels are multiplied by.
type tint struct{ r, g, b, a float32 }

func tintOf(c color.NRGBA, opacity float64) tint {
	a := float32(c.A) / 0xff * float32(opacity)
	return tint{float32(c.R) / 0xff * a, float32(c.G) / 0xff * a, float32(c.B) / 0xff * a, a}
}

func colorScale(c color.NRGBA, opacity float64) (scale ebiten.ColorScale) {
	t := tintOf(c, opacity)
	scale.Scale(t.r, t.g, t.b, t.a)
	return scale
}

// offCentre moves a coordinate of a vertex to about a third of a pixel, where Ebitengine's DrawImage
// puts it. At the middle of a pixel, rounding would decide which pixel of the image each one of the target gets.
func offCentre(x float64) float32 {
	sixteenths := math.Floor((x + 1e-6) * 16)
	return float32((sixteenths + toNearestThird[int64(sixteenths)&15]) / 16)
}

// toNearestThird takes each sixteenth of a pixel to one of 0, 5, 11 and 16.
var toNearestThird = [16]float64{0, -1, -2, 2, 1, 0, -1, -2, 3, 2, 1, 0, -1, 3, 2, 1}

// quad is where a box lands on the target: its corners, clockwise from the one that shows the top
// left of the source.
type quad [4]geom.Vec2

// place maps a box, which may be inside out.
func (q *quad) place(toImage *geom.Affine, box geom.Rect) {
	left := toImage.X.Scale(box.Min.X)
	right := toImage.X.Scale(box.Max.X)
	top := toImage.Y.Scale(box.Min.Y)
	bottom := toImage.Y.Scale(box.Max.Y)
	q[0] = left.Add(top).Add(toImage.Origin)
	q[1] = right.Add(top).Add(toImage.Origin)
	q[2] = right.Add(bottom).Add(toImage.Origin)
	q[3] = left.Add(bottom).Add(toImage.Origin)
}

// transpose swaps the X and the Y of the source.
func (q *quad) transpose() { q[1], q[3] = q[3], q[1] }

// add draws a source on a quad, at the latest with the next flush.
func (b *batch) add(dst *ebiten.Image, s *source, q *quad, t tint) {
	if dst != b.dst || s.material != b.material || b.quads == batchQuads {
		b.flush()
		b.dst = dst
		b.material = s.material
	}
	vertices := (*[4]ebiten.Vertex)(b.vertices[4*b.quads:])
	b.quads++
	for i := range vertices {
		v := &vertices[i]
		v.DstX = offCentre(q[i].X)
		v.DstY = offCentre(q[i].Y)
		v.SrcX = s.corners[i].x
		v.SrcY = s.corners[i].y
		v.ColorR = t.r
		v.ColorG = t.g
		v.ColorB = t.b
		v.ColorA = t.a
		v.Custom0 = s.window[0]
		v.Custom1 = s.window[1]
		v.Custom2 = s.window[2]
		v.Custom3 = s.window[3]
	}
}

func (b *batch) flush() {
	if b.quads == 0 {
		return
	}
	vertices := b.vertices[:4*b.quads]
	indices := batchIndices[:len(quadIndices)*b.quads]
	b.quads = 0
	if own := b.finish.program; own != nil {
		b.flushThrough(own, vertices, indices)
		return
	}
	if b.whole { // with its own shader, Ebitengine joins draw calls even where their images differ
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true, Blend: b.finish.blend}
		if b.smooth {
			options.Filter = ebiten.FilterLinear
		}
		b.dst.DrawTriangles32(vertices, indices, b.sheet, &options)
		return
	}
	program := nearestShader
	if b.smooth {
		program = smoothShader
	}
	b.dst.DrawTrianglesShader32(vertices, indices, program(), &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{b.sheet}, Blend: b.finish.blend})
}

// flushThrough gives a material's shader, as custom.xy, the position in the part in pixels of its file.
func (b *batch) flushThrough(own *program, vertices []ebiten.Vertex, indices []uint32) {
	for i := range vertices {
		v := &vertices[i]
		v.Custom0 = (v.SrcX - v.Custom0) * v.Custom2
		v.Custom1 = (v.SrcY - v.Custom1) * v.Custom2
		v.Custom2 = 0
	}
	if smooth, wanted := own.uniforms["Smooth"].([]float32); wanted {
		smooth[0] = 0
		if b.smooth {
			smooth[0] = 1
		}
	}
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{b.sheet}, Uniforms: own.uniforms, Blend: b.finish.blend}
	b.dst.DrawTrianglesShader32(vertices, indices, own.shader, &options)
}
