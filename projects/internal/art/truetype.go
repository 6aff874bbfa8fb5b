package main

import (
	"encoding/binary"
	"image"
	"maps"
	"math"
	"math/bits"
	"slices"
	"unicode/utf16"
)

// The measures of a font, in its units.
const em, ascent, descent = 1000, 940, -220

// glyph is a letter in a font's units, with Y up. Its contours run clockwise, and may overlap.
type glyph struct {
	char     rune
	contours []shape
	advance  int
}

// words packs numbers of 16 bits, signed or not.
func words(values ...int) (b []byte) {
	for _, v := range values {
		b = binary.BigEndian.AppendUint16(b, uint16(v))
	}
	return b
}

// encode returns the glyph's entry in the table glyf, its bounds, and how many points it has.
func (g glyph) encode() (data []byte, bounds image.Rectangle, points int) {
	if len(g.contours) == 0 {
		return nil, bounds, 0
	}
	const onCurve = 1
	var ends, flags, xs, ys []byte
	var last image.Point
	for _, contour := range g.contours {
		for _, p := range contour {
			at := image.Pt(int(math.Round(p.x)), int(math.Round(p.y)))
			flags = append(flags, onCurve)
			xs = append(xs, words(at.X-last.X)...)
			ys = append(ys, words(at.Y-last.Y)...)
			bounds = bounds.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
			last = at
		}
		ends = append(ends, words(len(flags)-1)...)
	}
	header := words(len(g.contours), bounds.Min.X, bounds.Min.Y, bounds.Max.X, bounds.Max.Y)
	return padded(slices.Concat(header, ends, words(0), flags, xs, ys)), bounds, len(flags)
}

// trueType returns a font of glyphs, which must be in the order of their characters.
func trueType(family string, glyphs []glyph) []byte {
	// Glyph 0, for a missing character, is blank.
	glyf := []byte{}
	loca := words(0, 0)
	hmtx := words(em/2, 0)
	var all image.Rectangle
	var widest, mostPoints, mostContours int
	for _, g := range glyphs {
		data, bounds, points := g.encode()
		glyf = append(glyf, data...)
		loca = append(loca, words(len(glyf)/2)...)
		hmtx = append(hmtx, words(g.advance, bounds.Min.X)...)
		all = all.Union(bounds)
		widest = max(widest, g.advance)
		mostPoints = max(mostPoints, points)
		mostContours = max(mostContours, len(g.contours))
	}
	count := len(glyphs) + 1
	zeros := func(n int) []byte { return make([]byte, 2*n) }
	var name []byte
	for _, unit := range utf16.Encode([]rune(family)) {
		name = append(name, words(int(unit))...)
	}
	return sfnt(map[string][]byte{
		"cmap": cmap(glyphs),
		"glyf": glyf,
		"head": slices.Concat(words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em), zeros(8), words(all.Min.X, all.Min.Y, all.Max.X, all.Max.Y, 0, 8, 2, 0, 0)),
		"hhea": slices.Concat(words(1, 0, ascent, descent, 0, widest, all.Min.X, 0, all.Max.X, 1), zeros(7), words(count)),
		"hmtx": hmtx,
		"loca": loca,
		"maxp": slices.Concat(words(1, 0, count, mostPoints, mostContours, 0, 0, 1), zeros(8)),
		"name": slices.Concat(words(0, 1, 18, 3, 1, 0x409, 1, len(name), 0), name),
		"post": slices.Concat(words(3, 0), zeros(14)),
	})
}

// cmap has one subtable, for Unicode in format 4, with a segment for each glyph and one to end the list.
func cmap(glyphs []glyph) []byte {
	var chars, deltas []byte
	for i, g := range glyphs {
		chars = append(chars, words(int(g.char))...)
		deltas = append(deltas, words(i+1-int(g.char))...)
	}
	chars = append(chars, words(0xffff)...)
	deltas = append(deltas, words(1)...)
	n := len(glyphs) + 1
	return slices.Concat(words(0, 1, 3, 1, 0, 12), words(4, 16+8*n, 0, 2*n), searchHints(n, 2), chars, words(0), chars, deltas, make([]byte, 2*n))
}

// searchHints are what the format puts before a sorted list of n entries, each of some size.
func searchHints(n, size int) []byte {
	power := bits.Len(uint(n)) - 1
	return words(size<<power, power, size*n-size<<power)
}

// sfnt puts tables into a file, behind their directory.
func sfnt(tables map[string][]byte) []byte {
	n := len(tables)
	directory := append(words(1, 0, n), searchHints(n, 16)...)
	var body []byte
	var head int
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		offset := 12 + 16*n + len(body)
		data := padded(tables[tag])
		if tag == "head" {
			head = offset
		}
		directory = append(directory, tag...)
		body = append(body, data...)
		for _, field := range []uint32{checksum(data), uint32(offset), uint32(len(tables[tag]))} {
			directory = binary.BigEndian.AppendUint32(directory, field)
		}
	}
	file := slices.Concat(directory, body)
	binary.BigEndian.PutUint32(file[head+8:], 0xb1b0afba-checksum(file))
	return file
}

func padded(b []byte) []byte { return slices.Concat(b, make([]byte, -len(b)&3)) }

func checksum(b []byte) (sum uint32) {
	for word := range slices.Chunk(b, 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}
