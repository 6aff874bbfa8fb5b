// Package render has the components that say what is drawn and how it is seen. They are plain
// data, so systems and their tests need no display; package game does the drawing.
//
// Entities draw in the order of the hierarchy, later ones on top, unless a [Layer] says otherwise.
// Screen-space canvases draw over the world.
package render

import (
	"image/color"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
)

var white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

// Filter is how an image is sampled.
type Filter uint8

// The filters.
const (
	ProjectFilter Filter = iota
	Linear
	Nearest
)

// Sprite is the component "sprite".
type Sprite struct {
	_         struct{}             `doc:"Draws an image, or a plain rectangle."`
	Image     string               `asset:"image" doc:"A PNG, JPEG, WebP or Aseprite file. With none, a plain rectangle is drawn."`
	Color     color.NRGBA          `doc:"The colour that multiplies the image."`
	Size      opt.Value[geom.Vec2] `driven:"rect" doc:"The drawn size: by default the image's, or 100 by 100. On a UI element, layout replaces it."`
	Pivot     geom.Vec2            `driven:"rect" step:"0.01" doc:"The point that lies at the entity: 0, 0 is the top left. On a UI element, layout replaces it."`
	FlipX     bool                 `doc:"Mirrors the picture left to right, inside its rectangle."`
	FlipY     bool                 `doc:"Mirrors the picture top to bottom, inside its rectangle."`
	Filter    Filter               `choices:"project,linear,nearest" doc:"How the image is sampled: nearest keeps pixel art crisp. By default, the project's filter."`
	SortDepth int32                `scene:",computed" doc:"A UI element's place in the order of drawing."`
}

// NewSprite returns the default sprite of an image, which may be "".
func NewSprite(image string) Sprite {
	return Sprite{Image: image, Color: white, Size: opt.Value[geom.Vec2]{V: geom.V(100, 100)}, Pivot: geom.V(0.5, 0.5)}
}

// Bounds returns the sprite's rectangle in its entity's space.
func (s *Sprite) Bounds() geom.Rect { return geom.Around(s.Size.V, s.Pivot) }

// Align is where lines of text stand from left to right.
type Align uint8

// The horizontal alignments.
const (
	Left Align = iota
	Center
	Right
)

// VAlign is where a block of text stands from top to bottom.
type VAlign uint8

// The vertical alignments.
const (
	Top VAlign = iota
	Middle
	Bottom
)

// Overflow is what becomes of text that does not fit its box.
type Overflow uint8

// The ways to overflow.
const (
	Spill Overflow = iota
	Ellipsis
	Shrink
)

// Text is the component "text".
type Text struct {
	_           struct{}           `doc:"Draws text. On a UI element it aligns and wraps in the rect; elsewhere it aligns at the entity."`
	Value       string             `editor:"multiline" doc:"The text, as typed."`
	Key         string             `editor:"key" doc:"A key of the project's string tables, whose text is shown instead."`
	Args        []string           `doc:"The values that take the places of {0}, {1} and so on."`
	Size        float64            `above:"0" doc:"The font size, in the entity's units."`
	Color       color.NRGBA        `doc:"The colour of the letters."`
	Font        string             `asset:"font" doc:"A TTF, OTF or TTC file. With none, the built-in font is used. What it lacks comes from the project's fallbackFonts."`
	Align       Align              `choices:"left,center,right" doc:"Where each line stands."`
	VAlign      VAlign             `scene:"valign" choices:"top,middle,bottom" doc:"Where the lines stand together."`
	Padding     geom.Vec2          `doc:"Room at the sides of the rect, and at its top and bottom."`
	LineSpacing float64            `above:"0" step:"0.01" doc:"Multiplies the font's distance between lines."`
	Wrap        bool               `doc:"Breaks lines at the rect's width, where Unicode allows."`
	Overflow    Overflow           `choices:"spill,ellipsis,shrink" doc:"What becomes of text that does not fit the rect."`
	MinSize     float64            `above:"0" doc:"The smallest font size that the text shrinks to."`
	Markup      bool               `doc:"Tags such as [color=#ff0], [size=32], [font=bold.ttf], [wave] and [icon=coin.png] style parts of the text. Write [[ for a bracket."`
	Reveal      opt.Value[float64] `min:"0" max:"1" step:"0.01" default:"1" doc:"The share of the characters that show. The lines stay as they are for the whole text."`
	Shown       string             `scene:",computed" doc:"The text that is drawn, after translation."`
	SortDepth   int32              `scene:",computed" doc:"A UI element's place in the order of drawing."`
	Box         geom.Rect          `scene:",computed" doc:"The rectangle that the text aligns and wraps in, in the entity's space."`
	// Marked is Shown with the styles of its markup, in a form that is the runtime's own.
	Marked string `scene:"-"`
	// Mirrored says that layout has swapped left and right.
	Mirrored bool `scene:"-"`
}

// NewText returns the default text with a value.
func NewText(value string) Text {
	return Text{Value: value, Shown: value, Size: 16, Color: white, LineSpacing: 1, Wrap: true, MinSize: 8}
}

// Typewriter is the component "typewriter". It starts again whenever the text changes, or the entity becomes active.
type Typewriter struct {
	_     struct{} `implies:"text" doc:"Reveals the entity's text a character at a time."`
	Speed float64  `above:"0" doc:"Characters a second."`
	Sound string   `asset:"sound" doc:"A sound to play as letters appear."`
	Typed float64  `scene:",computed" doc:"The characters that have appeared. A game skips to the end by making this large."`
	Done  bool     `scene:",computed" doc:"All of the text shows."`
	// Text is what is being typed, and Length the number of its characters.
	Text   string `scene:"-"`
	Length int    `scene:"-"`
}
