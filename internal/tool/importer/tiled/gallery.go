package tiled

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // a format that is converted
	"image/png"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	_ "golang.org/x/image/bmp" // a format that is converted

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// asset is an image as the scene knows it.
type asset struct {
	name string
	size image.Point
}

// file is one that is to be written into the project.
type file struct {
	name string
	data []byte
}

// gallery finds each picture a name in the project. It writes nothing: it lists the copies to make.
type gallery struct {
	project *project.Project
	// folder takes the copies.
	folder string
	// unlisted is why folder cannot be read. A copy could then replace a file.
	unlisted error
	copies   []file
	// taken holds the files of folder, and the copies, of which only those have data. Its keys are
	// in lower case, since the project may move to a file system that ignores case.
	taken map[string]file
	known map[source]asset
}

// source identifies a picture: an embedded one by itself, and any other by its path and key.
type source struct {
	embedded *picture
	path     string
	key      color.NRGBA
}

func newGallery(p *project.Project, sceneName string) *gallery {
	g := &gallery{project: p, folder: path.Join(path.Dir(sceneName), "images"), taken: map[string]file{}, known: map[source]asset{}}
	entries, err := os.ReadDir(p.Path(g.folder))
	if !errors.Is(err, fs.ErrNotExist) {
		g.unlisted = err
	}
	for _, entry := range entries {
		name := path.Join(g.folder, entry.Name())
		g.taken[strings.ToLower(name)] = file{name: name}
	}
	return g
}

// extensions has the formats that a game reads.
var extensions = map[string]string{"png": ".png", "jpeg": ".jpg", "webp": ".webp"}

func (p *picture) stem() string {
	if p.path == "" {
		return "embedded"
	}
	return strings.TrimSuffix(filepath.Base(p.path), filepath.Ext(p.path))
}

func (g *gallery) add(p *picture) (asset, error) {
	id := source{path: p.path, key: p.key}
	if p.path == "" {
		id.embedded = p
	}
	img, ok := g.known[id]
	if !ok {
		var err error
		if img, err = g.load(p); err != nil {
			return asset{}, p.errorf("the image cannot be used: %w", err)
		}
		g.known[id] = img
	}
	return img, nil
}

func (g *gallery) load(p *picture) (img asset, err error) {
	data := p.embedded
	shown := "it"
	if p.path != "" {
		if data, err = readFile(p.path); err != nil {
			return img, err
		}
		shown = project.Shown(p.path)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	img.size = image.Pt(config.Width, config.Height)
	switch {
	case err != nil || config.Width < 1 || config.Height < 1:
		return img, fmt.Errorf("%s is not a PNG, JPEG, WebP, GIF or BMP image that can be read; export it again as one", shown)
	case max(config.Width, config.Height) > scene.MaxPixels:
		return img, fmt.Errorf("%s is %dx%d, which passes the limit of 16,384 pixels a side; scale it down or split it", shown, config.Width, config.Height)
	}
	stem := p.stem()
	ext := extensions[format]
	if p.key.A != 0 {
		stem += fmt.Sprintf("-%02x%02x%02x", p.key.R, p.key.G, p.key.B)
	}
	if p.key.A != 0 || ext == "" {
		if data, err = asPNG(data, p.key); err != nil {
			return img, fmt.Errorf("%s is damaged (%w); export it again", shown, err)
		}
		ext = ".png"
	} else if name, inside := nameIn(g.project, p.path); inside && assets.KindOf(name) == assets.Image {
		img.name = name
		return img, nil
	}
	img.name, err = g.place(stem, ext, data)
	return img, err
}

// nameIn returns what a project calls a file, and whether it holds it, even if a link leads there.
func nameIn(p *project.Project, abs string) (name string, inside bool) {
	if !p.Holds(abs) {
		dir, dirErr := filepath.EvalSymlinks(p.Dir)
		target, err := filepath.EvalSymlinks(abs)
		if abs == "" || dirErr != nil || err != nil {
			return "", false
		}
		p = &project.Project{Dir: dir}
		abs = target
	}
	name, _ = p.Rel(abs)
	return name, p.Holds(abs)
}

// place returns the first name that is free or has this very content, so importing again copies nothing.
func (g *gallery) place(stem, ext string, data []byte) (string, error) {
	if g.unlisted != nil {
		return "", fmt.Errorf("it cannot be copied into %s: %w", project.Shown(g.project.Path(g.folder)), errors.Unwrap(g.unlisted))
	}
	stem = strings.TrimLeft(stem, ".")
	if stem == "" { // it would be hidden
		stem = "image"
	}
	for n := 1; ; n++ {
		name := path.Join(g.folder, stem+ext)
		if n > 1 {
			name = path.Join(g.folder, fmt.Sprintf("%s-%d%s", stem, n, ext))
		}
		old, ok := g.taken[strings.ToLower(name)]
		if !ok {
			g.taken[strings.ToLower(name)] = file{name, data}
			g.copies = append(g.copies, file{name, data})
			return name, nil
		}
		if old.data == nil {
			old.data, _ = readFile(g.project.Path(old.name)) // one that cannot be read differs
		}
		if bytes.Equal(old.data, data) {
			return old.name, nil
		}
	}
}

// asPNG converts an image, and makes the pixels of a key transparent, unless its alpha is 0.
func asPNG(data []byte, key color.NRGBA) ([]byte, error) {
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	img, ok := decoded.(*image.NRGBA)
	if !ok {
		img = image.NewNRGBA(image.Rectangle{Max: decoded.Bounds().Max})
		draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	}
	for i := 0; key.A != 0 && i < len(img.Pix); i += 4 {
		if pixel := img.Pix[i : i+4]; [4]byte(pixel) == [4]byte{key.R, key.G, key.B, 0xff} {
			clear(pixel)
		}
	}
	var out bytes.Buffer
	err = png.Encode(&out, img)
	return out.Bytes(), err
}
