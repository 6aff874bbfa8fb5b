package ui

import (
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/render"
)

// Flow is how a layout arranges its children.
type Flow uint8

// The flows.
const (
	Vertical Flow = iota
	Horizontal
	Grid
)

// Layout is the component "layout", which makes an element a group.
//
// In a row or column, a child asks for the size of its own rect. With a [Fit], or on an axis that
// stretches, it asks for the size of its content instead, and an axis that stretches also takes
// spare room. A [LayoutItem] overrides either. Short of room, children shrink toward their least sizes.
type Layout struct {
	_       struct{}      `implies:"rect" doc:"Places the active child elements in a column, a row or a grid."`
	Flow    Flow          `choices:"vertical,horizontal,grid" doc:"How the children are arranged. A grid fills row by row."`
	Padding geom.Insets   `doc:"Room inside the rect."`
	Spacing geom.Vec2     `doc:"The gaps between columns, and between rows."`
	Align   render.Align  `choices:"left,center,right" doc:"Where children stand that leave room across."`
	VAlign  render.VAlign `scene:"valign" choices:"top,middle,bottom" doc:"Where children stand that leave room down."`
	ExpandX bool          `doc:"Widens every child, or a grid's cells, to use all the room."`
	ExpandY bool          `doc:"Heightens every child, or a grid's cells, to use all the room."`
	Cell    geom.Vec2     `above:"0" doc:"In a grid, the size of each child."`
	Columns int           `min:"0" doc:"In a grid, the number of columns. 0 is as many as fit."`
}

// NewLayout returns the default layout of a flow.
func NewLayout(flow Flow) Layout { return Layout{Flow: flow, Cell: geom.V(100, 100)} }

// LayoutItem is the component "layoutItem".
type LayoutItem struct {
	_               struct{}           `implies:"rect" doc:"What the element asks of its parent's layout."`
	MinWidth        opt.Value[float64] `min:"0" editor:"auto" doc:"The least width that the element shrinks to. By default its rect's, or what its content needs."`
	MinHeight       opt.Value[float64] `min:"0" editor:"auto" doc:"The least height that the element shrinks to. By default its rect's, or what its content needs."`
	PreferredWidth  opt.Value[float64] `min:"0" editor:"auto" doc:"The width that the element gets if there is room. By default its rect's, or its content's."`
	PreferredHeight opt.Value[float64] `min:"0" editor:"auto" doc:"The height that the element gets if there is room. By default its rect's, or its content's."`
	FlexibleWidth   float64            `min:"0" step:"0.1" doc:"The element's share of the width that is left over."`
	FlexibleHeight  float64            `min:"0" step:"0.1" doc:"The element's share of the height that is left over."`
	Ignore          bool               `doc:"Places the element by its own rect, as if the parent had no layout."`
}

// Fit is the component "fit".
type Fit struct {
	_        struct{} `implies:"rect" doc:"Sizes the element to its content: its layout's children, its text, or else its image."`
	Width    bool     `doc:"Fits the width. Off, text wraps in the rect's own width."`
	Height   bool     `doc:"Fits the height. Off, the rect's own height stays."`
	MaxWidth float64  `min:"0" doc:"The width at which text wraps after all. 0 is no limit."`
}

// AspectMode is how an element keeps its proportions.
type AspectMode uint8

// The modes.
const (
	FitInParent AspectMode = iota
	CoverParent
	HeightFromWidth
	WidthFromHeight
)

// Aspect is the component "aspect".
type Aspect struct {
	_     struct{}   `implies:"rect" doc:"Keeps the element's proportions."`
	Ratio float64    `above:"0" step:"0.01" doc:"Width divided by height."`
	Mode  AspectMode `choices:"fitInParent,coverParent,heightFromWidth,widthFromHeight" doc:"Which size follows which. The first two modes align the element by its pivot, in the parent or in its place in a layout."`
}

// SafeArea is the component "safeArea". The margins are those of [render.Screen].
type SafeArea struct {
	_ struct{} `implies:"rect" doc:"Makes the element the part of its parent that notches and a television's edges leave visible."`
}

// Unchecked is the component "unchecked".
type Unchecked struct {
	_ struct{} `doc:"Leaves the entity and its descendants out of the check of screens and languages."`
}
