// Package imagetest makes image files for tests.
package imagetest

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
)

// Blank returns a transparent PNG of a size.
func Blank(width, height int) []byte {
	return PNG(image.NewNRGBA(image.Rect(0, 0, width, height)), nil)
}

// Exif returns Exif data whose second tag is an orientation.
func Exif(order binary.ByteOrder, orientation uint16) []byte {
	const imageWidthTag, orientationTag, short = 0x0100, 0x0112, 3
	type entry struct {
		Tag, Type      uint16
		Count          uint32
		Value, Padding uint16
	}
	data := []byte("MM")
	if order == binary.LittleEndian {
		data = []byte("II")
	}
	entries := []entry{{imageWidthTag, short, 1, 6, 0}, {orientationTag, short, 1, orientation, 0}}
	for _, part := range []any{uint16(42), uint32(8), uint16(len(entries)), entries, uint32(0)} {
		data, _ = binary.Append(data, order, part) // all have a fixed size
	}
	return data
}

// PNG returns a file of an image, with Exif data unless that is nil.
func PNG(img image.Image, exif []byte) []byte {
	const afterHeader = 33
	var file bytes.Buffer
	_ = png.Encode(&file, img) // it writes to memory
	if exif == nil {
		return file.Bytes()
	}
	body := append([]byte("eXIf"), exif...)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), body...)
	return slices.Insert(file.Bytes(), afterHeader, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))...)
}

// JPEG returns a file of an image, with Exif data.
func JPEG(img image.Image, exif []byte) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, img, &jpeg.Options{Quality: 100}) // it writes to memory
	body := append([]byte("Exif\x00\x00"), exif...)
	segment := binary.BigEndian.AppendUint16([]byte{0xff, 0xe1}, uint16(len(body)+2))
	return slices.Insert(file.Bytes(), 2, append(segment, body...)...)
}
