package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"strings"
	"testing"
)

// renderWith is render in a project that has some files, and with its own settings.
func renderWith(t *testing.T, files map[string]string, entities ...string) image.Image {
	t.Helper()
	needHost(t)
	if err := needDisplay("render"); err != nil {
		t.Skip(err)
	}
	project := map[string]string{"diorama.yaml": "", "a.scene.yaml": "entities:\n- " + strings.Join(entities, "\n- ")}
	maps.Copy(project, files)
	workIn(t, project)
	if r := diorama("render", "a.scene.yaml", "-o", "out.png", "--screen", "200x100"); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	img, err := png.Decode(strings.NewReader(read(t, "out.png")))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// pngOf returns the file of an image whose pixels a function gives.
func pngOf(t *testing.T, width, height int, pixel func(x, y int) color.NRGBA) string {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.SetNRGBA(i%width, i/width, pixel(i%width, i/width))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func grey(level int) color.NRGBA {
	return color.NRGBA{R: uint8(level), G: uint8(level), B: uint8(level), A: 255}
}

// wantSame compares the square of 20 pixels at a point with that at the top left corner.
func wantSame(t *testing.T, img image.Image, x, y int, what string) {
	t.Helper()
	for i := range 20 * 20 {
		want := color.NRGBAModel.Convert(img.At(i%20, i/20)).(color.NRGBA)
		if got := img.At(x+i%20, y+i/20); !near(got, want) {
			t.Errorf("%s: the pixel at %d, %d is %v, want %v", what, i%20, i/20, got, want)
			return
		}
	}
}

func TestAnImageLooksTheSameByEveryWayOfDrawing(t *testing.T) {
	noise := func(x, y int) color.NRGBA { return grey((x*x*31 + y*y*57 + x*y*13) % 251) }
	for side, offset := range map[int]float64{7: 0.2, 20: 0.5, 48: 0, 112: 0, 400: 0.4} {
		files := map[string]string{
			"a.png": pngOf(t, side, side, noise),
			"sheet.png": pngOf(t, 2100, side, func(x, y int) color.NRGBA { // so wide that it gets a texture of its own
				if x < 512 || x >= 512+side {
					return red
				}
				return noise(x-512, y)
			}),
		}
		const sprite = "sprite: {size: [20, 20], pivot: [0, 0], image: "
		scale := 20 / float64(side)
		region := fmt.Sprintf("region: {position: [512, 0], size: [%d, %[1]d]}", side)
		ways := []string{
			sprite + "a.png}",
			sprite + "a.png}, border: {radius: 0}",
			sprite + "a.png}, fill: {}",
			sprite + fmt.Sprintf("a.png}, tiled: {scale: %v}", scale),
			sprite + fmt.Sprintf("a.png}, nineSlice: {left: 2, top: 2, right: 2, bottom: 2, scale: %v}", scale),
			sprite + "sheet.png}, " + region,
			sprite + "sheet.png}, border: {radius: 0}, " + region,
			fmt.Sprintf("tilemap: {cellSize: [20, 20], cells: {0: 1}, tilesets: [{image: sheet.png, margin: [512, 0], size: [%d, %[1]d], stretch: true}]}", side),
		}
		var entities []string
		for i, way := range ways {
			entities = append(entities, at(float64(25*i)+offset, offset, 1, way))
		}
		img := renderWith(t, files, entities...)
		for i, way := range ways {
			if side > 20 || !strings.Contains(way, "nineSlice") { // whose middle, unless it is shrunk, does not blend with its frame
				wantSame(t, img, 25*i, 0, way)
			}
		}
	}
}

func TestATiledImageBlendsWhereItRepeatsButNotAtItsEnds(t *testing.T) {
	halves := pngOf(t, 2, 2, func(x, y int) color.NRGBA { return grey(255 * x * (1 - y)) })
	img := renderWith(t, map[string]string{"a.png": halves}, "{sprite: {image: a.png, size: [160, 80], pivot: [0, 0]}, tiled: {scale: 40}}")
	wantPixels(t, img, map[image.Point]color.NRGBA{
		{39, 0}: grey(128), {79, 0}: grey(128), {80, 0}: grey(128), {0, 0}: black, {159, 0}: white, {60, 79}: black,
	})
}

func TestImagesAndPicturesAsWideAsTheLimitAreDrawn(t *testing.T) {
	for _, width := range []int{8190, 16376, 16384} {
		file := pngOf(t, width, 2, func(x, _ int) color.NRGBA { return [...]color.NRGBA{green, blue}[2*x/width] })
		img := renderWith(t, map[string]string{"a.png": file}, "{sprite: {image: a.png, size: [200, 1], pivot: [0, 0]}}")
		wantPixels(t, img, map[image.Point]color.NRGBA{{0, 0}: green, {97, 0}: green, {102, 0}: blue, {199, 0}: blue})
	}
}

func TestAHeroOfOddSizeKeepsItsPlaceUnderItsPixelPerfectCamera(t *testing.T) {
	for _, x := range []float64{0, 0.3, 0.5, 0.8} {
		img := render(t, "", at(x, -x, 1, "sprite: {size: [15, 15]}, children: [{pixelPerfect: {size: [200, 100]}}]"))
		if got := inkOf(img, img.Bounds(), white); got != image.Rect(93, 43, 108, 58) {
			t.Errorf("at %v the hero covers %v", x, got)
		}
	}
}
