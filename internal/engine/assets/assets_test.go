package assets_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/internal/testkit/fonttest"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// redWebP is a red picture of 3 by 2 pixels. Go has no encoder for the format.
const redWebP = "UklGRhwAAABXRUJQVlA4TA8AAAAvAkAAAAcQ/Y/+ByKi/wEA"

func files(t *testing.T) fstest.MapFS {
	t.Helper()
	red := image.NewRGBA(image.Rect(0, 0, 3, 2))
	half := image.NewAlpha(image.Rect(0, 0, 2, 1))
	draw.Draw(red, red.Rect, image.NewUniform(color.RGBA{R: 0xff, A: 0xff}), image.Point{}, draw.Src)
	half.Pix[1] = 0xff
	var asPNG, asJPEG, halfPNG, wide bytes.Buffer
	webp, err := base64.StdEncoding.DecodeString(redWebP)
	if err := errors.Join(err, png.Encode(&asPNG, red), jpeg.Encode(&asJPEG, red, nil), png.Encode(&halfPNG, half),
		png.Encode(&wide, image.NewGray(image.Rect(0, 0, 16385, 1)))); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{
		"art/red.png": {Data: asPNG.Bytes()}, "red.jpg": {Data: asJPEG.Bytes()}, "red.webp": {Data: webp}, "half.png": {Data: halfPNG.Bytes()},
		"wide.png": {Data: wide.Bytes()}, "cut.png": {Data: asPNG.Bytes()[:45]}, "empty.png": {},
		"mono.ttf": {Data: gomono.TTF}, "cut.ttf": {Data: gomono.TTF[:500]},
	}
}

func width(font *typeset.Font, text string) float64 {
	return typeset.NewFamily(font).Break(text, typeset.Options{}).Width
}

func TestEachImageFormatDecodes(t *testing.T) {
	library := assets.New(files(t))
	for _, name := range []string{"art/red.png", "red.jpg", "red.webp"} {
		img, err := library.Image(name)
		if err != nil {
			t.Fatal(err)
		}
		size, _ := library.ImageSize(name)
		if r, g, _, _ := img.At(1, 1).RGBA(); size != image.Pt(3, 2) || r < 0xf000 || g > 0x1000 {
			t.Errorf("%s is %v, with the colour %v", name, size, img.At(1, 1))
		}
	}
}

func TestABadFileIsRefusedWithTheCure(t *testing.T) {
	all := files(t)
	var other bytes.Buffer // of a format that this program decodes, and a game does not
	if err := gif.Encode(&other, image.NewGray(image.Rect(0, 0, 1, 1)), nil); err != nil {
		t.Fatal(err)
	}
	all["gif.png"] = &fstest.MapFile{Data: other.Bytes()}
	library := assets.New(all)
	for _, c := range []struct{ kind, name, want string }{
		{"image", "art/Red.png", "red.png"}, {"image", "art", "is not a file"}, {"image", "empty.png", "export it again"},
		{"image", "mono.ttf", "not a PNG, JPEG, WebP or Aseprite"}, {"image", "gif.png", "not a PNG, JPEG, WebP or Aseprite"}, {"image", "wide.png", "16,384"},
		{"font", "cut.ttf", "not a TTF or OTF"}, {"font", "red.jpg", "not a TTF or OTF"}, {"file", "gone.txt", "gone.txt"},
	} {
		if err := library.Check(c.kind, c.name); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %s: got %v, want %q", c.name, c.kind, err, c.want)
		}
	}
	if _, err := library.Image("cut.png"); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("a truncated image gave %v", err)
	}
}

func TestABadFontIsTheBuiltInOneUntilItIsMendedAndForgotten(t *testing.T) {
	all := files(t)
	library := assets.New(all)
	for range 2 {
		if font, err := library.Font("cut.ttf"); err == nil || font != typeset.BuiltIn() {
			t.Fatalf("got the error %v, or a font of its own", err)
		}
		all["cut.ttf"] = all["mono.ttf"]
	}
	library.Forget("cut.ttf")
	if font, err := library.Font("cut.ttf"); err != nil || width(font, "i") != width(font, "m") {
		t.Errorf("got the error %v, or a font that is not monospaced", err)
	}
}

func TestAFamilyFollowsTheFallbacksAndEndsWithTheBuiltInFont(t *testing.T) {
	all := files(t)
	all["ja.ttf"], all["ar.ttf"] = &fstest.MapFile{Data: fonttest.Japanese(t)}, &fstest.MapFile{Data: fonttest.Arabic(t)}
	library := assets.New(all)
	missing := func() string { return string(library.Family("ar.ttf").Break("Ж猫", typeset.Options{}).Missing) }
	if got := missing(); got != "猫" {
		t.Errorf("with no fallbacks, %q is missing", got)
	}
	library.SetFallbacks([]string{"cut.ttf", "gone.ttf", "ja.ttf"})
	if missing() != "" {
		t.Errorf("with fallbacks, %q is missing", missing())
	}
}

func TestAnOTFFontIsRead(t *testing.T) {
	// Nothing here can write one, but a module that is a dependency anyway has one for its own tests.
	module, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "golang.org/x/image").Output()
	if err != nil {
		t.Fatal(err)
	}
	font, err := assets.New(os.DirFS(strings.TrimSpace(string(module)))).Font("font/testdata/CFFTest.otf")
	if err != nil || width(font, "01") <= width(font, "0") {
		t.Errorf("got the error %v, or letters with no width", err)
	}
}

func TestOpaqueFollowsAlphaAndAMissingImageShowsEverywhere(t *testing.T) {
	library := assets.New(files(t))
	got := [...]bool{library.Opaque("half.png", geom.V(0.5, 0.5)), library.Opaque("half.png", geom.V(1.5, 0.5)), library.Opaque("gone.png", geom.V(0.5, 0.5))}
	if got != [...]bool{false, true, true} {
		t.Errorf("got %v", got)
	}
}

func TestKindOfGoesByTheEndOfTheName(t *testing.T) {
	for name, want := range map[string]string{"a.PNG": "image", "a.webp": "image", "a.otf": "font", "a.scene.yaml": "scene", "diorama.yaml": "project"} {
		if got := assets.KindOf(name).Name; got != want {
			t.Errorf("%s is a %s, want %s", name, got, want)
		}
	}
}
