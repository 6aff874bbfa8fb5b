package render

import "image/color"

// Ambient is the component "ambient". With no active one, the world is fully lit, and lights have no effect.
type Ambient struct {
	_     struct{}    `doc:"Darkens the world, so that lights show. The first active one counts."`
	Color color.NRGBA `doc:"The light where no other reaches."`
}

// Light is the component "light". Lights add up, to no more than full light.
type Light struct {
	_         struct{}    `doc:"Lights the world around the entity. It shows only where an ambient has darkened that."`
	Radius    float64     `min:"0" doc:"The distance at which the light has faded out."`
	Color     color.NRGBA `doc:"The colour of the light."`
	Intensity float64     `min:"0" step:"0.05" doc:"Multiplies the light. Above 1, more of its reach is fully lit."`
	Angle     float64     `above:"0" max:"360" doc:"The width of a cone around the entity's X axis, in degrees. 360 shines all around."`
	Flicker   float64     `min:"0" max:"1" step:"0.01" doc:"How much the light wavers, as a flame's does."`
	Shadows   bool        `doc:"Occluders and solid tiles cast shadows in this light."`
}

// NewLight returns the default light of a radius.
func NewLight(radius float64) Light {
	return Light{Radius: radius, Color: white, Intensity: 1, Angle: 360, Shadows: true}
}

// Occluder is the component "occluder".
type Occluder struct {
	_ struct{} `doc:"The entity's shape casts shadows. Solid tiles do so with none."`
}

// Unlit is the component "unlit". Screen-space UI needs none.
type Unlit struct {
	_ struct{} `doc:"The entity and its descendants stay as bright as they are, whatever the light."`
}
