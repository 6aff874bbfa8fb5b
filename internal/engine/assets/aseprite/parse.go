package aseprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"time"
)

const (
	headerSize      = 128
	frameHeaderSize = 16
	chunkHeaderSize = 6
	fileMagic       = 0xa5e0
	frameMagic      = 0xf1fa
)

var errShort = errors.New("it is cut short")

type header struct {
	magic, frames int
	size          image.Point
	bits          int
	flags         uint32
	// speed is the milliseconds of a frame that gives none.
	speed       int
	transparent byte
}

// The flags of the header.
const (
	layersHaveOpacity = 1
	groupsAreMerged   = 2
)

func readHeader(c *cursor) (h header) {
	c = &cursor{data: c.take(headerSize)}
	c.take(4)
	h.magic = c.word()
	h.frames = c.word()
	h.size.X = c.word()
	h.size.Y = c.word()
	h.bits = c.word()
	h.flags = c.dword()
	h.speed = c.word()
	c.take(8)
	h.transparent = c.byte()
	return h
}

type palette [256]color.NRGBA

type frame struct {
	// cels go by the positions of their layers.
	cels    map[int]cel
	palette *palette
}

// parser reads the chunks of a file into it.
type parser struct {
	*File
	header
	// colors is the palette so far, and hasNewPalette says that the old kind of chunk no longer counts.
	colors        *palette
	hasNewPalette bool
	// groups holds the positions of the groups that the next layer may belong to, the outermost first.
	groups []int
}

// Parse reads all of a file but its pixels. The file keeps data.
func Parse(data []byte) (*File, error) {
	c := &cursor{data: data}
	h := readHeader(c)
	switch {
	case c.short:
		return nil, errShort
	case h.magic != fileMagic:
		return nil, errors.New("it does not start as an Aseprite file does")
	case h.bits != 8 && h.bits != 16 && h.bits != 32:
		return nil, fmt.Errorf("it has %d bits a pixel, which is no colour mode", h.bits)
	case h.frames == 0 || h.size.X == 0 || h.size.Y == 0:
		return nil, errors.New("it has no pixels")
	}
	f := &File{Size: h.size, depth: h.bits / 8, transparent: h.transparent, tilesets: map[uint32]*tileset{}}
	p := parser{File: f, header: h, colors: &palette{}}
	for i := range h.frames {
		if err := p.readFrame(c); err != nil {
			return nil, fmt.Errorf("frame %d: %w", i+1, err)
		}
	}
	return f, f.checkLimits()
}

func (p *parser) readFrame(file *cursor) error {
	size := int64(file.dword())
	c := &cursor{data: file.take(size - 4)}
	magic := c.word()
	oldCount := c.word()
	milliseconds := cmp.Or(c.word(), p.speed, 1)
	c.take(2)
	count := cmp.Or(c.dword(), uint32(oldCount))
	if size < frameHeaderSize || c.short {
		return errShort
	}
	if magic != frameMagic {
		return errors.New("it does not start as a frame does")
	}

	p.Durations = append(p.Durations, time.Duration(milliseconds)*time.Millisecond)
	p.File.frames = append(p.File.frames, frame{cels: map[int]cel{}})
	for range count {
		size := int64(c.dword())
		kind := c.word()
		chunk := &cursor{data: c.take(size - chunkHeaderSize)}
		err := p.readChunk(kind, chunk)
		if c.short || chunk.short {
			return errShort
		}
		if err != nil {
			return err
		}
	}
	p.current().palette = p.colors
	return nil
}

func (p *parser) current() *frame { return &p.File.frames[len(p.File.frames)-1] }

// The kinds of chunk that bear on the picture.
const (
	oldPaletteChunk    = 0x0004
	sixBitPaletteChunk = 0x0011
	layerChunk         = 0x2004
	celChunk           = 0x2005
	tagsChunk          = 0x2018
	paletteChunk       = 0x2019
	sliceChunk         = 0x2022
	tilesetChunk       = 0x2023
)

func (p *parser) readChunk(kind int, c *cursor) error {
	switch kind {
	case oldPaletteChunk:
		p.readOldPalette(c, 0xff)
	case sixBitPaletteChunk:
		p.readOldPalette(c, 0x3f)
	case paletteChunk:
		p.readPalette(c)
	case layerChunk:
		return p.readLayer(c)
	case celChunk:
		return p.readCel(c)
	case tagsChunk:
		return p.readTags(c)
	case sliceChunk:
		p.readSlice(c)
	case tilesetChunk:
		p.readTileset(c)
	}
	return nil
}

// ownPalette returns the palette for changing, which leaves earlier frames theirs.
func (p *parser) ownPalette() *palette {
	if p.current().palette == nil {
		own := *p.colors
		p.colors = &own
		p.current().palette = &own
	}
	return p.colors
}

// readOldPalette takes channels that go up to full.
func (p *parser) readOldPalette(c *cursor, full int) {
	if p.hasNewPalette {
		return
	}
	colors := p.ownPalette()
	channel := func() uint8 { return uint8(min(int(c.byte()), full) * 0xff / full) }
	index := 0
	for packets := c.word(); packets > 0 && !c.short; packets-- {
		index += int(c.byte())
		for range cmp.Or(int(c.byte()), len(colors)) {
			colors[index%len(colors)] = color.NRGBA{R: channel(), G: channel(), B: channel(), A: 0xff}
			index++
		}
	}
}

func (p *parser) readPalette(c *cursor) {
	const hasName = 1
	p.hasNewPalette = true
	colors := p.ownPalette()
	c.dword()
	first := int64(c.dword())
	last := int64(c.dword())
	c.take(8)
	for i := first; i <= last && i < int64(len(colors)) && !c.short; i++ {
		flags := c.word()
		colors[i] = color.NRGBA{R: c.byte(), G: c.byte(), B: c.byte(), A: c.byte()}
		if flags&hasName != 0 {
			c.text()
		}
	}
}

func (p *parser) readTags(c *cursor) error {
	count := c.word()
	c.take(8)
	for ; count > 0 && !c.short; count-- {
		t := Tag{from: c.word(), to: c.word(), direction: direction(c.byte()), repeat: c.word()}
		c.take(10)
		t.Name = c.text()
		t.to = min(t.to, p.header.frames-1)
		if t.direction > pingPongReverse {
			return fmt.Errorf("the tag %q has a direction that is unknown", t.Name)
		}
		if t.from <= t.to {
			p.Tags = append(p.Tags, t)
		}
	}
	return nil
}

func (p *parser) readSlice(c *cursor) {
	const ninePatches, hasPivot = 1, 2
	rectangle := func() image.Rectangle {
		corner := image.Pt(c.long(), c.long())
		return image.Rect(0, 0, c.long(), c.long()).Add(corner)
	}
	count := c.dword()
	flags := c.dword()
	c.dword()
	s := Slice{Name: c.text()}
	for ; count > 0 && !c.short; count-- {
		key := SliceKey{frame: c.long(), Bounds: rectangle()}
		if flags&ninePatches != 0 {
			key.Middle = rectangle().Add(key.Bounds.Min)
		}
		if flags&hasPivot != 0 {
			c.take(8)
		}
		s.keys = append(s.keys, key)
	}
	p.Slices = append(p.Slices, s)
}
