package main

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"strings"
	"testing"
)

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	black = color.NRGBA{A: 255}
)

// quarters is a square that is red and green above, and blue and white below.
func quarters(side int) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			img.Set(x, y, [2][2]color.NRGBA{{red, green}, {blue, white}}[2*y/side][2*x/side])
		}
	}
	return img
}

// render draws entities, given as lines of a list, on a screen of 200 by 100 pixels. The project
// has the images a.png, of 2 by 2 pixels, and a.jpg.
func render(t *testing.T, settings string, entities ...string) image.Image {
	t.Helper()
	needHost(t)
	if err := needDisplay("render"); err != nil {
		t.Skip(err)
	}
	var small, large bytes.Buffer
	if err := errors.Join(png.Encode(&small, quarters(2)), jpeg.Encode(&large, quarters(32), &jpeg.Options{Quality: 100})); err != nil {
		t.Fatal(err)
	}
	workIn(t, map[string]string{
		awkward + "/diorama.yaml": settings, awkward + "/a.png": small.String(), awkward + "/a.jpg": large.String(),
		awkward + "/a.scene.yaml": "entities:\n- " + strings.Join(entities, "\n- "),
	})
	// A graphics driver may chatter on stderr.
	if r := diorama("render", awkward, "-o", awkward+".png", "--screen", "200x100"); r.status != 0 || r.stdout != "" {
		t.Fatalf("%+v", r)
	}
	img, err := png.Decode(strings.NewReader(read(t, awkward+".png")))
	if err != nil {
		t.Fatal(err)
	}
	if size := img.Bounds().Size(); size != image.Pt(200, 100) {
		t.Fatalf("the picture is %v", size)
	}
	return img
}

// near compares colours as they look on black.
func near(got color.Color, want color.NRGBA) bool {
	c := color.RGBAModel.Convert(got).(color.RGBA)
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(c.R, want.R), apart(c.G, want.G), apart(c.B, want.B)) <= 16
}

func wantPixels(t *testing.T, img image.Image, pixels map[image.Point]color.NRGBA) {
	t.Helper()
	for at, want := range pixels {
		if got := img.At(at.X, at.Y); !near(got, want) {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}

// tile is a sprite of 40 by 40 units with its top left corner at a position.
func tile(position, fields string) string {
	return "{transform: {position: [" + position + "]}, sprite: {size: [40, 40], pivot: [0, 0], " + fields + "}}"
}

func TestRenderDrawsSprites(t *testing.T) {
	img := render(t, "filter: nearest",
		tile("0, 0", "image: a.png"),
		tile("50, 0", "image: a.jpg"),
		tile("100, 0", "image: a.png, flipX: true"),
		tile("150, 0", "image: a.png, flipY: true"),
		tile("0, 50", "image: a.png, filter: linear"),
		tile("50, 50", `color: "#00f"`),
		tile("70, 50", `color: "#0f0"`),
		"{active: false, children: ["+tile("150, 50", `color: "#fff"`)+"]}",
	)
	wantPixels(t, img, map[image.Point]color.NRGBA{
		{19, 10}: red, {20, 10}: green, {10, 30}: blue, {30, 30}: white, {45, 10}: black, // PNG, with sharp edges
		{60, 10}: red, {80, 10}: green, {60, 30}: blue, // JPEG
		{110, 10}: green, {130, 10}: red, // flipX
		{160, 10}: blue, {160, 30}: red, // flipY
		{20, 60}: {R: 128, G: 128, A: 255}, // linear
		{60, 70}: blue, {80, 70}: green,    // the later one is on top
		{170, 70}: black, // inactive
	})
}

func TestOnlyAnOpaqueUprightRectangleHidesWhatIsBehindIt(t *testing.T) {
	over := func(x, transform, color string) string {
		return "{transform: {position: [" + x + ", 50]}, sprite: {size: [36, 36], color: '#f00'}, children: [{transform: {" + transform + "}, sprite: {size: [40, 40], color: '" + color + "'}}]}"
	}
	img := render(t, "", over("25", "", "#00f"), over("75", "", "#0000ff80"), over("125", "rotation: 45", "#00f"), over("175", "position: [8, 0]", "#00f"),
		tile("0, 90", `color: "#0f0"`), tile("0, 90", "image: a.png"), tile("20, 90", `color: "#00f"`))
	wantPixels(t, img, map[image.Point]color.NRGBA{
		{25, 50}: blue, {75, 50}: {R: 127, B: 128, A: 255}, {108, 33}: red, {159, 50}: red, {175, 50}: blue,
		{2, 92}: red, {30, 92}: blue, // an image keeps its place among them
	})
}

func TestRenderSeesThroughTheCamera(t *testing.T) {
	for _, target := range []string{"false", "true"} {
		t.Run("target "+target, func(t *testing.T) {
			img := render(t, "",
				`{transform: {position: [520, 520]}, camera: {height: 100, zoom: 2, background: "#000080", target: `+target+`}}`,
				tile("500, 500", "image: a.png, filter: nearest"))
			background := color.NRGBA{B: 128, A: 255}
			wantPixels(t, img, map[image.Point]color.NRGBA{
				{59, 10}: background, {60, 9}: background, {60, 10}: red, {99, 49}: red, {100, 50}: white, {139, 89}: white, {140, 89}: background,
			})
		})
	}
}

func TestRenderDrawsTextWhereItIsAligned(t *testing.T) {
	img := render(t, "", `{transform: {position: [100, 50]}, text: {value: HH, size: 40, color: "#f00", align: right, valign: bottom}}`)
	var ink image.Rectangle
	for y := range 100 {
		for x := range 200 {
			if near(img.At(x, y), red) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if !ink.In(image.Rect(30, 0, 100, 50)) || ink.Dx() < 35 || ink.Dy() < 24 {
		t.Errorf("the letters cover %v", ink)
	}
}

func TestRenderWritesNothingForASceneWithAnError(t *testing.T) {
	needHost(t)
	workIn(t, map[string]string{"a.scene.yaml": "entities: [{active: maybe}]"})
	diorama("render", "a.scene.yaml", "-o", "a.png").want(t, 1, "", `^a.scene.yaml:1:21: `)
	if _, err := os.Stat("a.png"); err == nil {
		t.Error("a.png was written")
	}
}
