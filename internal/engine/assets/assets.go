// Package assets reads the files that scenes refer to, with no display.
package assets

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // an image format
	_ "image/png"  // an image format
	"io/fs"
	"slices"
	"sync"

	_ "golang.org/x/image/webp" // an image format

	"github.com/diorama-editor/diorama/internal/engine/audio/decode"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene"
)

// Library remembers what it has read from one project. It is safe for concurrent use.
type Library struct {
	FS fs.FS

	mu    sync.Mutex
	sizes map[string]result[image.Point]
	fonts map[string]result[*typeset.Font]
	clips map[string]result[*decode.Clip]
	masks map[string]*image.Alpha
	// families holds a family for each first font, followed by fallbacks.
	families  map[string]*typeset.Family
	fallbacks []string
}

type result[T any] struct {
	value T
	err   error
}

// New returns a library of the files in fsys.
func New(fsys fs.FS) *Library {
	return &Library{
		FS: fsys, sizes: map[string]result[image.Point]{}, fonts: map[string]result[*typeset.Font]{},
		clips: map[string]result[*decode.Clip]{}, masks: map[string]*image.Alpha{}, families: map[string]*typeset.Family{},
	}
}

func cached[T any](l *Library, cache map[string]result[T], name string, read func() (T, error)) (T, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	r, ok := cache[name]
	if !ok {
		r.value, r.err = read()
		cache[name] = r
	}
	return r.value, r.err
}

// open refuses anything but a plain file, since a pipe or a device could block for ever.
func (l *Library) open(name string) (fs.File, error) {
	info, err := fs.Stat(l.FS, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New(nearest.MissingFile(l.FS, name))
	case errors.Is(err, fs.ErrInvalid):
		return nil, fmt.Errorf("%s is outside the project; move the file into it", name)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; name one", name)
	}
	return l.FS.Open(name)
}

// ImageSize reads only the head of an image.
func (l *Library) ImageSize(name string) (image.Point, error) {
	return cached(l, l.sizes, name, func() (image.Point, error) {
		f, err := l.open(name)
		if err != nil {
			return image.Point{}, err
		}
		defer f.Close()
		config, format, err := image.DecodeConfig(f)
		switch { // the editor links more decoders than a game does
		case err != nil || format != "png" && format != "jpeg" && format != "webp" || config.Width < 1 || config.Height < 1:
			return image.Point{}, fmt.Errorf("%s is not a PNG, JPEG or WebP image that can be read; export it again as one", name)
		case config.Width > scene.MaxPixels || config.Height > scene.MaxPixels:
			return image.Point{}, fmt.Errorf(
				"%s is %dx%d, which passes the limit of 16,384 pixels a side; scale it down or split it",
				name,
				config.Width,
				config.Height,
			)
		}
		return image.Pt(config.Width, config.Height), nil
	})
}

// Image decodes an image. The library does not keep it.
func (l *Library) Image(name string) (image.Image, error) {
	if _, err := l.ImageSize(name); err != nil {
		return nil, err
	}
	f, err := l.open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	img, _, err := image.Decode(f)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w); export it again", name, err)
	}
	return img, nil
}

// Font returns a font. For "", and together with any error, that is the built-in one.
func (l *Library) Font(name string) (*typeset.Font, error) {
	if name == "" {
		return typeset.BuiltIn(), nil
	}
	return cached(l, l.fonts, name, func() (*typeset.Font, error) {
		data, err := l.read(name)
		if err != nil {
			return typeset.BuiltIn(), err
		}
		f, err := typeset.Parse(data)
		if err != nil {
			return typeset.BuiltIn(), fmt.Errorf("%s is not a TTF or OTF font that can be read; choose another", name)
		}
		return f, nil
	})
}

// SetFallbacks names the fonts that give every family the characters that its first one lacks.
func (l *Library) SetFallbacks(names []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fallbacks = names
	clear(l.families)
}

// Family returns a font with its fallbacks, of which the built-in font is the last. Checking the
// scene and the project reports those that cannot be read.
func (l *Library) Family(name string) *typeset.Family {
	l.mu.Lock()
	family := l.families[name]
	fallbacks := l.fallbacks
	l.mu.Unlock()
	if family != nil {
		return family
	}
	var fonts []*typeset.Font
	for _, member := range slices.Concat([]string{name}, fallbacks, []string{""}) {
		if font, _ := l.Font(member); !slices.Contains(fonts, font) {
			fonts = append(fonts, font)
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.families[name] = typeset.NewFamily(fonts...)
	return l.families[name]
}

// Sound returns a sound file.
func (l *Library) Sound(name string) (*decode.Clip, error) {
	return cached(l, l.clips, name, func() (*decode.Clip, error) {
		data, err := l.read(name)
		if err != nil {
			return nil, err
		}
		c, err := decode.Parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s is not a WAV, Ogg Vorbis or MP3 sound that can be read (%w); export it again as one", name, err)
		}
		return c, nil
	})
}

func (l *Library) read(name string) ([]byte, error) {
	if err := l.exists(name); err != nil {
		return nil, err
	}
	return fs.ReadFile(l.FS, name)
}

func (l *Library) exists(name string) error {
	f, err := l.open(name)
	if err != nil {
		return err
	}
	return f.Close()
}

// Check is a [scene.AssetCheck]. A kind that this version does not know need only exist.
func (l *Library) Check(kind, name string) error {
	if check := KindNamed(kind).check; check != nil {
		return check(l, name)
	}
	return l.exists(name)
}

// Forget makes the library read a file again.
func (l *Library) Forget(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.sizes, name)
	delete(l.fonts, name)
	delete(l.clips, name)
	delete(l.masks, name)
	clear(l.families)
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
