package viewport

import "image/color"

// These lie over the game's art, so they do not follow the theme.
var (
	guideColor  = color.NRGBA{R: 0xff, G: 0x4f, B: 0xd8, A: 0xff}
	cameraColor = color.NRGBA{R: 0xb9, G: 0xa2, B: 0xff, A: 0xff}
	hotColor    = color.NRGBA{R: 0xff, G: 0xe9, B: 0x5c, A: 0xff}
	white       = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
)

func hotOr(hot bool, c color.NRGBA) color.NRGBA {
	if hot {
		return hotColor
	}
	return c
}

func handleColor(hot bool) color.NRGBA { return hotOr(hot, white) }
func anchorColor(hot bool) color.NRGBA {
	return hotOr(hot, color.NRGBA{R: 0x7b, G: 0xef, B: 0x9f, A: 0xff})
}
func gripColor(hot bool) color.NRGBA {
	return hotOr(hot, color.NRGBA{R: 0x80, G: 0x88, B: 0x96, A: 0xff})
}

// axisColor is red for X, green for Y, and blue for turning.
func axisColor(axis int, hot bool) color.NRGBA {
	return hotOr(hot, [...]color.NRGBA{{0xff, 0x55, 0x5f, 0xff}, {0x6c, 0xdc, 0x4e, 0xff}, {0x4d, 0xa3, 0xff, 0xff}}[axis])
}
