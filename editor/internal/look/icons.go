package look

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
)

// Icon is a line drawing on a grid of 16, in a colour of the current theme. It is a [fyne.Resource].
type Icon struct {
	name string
	// lines are stroked and solids filled; both are SVG path data.
	lines, solids string
	tone          fyne.ThemeColorName
}

// In returns the icon in another colour.
func (i Icon) In(tone fyne.ThemeColorName) Icon {
	i.tone = tone
	return i
}

func (i Icon) ink() string {
	if i.tone == "" {
		i.tone = theme.ColorNameForeground
	}
	c := color.NRGBAModel.Convert(theme.Color(i.tone)).(color.NRGBA)
	return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B)
}

// Name implements [fyne.Resource]. Fyne caches by it, so it holds the colour.
func (i Icon) Name() string { return i.name + "-" + i.ink() + ".svg" }

// Content implements [fyne.Resource].
func (i Icon) Content() []byte {
	var b strings.Builder
	b.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16" viewBox="0 0 16 16">`)
	if i.lines != "" {
		fmt.Fprintf(&b, `<path d="%s" fill="none" stroke="#%s" stroke-width="1.25" stroke-linecap="round" stroke-linejoin="round"/>`, i.lines, i.ink())
	}
	if i.solids != "" {
		fmt.Fprintf(&b, `<path d="%s" fill="#%s"/>`, i.solids, i.ink())
	}
	return []byte(b.String() + "</svg>")
}

func ring(x, y, r float64) string {
	k := r * 0.5523
	return fmt.Sprintf("M%g %gc0 %g %g %g %g %gs%g %g %g %gs%g %g %g %gs%g %g %g %gz",
		x-r, y, -k, r-k, -r, r, -r, r, r-k, r, r, k-r, r, -r, r, -r, k-r, -r, -r)
}

const (
	eye     = "M1.5 8C3 5 5.3 3.5 8 3.5S13 5 14.5 8C13 11 10.7 12.5 8 12.5S3 11 1.5 8z"
	page    = "M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3"
	diamond = "M8 3.8L12.2 8 8 12.2 3.8 8z"
	padlock = "M3.5 7.5h9v6h-9z"
)

