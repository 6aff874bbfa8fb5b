package render

import (
	"image/color"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// NineSlice is the component "nineSlice".
type NineSlice struct {
	_      struct{} `implies:"sprite" editor:"slices" doc:"Keeps the corners and edges of the sprite's image in shape at any size."`
	Left   float64  `min:"0" doc:"The width of the left edge, in pixels of the image."`
	Top    float64  `min:"0" doc:"The height of the top edge."`
	Right  float64  `min:"0" doc:"The width of the right edge."`
	Bottom float64  `min:"0" doc:"The height of the bottom edge."`
	Scale  float64  `above:"0" step:"0.01" doc:"Units for a pixel of the edges."`
}

// Tiled is the component "tiled".
type Tiled struct {
	_      struct{}  `implies:"sprite" doc:"Repeats the sprite's image instead of stretching it; with a nineSlice, its edges and middle."`
	Scale  float64   `above:"0" step:"0.01" doc:"Units for a pixel of the image. A nineSlice's own scale replaces it."`
	Offset geom.Vec2 `doc:"The shift of the pattern, in pixels of the image."`
}

// Sweep is the way in which something fills.
type Sweep uint8

// The ways to fill. The circular ones start at the top.
const (
	Rightward Sweep = iota
	Leftward
	Downward
	Upward
	Clockwise
	Anticlockwise
)

// Fill is the component "fill".
type Fill struct {
	_         struct{} `implies:"sprite" doc:"Shows only a part of the sprite, as a gauge or a cooldown does."`
	Amount    float64  `min:"0" max:"1" doc:"The part of the sprite that shows."`
	Direction Sweep    `choices:"right,left,down,up,clockwise,anticlockwise" doc:"The way in which the part grows. The circular ways start at the top."`
}

// Border is the component "border".
type Border struct {
	_      struct{}    `implies:"sprite" doc:"Rounds the sprite's corners, and draws a line inside its edge."`
	Radius float64     `min:"0" doc:"The radius of the corners. Half the shorter side, or more, makes a pill."`
	Width  float64     `min:"0" doc:"The width of the line. 0 draws none."`
	Color  color.NRGBA `doc:"The colour of the line."`
}

// Clip is the component "clip".
type Clip struct {
	_ struct{} `implies:"rect" doc:"Hides, and keeps the pointer from, whatever of the entity's text and descendants lies outside its rect and rounded corners."`
}

// Opacity is the component "opacity".
type Opacity struct {
	_     struct{} `doc:"Fades the entity and all its descendants, each by itself."`
	Value float64  `min:"0" max:"1" doc:"The opacity, from 0 to 1. An invisible element still takes the pointer."`
}

// TextOutline is the component "textOutline".
type TextOutline struct {
	_     struct{}    `implies:"text" doc:"Draws a line around the letters."`
	Width float64     `min:"0" step:"0.1" doc:"The width of the line, in the entity's units."`
	Color color.NRGBA `doc:"The colour of the line."`
}

// TextShadow is the component "textShadow".
type TextShadow struct {
	_      struct{}    `implies:"text" doc:"Draws a copy of the letters behind them."`
	Offset geom.Vec2   `doc:"The shadow's distance from the letters, in the entity's units."`
	Color  color.NRGBA `doc:"The colour of the shadow."`
}
