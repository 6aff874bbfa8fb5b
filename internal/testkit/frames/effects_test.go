package frames_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"regexp"
	"testing"
	"testing/fstest"
)

// floor fills the screen, whose top left corner is the origin.
const floor = `  - {transform: {position: [640, 360]}, sprite: {size: [1280, 720], color: "#c8c8c8"}}` + "\n"

const darkness = `  - {ambient: {color: "#000000"}}` + "\n"

const tintShader = `//kage:unit pixels
package main

var Tint vec4

func Fragment(dst vec4, src vec2, color vec4) vec4 { return Tint * imageSrc0At(src).a }
`

func (p *player) shoot(frames int) *image.RGBA {
	for range frames {
		inFrame(p.t, p.frame)
	}
	inFrame(p.t, p.finish)
	return p.pixels
}

func TestEffectsColourThePixelsThatTheyShould(t *testing.T) {
	const (
		lamp   = "  - {transform: {position: [200, 200]}, light: {radius: 400, intensity: 8%s}}\n"
		square = "  - {transform: {position: [300, 200]}, sprite: {size: [40, 40], color: \"#204060\"}, %s}\n"
		lit    = "c8c8c8"
		dark   = "000000"
	)
	light := func(more string) string { return floor + darkness + fmt.Sprintf(lamp, more) }
	with := func(components string) string { return fmt.Sprintf(square, components) }
	// Each case gives the colour on the square, behind it, and above the lamp.
	for name, c := range map[string]struct{ entities, want string }{
		"no ambient":    {floor + fmt.Sprintf(lamp, ""), lit + lit + lit},
		"darkness":      {floor + darkness, dark + dark + dark},
		"a light":       {light(""), lit + lit + lit},
		"a cone":        {light(", angle: 60"), lit + lit + dark},
		"a shadow":      {light("") + with("shape: {size: [40, 40]}, occluder: {}"), "204060" + dark + lit},
		"no shadows":    {light(", shadows: false") + with("shape: {size: [40, 40]}, occluder: {}"), "204060" + lit + lit},
		"solid tiles":   {light("") + "  - {transform: {position: [320, 192]}, tilemap: {tilesets: [{image: 0.png, size: [4, 4], tiles: [{number: 1, solid: true}]}], cells: {0: 1}}}\n", lit + dark + lit},
		"unlit":         {floor + darkness + with("unlit: {}"), "204060" + dark + dark},
		"screen UI":     {floor + darkness + "  - {canvas: {}, children: [{rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}, sprite: {color: \"#c8c8c8\"}}]}\n", lit + lit + lit},
		"pixel-perfect": {light(", angle: 60") + "  - {transform: {position: [640, 360]}, camera: {}, pixelPerfect: {size: [1280, 720]}}\n", lit + lit + dark},
		"add":           {floor + with("material: {blend: add}"), "e8ffff" + lit + lit},
		"subtract":      {floor + with("material: {blend: subtract}"), "a88868" + lit + lit},
		"multiply":      {floor + with("material: {blend: multiply}"), "19324b" + lit + lit},
		"flash":         {floor + with("material: {effect: flash}"), "ffffff" + lit + lit},
		"dissolved":     {floor + with("material: {effect: dissolve, uniforms: {Amount: 1}}"), lit + lit + lit},
		"a shader":      {floor + with(`material: {shader: tint.kage, uniforms: {Tint: "#ff8000"}}`), "ff8000" + lit + lit},
		"over a camera": {floor + "  - {transform: {position: [640, 360]}, camera: {}, material: {shader: tint.kage, uniforms: {Tint: [0, 1, 0, 1]}}}\n", "00ff0000ff0000ff00"},
		"a keyed uniform": {
			floor + with(`material: {shader: tint.kage}, animator: {play: a, clips: [{name: a, tracks: [{field: material.uniforms.Tint, keys: [{value: "#0000ff"}]}]}]}`),
			"0000ff" + lit + lit,
		},
	} {
		files := project(c.entities)
		files["tint.kage"] = &fstest.MapFile{Data: []byte(tintShader)}
		picture := play(t, files).shoot(2)
		got := ""
		for _, at := range []image.Point{{300, 200}, {380, 200}, {200, 100}} {
			pixel := picture.RGBAAt(at.X, at.Y)
			got += fmt.Sprintf("%02x%02x%02x", pixel.R, pixel.G, pixel.B)
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// inked returns the bounds of the pixels that pass a test.
func inked(picture *image.RGBA, test func(color.RGBA) bool) (bounds image.Rectangle) {
	for y := range height {
		for x := range width {
			if test(picture.RGBAAt(x, y)) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestRichTextIsLaidOutLikePlainText(t *testing.T) {
	bright := func(c color.RGBA) bool { return c.G > 0xa0 }
	green := func(c color.RGBA) bool { return c.G > 0xa0 && c.R < 0x40 }
	shoot := func(text string) *image.RGBA {
		return play(t, project("  - {canvas: {}, children: [{rect: {x: {size: 260}, y: {size: 300}}, text: {size: 40, align: center, "+text+"}}]}\n")).shoot(1)
	}
	plain := inked(shoot("value: One two three four five"), bright)
	rich := shoot(`value: "One two [color=#00ff00]three[/color] four five", markup: true`)
	if word := inked(rich, green); inked(rich, bright) != plain || word.Empty() || word.Dy() > plain.Dy()/2 {
		t.Errorf("the plain text covers %v, the rich one %v, and its green word %v", plain, inked(rich, bright), word)
	}
	half := shoot(`value: "One two [color=#00ff00]three[/color] four five", markup: true, reveal: 0.6`)
	if inked(half, green) != inked(rich, green) || bytes.Equal(half.Pix, rich.Pix) {
		t.Errorf("partly revealed, the word is at %v, and in full at %v", inked(half, green), inked(rich, green))
	}
}

const sparks = 50_000

var fountain = fmt.Sprintf("  - {transform: {position: [640, 360]}, particles: {rate: %d, prewarm: true, image: 0.png, frameSize: [%[2]d, %[2]d], anyFrame: true, size: [4, 4], speed: [0, 340], spin: [-90, 90]}}\n", sparks, frameSide)

func BenchmarkParticlesAgainstALoop(b *testing.B) {
	ours := play(b, project(fountain))
	all := actors(sparks)
	for i := range all {
		all[i].image = 0
	}
	race(b, ours, byHand(ours.screen, all, 1))
}

func BenchmarkASharedMaterialAgainstNone(b *testing.B) {
	oneImage := regexp.MustCompile(`\d+\.png`)
	crowdWith := func(more string) *player {
		return play(b, project(oneImage.ReplaceAllString(crowd(20_000, "region: {size: [4, 4]}"+more), "0.png")))
	}
	shaded := crowdWith(", material: {effect: flash, uniforms: {Amount: 0.5}}")
	plain := crowdWith("")
	plain.screen = shaded.screen
	race(b, shaded, plain.frame)
}

// cave has 40 pillars, and lights of which some are far out of view.
func cave(inView, outOfView int) string {
	entities := floor + darkness
	for i := range 40 {
		entities += fmt.Sprintf("  - {transform: {position: [%d, %d]}, shape: {size: [30, 30]}, occluder: {}}\n", 80+i%8*160, 70+i/8*140)
	}
	for i := range inView + outOfView {
		entities += fmt.Sprintf("  - {transform: {position: [%d, %d]}, light: {radius: 200}}\n", (300+i*137)%width+min(i/inView, 1)*5000, (330+i*89)%height)
	}
	return entities
}

func BenchmarkLightsAgainstNone(b *testing.B) {
	for _, c := range []struct{ inView, outOfView int }{{1, 0}, {10, 0}, {100, 0}, {1, 1000}} {
		b.Run(fmt.Sprintf("%d in view, %d outside", c.inView, c.outOfView), func(b *testing.B) {
			lit := play(b, project(cave(c.inView, c.outOfView)))
			plain := play(b, project(floor))
			plain.screen = lit.screen
			race(b, lit, plain.frame)
		})
	}
}
