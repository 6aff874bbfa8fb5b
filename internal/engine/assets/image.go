package assets

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	"github.com/diorama-editor/diorama/internal/engine/assets/imagefile"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// ImageSize returns the size of an upright image. It reads only the file's header. For an
// Aseprite file, that is the size of one frame.
func (l *Library) ImageSize(name string) (image.Point, error) {
	header, err := l.imageHeader(name)
	return header.Size, err
}

// imageFormats are the formats that a game reads. The editor links more decoders.
var imageFormats = []string{"png", "jpeg", "webp", aseprite.Format}

func (l *Library) imageHeader(name string) (imagefile.Header, error) {
	return cached(l, l.headers, name, func() (none imagefile.Header, _ error) {
		f, err := l.open(name)
		if err != nil {
			return none, err
		}
		defer f.Close()
		header, err := imagefile.ReadHeader(f)
		if err != nil || !slices.Contains(imageFormats, header.Format) {
			return none, fmt.Errorf("%s is not a PNG, JPEG, WebP or Aseprite image that can be read; export it again as one", name)
		}
		if err := CheckImageHeader(name, header); err != nil {
			return none, err
		}
		return header, nil
	})
}

// CheckImageHeader returns why a game cannot show the image of a header, which the error calls by name.
func CheckImageHeader(name string, header imagefile.Header) error {
	switch size := header.Size; {
	case header.Animated:
		return fmt.Errorf("%s is an animated WebP, which cannot be shown; export its frames as one sheet, and play them with animation", name)
	case max(size.X, size.Y) > scene.MaxPixels:
		return fmt.Errorf("%s is %dx%d, which passes the limit of 16,384 pixels a side; scale it down or split it", name, size.X, size.Y)
	}
	return nil
}

// Aseprite returns an image that Aseprite has saved. For any other image it returns nil, with no error.
func (l *Library) Aseprite(name string) (*aseprite.File, error) {
	if header, err := l.imageHeader(name); err != nil || header.Format != aseprite.Format {
		return nil, err
	}
	return cached(l, l.sprites, name, func() (*aseprite.File, error) {
		data, err := l.read(name)
		if err != nil {
			return nil, err
		}
		file, err := aseprite.Parse(data)
		if err != nil {
			return nil, unreadableAseprite(name, err)
		}
		return file, nil
	})
}

func unreadableAseprite(name string, cause error) error {
	if errors.Is(cause, aseprite.ErrTooLarge) {
		return fmt.Errorf("%s cannot be shown, since %w; split it", name, cause)
	}
	return fmt.Errorf("%s cannot be read (%w); save it again from Aseprite", name, cause)
}

// Image decodes an image, and turns it upright. Of an Aseprite file it gives the first frame. The
// library does not keep it.
func (l *Library) Image(name string) (image.Image, error) {
	return l.decode(name, func(file *aseprite.File) (*image.NRGBA, error) { return file.Frame(0) })
}

// Sheet is Image, but with all the frames of an Aseprite file. The first is at the top left.
func (l *Library) Sheet(name string) (image.Image, error) {
	return l.decode(name, (*aseprite.File).Sheet)
}

func (l *Library) decode(name string, frames func(*aseprite.File) (*image.NRGBA, error)) (image.Image, error) {
	file, err := l.Aseprite(name)
	if err != nil {
		return nil, err
	}
	if file == nil {
		return l.decodeStill(name)
	}
	img, err := frames(file)
	if err != nil {
		return nil, unreadableAseprite(name, err)
	}
	l.loaded.Add(int64(len(img.Pix)))
	return img, nil
}

func (l *Library) decodeStill(name string) (image.Image, error) {
	header, err := l.imageHeader(name)
	if err != nil {
		return nil, err
	}
	f, err := l.open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	img, err := imagefile.Decode(f)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); export it again", name, err)
	}
	l.loaded.Add(4 * int64(header.Size.X) * int64(header.Size.Y))
	return header.Orientation.Apply(img), nil
}

// Opaque reports whether an image shows at a point, given in pixels of its Sheet. One that
// cannot be read shows everywhere, as its placeholder does.
func (l *Library) Opaque(name string, pixel geom.Vec2) bool {
	l.mu.Lock()
	mask, ok := l.masks[name]
	l.mu.Unlock()
	if !ok {
		if img, err := l.Sheet(name); err == nil {
			mask = image.NewAlpha(img.Bounds())
			draw.Draw(mask, mask.Rect, img, mask.Rect.Min, draw.Src)
		}
		l.mu.Lock()
		l.masks[name] = mask
		l.mu.Unlock()
	}
	return mask == nil || mask.AlphaAt(mask.Rect.Min.X+int(pixel.X), mask.Rect.Min.Y+int(pixel.Y)).A > 24
}
