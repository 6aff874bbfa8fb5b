// Package typeset breaks text into lines and measures them, with no display.
package typeset

import (
	"bytes"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
)

// Font is a parsed font. It is safe for concurrent use.
type Font struct {
	// Data is the file, for the renderer.
	Data []byte
	// Ascent and Height, of a line, are for a font size of 1.
	Ascent, Height float64

	mu        sync.Mutex
	face      *font.Face
	shaper    shaping.HarfbuzzShaper
	segmenter segmenter.Segmenter
	cache     map[request]Block
}

type request struct {
	text  string
	width float64
}

// Block is text in lines, at a font size of 1.
type Block struct {
	Lines []string
	// Width is that of the widest line.
	Width float64
}

// Parse reads a TTF or OTF file.
func Parse(data []byte) (*Font, error) {
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	f := &Font{Data: data, face: face, Ascent: 0.9, Height: 1.2, cache: map[request]Block{}}
	if extents, ok := face.FontHExtents(); ok && extents.Ascender > extents.Descender {
		em := float64(face.Upem())
		f.Ascent, f.Height = float64(extents.Ascender)/em, float64(extents.Ascender-extents.Descender+extents.LineGap)/em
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

// maxCached bounds the memory that ever-changing text, such as a timer, can take.
const maxCached = 4096

// Break returns text in lines no wider than width, in multiples of the font size, breaking
// where Unicode allows. A word that is too wide stays whole. With no width, only line breaks end lines.
func (f *Font) Break(text string, width float64) Block {
	f.mu.Lock()
	defer f.mu.Unlock()
	key := request{text, max(width, 0)}
	block, ok := f.cache[key]
	if ok {
		return block
	}
	for paragraph := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ").Replace(text), "\n") {
		f.wrap(&block, []rune(paragraph), key.width)
	}
	if len(f.cache) >= maxCached {
		clear(f.cache)
	}
	f.cache[key] = block
	return block
}

func (f *Font) wrap(block *Block, paragraph []rune, width float64) {
	advances := f.advances(paragraph)
	trimmed := func(start, end int) int {
		for end > start && unicode.IsSpace(paragraph[end-1]) {
			end--
		}
		return end
	}
	add := func(start, end int) {
		end = trimmed(start, end)
		block.Lines, block.Width = append(block.Lines, string(paragraph[start:end])), max(block.Width, advances[end]-advances[start])
	}
	start := 0
	if width > 0 && advances[len(paragraph)] > width {
		f.segmenter.Init(paragraph)
		for words := f.segmenter.LineIterator(); words.Next(); {
			word := words.Line()
			if word.Offset > start && advances[trimmed(start, word.Offset+len(word.Text))]-advances[start] > width+1e-6 {
				add(start, word.Offset)
				start = word.Offset
			}
		}
	}
	add(start, len(paragraph))
}

// advances returns the width of each prefix of the text.
func (f *Font) advances(text []rune) []float64 {
	advances := make([]float64, len(text)+1)
	if len(text) == 0 {
		return advances
	}
	const size = 1000
	script := language.Latin
	for _, r := range text {
		if s := language.LookupScript(r); s.Strong() {
			script = s
			break
		}
	}
	run := f.shaper.Shape(shaping.Input{Text: text, RunEnd: len(text), Direction: di.DirectionLTR, Face: f.face, Size: fixed.I(size), Script: script})
	for _, glyph := range run.Glyphs {
		advances[glyph.TextIndex()+1] += float64(glyph.Advance) / 64 / size
	}
	for i := range text {
		advances[i+1] += advances[i]
	}
	return advances
}
