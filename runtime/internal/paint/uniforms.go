package paint

import "math"

// uniforms holds a shader's variables, in the type that Ebitengine asks for. Ebitengine copies them
// at each draw, so they are changed in place, and only the first use of a name allocates.
type uniforms map[string]any

func (u *uniforms) setFloats(name string, values ...float64) {
	held := variable[float32](u, name, len(values))
	for i, v := range values {
		held[i] = float32(v)
	}
}

func (u *uniforms) setInts(name string, values ...float64) {
	held := variable[int32](u, name, len(values))
	for i, v := range values {
		held[i] = int32(math.Round(v))
	}
}

func (u *uniforms) setInt(name string, value int) { variable[int32](u, name, 1)[0] = int32(value) }

func variable[T float32 | int32](u *uniforms, name string, length int) []T {
	held, known := (*u)[name].([]T)
	if !known {
		if *u == nil {
			*u = uniforms{}
		}
		held = make([]T, length)
		(*u)[name] = held
	}
	return held
}
