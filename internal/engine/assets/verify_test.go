package assets_test

import (
	"io/fs"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/internal/testkit/soundtest"
	"github.com/diorama-editor/diorama/scene"
)

func TestVerifyFindsWhatOnlyDecodingShows(t *testing.T) {
	animated, err := os.ReadFile("imagefile/testdata/animated.webp")
	if err != nil {
		t.Fatal(err)
	}
	picture := imagetest.Blank(300, 300)
	sound := soundtest.WAV(8000, 1, 16, make([]float64, 800))
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"whole.png":     {picture, ""},
		"half.png":      {picture[:len(picture)/2], "half.png is damaged"},
		"animated.webp": {animated, "animated WebP"},
		"whole.wav":     {sound, ""},
		"half.wav":      {sound[:len(sound)/2], "cut short"},
		"whole.ttf":     {goregular.TTF, ""},
		"most.ttf":      {goregular.TTF[:len(goregular.TTF)-500], "cut short"},
	} {
		err := assets.New(fstest.MapFS{name: {Data: c.data}}).Verify(assets.KindOf(name).Name, name)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

// countingFS counts the bytes that are read.
type countingFS struct {
	fs.FS
	bytes *atomic.Int64
}

func (c countingFS) Open(name string) (fs.File, error) {
	f, err := c.FS.Open(name)
	return countingFile{f, c.bytes}, err
}

type countingFile struct {
	fs.File
	bytes *atomic.Int64
}

func (c countingFile) Read(p []byte) (int, error) {
	n, err := c.File.Read(p)
	c.bytes.Add(int64(n))
	return n, err
}

func TestAFileIsDecodedOnceUntilItChangesAndNeverByCheck(t *testing.T) {
	picture := imagetest.Blank(2000, 2000)
	files := fstest.MapFS{"a.png": {Data: picture[:len(picture)-100]}, "b.png": {Data: imagetest.Blank(1, 1)}}
	var read atomic.Int64
	library := assets.New(countingFS{files, &read})
	d, err := scene.Parse("a.scene.yaml", []byte("entities: [{sprite: {image: a.png}}, {sprite: {image: b.png}}]"), stage.BuiltInSchema())
	if err != nil {
		t.Fatal(err)
	}
	if findings := d.Check(library.Check); len(findings) > 0 || read.Load() > int64(len(picture))*2/3 {
		t.Errorf("Check reads %d of %d bytes, and finds %v", read.Load(), len(picture), findings)
	}
	decoded := 0
	count := func(int, int) { decoded++ }
	for range 2 {
		if findings := library.VerifyAll(d.Check, count); len(findings) != 1 || decoded != 2 {
			t.Errorf("%d files were decoded, with the findings %v; want 2, and one finding", decoded, findings)
		}
		read.Store(0)
	}
	_ = library.VerifyAll(d.Check, nil)
	if read.Load() != 0 {
		t.Errorf("checking again reads %d bytes", read.Load())
	}
	files["a.png"].Data = picture
	library.Forget("a.png")
	if findings := library.VerifyAll(d.Check, count); len(findings) != 0 || decoded != 3 {
		t.Errorf("after a change, %d files have been decoded, with the findings %v; want 3, and none", decoded, findings)
	}
}
