package assets

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets/imagefile"
	"github.com/diorama-editor/diorama/scene"
)

// ImageSize returns the size of an upright image. It reads only the file's header.
func (l *Library) ImageSize(name string) (image.Point, error) {
	header, err := l.imageHeader(name)
	return header.Size, err
}

// imageFormats are the formats that a game reads. The editor links more decoders.
var imageFormats = []string{"png", "jpeg", "webp"}

func (l *Library) imageHeader(name string) (imagefile.Header, error) {
	return cached(l, l.headers, name, func() (none imagefile.Header, _ error) {
		f, err := l.open(name)
		if err != nil {
			return none, err
		}
		defer f.Close()
		header, err := imagefile.ReadHeader(f)
		if err != nil || !slices.Contains(imageFormats, header.Format) {
			return none, fmt.Errorf("%s is not a PNG, JPEG or WebP image that can be read; export it again as one", name)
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

// Image decodes an image, and turns it upright. The library does not keep it.
func (l *Library) Image(name string) (image.Image, error) {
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

// Opaque reports whether an image shows at a point, given in fractions of its size. One that
// cannot be read shows everywhere, as its placeholder does.
func (l *Library) Opaque(name string, u, v float64) bool {
	l.mu.Lock()
	mask, ok := l.masks[name]
	l.mu.Unlock()
	if !ok {
		if img, err := l.Image(name); err == nil {
			mask = image.NewAlpha(img.Bounds())
			draw.Draw(mask, mask.Rect, img, mask.Rect.Min, draw.Src)
		}
		l.mu.Lock()
		l.masks[name] = mask
		l.mu.Unlock()
	}
	return mask == nil || mask.AlphaAt(mask.Rect.Min.X+int(u*float64(mask.Rect.Dx())), mask.Rect.Min.Y+int(v*float64(mask.Rect.Dy()))).A > 24
}
