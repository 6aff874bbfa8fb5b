package aseprite_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"runtime"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/assets/aseprite"
	ase "github.com/diorama-editor/diorama/internal/testkit/asepritetest"
)

var (
	red, green, blue = [4]byte{0xff, 0, 0, 0xff}, [4]byte{0, 0xff, 0, 0xff}, [4]byte{0, 0, 0xff, 0xff}
	pixel            = image.Rect(0, 0, 1, 1)
	plain            = ase.Layer{}.Chunk()
)

func still(width, height, bits int, chunks ...ase.Chunk) []byte {
	return ase.File(width, height, bits, ase.Frame{Chunks: chunks})
}

func dot(layer int, c [4]byte) ase.Chunk { return ase.Cel(layer, pixel, 0, c[:]...) }

// sheetOf spells the pixels of a file's sheet, row by row.
func sheetOf(data []byte) (string, error) {
	f, err := aseprite.Parse(data)
	if err != nil {
		return "", err
	}
	sheet, err := f.Sheet()
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%x", slices.Collect(slices.Chunk(sheet.Pix, 4))), nil
}

var tile = slices.Concat(make([]byte, 8), []byte{1, 0xff, 2, 0xff, 3, 0xff, 4, 0xff})

var pictures = map[string]struct {
	file []byte
	want string
}{
	"a cel that leaves the canvas": {still(2, 1, 32, plain, ase.Cel(0, image.Rect(-1, 0, 1, 1), 0, slices.Concat(red[:], blue[:])...)), "[0000ffff 00000000]"},
	"grey":                         {still(1, 1, 16, plain, ase.Cel(0, pixel, 0, 0x40, 0x80)), "[40404080]"},
	"an index that is transparent": {still(2, 1, 8, ase.Palette(red, green), plain, ase.Cel(0, image.Rect(0, 0, 2, 1), 0, 0, 1)), "[00000000 00ff00ff]"},
	"that index in a background":   {still(1, 1, 8, ase.Palette(red), ase.Layer{Background: true}.Chunk(), ase.Cel(0, pixel, 0, 0)), "[ff0000ff]"},
	"a hidden layer":               {still(1, 1, 32, plain, ase.Layer{Hidden: true}.Chunk(), dot(0, red), dot(1, blue)), "[ff0000ff]"},
	"a hidden group": {
		still(1, 1, 32, ase.Layer{Hidden: true, Group: true}.Chunk(), ase.Layer{Level: 1}.Chunk(), dot(1, blue)), "[00000000]",
	},
	"a group that fades as one": {
		still(1, 1, 32, ase.Layer{Group: true, Faded: 0x7f}.Chunk(), ase.Layer{Level: 1}.Chunk(), ase.Layer{Level: 1}.Chunk(), dot(1, red), dot(2, blue)), "[0000ff80]",
	},
	"a cel that is shifted up": {still(1, 1, 32, plain, plain, ase.Cel(0, pixel, 1, red[:]...), dot(1, blue)), "[ff0000ff]"},
	"a linked cel in a new palette": {
		ase.File(1, 1, 8, ase.Frame{Chunks: []ase.Chunk{ase.Palette(red, red), plain, ase.Cel(0, pixel, 0, 1)}},
			ase.Frame{Chunks: []ase.Chunk{ase.Palette(red, blue), ase.Linked(0, 0)}}), "[ff0000ff 0000ffff]",
	},
	"flipped tiles": {
		still(6, 1, 16, ase.Tileset(2, 2, tile...), ase.Layer{Tilemap: true}.Chunk(), ase.Tilemap(0, 1|ase.FlipX, 1|ase.FlipY, 1|ase.FlipDiagonal)),
		"[020202ff 010101ff 030303ff 040404ff 010101ff 030303ff]",
	},
}

func TestLayersMergeAsInAseprite(t *testing.T) {
	for name, c := range pictures {
		if got, err := sheetOf(c.file); got != c.want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", name, got, err, c.want)
		}
	}
}

