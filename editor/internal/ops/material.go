package ops

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/assets/kage"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/scene"
)

// UniformFields describes those variables of a material's shader that the material can set. The
// material is as a scene has it.
func UniformFields(library *assets.Library, material scene.Value) (fields []scene.Field) {
	program, _ := check.ShaderOf(library, material) // checking the scene reports a fault
	if program == nil {
		return nil
	}
	for _, u := range program.Uniforms {
		if u.Size() > 0 && !u.IsAutomatic() {
			fields = append(fields, uniformField(u))
		}
	}
	return fields
}

func uniformField(u kage.Uniform) scene.Field {
	f := scene.Field{Name: u.Name, Doc: cmp.Or(u.Doc, "A "+u.Type+" of the shader."), Kind: scene.KindValue}
	f.Default = scene.List(slices.Repeat([]scene.Value{scene.Int(0)}, u.Size())...)
	_, hasColor := u.Default.Color()
	switch {
	case u.Type == "bool":
		f.Kind = scene.KindBool
		f.Default = scene.Bool(false)
	case u.Type == "int":
		f.Kind = scene.KindInt
		f.Default = scene.Int(0)
	case u.Type == "float":
		f.Kind = scene.KindFloat
		f.Step = 0.01
		f.Default = scene.Int(0)
	case u.Size() == 2:
		f.Kind = scene.KindVector
	case !u.IsWhole() && (hasColor || strings.Contains(u.Name, "Color")):
		f.Kind = scene.KindColor
		f.Default = scene.Color(color.NRGBA{})
	}
	if !u.Default.IsZero() {
		f.Default = u.Default
	}
	return f
}
