package main

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/fonttest"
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

func TestAnOutlineIsAnEvenLineThatLeavesTheLettersEmpty(t *testing.T) {
	img := render(t, "", at(20, 0, 1, `text: {value: ▌, size: 60, color: "#ffffff00"}, textOutline: {width: 8, color: "#00ff0080"}`),
		at(120, 0, 1, `text: {value: ▌, size: 60, color: "#f00"}`))
	letter := inkOf(img, img.Bounds(), red).Sub(image.Pt(100, 0))
	y := letter.Min.Y + letter.Dy()/2
	pixels := map[image.Point]color.NRGBA{{letter.Min.X + 3, y}: black, {letter.Min.X - 11, y}: black}
	for distance := 4; distance < 8; distance++ {
		pixels[image.Pt(letter.Min.X-distance, y)] = color.NRGBA{G: 128, A: 255}
		pixels[image.Pt(letter.Min.X+3, letter.Max.Y-1+distance)] = color.NRGBA{G: 128, A: 255}
	}
	wantPixels(t, img, pixels)
}

func TestInPixelArtAnOutlineAndAShadowLieOnWholePixels(t *testing.T) {
	const letter = `text: {value: o, size: 40, color: "#f00"}, `
	img := render(t, "filter: nearest",
		at(20, 0, 1, letter+`textOutline: {width: 1, color: "#0f0"}, textShadow: {offset: [3, 3], color: "#00f"}`),
		at(120, 0, 1, letter+`textOutline: {width: 0.8, color: "#0f0"}, textShadow: {offset: [3.4, 2.6], color: "#00f"}`))
	for i := range 100 * 100 {
		if whole, fractional := img.At(i%100, i/100), img.At(100+i%100, i/100); whole != fractional {
			t.Fatalf("at %d, %d the colours are %v and %v", i%100, i/100, whole, fractional)
		}
	}
}

func TestAColouredGlyphKeepsItsColoursButItsOutlineDoesNot(t *testing.T) {
	const text = `text: {value: l, size: 80, font: a.ttf, color: "#00f"}`
	img := renderWith(t, map[string]string{"a.ttf": string(fonttest.Coloured(t, 'l'))},
		at(20, 0, 1, text), at(120, 0, 1, text+`, textOutline: {width: 3, color: "#0f0"}`))
	plain := inkOf(img, image.Rect(0, 0, 100, 100), red)
	if outline := inkOf(img, img.Bounds(), green); plain.Empty() || !plain.Add(image.Pt(100, 0)).Inset(-2).In(outline) {
		t.Errorf("the glyph is red in %v, and its outline green in %v", plain, outline)
	}
}

func TestVariableFontsAndCollectionsAreDrawnAtTheRegularWeight(t *testing.T) {
	img := renderWith(t, map[string]string{"a.ttc": string(fonttest.Collection(fonttest.Variable(t)))},
		at(20, 0, 1, `text: {value: l, size: 80, font: a.ttc, color: "#f00"}`))
	// The stem is 6 pixels wide at the font's default weight.
	if stem := inkOf(img, img.Bounds(), red); stem.Dx() < 9 {
		t.Errorf("the letter covers %v", stem)
	}
}
