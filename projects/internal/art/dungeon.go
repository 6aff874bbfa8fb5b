package main

import (
	"image"
	"math/rand/v2"
	"strings"
)

func dungeon() map[string]*canvas {
	const knightsHead = `.......r ......rr .....kkk ....klll ...kllww ...klkkk ...klkck ...kglll`
	const magesHead = `.......k ......kb .....kbb ....kbby ..kkBbbb .kbbbbbb ..kkskss ...kssss`
	const body = ` ..kkRrrr .klkrrry .klkrrry ..kkNNNy ...kRrrr ...kRRRk `
	robe := strings.NewReplacer("r", "b", "R", "B", "l", "s").Replace(body)
	return map[string]*canvas{
		"knight": walker(knightsHead + body),
		"mage":   walker(magesHead + robe),
		"keeper": pixels(symmetric(`........ .....kkk ....keee ...keeEE ...keEss ...keEks ...kEwss ..kkEwww
			.keekwww .keeekww .kskeekw ..kkeeek ...keeee ...kEeee ..kEEEEE ..kkkkkk`)),
		"bat": strip(2,
			pixels(symmetric(`k..... kk..k. kpk.kk kppkPP .kpPyP ..kkPP ....kw .....k`)),
			pixels(symmetric(`...... ....k. ....kk ..kkPP .kpPyP kppkPP kpk.kw k....k`))),
		"warden": pixels(symmetric(`....y...y..y ....yy.yyyyy ....oyyyyyyr ....kooooooo ...kwwwwwwww ..kwwwwwwwww ..kwwwwwwwww
			..kwlkkkklww ..kwkkRRkkww ..kwkRorRkww ..kwkkRRkkww ..klwkkkkwwk ...klwwwwwkk ..kPkllwwwww .kPppkwkwkwk kPpppkwkwkwk
			kPppppklllll kPpPpppkkkkk kPpPppppppyy .kPkPppppppy .kPkPpPppPpp ..k.kPkPpkPp ....kk.kPk.k ........k...`)),
		"torch": pixels(symmetric(`kkk kgg .kn .kn .kN .kN ..k`)),
		"heart": pixels(`.kk.kk.. kwrkrrk. krrrrrk. krrrrRk. .krrRk.. ..kRk... ...k.... ........`),
		"bolt":  pixels(symmetric(`..c .cw cww cww .cw ..c`)),
		"ember": pixels(symmetric(`..R .Ro Roy Roy .Ro ..R`)),
		"gate":  pixels(strings.Repeat(`kkkkkkkk klgkklgk klgkklgk kggggggk klgkklgk klgkklgk klgkklgk kgdkkgdk `, 4)),
		"stone": stoneTiles(),
	}
}

// walker returns a figure that stands, and its two steps.
func walker(halves string) *canvas {
	top := symmetric(halves)
	return strip(3,
		pixels(top+`....kdk..kdk.... ....kkk..kkk....`),
		pixels(top+`....kdk..kkk.... ....kkk.........`),
		pixels(top+`....kkk..kdk.... .........kkk....`))
}

const pixelTile = 16

// stoneTiles returns the 16 walls, by the bits of the neighbours to the north, east, south and west, and then 4 floors.
func stoneTiles() *canvas {
	var all []*canvas
	for neighbours := range 16 {
		all = append(all, paintTile(func(x, y int) uint32 { return wallPixel(neighbours, x, y) }))
	}
	for variant := range 4 {
		grain := rand.New(rand.NewPCG(uint64(variant), 1))
		all = append(all, paintTile(func(x, y int) uint32 { return floorPixel(variant, x, y, grain.IntN(40)) }))
	}
	return strip(4, all...)
}

func paintTile(pixel func(x, y int) uint32) *canvas {
	img := image.NewNRGBA(image.Rect(0, 0, pixelTile, pixelTile))
	for i := range pixelTile * pixelTile {
		img.SetNRGBA(i%pixelTile, i/pixelTile, opaque(pixel(i%pixelTile, i/pixelTile)))
	}
	return &canvas{img: img}
}

func wallPixel(neighbours, x, y int) uint32 {
	const north, east, south, west = 1, 2, 4, 8
	const face = 7 // the row at which the bricks begin, where a wall shows its side
	open := func(side int) bool { return neighbours&side == 0 }
	switch bricks := open(south) && y >= face; {
	case bricks && ((y-face)%3 == 2 || (x+(y-face)/3*4)%8 == 0):
		return 0x4a4262
	case bricks:
		return 0x9a8fae
	case open(north) && y == 0, open(west) && x == 0, open(east) && x == pixelTile-1, open(south) && y == face-1:
		return 0xd3cbe0
	}
	return 0x332d4a
}

func floorPixel(variant, x, y, grain int) uint32 {
	switch {
	case x == 0 || y == 0, variant == 1 && y == 8, variant == 2 && x == 3+y/2+y%3 && y < 11:
		return 0x6a6278
	case variant == 3 && x+y < 9 && grain < 22:
		return 0x6f9470
	case grain == 0:
		return 0x7a7288
	case x == 1 || y == 1:
		return 0x9a92a6
	}
	return 0x8a8298
}
