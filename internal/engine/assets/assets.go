// Package assets reads the files that scenes refer to, with no display.
package assets

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	"github.com/diorama-editor/diorama/internal/engine/assets/imagefile"
	"github.com/diorama-editor/diorama/internal/engine/assets/kage"
	"github.com/diorama-editor/diorama/internal/engine/audio/decode"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/internal/nearest"
)

// Library remembers what it has read from one project. It is safe for concurrent use.
type Library struct {
	FS fs.FS

	listings *nearest.Files

	mu      sync.Mutex
	headers map[string]*result[imagefile.Header]
	// verdicts holds what Verify has found.
	verdicts map[typedFile]*result[struct{}]
	fonts    map[string]*result[*typeset.Font]
	clips    map[string]*result[*decode.Clip]
	masks    map[string]*image.Alpha
	sprites  map[string]*result[*aseprite.File]
	// families holds a family for each first font, followed by fallbacks.
	families  map[string]*typeset.Family
	fallbacks []string
	revision  int
	// loaded is the size in memory of what has been read since the last Keep, in bytes.
	loaded atomic.Int64
}

type result[T any] struct {
	once  sync.Once
	value T
	err   error
}

// New returns a library of the files in fsys.
func New(fsys fs.FS) *Library {
	return &Library{
		FS:       fsys,
		listings: nearest.NewFiles(fsys),
		headers:  map[string]*result[imagefile.Header]{},
		verdicts: map[typedFile]*result[struct{}]{},
		fonts:    map[string]*result[*typeset.Font]{},
		clips:    map[string]*result[*decode.Clip]{},
		sprites:  map[string]*result[*aseprite.File]{},
		masks:    map[string]*image.Alpha{},
		families: map[string]*typeset.Family{},
	}
}

// cached calls read once for a key. Other keys do not wait for it.
func cached[K comparable, T any](l *Library, cache map[K]*result[T], key K, read func() (T, error)) (T, error) {
	l.mu.Lock()
	r := cache[key]
	if r == nil {
		r = &result[T]{}
		cache[key] = r
	}
	l.mu.Unlock()
	r.once.Do(func() { r.value, r.err = read() })
	return r.value, r.err
}

// open refuses anything but a plain file, since a pipe or a device could block for ever.
func (l *Library) open(name string) (fs.File, error) {
	info, err := fs.Stat(l.FS, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New(l.listings.Missing(name))
	case errors.Is(err, fs.ErrInvalid):
		return nil, fmt.Errorf("%s is outside the project; move the file into it", name)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; name one", name)
	}
	return l.FS.Open(name)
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
	l.revision++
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

// Shader reads a shader anew.
func (l *Library) Shader(name string) (*kage.Program, error) {
	data, err := l.read(name)
	if err != nil {
		return nil, err
	}
	return kage.Parse(name, data)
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
	data, err := fs.ReadFile(l.FS, name)
	l.loaded.Add(int64(len(data)))
	return data, err
}

func (l *Library) exists(name string) error {
	f, err := l.open(name)
	if err != nil {
		return err
	}
	return f.Close()
}

// Check is a [scene.AssetCheck] that reads only the headers of images and sounds. A kind that this version does not know need only exist.
func (l *Library) Check(kind, name string) error {
	if check := KindNamed(kind).check; check != nil {
		return check(l, name)
	}
	return l.exists(name)
}

// Revision changes whenever the library may answer differently than it has.
func (l *Library) Revision() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.revision
}

// Forget makes the library read a file again.
func (l *Library) Forget(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.revision++
	l.listings.Forget()
	for _, kind := range Kinds {
		delete(l.verdicts, typedFile{kind, name})
	}
	delete(l.headers, name)
	delete(l.fonts, name)
	delete(l.clips, name)
	delete(l.masks, name)
	delete(l.sprites, name)
	clear(l.families)
}

// Loaded returns the size in bytes of the files and pixels that have been read since the last Keep.
func (l *Library) Loaded() int64 { return l.loaded.Load() }

// Keep frees the fonts, sounds, Aseprite files and masks of all but some files, and the fallback fonts. What is
// freed is read again when it is next asked for.
func (l *Library) Keep(files map[string]bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.loaded.Store(0)
	if len(l.sprites) > 0 { // so that systems let go of them too
		l.revision++
	}
	maps.DeleteFunc(l.clips, func(name string, _ *result[*decode.Clip]) bool { return !files[name] })
	maps.DeleteFunc(l.sprites, func(name string, _ *result[*aseprite.File]) bool { return !files[name] })
	maps.DeleteFunc(l.masks, func(name string, _ *image.Alpha) bool { return !files[name] })
	for name := range l.fonts {
		if !files[name] && !slices.Contains(l.fallbacks, name) {
			delete(l.fonts, name)
			delete(l.families, name)
		}
	}
}
