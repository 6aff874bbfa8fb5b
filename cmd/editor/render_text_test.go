package main

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

func TestTextOfAFractionalSizeIsAsWideAsItWasMeasured(t *testing.T) {
	cases := []struct{ size, scale, turn float64 }{{20, 1, 0}, {20.25, 1, 0}, {20.1, 1, 0}, {19.9, 1, 0}, {11.5, 1, 0}, {15, 1.35, 0}, {20.25, 1, 180}, {20.1, 1, 180}}
	var lines []string
	for i, c := range cases {
		lines = append(lines, fmt.Sprintf(`{rect: {y: {anchor: 0, pivot: 0.5}, offset: [0, %d]}, transform: {scale: [%v, %[2]v], rotation: %v}, fit: {},
  sprite: {color: "#00f"}, text: {value: %s, size: %v}}`, 40*i+20, c.scale, c.turn, strings.Repeat("H", 60), c.size))
	}
	img := renderLevel(t, "1000x320", overlay(lines...))
	for i, c := range cases {
		var ink image.Rectangle
		band := image.Rect(0, 40*i, 1000, 40*i+40)
		for j := range 1000 * 40 {
			if r, _, _, _ := img.At(j%1000, band.Min.Y+j/1000).RGBA(); r > 0x6000 {
				ink = ink.Union(image.Rect(j%1000, 0, j%1000+1, 1))
			}
		}
		// An H has about 2 pixels of room at each side.
		box := inkOf(img, band, blue)
		if left, right := ink.Min.X-box.Min.X, box.Max.X-ink.Max.X; min(left, right) < 0 || max(left, right) > 3 {
			t.Errorf("%+v: the letters end %d and %d pixels inside their box", c, left, right)
		}
	}
}

func TestOutlinedTextFadesAsOnePicture(t *testing.T) {
	const letter = `text: {value: H, size: 40, color: "#f00"}, textOutline: {width: 3, color: "#0f0"}, textShadow: {offset: [4, 4], color: "#00f"}`
	img := render(t, "", overlay(element(20, 10, letter), element(120, 10, letter+", opacity: {value: 0.5}")))
	if inkOf(img, img.Bounds(), red).Empty() {
		t.Fatal("the letter is not drawn")
	}
	for i := range 100 * 100 {
		c := color.RGBAModel.Convert(img.At(i%100, i/100)).(color.RGBA)
		if got := img.At(100+i%100, i/100); !near(got, color.NRGBA{R: c.R / 2, G: c.G / 2, B: c.B / 2}) {
			t.Fatalf("at %d, %d the colour %v fades to %v", i%100, i/100, c, got)
		}
	}
}

func TestAFillGrowsFromTheOtherSideInAMirroredCanvas(t *testing.T) {
	needHost(t)
	if err := needDisplay("render"); err != nil {
		t.Skip(err)
	}
	gauges := func(y int) string {
		return element(0, y, "fill: {amount: 0.25}") + ", " + element(50, y, "fill: {amount: 0.25, direction: left}") + ", " + element(100, y, "fill: {amount: 0.25, direction: down}")
	}
	workIn(t, map[string]string{
		"diorama.yaml": "languages: {ar: ar.yaml}", "ar.yaml": "a: سلام",
		"a.scene.yaml": "entities: [{canvas: {scale: constantPixelSize, mirror: true}, children: [" + gauges(0) + "]}, " + overlay(gauges(50)) + "]",
	})
	if r := diorama("render", "a.scene.yaml", "-o", "a.png", "--screen", "200x100"); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	img, err := png.Decode(strings.NewReader(read(t, "a.png")))
	if err != nil {
		t.Fatal(err)
	}
	wantPixels(t, img, map[image.Point]color.NRGBA{
		{195, 20}: white, {165, 20}: black, {115, 20}: white, {145, 20}: black, {80, 5}: white, {80, 35}: black,
		{5, 70}: white, {35, 70}: black, {85, 70}: white, {55, 70}: black, // not mirrored
	})
}
