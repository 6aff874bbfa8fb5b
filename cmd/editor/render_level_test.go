package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
)

// paintedSheet has two frames of 4 by 4 pixels, with a margin and a spacing of 1 that are red. The
// first is green, and the second is quarters.
func paintedSheet() image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, 11, 6))
	draw.Draw(img, img.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(1, 1, 5, 5), image.NewUniform(green), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(6, 1, 10, 5), quarters(4), image.Point{}, draw.Src)
	return img
}

// renderLevel is render for a screen of any size, in a project that has paintedSheet as sheet.png.
func renderLevel(t *testing.T, screen string, entities ...string) image.Image {
	t.Helper()
	needHost(t)
	if err := needDisplay("render"); err != nil {
		t.Skip(err)
	}
	var sheet bytes.Buffer
	if err := png.Encode(&sheet, paintedSheet()); err != nil {
		t.Fatal(err)
	}
	workIn(t, map[string]string{"diorama.yaml": "filter: nearest", "sheet.png": sheet.String(), "a.scene.yaml": "entities:\n- " + strings.Join(entities, "\n- ")})
	if r := diorama("render", "a.scene.yaml", "-o", "a.png", "--screen", screen); r.status != 0 {
		t.Fatalf("%+v", r)
	}
	img, err := png.Decode(strings.NewReader(read(t, "a.png")))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// tilemap has cells of 4 units over sheet.png.
func tilemap(fields string) string {
	return "tilemap: {cellSize: [4, 4], tilesets: [{image: sheet.png, margin: [1, 1], spacing: [1, 1], tiles: [{number: 3, frames: [2, 1]}]}], " + fields + "}"
}

func at(x, y, scale float64, fields string) string {
	return fmt.Sprintf("{transform: {position: [%v, %v], scale: [%v, %[3]v]}, %s}", x, y, scale, fields)
}

// wantQuarters takes the initials of the colours in the four quarters of a square of 20 pixels, row by row.
func wantQuarters(t *testing.T, img image.Image, x, y int, initials string) {
	t.Helper()
	colors := map[rune]color.NRGBA{'r': red, 'g': green, 'b': blue, 'w': white, '.': black}
	for i, initial := range initials {
		corner := image.Pt(x+i%2*10, y+i/2*10)
		wantPixels(t, img, map[image.Point]color.NRGBA{corner: colors[initial], corner.Add(image.Pt(9, 9)): colors[initial]})
	}
}

func TestRenderFlipsTilesAndCutsRegions(t *testing.T) {
	const sprite, region = "sprite: {image: sheet.png, pivot: [0, 0]", "}, region: {position: [6, 1], size: [4, 4]}"
	img := renderLevel(t, "200x100",
		at(0, 0, 5, tilemap("cells: {0: 2 2h 2v 2hv 2d 2hd 2vd 2hvd 3 .}")),
		at(0, 25, 5, tilemap(`color: "#f0f", cells: {0: 2}`)),
		at(25, 25, 5, tilemap("cells: {0: 1}")+", opacity: {value: 0.5}"),
		at(50, 25, 5, tilemap("cells: {0: 9}")),
		at(75, 25, 10, "tilemap: {cellSize: [2, 2], cells: {0: 1 50 1}, tilesets: [{image: sheet.png, margin: [1, 1]}, {image: sheet.png, first: 50, margin: [7, 2]}]}"),
		at(0, 50, 5, sprite+region),
		at(25, 50, 5, sprite+", flipX: true"+region),
		at(50, 50, 5, sprite+", flipY: true"+region+", border: {radius: 0}"),
		at(75, 50, 5, sprite+region+", tiled: {scale: 2}"),
		at(100, 50, 5, sprite+"}, animation: {frameSize: [4, 4], margin: [1, 1], spacing: [1, 1], clips: [{frames: [1, 0]}]}"),
		at(0, 75, 5, tilemap("cells: {0: 1}")+", layer: {order: 1}"), at(0, 75, 5, sprite+region),
	)
	for i, initials := range strings.Fields("rgbw grwb bwrg wbgr rbgw brwg gwrb wgbr rgbw ....") {
		wantQuarters(t, img, 20*i, 0, initials)
	}
	for i, initials := range strings.Fields("rgbw grwb bwrg rrrr rgbw") {
		wantQuarters(t, img, 25*i, 50, initials)
	}
	wantQuarters(t, img, 95, 25, "rgbw")
	wantQuarters(t, img, 115, 25, "gggg")
	wantQuarters(t, img, 0, 75, "gggg")
	wantPixels(t, img, map[image.Point]color.NRGBA{
		{5, 30}: red, {15, 30}: black, {15, 40}: {R: 255, B: 255, A: 255}, {35, 35}: {G: 128, A: 255},
		{55, 30}: {R: 0xe0, G: 0x30, B: 0xc0, A: 255}, // a tile that the sheet lacks
	})
}

func TestTilesAndRegionsHaveNoSeamsAndTakeNothingFromTheirNeighbours(t *testing.T) {
	var rows, panes []string
	for y := -30; y < 30; y++ {
		rows = append(rows, fmt.Sprintf("%d: %s| %[2]s", y, strings.Repeat("1 1h 1vd ", 10)))
	}
	// Each pane clips its own case. They are half clear, so that an overlap shows as a gap does.
	for _, filter := range []string{"nearest", "linear"} {
		for _, turn := range []float64{0, 90, 33.3, 45} {
			for _, zoom := range []float64{0.27, 0.5, 0.77, 1, 1.125, 1.37, 2.5, 7.03} {
				panes = append(panes, element(len(panes)%9*40, len(panes)/9*40, fmt.Sprintf(
					"clip: {}, children: [{transform: {position: [20.5, 20.3], rotation: %v, scale: [%v, %[2]v]}, %s}]",
					turn, zoom, tilemap(`color: "#ffffff80", filter: `+filter+", cells: {"+strings.Join(rows, ", ")+"}"))))
			}
			panes = append(panes, element(len(panes)%9*40, len(panes)/9*40, fmt.Sprintf(
				`clip: {}, children: [{transform: {position: [20, 20], rotation: %v}, region: {position: [1, 1], size: [4, 4]},
  sprite: {image: sheet.png, size: [57.3, 57.3], color: "#ffffff80", filter: %s}}]`, turn, filter)))
		}
	}
	img := renderLevel(t, "360x320", overlay(panes...))
	for i := range 360 * 320 {
		if x, y := i%360, i/360; !near(img.At(x, y), color.NRGBA{G: 128, A: 255}) {
			t.Fatalf("the pixel at %d, %d is %v", x, y, img.At(x, y))
		}
	}
}

func TestAPixelPerfectCameraDrawsWholePixelsBetweenBars(t *testing.T) {
	bars := color.NRGBA{R: 64, G: 64, B: 64, A: 255}
	sky := color.NRGBA{B: 128, A: 255}
	img := renderLevel(t, "211x109",
		`{transform: {position: [10.3, 4.8]}, camera: {background: "#000080"}, pixelPerfect: {size: [40, 20], bars: "#404040"}}`,
		at(0, 0, 1, tilemap("filter: linear, cells: {0: 2 . . . . . . 1 1 1}")),
		"{transform: {position: [12.4, 7.7], rotation: 30}, sprite: {image: sheet.png, filter: linear}}",
		at(-20, -10, 1, "parallax: {factor: [0, 0]}, "+tilemap("filter: linear, cells: {0: 2}")),
		overlay(`{rect: {x: {anchor: 0, size: 3}, y: {anchor: 0, size: 3}}, sprite: {}}`),
	)
	picture := image.Rect(5, 4, 205, 104)
	wantQuarters(t, img, 55, 29, "rgbw")
	wantQuarters(t, img, 5, 4, "rgbw")
	wantPixels(t, img, map[image.Point]color.NRGBA{{2, 2}: white, {204, 30}: green, {205, 30}: bars, {4, 50}: bars, {50, 3}: bars, {50, 104}: bars, {5, 103}: sky})
	for i := range 200 * 100 {
		p := image.Pt(i%200, i/200)
		if at, first := picture.Min.Add(p), picture.Min.Add(p.Div(5).Mul(5)); img.At(at.X, at.Y) != img.At(first.X, first.Y) {
			t.Fatalf("the pixel at %v is %v, but that at %v is %v", at, img.At(at.X, at.Y), first, img.At(first.X, first.Y))
		}
	}
}

func TestAClipInTheWorldHoldsOnlyItsOwnWhenSorted(t *testing.T) {
	const large = `{rect: {x: {size: 90}, y: {size: 90}}, sprite: {color: "#0f0"}, layer: {order: 5}}`
	img := render(t, "", "{layer: {sortY: true}, children: ["+strings.Join([]string{
		at(80, 70, 1, `sprite: {size: [40, 40], color: "#f00"}`),
		at(50, 50, 1, "children: [{canvas: {mode: worldSpace}, rect: {x: {size: 40}, y: {size: 40}}, clip: {}, children: ["+large+"]}]"),
		at(20, 30, 1, `sprite: {size: [40, 40], color: "#00f"}`),
	}, ", ")+"]}")
	wantPixels(t, img, map[image.Point]color.NRGBA{{20, 30}: blue, {35, 35}: green, {65, 60}: red, {95, 85}: red, {50, 80}: black})
}

func TestASpritePassesBetweenTheRowsOfALayer(t *testing.T) {
	const tree = "tilemap: {cellSize: [20, 20], sortY: true, cells: {0: 2 2, 1: 1 1}, " +
		"tilesets: [{image: sheet.png, size: [4, 4], stretch: true, margin: [1, 1], spacing: [1, 1], tiles: [{number: 2, foot: 1}]}]}"
	walker := func(x, y float64) string {
		return at(x, y, 1, `sprite: {color: "#000", size: [20, 50], pivot: [0, 1]}`)
	}
	img := renderLevel(t, "40x40", "{layer: {sortY: true}, children: ["+walker(20, 41)+", {"+tree+"}, "+walker(0, 39)+"]}")
	wantPixels(t, img, map[image.Point]color.NRGBA{{2, 2}: red, {2, 30}: green, {22, 2}: black, {22, 30}: black})
}
