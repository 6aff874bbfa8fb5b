package paint

import (
	"image"
	"image/color"
	"log"
	"runtime/debug"

	"github.com/diorama-editor/diorama/internal/engine/assets"
)

// textures uploads each image when it is first drawn.
type textures struct {
	// byName holds nil for a file that cannot be read.
	byName               map[string]*texture
	plain, missing, soft *texture
	atlas                atlas
	// latest is what byName has for latestName, since sprites of one image often follow each other.
	latest     *texture
	latestName string
}

// ofSprite is get, with one white pixel for no image.
func (t *textures) ofSprite(library *assets.Library, name string) (_ *texture, found bool) {
	if name == "" {
		return t.white(), false
	}
	return t.get(library, name)
}

// get returns a placeholder for an image that cannot be read.
func (t *textures) get(library *assets.Library, name string) (_ *texture, found bool) {
	if t.latest != nil && name == t.latestName {
		return t.latest, true
	}
	entry, known := t.byName[name]
	if !known {
		if t.byName == nil {
			t.byName = map[string]*texture{}
		}
		entry = load(library, name)
		t.byName[name] = entry
	}
	if entry != nil {
		t.latest = entry
		t.latestName = name
		return entry, true
	}
	return t.placeholder(), false
}

func load(library *assets.Library, name string) *texture {
	decoded, err := library.Sheet(name)
	if err != nil {
		if library.Check(assets.Image.Name, name) == nil { // otherwise checking the scene has said so
			log.Println(err)
		}
		return nil
	}
	t := upload(decoded)
	size, _ := library.ImageSize(name) // Sheet has read that
	t.still = rectOf(image.Rectangle{Max: size})
	if t.first > 0 {
		log.Printf("%s is %dx%d, and this device takes %d pixels a side, so it is drawn at a lower resolution; split it",
			name, t.size.X, t.size.Y, maxSide())
	}
	if t.size.X*t.size.Y >= hugeImage {
		debug.FreeOSMemory() // the decoded pixels, before the driver makes its copy
	}
	return t
}

// hugeImage is the number of pixels from which a collection costs little beside decoding.
const hugeImage = 1 << 23

func (t *textures) placeholder() *texture {
	if t.missing == nil {
		checks := image.NewNRGBA(image.Rect(0, 0, 4, 4))
		for i := range 16 {
			checks.SetNRGBA(i%4, i/4, [...]color.NRGBA{{0xe0, 0x30, 0xc0, 0xff}, {0x28, 0x20, 0x30, 0xff}}[(i%4+i/4)%2])
		}
		t.missing = upload(checks)
	}
	return t.missing
}

func (t *textures) white() *texture {
	if t.plain == nil {
		pixel := image.NewGray(image.Rect(0, 0, 1, 1))
		pixel.Pix[0] = 0xff
		t.plain = upload(pixel)
	}
	return t.plain
}

func (t *textures) forget(name string) {
	if old := t.byName[name]; old != nil {
		old.deallocate()
		t.atlas.empty()
		t.latest = nil
	}
	delete(t.byName, name)
}
