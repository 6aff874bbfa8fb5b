package paint

import (
	"cmp"
	_ "embed" // for halveSource
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// texture is an image on the device, with its mipmaps. Every way of drawing takes its pixels
// through [texture.sample], so all of them agree. Ebitengine's own mipmaps would not do: shaders
// get none, and they blend a sheet's frames with their neighbours.
type texture struct {
	// size is the size of the image in its file, which positions in it go by.
	size image.Point
	// still is what a sprite with no region shows: all of the image, or the first frame of an Aseprite file.
	still geom.Rect
	// levels holds the image halved first times, and then once more each. They are made when they
	// are first needed. first is 0 unless the device cannot hold the image.
	levels []*mipmap
	first  int
	// bordered says that each level's edge pixels are repeated around it. Ebitengine's linear filter
	// needs that, or it blends the edge with nothing, and seams show between abutting sprites.
	bordered bool
	// last is the latest source, since the next sprite of an image often wants the same.
	last    source
	lastKey sourceKey
}

type mipmap struct {
	// picture is the part of whole inside the border, with its top left corner at 0, 0.
	whole, picture *ebiten.Image
	spot           spot
}

// maxBordered is the longest side of an image that gets a border and shares an atlas. Textures
// have sides that are powers of two, so a border would make a large one four times the size.
const maxBordered = 2040

// stripRows is the number of rows that are converted at a time, in place of the whole image.
const stripRows = 64

// maxSide returns the longest side of an image on this device. Until the game runs, that is not known.
func maxSide() int { return cmp.Or(ebiten.MaxImageSize(), scene.MaxPixels) }

func upload(src image.Image) *texture {
	t := &texture{size: src.Bounds().Size()}
	t.still = t.bounds()
	t.bordered = max(t.size.X, t.size.Y) <= maxBordered
	src, t.first = fit(src, maxSide())
	level := t.newLevel(src.Bounds().Size())
	all := level.whole.Bounds()
	buffer := make([]byte, 4*all.Dx()*min(stripRows, all.Dy()))
	for y := all.Min.Y; y < all.Max.Y; y += stripRows {
		area := image.Rect(all.Min.X, y, all.Max.X, min(y+stripRows, all.Max.Y))
		strip := &image.RGBA{Pix: buffer[:4*area.Dx()*area.Dy()], Stride: 4 * area.Dx(), Rect: area}
		copyClamped(strip, src)
		level.whole.SubImage(area).(*ebiten.Image).WritePixels(strip.Pix)
	}
	return t
}

// copyClamped fills dst with src, as if that had its corner at 0, 0. dst may reach a pixel beyond
// each side, where it gets the edge again.
func copyClamped(dst *image.RGBA, src image.Image) {
	from := src.Bounds()
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		draw.Draw(dst, image.Rect(0, y, from.Dx(), y+1), src, from.Min.Add(image.Pt(0, min(max(y, 0), from.Dy()-1))), draw.Src)
		dst.SetRGBA(-1, y, dst.RGBAAt(0, y))
		dst.SetRGBA(from.Dx(), y, dst.RGBAAt(from.Dx()-1, y))
	}
}

func halved(size image.Point) image.Point { return size.Add(image.Pt(1, 1)).Div(2) }

// fit halves an image until no side passes a limit, and returns how often it did.
func fit(src image.Image, limit int) (fitted image.Image, halvings int) {
	for ; max(src.Bounds().Dx(), src.Bounds().Dy()) > limit; halvings++ {
		half := image.NewRGBA(image.Rectangle{Max: halved(src.Bounds().Size())})
		rows := image.NewRGBA(image.Rect(0, 0, 2*half.Rect.Dx(), 2))
		for y := range half.Rect.Dy() {
			rows.Rect = image.Rect(0, 2*y, rows.Rect.Dx(), 2*y+2)
			copyClamped(rows, src)
			for i := range half.Stride {
				left := i/4*8 + i%4
				sum := int(rows.Pix[left]) + int(rows.Pix[left+4]) + int(rows.Pix[rows.Stride+left]) + int(rows.Pix[rows.Stride+left+4])
				half.Pix[y*half.Stride+i] = uint8((sum + 2) / 4)
			}
		}
		src = half
	}
	return src, halvings
}

func (t *texture) newLevel(size image.Point) *mipmap {
	inner := image.Rectangle{Max: size}
	outer := inner
	if t.bordered {
		outer = inner.Inset(-1)
	}
	whole := ebiten.NewImageWithOptions(outer, &ebiten.NewImageOptions{Unmanaged: !t.bordered})
	t.levels = append(t.levels, &mipmap{whole: whole, picture: whole.SubImage(inner).(*ebiten.Image)})
	return t.levels[len(t.levels)-1]
}

//go:embed halve.kage
var halveSource []byte

var halveShader = shader(halveSource)

// level returns the image halved some times, which must be at least first.
func (t *texture) level(halvings int) *mipmap {
	for t.first+len(t.levels) <= halvings {
		finer := t.levels[len(t.levels)-1].picture
		coarser := t.newLevel(halved(finer.Bounds().Size())).whole
		var vertices [4]ebiten.Vertex
		for i, corner := range rectOf(coarser.Bounds()).Corners() {
			x := float32(corner.X)
			y := float32(corner.Y)
			vertices[i] = ebiten.Vertex{DstX: x, DstY: y, Custom0: x, Custom1: y}
		}
		options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{finer}, Blend: ebiten.BlendCopy}
		coarser.DrawTrianglesShader(vertices[:], quadIndices, halveShader(), &options)
	}
	return t.levels[halvings-t.first]
}

func (t *texture) deallocate() {
	for _, level := range t.levels {
		level.whole.Deallocate()
	}
}

func (t *texture) bounds() geom.Rect { return rectOf(image.Rectangle{Max: t.size}) }
