package typeset

import (
	"bytes"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
)

// Font is a parsed font file.
type Font struct {
	// Data is the file, for the renderer.
	Data []byte
	// Ascent and Height are the ascent and the height of a line.
	Ascent, Height float64

	font *font.Font
}

// Parse reads a TTF or OTF file.
func Parse(data []byte) (*Font, error) {
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	f := &Font{Data: data, font: face.Font, Ascent: 0.9, Height: 1.2}
	if extents, ok := face.FontHExtents(); ok && extents.Ascender > extents.Descender {
		em := float64(face.Upem())
		f.Ascent = float64(extents.Ascender) / em
		f.Height = float64(extents.Ascender-extents.Descender+extents.LineGap) / em
	}
	return f, nil
}

// BuiltIn returns the font of a text that names none.
var BuiltIn = sync.OnceValue(func() *Font {
	f, err := Parse(goregular.TTF)
	if err != nil {
		panic("typeset: the built-in font does not parse: " + err.Error())
	}
	return f
})

// Family is a font and those to take the characters from that it lacks. It is safe for
// concurrent use.
type Family struct {
	// Font is the first font, which gives lines their height.
	*Font

	fonts     []*Font
	mu        sync.Mutex
	faces     faces
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
	cache     cache
}

// NewFamily returns a family of at least one font.
func NewFamily(fonts ...*Font) *Family {
	f := &Family{Font: fonts[0], fonts: fonts}
	for _, member := range fonts {
		f.faces = append(f.faces, font.NewFace(member.font))
	}
	return f
}

func (f *Family) fontOf(face *font.Face) *Font { return f.fonts[slices.Index(f.faces, face)] }

type faces []*font.Face

// ResolveFace implements [shaping.Fontmap].
func (all faces) ResolveFace(r rune) *font.Face {
	for _, face := range all {
		if _, has := face.NominalGlyph(r); has {
			return face
		}
	}
	return all[0]
}

type request struct {
	text string
	Options
}

// cache keeps what has been asked for lately, so that ever-changing text, such as a timer, takes
// bounded memory and does not push out the rest.
type cache struct{ young, old map[request]Block }

const generation = 1 << 14

func (c *cache) get(key request) (Block, bool) {
	block, ok := c.young[key]
	if !ok {
		if block, ok = c.old[key]; ok {
			c.put(key, block)
		}
	}
	return block, ok
}

func (c *cache) put(key request, block Block) {
	if c.young == nil || len(c.young) >= generation {
		c.old = c.young
		c.young = map[request]Block{}
	}
	c.young[key] = block
}
