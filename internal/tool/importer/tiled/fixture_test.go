package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// files holds contents by their paths.
type files map[string]string

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var magenta = color.NRGBA{R: 255, B: 255, A: 255}

// plain is magenta but for a white first pixel.
func plain(width, height int) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(magenta), image.Point{}, draw.Src)
	img.Set(0, 0, white)
	return img
}

func plainPNG(t testing.TB, width, height int) string {
	var out bytes.Buffer
	must(t, png.Encode(&out, plain(width, height)))
	return out.String()
}

// projectIn fills a folder with files, and returns its project "game". That has sheet.png, of
// 4 by 2 tiles of 16 pixels, and tree.png, of 20 by 40.
func projectIn(t testing.TB, dir string, more files) *project.Project {
	t.Helper()
	for _, set := range []files{{"game/sheet.png": plainPNG(t, 64, 32), "game/tree.png": plainPNG(t, 20, 40)}, more} {
		for name, text := range set {
			name = filepath.Join(dir, name)
			must(t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)))
		}
	}
	return project.Open(filepath.Join(dir, "game"))
}

// workIn does that in a new working folder.
func workIn(t testing.TB, more files) *project.Project {
	t.Helper()
	dir := t.TempDir()
	t.Chdir(dir)
	return projectIn(t, dir, more)
}

const sheetTileset = `<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>`

// tmx is a map of 3 by 2 cells, whose content starts in line 2.
func tmx(attributes string, content ...string) string {
	return `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" ` + attributes + ">\n" + strings.Join(content, "\n") + "</map>"
}

// tmj is that in JSON, with the sheet.
func tmj(members string) string {
	return `{"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
"tilesets": [{"firstgid": 1, "name": "sheet", "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}],
` + members + "}"
}

func packed(t testing.TB, compression string, gids ...uint32) string {
	var out bytes.Buffer
	var w io.Writer = &out
	var err error
	switch compression {
	case "zlib":
		w = zlib.NewWriter(w)
	case "gzip":
		w = gzip.NewWriter(w)
	case "zstd":
		w, err = zstd.NewWriter(w)
	}
	must(t, errors.Join(err, binary.Write(w, binary.LittleEndian, gids)))
	if closer, ok := w.(io.Closer); ok {
		must(t, closer.Close())
	}
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

// imported returns the scene of a map, which must have no finding.
func imported(t *testing.T, p *project.Project, mapPath string) (string, importer.Report) {
	t.Helper()
	report, err := Import(mapPath, p, "a.scene.yaml", importer.Options{Force: true})
	must(t, err)
	data, err := p.ReadFile("a.scene.yaml", "a.scene.yaml")
	must(t, err)
	d, err := p.Parse("a.scene.yaml", "a.scene.yaml", data)
	must(t, err)
	if findings := d.Check(assets.New(p.FS()).Check); len(findings) > 0 {
		t.Errorf("%v\nin\n%s", findings, data)
	}
	return string(data), report
}

// wantLines looks for lines that follow each other in a scene, whatever their indentation.
func wantLines(t *testing.T, scene string, runs ...string) {
	t.Helper()
	flat := func(text string) (out string) {
		for line := range strings.Lines(strings.TrimSpace(text)) {
			out += "\n" + strings.TrimSpace(line)
		}
		return out + "\n"
	}
	for _, run := range runs {
		if !strings.Contains(flat(scene), flat(run)) {
			t.Errorf("want the lines%sin\n%s", flat(run), scene)
		}
	}
}

// listing returns all that is under the working folder.
func listing(t *testing.T) (names []string) {
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names
}
