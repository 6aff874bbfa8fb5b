package main

// The hour is late afternoon: lights lean to yellow, shadows to plum, and distance to haze.
var (
	white = rgb(0xffffff)
	cream = rgb(0xfff6e0)
	sand  = rgb(0xf3d9b1)
	plum  = rgb(0x45283c)
	soot  = rgb(0x22141c)

	azure = rgb(0x58aecb)
	mist  = rgb(0xa6d6d6)
	haze  = rgb(0xffe3b8)
	peach = rgb(0xffc39a)
	lilac = rgb(0x9c8fc0)
	water = rgb(0x3f9fb5)

	sage  = rgb(0x7fb59a)
	lime  = rgb(0xc9e265)
	grass = rgb(0x86c04a)
	fern  = rgb(0x4c9a55)
	pine  = rgb(0x2a6b58)

	clay = rgb(0xb9714a)
	loam = rgb(0x74403a)
	wood = rgb(0xdb9f62)
	bark = rgb(0x84503a)

	gold   = rgb(0xffd23f)
	amber  = rgb(0xf59e2b)
	orange = rgb(0xf4772e)
	rust   = rgb(0xc9502a)
	berry  = rgb(0xee4b5a)
	teal   = rgb(0x1f9e9a)
)

// foliage is the three tones of a tree's crown.
type foliage struct{ dark, mid, light ink }

var (
	green  = foliage{pine, fern, grass.mix(lime, 0.4)}
	autumn = foliage{rust.mix(loam, 0.2), orange.mix(amber, 0.3), gold.mix(amber, 0.3)}
)

func (k ink) lit(t float64) ink { return k.mix(cream, t) }

func (k ink) shaded(t float64) ink { return k.mix(plum, t) }
