package render

import "slices"

// Blend is how a picture combines with what is behind it.
type Blend uint8

// The blend modes.
const (
	Normal Blend = iota
	Add
	Multiply
	// ScreenBlend lightens, and never passes white.
	ScreenBlend
	Subtract
)

// Effect is a shader that comes with Diorama.
type Effect uint8

// The effects.
const (
	NoEffect Effect = iota
	// Flash has the uniforms Amount and Color.
	Flash
	// Outline has the uniforms Width and Color.
	Outline
	// Dissolve has the uniforms Amount, Grain and Color.
	Dissolve
)

// Material is the component "material". Entities that are drawn one after another with equal
// materials and one image share a draw call.
type Material struct {
	_        struct{} `doc:"Changes how the entity's sprite, tiles, text and particles are drawn. On a camera, it applies to the whole picture of the world."`
	Blend    Blend    `choices:"normal,add,multiply,screen,subtract" doc:"How the picture combines with what is behind it."`
	Effect   Effect   `choices:"none,flash,outline,dissolve" doc:"A shader that comes with Diorama."`
	Shader   string   `asset:"shader" doc:"A Kage program, in place of an effect. Its first image is what the entity would draw."`
	Uniforms Uniforms `editor:"uniforms" doc:"The values of the shader's variables."`
}

// Uniforms are the variables of a shader.
type Uniforms []Uniform

// Uniform is one of those.
type Uniform struct {
	Name string
	// Value holds Count numbers. A colour's channels go up to 1, and are not premultiplied.
	Value   [4]float64
	Count   int
	IsColor bool
	// Themed, if set, is the colour of the theme that stands in for Value, such as $accent.
	Themed string
}

// Set gives a variable up to four numbers. It makes a new slice, so that rollback can restore the old.
func (u *Uniforms) Set(name string, values ...float64) {
	uniform := Uniform{Name: name}
	uniform.Count = copy(uniform.Value[:], values)
	others := slices.DeleteFunc(slices.Clone(*u), func(old Uniform) bool { return old.Name == name })
	*u = append(others, uniform)
}
