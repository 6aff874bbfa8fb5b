// Package aseprite reads the files of the Aseprite editor, as its docs/ase-file-specs.md describes them.
// Package image can decode their first frames too.
package aseprite

import (
	"errors"
	"image"
	"image/color"
	"io"
	"math"
	"path"
	"strings"
	"time"
)

// Format is the name that package image has for these files.
const Format = "aseprite"

// Named reports whether a file's name ends as those of Aseprite do.
func Named(name string) bool {
	suffix := strings.ToLower(path.Ext(name))
	return suffix == ".aseprite" || suffix == ".ase"
}

func init() { image.RegisterFormat(Format, "????\xe0\xa5", decode, decodeConfig) }

// The limits, in pixels. They are checked before anything of that size is allocated.
const (
	maxSide = 16384
	// maxPixels bounds all frames together, and any one cel or tileset.
	maxPixels = 8192 * 8192
	// maxWork bounds what is unpacked and blended to draw every frame.
	maxWork = 16 * maxPixels
)

// ErrTooLarge is in the error for a file that is sound, but passes a limit.
var ErrTooLarge = errors.New("it is too large")

// File is a sprite whose pixels are still packed. It does not change once it has been read.
type File struct {
	// Size is the size of one frame.
	Size      image.Point
	Durations []time.Duration
	Tags      []Tag
	Slices    []Slice

	// depth is the number of bytes in a pixel, and transparent the index that has no colour.
	depth       int
	transparent byte
	layers      []layer
	frames      []frame
	tilesets    map[uint32]*tileset
}

// Slice is a named part of the frames.
type Slice struct {
	Name string
	keys []SliceKey
}

// SliceKey is where a slice lies from one frame on.
type SliceKey struct {
	frame  int
	Bounds image.Rectangle
	// Middle is the part of Bounds that stretches. It is empty unless the slice has nine patches.
	Middle image.Rectangle
}

// At returns where the slice lies in a frame. Before its first key, that key counts.
func (s *Slice) At(frame int) (key SliceKey) {
	for i, next := range s.keys {
		if i == 0 || next.frame <= frame {
			key = next
		}
	}
	return key
}

// Slice returns the first slice of a name, or nil.
func (f *File) Slice(name string) *Slice {
	for i := range f.Slices {
		if f.Slices[i].Name == name {
			return &f.Slices[i]
		}
	}
	return nil
}

// columns returns the number of frames in a row of the sheet, which is about square.
func (f *File) columns() int {
	count := len(f.Durations)
	square := math.Ceil(math.Sqrt(float64(count) * float64(f.Size.Y) / float64(f.Size.X)))
	return max(min(int(square), count, maxSide/f.Size.X), 1)
}

// SheetSize returns the size of what [File.Sheet] returns.
func (f *File) SheetSize() image.Point {
	columns := f.columns()
	rows := (len(f.Durations) + columns - 1) / columns
	return image.Pt(columns*f.Size.X, rows*f.Size.Y)
}

// Place returns where a frame lies on the sheet. The first is at the top left.
func (f *File) Place(frame int) image.Rectangle {
	columns := f.columns()
	return image.Rectangle{Max: f.Size}.Add(image.Pt(frame%columns*f.Size.X, frame/columns*f.Size.Y))
}

func decodeConfig(r io.Reader) (image.Config, error) {
	data := make([]byte, headerSize)
	if _, err := io.ReadFull(r, data); err != nil {
		return image.Config{}, err
	}
	h := readHeader(&cursor{data: data})
	return image.Config{ColorModel: color.NRGBAModel, Width: h.size.X, Height: h.size.Y}, nil
}

func decode(r io.Reader) (image.Image, error) {
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	f, err := Parse(data)
	if err != nil {
		return nil, err
	}
	return f.Frame(0)
}
