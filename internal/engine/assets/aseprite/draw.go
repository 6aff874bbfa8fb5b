package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"fmt"
	"image"
	"image/color"
	"io"
	"slices"
)

// Frame returns one frame, with its visible layers merged.
func (f *File) Frame(i int) (*image.NRGBA, error) {
	img := image.NewNRGBA(image.Rectangle{Max: f.Size})
	return img, newCompositor(f).drawFrame(img, i)
}

// Sheet returns all frames, each at its [File.Place].
func (f *File) Sheet() (*image.NRGBA, error) {
	sheet := image.NewNRGBA(image.Rectangle{Max: f.SheetSize()})
	c := newCompositor(f)
	for i := range f.frames {
		place := sheet.SubImage(f.Place(i)).(*image.NRGBA)
		place.Rect = image.Rectangle{Max: f.Size}
		if err := c.drawFrame(place, i); err != nil {
			return nil, err
		}
	}
	return sheet, nil
}

// compositor merges layers.
type compositor struct {
	*File
	// members holds the positions of the shown layers of each merged group, and of noGroup.
	members map[int][]int
	// tiles holds the pixels of the tilesets that have been unpacked.
	tiles map[*tileset][]byte
	frame frame
}

func newCompositor(f *File) *compositor {
	c := &compositor{File: f, members: map[int][]int{}, tiles: map[*tileset][]byte{}}
	for i, l := range f.layers {
		if l.shown {
			c.members[l.group] = append(c.members[l.group], i)
		}
	}
	return c
}

func (c *compositor) drawFrame(dst *image.NRGBA, i int) error {
	c.frame = c.frames[i]
	if err := c.drawGroup(dst, noGroup); err != nil {
		return fmt.Errorf("frame %d: %w", i+1, err)
	}
	return nil
}

func (c *compositor) drawGroup(dst *image.NRGBA, group int) error {
	order := slices.Clone(c.members[group])
	slices.SortFunc(order, func(a, b int) int {
		shiftA := c.frame.cels[a].shift
		shiftB := c.frame.cels[b].shift
		return cmp.Or(cmp.Compare(a+shiftA, b+shiftB), cmp.Compare(shiftA, shiftB))
	})
	for _, position := range order {
		if err := c.drawLayer(dst, position); err != nil {
			return err
		}
	}
	return nil
}

func (c *compositor) drawLayer(dst *image.NRGBA, position int) error {
	l := &c.layers[position]
	if l.merged {
		merged := image.NewNRGBA(dst.Rect)
		err := c.drawGroup(merged, position)
		c.lay(dst, picture{dst.Rect, merged.NRGBAAt}, l.mode, l.opacity)
		return err
	}
	own := c.frame.cels[position].content
	if own == nil {
		return nil
	}
	read := c.pixelsOf
	if own.tiles != nil {
		read = c.tilesOf
	}
	shown, err := read(l, own)
	if err != nil {
		return fmt.Errorf("the layer %q: %w", l.name, err)
	}
	c.lay(dst, shown, l.mode, uint8(times(int(l.opacity), int(own.opacity))))
	return nil
}

// picture is pixels in a part of the frame. at counts from the corner of that part.
type picture struct {
	bounds image.Rectangle
	at     func(x, y int) color.NRGBA
}

func (c *compositor) lay(dst *image.NRGBA, src picture, m mode, opacity uint8) {
	if c.depth == grayscale && m >= hue && m <= luminosity { // grey has no hue to take
		m = normal
	}
	visible := src.bounds.Intersect(dst.Rect)
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			if over := src.at(x-src.bounds.Min.X, y-src.bounds.Min.Y); over.A > 0 {
				dst.SetNRGBA(x, y, m.blend(dst.NRGBAAt(x, y), over, opacity))
			}
		}
	}
}

// The colour modes, by the bytes in a pixel.
const indexed, grayscale = 1, 2

// colorAt returns pixel i of some that belong to a layer.
func (c *compositor) colorAt(l *layer, pixels []byte, i int) color.NRGBA {
	p := pixels[i*c.depth:]
	switch {
	case c.depth == grayscale:
		return color.NRGBA{R: p[0], G: p[0], B: p[0], A: p[1]}
	case c.depth != indexed:
		return color.NRGBA{R: p[0], G: p[1], B: p[2], A: p[3]}
	case p[0] == c.transparent && !l.background:
		return color.NRGBA{}
	}
	return c.frame.palette[p[0]]
}

func (c *compositor) pixelsOf(l *layer, own *content) (picture, error) {
	pixels, err := unpack(own.data, own.packed, own.size.X*own.size.Y*c.depth)
	return picture{
		bounds: image.Rectangle{Max: own.size}.Add(own.position),
		at:     func(x, y int) color.NRGBA { return c.colorAt(l, pixels, y*own.size.X+x) },
	}, err
}

func (c *compositor) tilesOf(l *layer, own *content) (_ picture, err error) {
	set := c.tilesets[l.tileset]
	size := set.size
	if c.tiles[set] == nil {
		c.tiles[set], err = unpack(set.data, true, int(set.count)*size.X*size.Y*c.depth)
		if err != nil {
			return picture{}, err
		}
	}
	pixels := c.tiles[set]
	bits := own.tiles
	grid, err := unpack(own.data, true, own.size.X*own.size.Y*bits.size)
	at := func(x, y int) color.NRGBA {
		cell := cursor{data: grid[(y/size.Y*own.size.X+x/size.X)*bits.size:]}
		tile := cell.unsigned(int64(bits.size))
		x %= size.X
		y %= size.Y
		if tile&bits.flipX != 0 {
			x = size.X - 1 - x
		}
		if tile&bits.flipY != 0 {
			y = size.Y - 1 - y
		}
		if tile&bits.flipDiagonal != 0 {
			x, y = y, x
		}
		if int64(tile&bits.number) >= set.count || x >= size.X || y >= size.Y {
			return color.NRGBA{}
		}
		return c.colorAt(l, pixels, (int(tile&bits.number)*size.Y+y)*size.X+x)
	}
	return picture{bounds: image.Rect(0, 0, own.size.X*size.X, own.size.Y*size.Y).Add(own.position), at: at}, err
}

// unpack returns so many bytes of data. It takes only the memory that the data fills, whatever size is.
func unpack(data []byte, packed bool, size int) ([]byte, error) {
	if packed && size > 0 {
		r, err := zlib.NewReader(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		data, err = io.ReadAll(io.LimitReader(r, int64(size)+1)) // one more, so that the checksum is read
		if err != nil {
			return nil, err
		}
	}
	if len(data) < size {
		return nil, errShort
	}
	return data, nil
}
