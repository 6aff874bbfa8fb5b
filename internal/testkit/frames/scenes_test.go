package frames_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"strings"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// The images are sheets of 4 by 4 frames.
const images, frameSide = 64, 4

func filled(side int, c color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func sheet(i int) *image.NRGBA {
	return filled(4*frameSide, color.NRGBA{R: 0xff, G: uint8(4 * i), A: 0xff})
}

// project has one scene, of a YAML list of entities.
func project(entities string) fstest.MapFS {
	files := fstest.MapFS{
		"diorama.yaml": {Data: []byte("scene: a.scene.yaml\n")},
		"a.scene.yaml": {Data: []byte("entities:\n" + entities)},
	}
	for i := range images {
		files[fmt.Sprintf("%d.png", i)] = &fstest.MapFile{Data: imagetest.PNG(sheet(i), nil)}
	}
	return files
}

// actor is a sprite that moves, turns, has a colour, and shows a frame of one of many sheets.
type actor struct {
	at, velocity geom.Vec2
	spin         float64
	color        color.NRGBA
	image        int
}

// actors returns the same ones on every call, all in view.
func actors(count int) []actor {
	r := rand.New(rand.NewPCG(1, 2))
	all := make([]actor, count)
	for i := range all {
		all[i] = actor{
			at:       geom.V(float64(r.IntN(width)), float64(r.IntN(height))),
			velocity: geom.V(float64(r.IntN(21)-10), float64(r.IntN(21)-10)),
			spin:     float64(r.IntN(360)),
			color:    color.NRGBA{R: 0xff, G: uint8(r.IntN(256)), B: uint8(r.IntN(256)), A: 0xff},
			image:    r.IntN(images),
		}
	}
	return all
}

const animated = "animation: {frameSize: [4, 4], clips: [{name: walk, frames: [0, 1, 2, 3]}]}"

func (a actor) yaml(frames string) string {
	return fmt.Sprintf(`{transform: {position: [%g, %g]}, sprite: {image: %d.png, color: "#%02x%02x%02x"}, velocity: {linear: [%g, %g], angular: %g}, %s}`,
		a.at.X, a.at.Y, a.image, a.color.R, a.color.G, a.color.B, a.velocity.X, a.velocity.Y, a.spin, frames)
}

func crowd(count int, frames string) string {
	var list strings.Builder
	for _, a := range actors(count) {
		fmt.Fprintf(&list, "  - %s\n", a.yaml(frames))
	}
	return list.String()
}

// chain is a still sprite with some generations of them under it.
func chain(at geom.Vec2, generations, image int) string {
	children := ""
	if generations > 0 {
		children = ", children: [" + chain(geom.V(3, 2), generations-1, (image+1)%images) + "]"
	}
	return fmt.Sprintf("{transform: {position: [%g, %g], rotation: 5}, sprite: {image: %d.png, size: [4, 4]}%s}", at.X, at.Y, image, children)
}

// level is some screens of a game, side by side, with a camera that moves over the first two. Each has 1,000 sprites in
// chains of eight, a distant layer, and tiles. The first two have 100 actors each, and the others one.
func level(screens int) string {
	var list strings.Builder
	list.WriteString("  - {camera: {height: 720}, transform: {position: [640, 360]}, velocity: {linear: [30, 0]}}\n")
	list.WriteString("  - tilemap:\n      cellSize: [32, 32]\n      tilesets: [{image: 0.png, size: [4, 4]}]\n      cells:\n")
	for row := range 22 {
		fmt.Fprintf(&list, "        %d:%s\n", row, strings.Repeat(" 1 2 3 4", 10*screens))
	}
	list.WriteString("  - parallax: {}\n    children:\n")
	for i := range 50 * screens {
		fmt.Fprintf(&list, "      - %s\n", chain(geom.V(float64(i*width/50), 100), 0, i%images))
	}
	list.WriteString("  - layer: {sortY: true}\n    children:\n")
	for screen := range screens {
		for i, a := range actors(125) {
			a.at.X += float64(screen * width)
			fmt.Fprintf(&list, "      - %s\n", chain(a.at, 7, a.image))
			if i == 0 || screen < 2 && i < 100 {
				fmt.Fprintf(&list, "      - %s\n", a.yaml(animated))
			}
		}
	}
	return list.String()
}

// hud has what a game's interface is made of.
const hud = `  - canvas: {}
    children:
      - {rect: {}, sprite: {color: "#202830"}, border: {radius: 8, width: 2}, children: [{rect: {}, text: {value: "Score {0}", args: ["12"]}}]}
      - {rect: {}, sprite: {image: 1.png}, nineSlice: {}, button: {}, clip: {}, children: [{rect: {}, sprite: {image: 2.png}}]}
`
