package render

import "github.com/diorama-editor/diorama/runtime/geom"

// Layer is the component "layer". It has no effect inside a UI element.
//
// Where a layer with SortY lies inside another of the same Order, the children of both are sorted together.
type Layer struct {
	_     struct{} `doc:"Changes when the entity and its descendants are drawn."`
	Order int      `doc:"Higher layers draw over lower ones, wherever they are in the hierarchy. All else is in layer 0."`
	SortY bool     `doc:"The entity's children draw from the top of the world down, each with its descendants, so that the lower one is in front."`
}

// Parallax is the component "parallax". It moves only the drawing: the entity's Transform stays as it is.
// Of nested parallaxes, the outermost gives the Origin.
type Parallax struct {
	_      struct{}  `doc:"Makes the entity and its descendants seem far away or near, as the camera moves."`
	Factor geom.Vec2 `step:"0.01" doc:"At 1 the entity moves with the world, and at 0 it stays on the screen. Nested factors multiply."`
	Origin geom.Vec2 `doc:"Where in the world the camera is when the entity shows at its own place."`
}
