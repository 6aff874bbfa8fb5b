package stagetest

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"
)

// Sheets has a.png, of 64 by 64 pixels, which is clear but for its top left 8 by 8.
func Sheets(t testing.TB) fstest.MapFS {
	t.Helper()
	img := image.NewAlpha(image.Rect(0, 0, 64, 64))
	draw.Draw(img, image.Rect(0, 0, 8, 8), image.Opaque, image.Point{}, draw.Src)
	var b bytes.Buffer
	if err := png.Encode(&b, img); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{"a.png": {Data: b.Bytes()}}
}
