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

// element is a square of 40 units with its top left corner at a position.
func element(x, y int, fields string) string {
	return fmt.Sprintf("{rect: {x: {anchor: 0, size: 40}, y: {anchor: 0, size: 40}, offset: [%d, %d]}, %s}", x, y, fields)
}

// overlay is a canvas in which a unit is a pixel.
func overlay(elements ...string) string {
	return "{canvas: {scale: constantPixelSize}, children: [" + strings.Join(elements, ", ") + "]}"
}

// inkOf returns the rectangle that holds all the pixels of a colour in an area.
func inkOf(img image.Image, area image.Rectangle, c color.NRGBA) (ink image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if near(img.At(x, y), c) {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

func TestRenderSlicesTilesAndFillsSprites(t *testing.T) {
	img := render(t, "filter: nearest", overlay(
		element(0, 0, "sprite: {image: a.png}, nineSlice: {left: 1, top: 1, scale: 5}"),
		element(50, 0, "sprite: {image: a.png}, tiled: {scale: 5}"),
		element(100, 0, "sprite: {image: a.png}, tiled: {scale: 5, offset: [1, 0]}"),
		element(150, 0, "sprite: {image: a.png}, fill: {amount: 0.75}"),
		element(0, 50, "fill: {amount: 0.25, direction: left}"),
		element(50, 50, "fill: {amount: 0.25, direction: up}"),
		element(100, 50, "fill: {amount: 0.25, direction: clockwise}"),
		element(150, 50, "fill: {amount: 0.25, direction: anticlockwise}"),
	))
	wantPixels(t, img, map[image.Point]color.NRGBA{
		{3, 3}: red, {6, 3}: green, {38, 3}: green, {3, 6}: blue, {6, 6}: white, {38, 38}: white, // the corner keeps its size
		{52, 2}: red, {57, 2}: green, {62, 2}: red, {82, 37}: blue, {87, 37}: white, // tiles
		{102, 2}: green, {107, 2}: red, // shifted
		{168, 10}: red, {178, 10}: green, {182, 10}: black, // cut, not squeezed
		{28, 70}: black, {32, 70}: white, {70, 78}: black, {70, 82}: white,
		{130, 60}: white, {110, 60}: black, {130, 80}: black, {160, 60}: white, {180, 60}: black, {160, 80}: black,
	})
}

func TestRenderRoundsBordersClipsAndFades(t *testing.T) {
	const large = `children: [{rect: {x: {size: 48}, y: {size: 48}}, sprite: {color: "#0f0"}}]`
	img := render(t, "", overlay(
		element(0, 0, `sprite: {color: "#00f"}, border: {radius: 16, width: 4, color: "#f00"}`),
		element(50, 0, "clip: {}, "+large),
		element(100, 0, `clip: {}, sprite: {color: "#00000000"}, border: {radius: 20}, `+large),
		element(150, 0, "scroll: {barWidth: 0}, "+large),
		element(0, 50, "opacity: {value: 0.5}, children: ["+element(0, 0, "sprite: {}")+", "+element(50, 0, "sprite: {}, opacity: {value: 0.5}")+"]"),
		element(100, 50, "sprite: {}, control: {disabled: true, disabledOpacity: 0.5}"),
		element(150, 50, "toggle: {mark: mark}, children: ["+element(0, 0, "id: mark, sprite: {}")+"]"),
	))
	half := color.NRGBA{R: 128, G: 128, B: 128, A: 255}
	quarter := color.NRGBA{R: 64, G: 64, B: 64, A: 255}
	wantPixels(t, img, map[image.Point]color.NRGBA{
		{2, 2}: black, {6, 6}: red, {20, 2}: red, {20, 5}: blue, {38, 20}: red, {41, 20}: black,
		{49, 20}: black, {50, 20}: green, {89, 39}: green, {90, 20}: black, {70, 40}: black,
		{103, 3}: black, {120, 2}: green, {141, 20}: black,
		{150, 20}: green, {191, 20}: black,
		{20, 70}: half, {70, 70}: quarter, {120, 70}: half, {170, 70}: black,
	})
}

func TestRenderOutlinesAndShadowsText(t *testing.T) {
	const letter = `text: {value: H, size: 50, color: "#f00"}, `
	img := render(t, "", overlay(
		element(20, 10, letter+`textOutline: {width: 3, color: "#0f0"}`),
		element(120, 10, letter+`textShadow: {offset: [12, 20], color: "#00f"}`),
	))
	left := image.Rect(0, 0, 100, 100)
	right := image.Rect(100, 0, 200, 100)
	if face, line := inkOf(img, left, red), inkOf(img, left, green); face.Empty() || !face.Inset(-2).In(line) || !line.In(face.Inset(-4)) {
		t.Errorf("the letter covers %v, and its outline %v", face, line)
	}
	if face, shadow := inkOf(img, right, red), inkOf(img, right, blue); face.Empty() || shadow != face.Add(image.Pt(12, 20)) {
		t.Errorf("the letter covers %v, and its shadow %v", face, shadow)
	}
}

func TestScaledTextIsAsSharpAsTextOfThatSize(t *testing.T) {
	const text = "{rect: {x: {anchor: 0}, y: {anchor: 0}}, text: {value: Sharp, size: %d}%s}"
	want := render(t, "", overlay(fmt.Sprintf(text, 60, "")))
	if inkOf(want, want.Bounds(), white).Dx() < 100 {
		t.Fatal("the text is not drawn")
	}
	for name, entity := range map[string]string{
		"by the canvas":    "{canvas: {reference: [40, 20]}, children: [" + fmt.Sprintf(text, 12, "") + "]}",
		"by its transform": overlay(fmt.Sprintf(text, 15, ", transform: {scale: [4, 4]}")),
	} {
		got := render(t, "", entity)
		differing := 0
		for i := range 200 * 100 {
			onBlack := color.RGBAModel.Convert(want.At(i%200, i/200)).(color.RGBA)
			if !near(got.At(i%200, i/200), color.NRGBA(onBlack)) {
				differing++
			}
		}
		if differing > 0 {
			t.Errorf("scaled %s, %d pixels differ", name, differing)
		}
	}
}

func TestRenderWrapsAndMirrorsTheLanguageThatItIsGiven(t *testing.T) {
	needHost(t)
	if err := needDisplay("render"); err != nil {
		t.Skip(err)
	}
	workIn(t, map[string]string{
		"diorama.yaml": "{languages: {ja: ja.yaml, ar: ar.yaml}, fallbackFonts: [ja.ttf, ar.ttf]}",
		"ja.ttf":       string(fonttest.Japanese(t)), "ar.ttf": string(fonttest.Arabic(t)), "ja.yaml": "a: 国国国国国国", "ar.yaml": "a: سلام",
		"a.scene.yaml": "entities: [{canvas: {scale: constantPixelSize, mirror: true}, children: [{rect: {x: {anchor: 0}}, text: {key: a, size: 30}}]}]",
	})
	// Each holds the areas in which the ink starts and ends.
	for language, want := range map[string][2]image.Rectangle{
		"ja": {image.Rect(0, 0, 10, 15), image.Rect(80, 55, 91, 75)},
		"ar": {image.Rect(130, 0, 160, 15), image.Rect(192, 25, 201, 45)},
	} {
		if r := diorama("render", "a.scene.yaml", "-o", "a.png", "--screen", "200x100", "--language", language); r.status != 0 {
			t.Fatalf("%+v", r)
		}
		img, err := png.Decode(strings.NewReader(read(t, "a.png")))
		if err != nil {
			t.Fatal(err)
		}
		if ink := inkOf(img, img.Bounds(), white); !ink.Min.In(want[0]) || !ink.Max.In(want[1]) {
			t.Errorf("in %s the letters cover %v", language, ink)
		}
	}
}
