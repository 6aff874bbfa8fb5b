package imagefile_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/assets/imagefile"
	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
)

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func upright(t *testing.T, data []byte) image.Image {
	t.Helper()
	header, err := imagefile.ReadHeader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	img, err := imagefile.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	img = header.Orientation.Apply(img)
	if img.Bounds().Size() != header.Size {
		t.Fatalf("the image is %v, but its header says %v", img.Bounds().Size(), header.Size)
	}
	return img
}

// letters draws three blocks by two, whose greys stand for the letters a to f.
func letters() image.Image {
	img := image.NewGray(image.Rect(0, 0, 24, 16))
	for i := range 6 {
		block := image.Rect(0, 0, 8, 8).Add(image.Pt(i%3*8, i/3*8))
		draw.Draw(img, block, image.NewUniform(color.Gray{Y: uint8(20 + 40*i)}), image.Point{}, draw.Src)
	}
	return img
}

func spell(img image.Image) (rows string) {
	for y := 4; y < img.Bounds().Dy(); y += 8 {
		for x := 4; x < img.Bounds().Dx(); x += 8 {
			rows += string('a' + rune(color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y/40))
		}
		rows += " "
	}
	return rows
}

func TestEachOrientationIsTurnedUpright(t *testing.T) {
	wants := []string{"abc def ", "abc def ", "cba fed ", "fed cba ", "def abc ", "ad be cf ", "da eb fc ", "fc eb da ", "cf be ad ", "abc def "}
	for orientation, want := range wants {
		for format, data := range map[string][]byte{
			"JPEG": imagetest.JPEG(letters(), imagetest.Exif(binary.LittleEndian, uint16(orientation))),
			"PNG":  imagetest.PNG(letters(), imagetest.Exif(binary.BigEndian, uint16(orientation))),
		} {
			if got := spell(upright(t, data)); got != want {
				t.Errorf("a %s of orientation %d shows %q, want %q", format, orientation, got, want)
			}
		}
	}
	if got := spell(upright(t, read(t, "orientation-6.webp"))); got != wants[6] {
		t.Errorf("a WebP of orientation 6 shows %q, want %q", got, wants[6])
	}
}

// The PNG files are what libwebp's dwebp makes of the WebP files.
func TestLossyWebPLooksAsLibwebpDecodesIt(t *testing.T) {
	for _, name := range []string{"lossy", "lossy-alpha"} {
		got := upright(t, read(t, name+".webp"))
		want := upright(t, read(t, name+".png"))
		for y := range want.Bounds().Dy() {
			for x := range want.Bounds().Dx() {
				a := color.NRGBAModel.Convert(got.At(x, y)).(color.NRGBA)
				b := color.NRGBAModel.Convert(want.At(x, y)).(color.NRGBA)
				if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) > 2 || a.A != b.A {
					t.Fatalf("%s has %v at %d, %d, want %v", name, a, x, y, b)
				}
			}
		}
	}
}

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }

func TestDamagedExifDataStillGivesTheImage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		exif := imagetest.Exif(binary.BigEndian, 6)
		exif[rapid.IntRange(0, len(exif)-1).Draw(t, "at")] = rapid.Byte().Draw(t, "byte")
		exif = exif[:rapid.IntRange(0, len(exif)).Draw(t, "length")]
		header, err := imagefile.ReadHeader(bytes.NewReader(imagetest.JPEG(letters(), exif)))
		if err != nil || header.Size.X*header.Size.Y != 24*16 {
			t.Fatalf("got %+v, %v", header, err)
		}
	})
}
