package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"

	"github.com/klauspost/compress/zstd"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

const (
	// A global id has its flips in the same bits as a cell, and below those one for hexagonal
	// maps, which Tiled keeps in any map.
	hexagonalTurn cells.Cell = 1 << 28
	maxGID                   = hexagonalTurn - 1

	// maxCells is for all layers together. Nothing is unpacked beyond it.
	maxCells = 50_000_000
)

func cellOf(gid uint32) cells.Cell {
	if c := cells.Cell(gid) &^ hexagonalTurn; c.Tile() != 0 {
		return c
	}
	return 0
}

func parseGID(text []byte) (cells.Cell, bool) {
	gid, err := strconv.ParseInt(string(text), 10, 64)
	// Some programs write a flipped id as a signed number.
	return cellOf(uint32(gid)), err == nil && gid >= -1<<31 && gid < 1<<32
}

// chunks reads the cells of a tile layer, which in a finite map are one chunk.
func (r *reader) chunks(e *element) (chunks []chunk) {
	data := e.child("data")
	if data == nil {
		return nil
	}
	encoding := r.choice(data, "encoding", "csv", "base64")
	compression := r.choice(data, "compression", "none", "zlib", "gzip", "zstd")
	read := func(from *element, area image.Rectangle) {
		if r.err != nil {
			return
		}
		list, err := r.decoder.decode(from.text, encoding, compression, area.Size())
		if err != nil {
			r.fail(from.Errorf("layer %q %w", e.attr("name"), err))
		}
		chunks = append(chunks, chunk{area, list})
	}
	for _, c := range data.all("chunk") {
		area := image.Rectangle{Max: r.point(c, "width", "height", 0, cells.Reach)}.Add(r.point(c, "x", "y", -cells.Reach, cells.Reach))
		if max(area.Max.X, area.Max.Y) > cells.Reach+1 {
			r.fail(c.Errorf("this chunk passes the limit of 1,000,000 cells each way; move the map's content towards its origin"))
		}
		read(c, area)
	}
	if len(data.children) == 0 && (!r.tileMap.infinite || len(bytes.TrimSpace(data.text)) > 0) {
		read(data, image.Rectangle{Max: cmp.Or(r.point(e, "width", "height", 0, cells.Reach), r.tileMap.size)})
	}
	return chunks
}

// decoder counts the cells of a map, and keeps its zstd decoder between chunks.
type decoder struct {
	count int64
	zstd  *zstd.Decoder
}

func (d *decoder) close() {
	if d.zstd != nil {
		d.zstd.Close()
	}
}

const restore = "restore the file from a copy, or save it again from Tiled"

// decode returns the cells of a rectangle. Its memory follows what the text holds, not what the
// size claims. Its error is the rest of a sentence about the layer.
func (d *decoder) decode(text []byte, encoding, compression string, size image.Point) (list []cells.Cell, err error) {
	d.count += int64(size.X) * int64(size.Y)
	if d.count > maxCells {
		return nil, fmt.Errorf("is %dx%d, which takes the map past the limit of 50,000,000 cells; split it", size.X, size.Y)
	}
	want := size.X * size.Y
	if encoding == "csv" {
		list, err = decodeCSV(text, want+1)
	} else {
		list, err = d.decodeBase64(text, compression, want+1)
	}
	switch {
	case err != nil:
		return nil, err
	case len(list) > want:
		return nil, fmt.Errorf("has more than the %d cells of its size, %dx%d; %s", want, size.X, size.Y, restore)
	case len(list) < want:
		return nil, fmt.Errorf("has %d cells, but its size of %dx%d needs %d; %s", len(list), size.X, size.Y, want, restore)
	}
	return list, nil
}

func decodeCSV(text []byte, most int) ([]cells.Cell, error) {
	list := make([]cells.Cell, 0, min(most, len(text)/2+1))
	for word := range bytes.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r <= ' ' }) {
		c, ok := parseGID(word)
		if !ok {
			return nil, fmt.Errorf("has %.20q as cell %d, which is not the number of a tile; %s", word, len(list)+1, restore)
		}
		list = append(list, c)
		if len(list) == most {
			break
		}
	}
	return list, nil
}

func (d *decoder) decodeBase64(text []byte, compression string, most int) ([]cells.Cell, error) {
	data, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return nil, errors.New("has base64 that is cut short or damaged; " + restore)
	}
	in, err := d.unpack(bytes.NewReader(data), compression)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(in, 4*int64(most)))
	}
	if err != nil {
		return nil, fmt.Errorf("has data that cannot be unpacked as %s (%w); %s", compression, err, restore)
	}
	if len(data)%4 != 0 {
		return nil, errors.New("has data that ends inside a cell; " + restore)
	}
	list := make([]cells.Cell, len(data)/4)
	for i := range list {
		list[i] = cellOf(binary.LittleEndian.Uint32(data[4*i:]))
	}
	return list, nil
}

func (d *decoder) unpack(in io.Reader, compression string) (_ io.Reader, err error) {
	switch compression {
	case "zlib":
		return zlib.NewReader(in)
	case "gzip":
		return gzip.NewReader(in)
	case "zstd":
		if d.zstd == nil {
			d.zstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(4*maxCells))
			if err != nil {
				return nil, err
			}
		}
		return d.zstd, d.zstd.Reset(in)
	}
	return in, nil
}
