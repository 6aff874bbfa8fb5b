package bind

import (
	"reflect"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/scene"
)

// uniformField describes the value of one of a material's uniforms.
var uniformField = scene.Field{Kind: scene.KindValue, Default: scene.Int(0), Doc: "A number, up to four in brackets, or a colour."}

// UniformOf returns the uniform that a scene spells.
func UniformOf(name string, v scene.Value) render.Uniform {
	u := render.Uniform{Name: strings.Clone(name), Count: 1}
	number, isNumber := v.Float()
	on, _ := v.Bool()
	switch rgba, isColor := v.Color(); {
	case isNumber:
		u.Value[0] = number
	case on:
		u.Value[0] = 1
	case isColor:
		mixUniform(&u, Mixing{To: BlendOf(rgba), Count: 4, IsColor: true, Weight: 1})
	case strings.HasPrefix(v.Text(), themename.Sigil):
		u.Themed = strings.Clone(v.Text())
	case v.Len() > 0:
		u.Count = min(v.Len(), len(u.Value))
		for i := range u.Count {
			u.Value[i], _ = v.Index(i).Float()
		}
	}
	return u
}

func mixUniform(u *render.Uniform, m Mixing) {
	for i := range m.To {
		if m.IsColor {
			m.To[i] /= 0xff
		}
	}
	*u = render.Uniform{Name: u.Name, Value: m.from(u.Value), Count: m.Count, IsColor: m.IsColor}
}

func encodeUniform(u render.Uniform) scene.Value {
	var numbers []scene.Value
	var channels Blend
	for i, n := range u.Value[:min(max(u.Count, 1), len(u.Value))] {
		numbers = append(numbers, scene.Number(n))
		channels[i] = n * 0xff
	}
	switch {
	case u.Themed != "":
		return scene.Text(u.Themed)
	case u.IsColor:
		return scene.Color(channels.Color())
	case len(numbers) == 1:
		return numbers[0]
	}
	return scene.List(numbers...)
}

func decodeUniforms(v scene.Value) (all render.Uniforms) {
	for name, value := range v.All() {
		all = append(all, UniformOf(name, value))
	}
	return all
}

func encodeUniforms(all render.Uniforms) scene.Value {
	v := scene.Map()
	for _, u := range all {
		v = v.With(u.Name, encodeUniform(u))
	}
	return v
}

// lookupUniform returns the uniform of a name for writing, in a new slice, so that rollback can restore the old.
func lookupUniform(v reflect.Value, name string) reflect.Value {
	all := v.Addr().Interface().(*render.Uniforms)
	i := slices.IndexFunc(*all, func(u render.Uniform) bool { return u.Name == name })
	*all = slices.Clone(*all)
	if i < 0 {
		i = len(*all)
		*all = append(*all, render.Uniform{Name: name})
	}
	return v.Index(i)
}

func decodeLoose(dst reflect.Value, v scene.Value) {
	if uniform, ok := dst.Addr().Interface().(*render.Uniform); ok {
		*uniform = UniformOf(uniform.Name, v)
	} else {
		dst.SetString(strings.Clone(v.String()))
	}
}
