package session

import "image"

// ScreenPreset is a common size of screen.
type ScreenPreset struct {
	Name string
	Size image.Point
}

// ScreenPresets are the sizes that the editor offers.
var ScreenPresets = []ScreenPreset{
	{"HD", image.Pt(1280, 720)}, {"Desktop", image.Pt(1920, 1080)}, {"4K", image.Pt(3840, 2160)}, {"Ultrawide", image.Pt(2560, 1080)},
	{"Handheld", image.Pt(1280, 800)}, {"Tablet", image.Pt(2048, 1536)}, {"Phone", image.Pt(1080, 2340)}, {"Phone, sideways", image.Pt(2340, 1080)},
}
