package paint

import (
	"image"
	"image/color"
	"testing"
)

func TestAnImageThatTheDeviceCannotHoldIsHalvedUntilItFits(t *testing.T) {
	for _, c := range []struct {
		size, want image.Point
		halvings   int
	}{
		{image.Pt(8190, 3), image.Pt(8190, 3), 0},
		{image.Pt(8192, 1), image.Pt(8192, 1), 0},
		{image.Pt(8193, 3), image.Pt(4097, 2), 1},
		{image.Pt(1, 16385), image.Pt(1, 4097), 2},
	} {
		stripes := image.NewGray(image.Rectangle{Max: c.size}.Add(image.Pt(5, 5)))
		for i := range stripes.Pix {
			stripes.Pix[i] = uint8(i % 2 * 200)
		}
		fitted, halvings := fit(stripes, 8192)
		if got := fitted.Bounds().Size(); got != c.want || halvings != c.halvings {
			t.Errorf("%v became %v in %d halvings, want %v", c.size, got, halvings, c.want)
		}
		if got := fitted.At(0, 0); halvings > 0 && got != (color.RGBA{R: 100, G: 100, B: 100, A: 0xff}) {
			t.Errorf("the stripes of %v became %v", c.size, got)
		}
	}
}
