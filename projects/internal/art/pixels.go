package main

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
)

// inks are the colours of pixel art, by their letters. Any other letter is clear.
var inks = map[rune]uint32{
	'k': 0x1a1626, 'd': 0x3b3654, 'g': 0x6f7194, 'l': 0xb9c0d9, 'w': 0xf6f1e4,
	'r': 0xd8434b, 'R': 0x8c2740, 'o': 0xf28c33, 'y': 0xffd766, 's': 0xf0bf94,
	'b': 0x4f8fe0, 'B': 0x2e4f9e, 'c': 0x9be8f2, 'p': 0x9a5fd0, 'P': 0x58358c,
	'n': 0x96643c, 'N': 0x593a2a, 'e': 0x5fb86a, 'E': 0x2f7050,
}

func opaque(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// pixels returns the picture of rows of letters, which spaces or line breaks divide.
func pixels(rows string) *canvas {
	lines := strings.Fields(rows)
	img := image.NewNRGBA(image.Rect(0, 0, len(lines[0]), len(lines)))
	for y, line := range lines {
		for x, letter := range line {
			if rgb, ok := inks[letter]; ok {
				img.SetNRGBA(x, y, opaque(rgb))
			}
		}
	}
	return &canvas{img: img}
}

// symmetric returns whole rows for their left halves.
func symmetric(halves string) string {
	lines := strings.Fields(halves)
	for i, line := range lines {
		right := []byte(line)
		slices.Reverse(right)
		lines[i] += string(right)
	}
	return strings.Join(lines, " ") + " "
}

// strip returns pictures of one size in rows of some length.
func strip(columns int, frames ...*canvas) *canvas {
	size := frames[0].img.Rect.Size()
	img := image.NewNRGBA(image.Rect(0, 0, columns*size.X, (len(frames)+columns-1)/columns*size.Y))
	for i, frame := range frames {
		draw.Draw(img, frame.img.Rect.Add(image.Pt(i%columns*size.X, i/columns*size.Y)), frame.img, image.Point{}, draw.Src)
	}
	return &canvas{img: img}
}