// The icons.
var (
	Add      = Icon{name: "add", lines: "M8 3v10M3 8h10"}
	Close    = Icon{name: "close", lines: "M4.5 4.5l7 7M11.5 4.5l-7 7"}
	Trash    = Icon{name: "trash", lines: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9M6.6 7v4M9.4 7v4"}
	Revert   = Icon{name: "revert", lines: "M3.5 3.5v3h3M3.8 6.3C4.6 4.5 6.2 3.5 8.2 3.5c2.6 0 4.5 2 4.5 4.6s-2 4.6-4.6 4.6c-1.7 0-3.1-.8-3.9-2.1"}
	Keep     = Icon{name: "keep", lines: "M5.5 2.5h5M6.5 2.5v4l-2.5 3h8l-2.5-3v-4M8 9.5v4.5"}
	Up       = Icon{name: "up", lines: "M8 13V3.5M4 7l4-4 4 4"}
	Down     = Icon{name: "down", lines: "M5 6.5l3 3 3-3"}
	Right    = Icon{name: "right", lines: "M6.5 5l3 3-3 3"}
	Shown    = Icon{name: "shown", lines: eye, solids: ring(8, 8, 2)}
	Hidden   = Icon{name: "hidden", lines: "M2 6.5c1.4 2.3 3.5 3.5 6 3.5s4.6-1.2 6-3.5M8 10v2.5M4.6 9.2l-1.4 2.2M11.4 9.2l1.4 2.2"}
	Locked   = Icon{name: "locked", lines: "M5.5 7.5V5c0-3.3 5-3.3 5 0v2.5", solids: padlock}
	Unlocked = Icon{name: "unlocked", lines: padlock + "M5.5 7.5V5c0-3 4.3-3.3 4.9-.7"}
	Warning  = Icon{name: "warning", lines: "M8 2.3l6.2 11H1.8zM8 6.5v3", solids: ring(8, 11.4, 0.8), tone: theme.ColorNameWarning}
	Error    = Icon{name: "error", lines: ring(8, 8, 5.8) + "M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4", tone: theme.ColorNameError}
	More     = Icon{name: "more", solids: ring(3.5, 8, 1.2) + ring(8, 8, 1.2) + ring(12.5, 8, 1.2)}
	Grip     = Icon{name: "grip", lines: "M4 5h8M4 8h8M4 11h8"}
	Search   = Icon{name: "search", lines: ring(7, 7, 4.2) + "M10.2 10.2l3.3 3.3"}
	Solo     = Icon{name: "solo", lines: ring(8, 8, 5.5), solids: ring(8, 8, 2.5)}
	Unticked = Icon{name: "unticked", lines: "M2.5 2.5h11v11h-11z"}
	Keyboard = Icon{name: "keyboard", lines: "M1.5 4.5h13v8h-13zM4 7h.1M6.7 7h.1M9.3 7h.1M12 7h.1M5 10h6"}
	Palette  = Icon{
		name: "palette", lines: "M8 2C4.5 2 2 4.7 2 8s2.5 6 5.5 6c1.8 0 1.5-1.3 1.2-2-.4-1.2.3-2 1.6-2H12c1.3 0 2-.9 2-2.2C14 4.5 11.3 2 8 2z",
		solids: ring(5, 8, 1) + ring(6.7, 5.2, 1) + ring(10.2, 5.5, 1),
	}
	Blank = Icon{name: "blank"}
	Check = Icon{name: "check", lines: "M3.5 8.5l3 3 6-7"}

	Play  = Icon{name: "play", solids: "M4.5 2.5l9 5.5-9 5.5z"}
	Pause = Icon{name: "pause", solids: "M4 3h3v10H4zM9 3h3v10H9z"}
	Step  = Icon{name: "step", solids: "M3 3l7.5 5L3 13zM11 3h2v10h-2z"}
	Stop  = Icon{name: "stop", solids: "M3.5 3.5h9v9h-9z"}

	Move   = Icon{name: "move", lines: "M8 1.5v13M1.5 8h13M6 3.5l2-2 2 2M6 12.5l2 2 2-2M3.5 6l-2 2 2 2M12.5 6l2 2-2 2"}
	Rotate = Icon{name: "rotate", lines: "M13.3 2.5v3.3H10M13 5.7C12.1 3.8 10.2 2.6 8 2.6 5 2.6 2.6 5 2.6 8S5 13.4 8 13.4c2.5 0 4.6-1.7 5.2-4", solids: ring(8, 8, 1.2)}
	Scale  = Icon{name: "scale", lines: "M7.5 8.5l6-6M9.5 2.5h4v4M2.5 8.5h5v5h-5z"}
	Rect   = Icon{name: "rect", lines: "M3.5 3.5h9v9h-9z", solids: "M2 2h3v3H2zM11 2h3v3h-3zM2 11h3v3H2zM11 11h3v3h-3z"}
	Grid   = Icon{name: "grid", lines: "M5.5 2v12M10.5 2v12M2 5.5h12M2 10.5h12"}
	Pixels = Icon{name: "pixels", solids: "M2 10h4v4H2zM6 6h4v4H6zM10 2h4v4h-4z"}
	Guides = Icon{name: "guides", lines: "M3.5 2.5h3V8c0 2 3 2 3 0V2.5h3V8c0 6.5-9 6.5-9 0zM3.5 5h3M9.5 5h3"}
	Align  = Icon{name: "align", lines: "M2.5 2v12", solids: "M4.5 4h9v3h-9zM4.5 9h6v3h-6z"}
	Fit    = Icon{name: "fit", lines: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"}

	Brush   = Icon{name: "brush", lines: "M13.5 2.5L7 9", solids: "M6.2 8.2l1.7 1.7C8.2 12.6 5.4 14 2 13.6c1.7-1.3.9-4.9 4.2-5.4z"}
	Block   = Icon{name: "block", lines: "M2.5 3.5h11v9h-11z", solids: "M4.5 5.5h7v5h-7z"}
	Bucket  = Icon{name: "bucket", lines: "M6 2l5.5 5.5L7 12 2.2 7.2 6.4 3M2.5 7.5h9", solids: "M13.3 9.5c1 1.5 1.4 2.1 1.4 2.8 0 1.8-2.8 1.8-2.8 0 0-.7.4-1.3 1.4-2.8z"}
	Eraser  = Icon{name: "eraser", lines: "M9.5 2.5l4.5 4.5-6.5 6.5H4.8L2 10.5zM5.8 6.5l4.4 4.4M7.5 13.5H14"}
	Dropper = Icon{name: "dropper", lines: "M9 5l-6 6-.5 2.5L5 13l6-6M8 4l4 4", solids: "M9.5 4.5l2-2c1.3-1.3 3.3.7 2 2l-2 2z"}
	FlipX   = Icon{name: "flipX", lines: "M8 2v12M10 4.5l4 7h-4z", solids: "M6.5 3.5v8.7H1.5z"}
	FlipY   = Icon{name: "flipY", lines: "M2 8h12M4.5 10l7 4v-4z", solids: "M3.5 6.5h8.7V1.5z"}
	Line    = Icon{name: "line", lines: "M3 13L13 3", solids: ring(3, 13, 1.6) + ring(13, 3, 1.6)}
	Ellipse = Icon{name: "ellipse", lines: ring(8, 8, 5.8), solids: ring(8, 8, 3.8)}
	Marquee = Icon{name: "marquee", lines: "M2.5 5V2.5H5M7 2.5h2M11 2.5h2.5V5M13.5 7v2M13.5 11v2.5H11M9 13.5H7M5 13.5H2.5V11M2.5 9V7"}
	Swap    = Icon{name: "swap", lines: "M2.5 5h10M10 2.5L12.5 5 10 7.5M13.5 11h-10M6 8.5L3.5 11 6 13.5"}
	Dice    = Icon{name: "dice", lines: "M2.5 2.5h11v11h-11z", solids: ring(5.5, 5.5, 1.1) + ring(8, 8, 1.1) + ring(10.5, 10.5, 1.1)}
	Pencil  = Icon{name: "pencil", lines: "M11 2.5L13.5 5l-8 8-3 .5.5-3zM9.5 4l2.5 2.5"}
	Terrain = Icon{name: "terrain", lines: "M1.5 13L6 4.5l3 5 2-2.5 3.5 6z"}
	Stamp   = Icon{name: "stamp", lines: "M2.5 10h11v3h-11zM6.5 10V7c-2.5-6 5.5-6 3 0v3"}
	Tiles   = Icon{name: "tiles", lines: "M2.5 2.5h11v11h-11z", solids: "M2.5 2.5H8V8H2.5zM8 8h5.5v5.5H8z"}
	Shape   = Icon{name: "shape", lines: "M3 12.5L4.5 4l8.5 1-2 7.5z", solids: ring(3, 12.5, 1.5) + ring(4.5, 4, 1.5) + ring(13, 5, 1.5) + ring(11, 12.5, 1.5)}
	Runner  = Icon{name: "runner", lines: "M8.5 6L7 10l2.5 1.5V14.5M7 10l-3.5 3.5M4 8l2-2h2.5l2 2.5h2", solids: ring(9.5, 3, 1.6)}
	Bolt    = Icon{name: "bolt", lines: "M9 1.5L3.5 9H8l-1 5.5L12.5 7H8z"}
	Sparkle = Icon{name: "sparkle", lines: "M7 3l1.3 4.2L12.5 8.5 8.3 9.8 7 14 5.7 9.8 1.5 8.5l4.2-1.3zM12.5 1.5v3M11 3h3"}
	Bulb    = Icon{name: "bulb", lines: "M6 11.5c0-2-2.3-2.6-2.3-5.4 0-5.4 8.6-5.4 8.6 0 0 2.8-2.3 3.4-2.3 5.4zM6.5 14h3"}
	Key     = Icon{name: "key", lines: diamond}
	Keyed   = Icon{name: "keyed", lines: diamond, solids: diamond}
	Clock   = Icon{name: "clock", lines: ring(8, 8, 4.6) + "M8 5.5V8l1.8 1.2"}
	Record  = Icon{name: "record", solids: ring(8, 8, 4.5)}
	Rewind  = Icon{name: "rewind", solids: "M13 3L5.5 8 13 13zM3 3h2v10H3z"}
	Repeat  = Icon{name: "repeat", lines: "M2.5 8V7c0-1.7 1-2.5 2.5-2.5h8M11 2.5l2 2-2 2M13.5 8v1c0 1.7-1 2.5-2.5 2.5H3M5 9.5l-2 2 2 2"}
	Film    = Icon{name: "film", lines: "M2.5 2.5h11v11h-11zM5 2.5v11M11 2.5v11M2.5 6.2H5M2.5 9.8H5M11 6.2h2.5M11 9.8h2.5"}

	Globe    = Icon{name: "globe", lines: ring(8, 8, 6) + "M2 8h12M8 2c-3.6 3.4-3.6 8.6 0 12M8 2c3.6 3.4 3.6 8.6 0 12"}
	Screens  = Icon{name: "screens", lines: "M1.5 4.5h8v6h-8zM11.5 3h3v9.5h-3zM4 13h3"}
	Rows     = Icon{name: "rows", lines: "M2.5 2.5h11v4h-11zM2.5 9.5h11v4h-11z"}
	Slider   = Icon{name: "slider", lines: "M1.5 8h13", solids: ring(6, 8, 2.6)}
	Ticked   = Icon{name: "ticked", lines: "M2.5 2.5h11v11h-11zM5 8.2l2.2 2.2 4-4.8"}
	Window   = Icon{name: "window", lines: "M1.5 2.5h13v11h-13zM1.5 5h13", solids: "M6.5 6.8l4 2.4-4 2.4z"}
	Sound    = Icon{name: "sound", lines: "M2 6h2.5L8 3v10L4.5 10H2zM10.5 5.8c1.2 1.2 1.2 3.2 0 4.4M12.3 3.8c2.3 2.3 2.3 6.1 0 8.4"}
	Folder   = Icon{name: "folder", lines: "M1.5 3.5h4.5l1.5 1.5h7v8h-13z"}
	Settings = Icon{name: "settings", lines: "M2 4h12M2 8h12M2 12h12", solids: ring(5, 4, 1.7) + ring(11, 8, 1.7) + ring(7, 12, 1.7)}
	File     = Icon{name: "file", lines: page}
	Scene    = Icon{name: "scene", lines: "M8 1.8l5.5 3v6.4L8 14.2l-5.5-3V4.8zM2.5 4.8L8 7.8l5.5-3M8 7.8v6.4"}

	Entity    = Icon{name: "entity", lines: ring(8, 8, 4)}
	Group     = Icon{name: "group", lines: "M8 2.5l6 3-6 3-6-3zM2 8.3l6 3 6-3M2 11l6 3 6-3"}
	Image     = Icon{name: "image", lines: "M2.5 2.5h11v11h-11zM2.5 11.5l3.5-4 3 3.2 1.7-1.7 2.8 2.7", solids: ring(10.5, 5.6, 1.1)}
	Text      = Icon{name: "text", lines: "M3.5 5V3h9v2M8 3v10M6 13h4"}
	Camera    = Icon{name: "camera", lines: "M1.5 4.5h9v7h-9zM10.5 7l4-2.2v6.4l-4-2.2"}
	Canvas    = Icon{name: "canvas", lines: "M1.5 2.5h13v9h-13zM5.5 13.8h5"}
	Element   = Icon{name: "element", lines: "M2.5 3.5h11v9h-11z"}
	Button    = Icon{name: "button", lines: "M3.5 4.5h9c2.6 0 2.6 7 0 7h-9c-2.6 0-2.6-7 0-7zM5.5 8h5"}
	Component = Icon{name: "component", lines: "M8 2l5.2 3v6L8 14l-5.2-3V5z", solids: ring(8, 8, 1.6)}
)

// byComponent lists the components that have an icon, the most telling first.
var byComponent = []struct {
	name string
	icon Icon
}{
	{"camera", Camera}, {"light", Bulb}, {"ambient", Bulb}, {"particles", Sparkle}, {"character", Runner}, {"trigger", Bolt}, {"canvas", Canvas}, {"toggle", Ticked}, {"slider", Slider}, {"progress", Slider}, {"interactable", Button},
	{"layout", Rows}, {"text", Text}, {"tilemap", Tiles}, {"animation", Film}, {"sprite", Image}, {"shape", Shape}, {"sound", Sound}, {"rect", Element},
	{"animator", Keyed},
}

// ComponentIcon returns the icon of a component.
func ComponentIcon(name string) Icon {
	for _, entry := range byComponent {
		if entry.name == name {
			return entry.icon
		}
	}
	switch name {
	case "style", "material":
		return Palette
	case "transform":
		return Move
	case "region", "nineSlice", "slice":
		return Image
	}
	return Component
}

// EntityIcon returns the icon of an entity with the given components.
func EntityIcon(components []string, hasChildren bool) Icon {
	tone := World
	if slices.Contains(components, "rect") {
		tone = UI
	}
	for _, entry := range byComponent {
		if slices.Contains(components, entry.name) {
			return entry.icon.In(tone)
		}
	}
	if hasChildren {
		return Group.In(theme.ColorNamePlaceHolder)
	}
	return Entity.In(theme.ColorNamePlaceHolder)
}

// AssetIcon returns the icon of a kind of asset.
func AssetIcon(kind *assets.Kind) Icon {
	for _, icon := range []Icon{Image, Text, Sound, Scene, Settings, Tiles, Film, Globe, Shape, Palette, Sparkle} {
		if icon.name == kind.Icon {
			return icon.In(World)
		}
	}
	return File.In(theme.ColorNamePlaceHolder)
}

// Severity returns the icon of a finding.
func Severity(s scene.Severity) Icon {
	if s == scene.Warning {
		return Warning
	}
	return Error
}

// Curve returns the icon of a function from 0 to 1, which the name must tell from others.
func Curve(name string, f func(float64) float64) Icon {
	const steps = 28
	lines := "M1.5 14.5"
	for i := 1.0; i <= steps; i++ {
		lines += fmt.Sprintf("L%.2f %.2f", 1.5+13*i/steps, 14.5-10*f(i/steps))
	}
	return Icon{name: "curve " + name, lines: lines}
}
