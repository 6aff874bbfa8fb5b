// Package look is the editor's theme and icons.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"
)

// The editor's own colours.
const (
	// Backdrop lies around the game's screen in the viewport.
	Backdrop fyne.ThemeColorName = "backdrop"
	// Playing marks play mode.
	Playing fyne.ThemeColorName = "playing"
	// Prefab marks instances, their parts and their overrides.
	Prefab fyne.ThemeColorName = "prefab"
	// Themed marks what comes from the project's theme.
	Themed fyne.ThemeColorName = "themed"
	// World and UI tell the two kinds of entity apart.
	World fyne.ThemeColorName = "world"
	UI    fyne.ThemeColorName = "ui"
)

// Theme is compact, for a mouse and a keyboard.
type Theme struct{ Light bool }

func rgba(v uint32) color.NRGBA {
	return color.NRGBA{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}
}

// palette holds each colour for the dark theme and for the light one.
var palette = map[fyne.ThemeColorName][2]uint32{
	theme.ColorNameBackground:          {0x24282fff, 0xf1f2f5ff},
	theme.ColorNameHeaderBackground:    {0x1a1d22ff, 0xdfe2e8ff},
	theme.ColorNameMenuBackground:      {0x2c313aff, 0xffffffff},
	theme.ColorNameOverlayBackground:   {0x2c313aff, 0xfbfbfdff},
	theme.ColorNameInputBackground:     {0x191c21ff, 0xffffffff},
	theme.ColorNameInputBorder:         {0x3c434fff, 0xc5cad3ff},
	theme.ColorNameButton:              {0x333944ff, 0xe2e5ebff},
	theme.ColorNameDisabledButton:      {0x292d35ff, 0xe9ebefff},
	theme.ColorNameForeground:          {0xdde1e8ff, 0x20242bff},
	theme.ColorNamePlaceHolder:         {0x929baaff, 0x626b79ff},
	theme.ColorNameDisabled:            {0x6c7584ff, 0x959ca8ff},
	theme.ColorNameSeparator:           {0x14161aff, 0xc5cad3ff},
	theme.ColorNameShadow:              {0x0e1013a0, 0x3c465a38},
	theme.ColorNameHover:               {0xffffff12, 0x00000010},
	theme.ColorNamePressed:             {0xffffff24, 0x00000020},
	theme.ColorNameFocus:               {0x5aa2ff48, 0x1f6fe038},
	theme.ColorNameSelection:           {0x4a8df060, 0x1f6fe040},
	theme.ColorNamePrimary:             {0x5aa2ffff, 0x1f6fe0ff},
	theme.ColorNameForegroundOnPrimary: {0x0d1522ff, 0xffffffff},
	theme.ColorNameScrollBar:           {0x59616fff, 0xa9b0bcff},
	theme.ColorNameScrollBarBackground: {0x00000000, 0x00000000},
	theme.ColorNameError:               {0xff6f6fff, 0xc92f2fff},
	theme.ColorNameWarning:             {0xf2bd4eff, 0x9c6500ff},
	theme.ColorNameSuccess:             {0x62d08aff, 0x1d8748ff},
	Backdrop:                           {0x30343cff, 0xb9bec8ff},
	Playing:                            {0xff9d3cff, 0xd96a00ff},
	Prefab:                             {0x6fd3e8ff, 0x0b7f99ff},
	Themed:                             {0xd49cf5ff, 0x8b3fc0ff},
	World:                              {0x8db4f7ff, 0x3566c4ff},
	UI:                                 {0x84dba0ff, 0x1d8748ff},
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: 12, theme.SizeNameCaptionText: 11, theme.SizeNameSubHeadingText: 13, theme.SizeNameHeadingText: 15,
	theme.SizeNamePadding: 2, theme.SizeNameInnerPadding: 4, theme.SizeNameLineSpacing: 2, theme.SizeNameInlineIcon: 16,
	theme.SizeNameInputRadius: 3, theme.SizeNameSelectionRadius: 2, theme.SizeNameScrollBar: 8, theme.SizeNameScrollBarSmall: 4,
}

// Color implements [fyne.Theme]. The system's preference for light or dark plays no part.
func (t Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	i := 0
	variant := theme.VariantDark
	if t.Light {
		i = 1
		variant = theme.VariantLight
	}
	if pair, ok := palette[name]; ok && name == theme.ColorNameForeground {
		// Fyne draws a menu's shortcuts with the low byte of 95% of this alpha, which for 0xffff is
		// almost transparent. This one is as good as opaque, and makes them readable.
		r, g, b, _ := rgba(pair[i]).RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xff76}
	} else if ok {
		return rgba(pair[i])
	}
	return theme.DefaultTheme().Color(name, variant)
}

// Size implements [fyne.Theme].
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

// monospace stands in for Fyne's own, whose underscore lies below the line's box at small sizes, and is cut off.
var monospace = fyne.NewStaticResource("Go-Mono.ttf", gomono.TTF)

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return monospace
	}
	return theme.DefaultTheme().Font(style)
}

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Muted returns the colour of text that matters less.
func Muted() color.Color { return theme.Color(theme.ColorNamePlaceHolder) }
