package importer

import (
	"bytes"
	"cmp"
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
	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	"github.com/diorama-editor/diorama/internal/engine/assets/imagefile"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// Image is an image as the scene knows it.
type Image struct {
	Name string
	Size image.Point
}

// ImageSource is an image that a file refers to, or embeds.
type ImageSource struct {
	Place
	// Path is absolute, or "" with embedded data.
	Path     string
	Embedded []byte
	// Name, if set, is the stem of an embedded image's file.
	Name string
	// Key is the colour that is to be transparent, if its alpha is not 0.
	Key color.NRGBA
}

// Images finds each picture a name in the project. It writes nothing: it lists the copies to make.
type Images struct {
	project *project.Project
	// folder takes the copies.
	folder string
	// unlisted is why folder cannot be read. A copy could then replace a file.
	unlisted error
	copies   []file
	// taken holds the files of folder, and the copies, of which only those have data. Its keys are
	// in lower case, since the project may move to a file system that ignores case.
	taken map[string]file
	known map[imageKey]Image
	// shared holds the images of the tilesets that earlier imports have made, wherever those are.
	shared []string
}

// imageKey identifies an image: an embedded one by itself, and any other by its path and key.
type imageKey struct {
	embedded *ImageSource
	path     string
	key      color.NRGBA
}

func newImages(p *project.Project, folder string) *Images {
	images := &Images{project: p, folder: folder, taken: map[string]file{}, known: map[imageKey]Image{}}
	entries, err := os.ReadDir(p.Path(images.folder))
	if !errors.Is(err, fs.ErrNotExist) {
		images.unlisted = err
	}
	for _, entry := range entries {
		name := path.Join(images.folder, entry.Name())
		images.taken[strings.ToLower(name)] = file{name: name}
	}
	return images
}

// extensions has the formats that a game reads.
var extensions = map[string]string{"png": ".png", "jpeg": ".jpg", "webp": ".webp", aseprite.Format: ".aseprite"}

// Stem returns the name of the image's file without its folder and extension.
func (source *ImageSource) Stem() string {
	if source.Path == "" {
		return cmp.Or(source.Name, "embedded")
	}
	return strings.TrimSuffix(filepath.Base(source.Path), filepath.Ext(source.Path))
}

// Add returns the image's name in the project, and its size.
func (images *Images) Add(source *ImageSource) (Image, error) {
	id := imageKey{path: source.Path, key: source.Key}
	if source.Path == "" {
		id.embedded = source
	}
	img, ok := images.known[id]
	if !ok {
		var err error
		if img, err = images.load(source); err != nil {
			return Image{}, source.Errorf("the image cannot be used: %w", err)
		}
		images.known[id] = img
	}
	return img, nil
}

func (images *Images) load(source *ImageSource) (img Image, err error) {
	data := source.Embedded
	shown := "it"
	if source.Path != "" {
		if data, err = ReadFile(source.Path); err != nil {
			return img, err
		}
		shown = project.Shown(source.Path)
	}
	header, err := imagefile.ReadHeader(bytes.NewReader(data))
	if err != nil {
		return img, fmt.Errorf("%s is not a PNG, JPEG, WebP, Aseprite, GIF or BMP image that can be read; export it again as one", shown)
	}
	if err := assets.CheckImageHeader(shown, header); err != nil {
		return img, err
	}
	stored, err := imagefile.Decode(bytes.NewReader(data))
	if err != nil {
		return img, fmt.Errorf("%s is damaged (%w); export it again", shown, err)
	}
	img.Size = header.Size
	stem := source.Stem()
	ext := extensions[header.Format]
	if source.Key.A != 0 {
		stem += fmt.Sprintf("-%02x%02x%02x", source.Key.R, source.Key.G, source.Key.B)
	}
	// Tiled ignores an orientation, which a game heeds, so such an image gets a copy without one.
	if source.Key.A != 0 || ext == "" || header.Orientation != 0 {
		img.Size = stored.Bounds().Max
		if data, err = asPNG(stored, source.Key); err != nil {
			return img, err
		}
		ext = ".png"
	} else if name, inside := NameIn(images.project, source.Path); inside && assets.KindOf(name) == assets.Image {
		img.Name = name
		return img, nil
	}
	img.Name, err = images.copyIn(stem, ext, data)
	return img, err
}

// NameIn returns what a project calls a file, and whether it holds it. A link may lead into the project, but not out.
func NameIn(p *project.Project, abs string) (name string, inside bool) {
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
	return name, p.Holds(abs) && p.CheckLink(name) == nil
}

// copyIn plans a copy under the first name that is free or has this very content, so importing again copies nothing.
func (images *Images) copyIn(stem, ext string, data []byte) (string, error) {
	if images.unlisted != nil {
		return "", fmt.Errorf("it cannot be copied into %s: %w", project.Shown(images.project.Path(images.folder)), errors.Unwrap(images.unlisted))
	}
	for _, name := range images.shared {
		if old, _ := ReadFile(images.project.Path(name)); bytes.Equal(old, data) {
			return name, nil
		}
	}
	stem = strings.TrimLeft(stem, ".")
	if stem == "" { // it would be hidden
		stem = "image"
	}
	for n := 1; ; n++ {
		name := path.Join(images.folder, stem+ext)
		if n > 1 {
			name = path.Join(images.folder, fmt.Sprintf("%s-%d%s", stem, n, ext))
		}
		old, ok := images.taken[strings.ToLower(name)]
		if !ok {
			images.taken[strings.ToLower(name)] = file{name, data}
			images.copies = append(images.copies, file{name, data})
			return name, nil
		}
		if old.data == nil {
			old.data, _ = ReadFile(images.project.Path(old.name)) // one that cannot be read differs
		}
		if bytes.Equal(old.data, data) {
			return old.name, nil
		}
	}
}

// asPNG converts an image, and makes the pixels of a key transparent, unless its alpha is 0.
func asPNG(decoded image.Image, key color.NRGBA) ([]byte, error) {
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
	err := png.Encode(&out, img)
	return out.Bytes(), err
}
