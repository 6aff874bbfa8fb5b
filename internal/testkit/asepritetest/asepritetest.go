// Package asepritetest makes Aseprite files for tests.
package asepritetest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"slices"
)

// Chunk is one chunk of a frame, with its header.
type Chunk []byte

// Frame is a duration in milliseconds, and chunks.
type Frame struct {
	Milliseconds int
	Chunks       []Chunk
}

// File returns a sprite of so many bits a pixel, whose layers have opacities and whose groups are merged.
func File(width, height, bits int, frames ...Frame) []byte {
	file := slices.Concat(longs(0), words(0xa5e0, len(frames), width, height, bits), longs(3), words(100))
	file = append(file, make([]byte, 128-len(file))...)
	for _, f := range frames {
		chunks := slices.Concat(f.Chunks...)
		file = slices.Concat(file, longs(16+len(chunks)), words(0xf1fa, len(f.Chunks), f.Milliseconds, 0), longs(0), chunks)
	}
	return file
}

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func longs(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, uint32(v))
	}
	return data
}

func text(s string) []byte { return append(words(len(s)), s...) }

func packed(data []byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write(data) // a buffer takes all
	_ = w.Close()
	return out.Bytes()
}

func chunk(kind int, parts ...[]byte) Chunk {
	body := slices.Concat(parts...)
	return slices.Concat(longs(6+len(body)), words(kind), body)
}

// Layer describes a layer. Its zero value is a visible, opaque layer of pixels.
type Layer struct {
	Hidden, Background, Group, Tilemap bool
	Level, Mode                        int
	// Faded is taken from its opacity of 255.
	Faded byte
}

// Chunk returns the layer's chunk. A tilemap uses the tileset 0.
func (l Layer) Chunk() Chunk {
	flag := func(on bool, value int) int {
		if on {
			return value
		}
		return 0
	}
	flags := flag(!l.Hidden, 1) | flag(l.Background, 8)
	kind := flag(l.Group, 1) | flag(l.Tilemap, 2)
	return chunk(0x2004, words(flags, kind, l.Level, 0, 0, l.Mode), []byte{0xff - l.Faded, 0, 0, 0}, text("layer"), longs(0))
}

func cel(layer int, at image.Point, kind, shift int, rest ...[]byte) Chunk {
	return chunk(0x2005, words(layer, at.X, at.Y), []byte{0xff}, words(kind, shift), make([]byte, 5), slices.Concat(rest...))
}

// Cel returns pixels in a part of a layer, which are shifted up by so many layers.
func Cel(layer int, part image.Rectangle, shift int, pixels ...byte) Chunk {
	return cel(layer, part.Min, 2, shift, words(part.Dx(), part.Dy()), packed(pixels))
}

// Linked returns a cel that shows that of an earlier frame.
func Linked(layer, frame int) Chunk { return cel(layer, image.Point{}, 1, 0, words(frame)) }

// The flips of a tile in a [Tilemap].
const FlipX, FlipY, FlipDiagonal = 1 << 28, 1 << 29, 1 << 30

// Tilemap returns a cel of one row of tiles.
func Tilemap(layer int, tiles ...int) Chunk {
	return cel(layer, image.Point{}, 3, 0, words(len(tiles), 1, 32), longs(FlipX-1, FlipX, FlipY, FlipDiagonal), make([]byte, 10), packed(longs(tiles...)))
}

// Tileset returns the tileset 0, of square tiles.
func Tileset(count, side int, pixels ...byte) Chunk {
	data := packed(pixels)
	return chunk(0x2023, longs(0, 6, count), words(side, side, 1), make([]byte, 14), text("tiles"), longs(len(data)), data)
}

// Palette returns colours from the index 0 on.
func Palette(colors ...[4]byte) Chunk {
	body := longs(len(colors), 0, len(colors)-1, 0, 0)
	for _, c := range colors {
		body = slices.Concat(body, words(0), c[:])
	}
	return chunk(0x2019, body)
}

// Tag returns one tag. The directions are forward, reverse, ping-pong and its reverse, from 0.
func Tag(name string, from, to int, direction byte, repeat int) Chunk {
	return chunk(0x2018, words(1), make([]byte, 8), words(from, to), []byte{direction}, words(repeat), make([]byte, 10), text(name))
}

// Slice returns a slice, which has nine patches unless middle is empty.
func Slice(name string, bounds, middle image.Rectangle) Chunk {
	key := longs(0, bounds.Min.X, bounds.Min.Y, bounds.Dx(), bounds.Dy())
	if middle.Empty() {
		return chunk(0x2022, longs(1, 0, 0), text(name), key)
	}
	middle = middle.Sub(bounds.Min)
	return chunk(0x2022, longs(1, 1, 0), text(name), key, longs(middle.Min.X, middle.Min.Y, middle.Dx(), middle.Dy()))
}

// Flipbook returns a sprite with a frame of one colour for each of some, and more chunks in the first.
// Frame i lasts for i+1 tenths of a second.
func Flipbook(width, height int, colors [][4]byte, more ...Chunk) []byte {
	frames := make([]Frame, len(colors))
	for i, c := range colors {
		frames[i] = Frame{Milliseconds: 100 * (i + 1), Chunks: []Chunk{Cel(0, image.Rect(0, 0, width, height), 0, bytes.Repeat(c[:], width*height)...)}}
	}
	frames[0].Chunks = slices.Concat([]Chunk{Layer{}.Chunk()}, frames[0].Chunks, more)
	return File(width, height, 32, frames...)
}