// The answers are the W3C's formulas, worked out in fractions.
func TestEveryBlendMode(t *testing.T) {
	for mode, want := range [][3]int{
		{51, 153, 102}, {41, 61, 20}, {214, 194, 133}, {173, 122, 41}, {51, 102, 51}, {204, 153, 102}, {255, 255, 85}, {0, 0, 0}, {82, 133, 41},
		{180, 114, 43}, {153, 51, 51}, {173, 133, 112}, {28, 181, 105}, {178, 110, 76}, {61, 163, 112}, {194, 92, 41}, {255, 255, 153}, {153, 0, 0},
		{255, 170, 128},
	} {
		file := still(1, 1, 32, plain, ase.Layer{Mode: mode}.Chunk(), dot(0, [4]byte{204, 102, 51, 0xff}), dot(1, [4]byte{51, 153, 102, 0xff}))
		img, _, err := image.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		got := img.At(0, 0).(color.NRGBA)
		for i, channel := range []uint8{got.R, got.G, got.B} {
			if off := int(channel) - want[i]; off < -1 || off > 1 {
				t.Errorf("mode %d gives %v, want %v", mode, got, want)
			}
		}
	}
}

func TestTagsPlayInTheirDirections(t *testing.T) {
	for _, c := range []struct {
		direction byte
		repeat    int
		want      string
	}{
		{0, 0, "[1 2 3] false"}, {1, 0, "[3 2 1] false"}, {2, 0, "[1 2 3 2] false"}, {3, 0, "[3 2 1 2] false"},
		{0, 2, "[1 2 3 1 2 3] true"}, {2, 1, "[1 2 3] true"}, {2, 3, "[1 2 3 2 1 2 3] true"},
	} {
		f, err := aseprite.Parse(ase.Flipbook(1, 1, [][4]byte{red, red, red, red}, ase.Tag("run", 1, 3, c.direction, c.repeat)))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintln(f.Tags[0].Frames()); got != c.want+"\n" {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestSizesPastTheLimitsAreRefusedWithNoMemoryToSpeakOf(t *testing.T) {
	huge := image.Rect(0, 0, 60000, 60000)
	for name, file := range map[string][]byte{
		"canvas":  still(60000, 1, 32),
		"frames":  ase.File(8000, 8000, 32, ase.Frame{}, ase.Frame{}),
		"cel":     still(1, 1, 32, plain, ase.Cel(0, huge, 0)),
		"tileset": still(1, 1, 32, ase.Tileset(1<<30, 16)),
		"groups":  still(8000, 8000, 32, ase.Layer{Group: true}.Chunk(), ase.Layer{Group: true, Level: 1}.Chunk()),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := sheetOf(file)
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, aseprite.ErrTooLarge) || taken > 1<<20 {
			t.Errorf("%s: %v, after %d bytes", name, err, taken)
		}
	}
}

func TestAFileThatIsCutShortAnywhereIsAnError(t *testing.T) {
	for name, c := range pictures {
		for length := range len(c.file) {
			if _, err := sheetOf(c.file[:length]); err == nil {
				t.Fatalf("%s reads with %d of %d bytes", name, length, len(c.file))
			}
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, c := range pictures {
		f.Add(c.file)
	}
	f.Add(ase.Flipbook(2, 2, [][4]byte{red, blue}, ase.Tag("run", 0, 1, 2, 3), ase.Slice("part", pixel, pixel)))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := aseprite.Parse(data)
		if err != nil || file.SheetSize().X*file.SheetSize().Y > 1<<16 {
			return
		}
		for _, tag := range file.Tags {
			if frames, _ := tag.Frames(); slices.Min(frames) < 0 || slices.Max(frames) >= len(file.Durations) {
				t.Errorf("the tag has the frames %v", frames)
			}
		}
		if sheet, err := file.Sheet(); err == nil && !file.Place(len(file.Durations)-1).In(sheet.Rect) {
			t.Error("the last frame is outside the sheet")
		}
	})
}
