// Package ui has the components of a user interface, and the events of its widgets.
//
// An entity with a [Rect] is an element. A [Canvas] above it ties it to the screen, or places
// it in the world. The system UILayout resolves them all at the end of each tick.
//
//   - Arranging: [Layout], [LayoutItem], [Fit], [Aspect], [SafeArea].
//   - Widgets: [Button], [Toggle], [Slider], [Progress], [Scroll], [Dropdown], [TextInput].
//   - What the player did: [Clicked] and its kin, [State], [Raycast].
package ui

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
)

// Unit is what an axis's size or margin is measured in.
type Unit uint8

// The units.
const (
	// ReferencePixels scale with the canvas.
	ReferencePixels Unit = iota
	// ScreenPixels are device pixels at every screen size.
	ScreenPixels
)

// Axis is an element's extent in one direction. With Stretch set it spans a part of the parent,
// plus Margin; otherwise it has a Size and hangs at an Anchor.
type Axis struct {
	Anchor  float64              `without:"stretch" step:"0.01" doc:"The point of the parent that the element hangs at: 0 is its left or top, 1 its right or bottom."`
	Stretch opt.Value[geom.Vec2] `step:"0.01" editor:"span" doc:"The part of the parent that the element spans, as [from, to]."`
	Pivot   opt.Value[float64]   `step:"0.01" doc:"The element's own point that is placed, and that it turns about. By default the anchor, or 0.5 when stretched."`
	Size    float64              `without:"stretch" doc:"The element's length on this axis."`
	Margin  float64              `with:"stretch" doc:"The amount added to the stretched length. A negative margin insets."`
	Unit    Unit                 `choices:"referencePixels,screenPixels" doc:"What the size or margin is measured in."`
}

// Point returns an axis of a fixed size at an anchor.
func Point(anchor, size float64) Axis {
	return Axis{Anchor: anchor, Size: size, Stretch: opt.Value[geom.Vec2]{V: geom.V(0, 1)}, Pivot: opt.Value[float64]{V: anchor}}
}

// Stretch returns an axis that spans a part of the parent, plus a margin.
func Stretch(from, to, margin float64) Axis {
	a := Point(0.5, 100)
	a.Stretch = opt.Of(geom.V(from, to))
	a.Margin = margin
	return a
}

// Anchors returns the two fractions of the parent that the axis holds on to, which are the same
// unless it stretches.
func (a Axis) Anchors() (from, to float64) {
	if a.Stretch.Set {
		return a.Stretch.V.X, a.Stretch.V.Y
	}
	return a.Anchor, a.Anchor
}

// Rect is the component "rect", which makes an entity an element.
type Rect struct {
	_         struct{}  `within:"canvas" editor:"anchors" doc:"Makes the entity a UI element, placed against its parent's rect."`
	X         Axis      `doc:"The horizontal axis, from left to right."`
	Y         Axis      `doc:"The vertical axis, from top to bottom."`
	Offset    geom.Vec2 `doc:"Moves the element, in reference pixels."`
	Resolved  geom.Rect `scene:",computed" doc:"The rectangle in the canvas, before rotation and scale."`
	SortDepth int32     `scene:",computed" doc:"The element's place among all elements. Higher ones draw on top."`
	// Driven says which of the fields above the last layout overrode.
	Driven Driven `scene:"-"`
}

// Driven is a set of the parts of a [Rect] that something else decides.
type Driven uint8

// The parts, and what decides them.
const (
	DrivenX Driven = 1 << iota
	DrivenY
	DrivenWidth
	DrivenHeight
	// InGroup says that the parent's [Layout] has placed it.
	InGroup
	// Mirrored says that its canvas is, for a language that reads from right to left.
	Mirrored
)

// NewRect returns the default rect: 100 by 100, in the middle of its parent.
func NewRect() Rect { return Rect{X: Point(0.5, 100), Y: Point(0.5, 100)} }

// Bounds returns the resolved rectangle in the element's own space, whose origin is its pivot.
func (r *Rect) Bounds() geom.Rect {
	return geom.Around(r.Resolved.Size(), geom.V(r.X.Pivot.V, r.Y.Pivot.V))
}

// Mode is where a canvas lives.
type Mode uint8

// The modes.
const (
	ScreenSpace Mode = iota
	WorldSpace
)

// Scale is how a screen-space canvas follows the screen's size.
type Scale uint8

// The ways to scale.
const (
	// ScaleWithScreenSize keeps the reference height.
	ScaleWithScreenSize Scale = iota
	// MatchWidth keeps the reference width.
	MatchWidth
	// ConstantPixelSize makes a unit a pixel.
	ConstantPixelSize
	// FitReferenceResolution keeps all of the reference size in view.
	FitReferenceResolution
)

// Canvas is the component "canvas". Its entity needs a [Rect] too, which a scene implies.
type Canvas struct {
	_             struct{}   `implies:"rect" doc:"The root of a user interface."`
	Mode          Mode       `choices:"screenSpace,worldSpace" doc:"A screen-space canvas fills the screen, over the world. A world-space one is placed like any element."`
	Scale         Scale      `choices:"scaleWithScreenSize,matchWidth,constantPixelSize,fitReferenceResolution" doc:"What stays the same as the screen changes: the reference height, its width, the pixel, or all of it in view."`
	Reference     geom.Vec2  `above:"0" doc:"The screen size that the interface is designed for."`
	Camera        ecs.Entity `entity:"camera" doc:"By default a private camera in screen space, and the world's in world space."`
	Mirror        bool       `doc:"Swaps left and right in a language that reads from right to left."`
	PixelsPerUnit float64    `scene:",computed" doc:"Screen pixels for one unit of this canvas."`
}

// NewCanvas returns the default canvas.
func NewCanvas() Canvas { return Canvas{Reference: geom.V(1920, 1080), PixelsPerUnit: 1} }

// Interactable is the component "interactable".
type Interactable struct {
	_       struct{} `doc:"Makes a UI element a target of the raycast, whether or not it draws anything. Clicks on it stay out of the game's actions."`
	Enabled bool     `doc:"Whether the element takes the pointer. Off, the pointer passes through."`
}
