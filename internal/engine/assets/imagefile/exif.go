package imagefile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
)

// Damaged metadata is no fault: like viewers, these functions take it for none.

// exifPrefix starts the Exif segment of a JPEG, and at times the chunk of other formats.
const exifPrefix = "Exif\x00\x00"

// maxExif is the most that a JPEG can hold. The orientation lies near the start.
const maxExif = 1 << 16

// next returns the next n bytes, or as many as there are.
func next(r io.Reader, n int64) []byte {
	data, _ := io.ReadAll(io.LimitReader(r, n))
	return data
}

func skip(r io.Reader, n int64) { _, _ = io.CopyN(io.Discard, r, n) }

// jpegExif looks in the segments before the first scan.
func jpegExif(r *bufio.Reader) []byte {
	const marker, app1, startOfScan = 0xff, 0xe1, 0xda
	skip(r, 2)
	for {
		head, err := r.Peek(4)
		if err != nil || head[0] != marker || head[1] == startOfScan {
			return nil
		}
		kind := head[1]
		if kind == marker { // padding
			skip(r, 1)
			continue
		}
		size := int64(binary.BigEndian.Uint16(head[2:])) - 2
		skip(r, 4)
		if kind != app1 {
			skip(r, size)
		} else if segment := next(r, size); bytes.HasPrefix(segment, []byte(exifPrefix)) {
			return segment
		}
	}
}

// pngExif looks in the chunks before the pixels.
func pngExif(r io.Reader) []byte {
	const signatureSize, checksumSize = 8, 4
	skip(r, signatureSize)
	for head := next(r, 8); len(head) == 8 && string(head[4:]) != "IDAT"; head = next(r, 8) {
		size := int64(binary.BigEndian.Uint32(head))
		if string(head[4:]) == "eXIf" {
			return next(r, min(size, maxExif))
		}
		skip(r, size+checksumSize)
	}
	return nil
}

// The flags of an extended WebP.
const (
	webpAnimated = 1 << 1
	webpHasExif  = 1 << 3
)

// webpFlags consumes nothing.
func webpFlags(r *bufio.Reader) byte {
	if head, err := r.Peek(21); err == nil && string(head[12:16]) == "VP8X" {
		return head[20]
	}
	return 0
}

// webpExif looks in all chunks, since the metadata follows the pixels.
func webpExif(r io.Reader) []byte {
	const riffHeaderSize = 12
	skip(r, riffHeaderSize)
	for head := next(r, 8); len(head) == 8; head = next(r, 8) {
		size := int64(binary.LittleEndian.Uint32(head[4:]))
		if string(head[:4]) == "EXIF" {
			return next(r, min(size, maxExif))
		}
		skip(r, size+size%2)
	}
	return nil
}

// orientationIn reads the tag from the first directory of Exif data, which has the structure of a TIFF file.
func orientationIn(exif []byte) Orientation {
	const orientationTag, entrySize = 0x0112, 12
	tiff := bytes.TrimPrefix(exif, []byte(exifPrefix))
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 0
	}
	entries := tiff[start+2:]
	for count := order.Uint16(tiff[start:]); count > 0 && len(entries) >= entrySize; count-- {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value >= 2 && value <= 8 {
			return Orientation(value)
		}
		entries = entries[entrySize:]
	}
	return 0
}
