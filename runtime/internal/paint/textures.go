package paint

import (
	"image"
	"image/color"
	"image/draw"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
)

// textures uploads each image when it is first drawn.
type textures struct {
	byName         map[string]texture
	plain, missing *ebiten.Image
}

type texture struct {
	// picture is the part of whole inside its border. Both are nil for a file that cannot be read.
	whole, picture *ebiten.Image
}

// border is the number of times that an image's edge pixels are repeated around it. Without
// them, the linear filter blends the edge with nothing, and seams show between abutting sprites.
const border = 4

// get returns a placeholder for an image that cannot be read.
func (t *textures) get(library *assets.Library, name string) (img *ebiten.Image, found bool) {
	entry, known := t.byName[name]
	if !known {
		if t.byName == nil {
			t.byName = map[string]texture{}
		}
		if decoded, err := library.Image(name); err == nil {
			entry = upload(decoded)
		} else if library.Check(assets.Image.Name, name) == nil { // otherwise checking the scene has said so
			log.Println(err)
		}
		t.byName[name] = entry
	}
	if entry.picture != nil {
		return entry.picture, true
	}
	return t.placeholder(), false
}

func (t *textures) placeholder() *ebiten.Image {
	if t.missing == nil {
		checks := image.NewNRGBA(image.Rect(0, 0, 4, 4))
		for i := range 16 {
			checks.SetNRGBA(i%4, i/4, [...]color.NRGBA{{0xe0, 0x30, 0xc0, 0xff}, {0x28, 0x20, 0x30, 0xff}}[(i%4+i/4)%2])
		}
		t.missing = upload(checks).picture
	}
	return t.missing
}

func (t *textures) white() *ebiten.Image {
	if t.plain == nil {
		pixel := image.NewGray(image.Rect(0, 0, 1, 1))
		pixel.Pix[0] = 0xff
		t.plain = upload(pixel).picture
	}
	return t.plain
}

func (t *textures) forget(name string) {
	if old := t.byName[name]; old.whole != nil {
		old.whole.Deallocate()
	}
	delete(t.byName, name)
}

func upload(src image.Image) texture {
	size := src.Bounds().Size()
	pad := border
	if max(size.X, size.Y)+2*border >= scene.MaxPixels {
		pad = 0
	}
	inner := image.Rectangle{Max: size}.Add(image.Pt(pad, pad))
	padded := image.NewRGBA(inner.Inset(-pad))
	draw.Draw(padded, inner, src, src.Bounds().Min, draw.Src)
	for i := range pad {
		draw.Draw(padded, image.Rect(i, pad, i+1, inner.Max.Y), padded, inner.Min, draw.Src)
		draw.Draw(padded, image.Rect(inner.Max.X+i, pad, inner.Max.X+i+1, inner.Max.Y), padded, image.Pt(inner.Max.X-1, pad), draw.Src)
	}
	for i, width := 0, padded.Rect.Dx(); i < pad; i++ {
		draw.Draw(padded, image.Rect(0, i, width, i+1), padded, image.Pt(0, pad), draw.Src)
		draw.Draw(padded, image.Rect(0, inner.Max.Y+i, width, inner.Max.Y+i+1), padded, image.Pt(0, inner.Max.Y-1), draw.Src)
	}
	whole := ebiten.NewImageWithOptions(padded.Rect, &ebiten.NewImageOptions{Unmanaged: pad == 0})
	whole.WritePixels(padded.Pix)
	return texture{whole, whole.SubImage(inner).(*ebiten.Image)}
}
