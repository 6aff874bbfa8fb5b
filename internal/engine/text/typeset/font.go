package typeset

import (
	"bytes"
	"errors"
	"slices"
	"sync"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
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

// WeightAxis is the axis along which a variable font gets bolder. Text is set at RegularWeight, or
// the nearest that the font has, since a font's default can be as light as Thin.
const (
	WeightAxis    = "wght"
	RegularWeight = 400
)

func newFace(f *font.Font) *font.Face {
	face := font.NewFace(f)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag(WeightAxis), Value: RegularWeight}})
	return face
}

// firstOfCollection returns the first font of a TTC file as a file of its own, so that nothing
// parses the others.
func firstOfCollection(data []byte) ([]byte, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if len(loaders) == 0 {
		return nil, errors.New("the collection holds no font")
	}
	var tables []opentype.Table
	for _, tag := range loaders[0].Tables() {
		content, err := loaders[0].RawTable(tag)
		if err != nil {
			return nil, err
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	return opentype.WriteTTF(tables), nil
}

// Parse reads a TTF or OTF file, or the first font of a TTC file.
func Parse(data []byte) (_ *Font, err error) {
	if bytes.HasPrefix(data, []byte("ttcf")) {
		if data, err = firstOfCollection(data); err != nil {
			return nil, err
		}
	}
	parsed, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	face := newFace(parsed.Font)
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

	fonts []*Font
	mu    sync.Mutex
	faces faces
	// guests holds the faces of the fonts that styles have named.
	guests    map[*Font]*font.Face
	leveller  bidi.Paragraph
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	wrapper   shaping.LineWrapper
	cache     cache
}

// NewFamily returns a family of at least one font.
func NewFamily(fonts ...*Font) *Family {
	f := &Family{Font: fonts[0], fonts: fonts}
	for _, member := range fonts {
		f.faces = append(f.faces, newFace(member.font))
	}
	return f
}

func (f *Family) fontOf(face *font.Face) *Font {
	if i := slices.Index(f.faces, face); i >= 0 {
		return f.fonts[i]
	}
	for guest, own := range f.guests {
		if own == face {
			return guest
		}
	}
	return f.Font
}

type request struct {
	text   string
	styles *Styles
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
