package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/assets/kage"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/markup"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/particles"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/scene"
)

// ShaderOf returns the program of a material as a scene has it, or nil.
func ShaderOf(library *assets.Library, material scene.Value) (*kage.Program, error) {
	if file := scene.AssetPath(material.Get("shader")); file != "" {
		return library.Shader(file)
	}
	effect := stage.BuiltInSchema().Field(scene.Path{"material", "effect"}).Choice(material.Get("effect"))
	return kage.Effects()[max(effect, 0)], nil
}

func checkMaterial(s subject) {
	material := s.doc.Value(s.handle, scene.Path{"material"})
	program, err := ShaderOf(s.library, material)
	if err != nil {
		return // which has been reported
	}
	if own, _ := get[render.Material](s); own.Shader != "" && own.Effect != render.NoEffect {
		s.warn("material.effect", "has no effect, since material.shader takes its place; remove one of the two")
	}
	var names []string
	for _, u := range cmp.Or(program, &kage.Program{}).Uniforms {
		names = append(names, u.Name)
	}
	for name, value := range material.Get("uniforms").All() {
		field := "material.uniforms." + name
		i := slices.Index(names, name)
		given := bind.UniformOf(name, value)
		isColor := given.IsColor || given.Themed != ""
		_, isNumber := value.Float()
		_, isBool := value.Bool()
		switch {
		case program == nil:
			s.warn(field, "has no effect, since the material has no shader; choose an effect or a shader, or remove it")
		case i < 0:
			s.warn(field, "is no variable of the shader%s", nearest.Hint(name, names, "; declare it there, or remove it"))
		case program.Uniforms[i].Size() == 0:
			s.warn(field, "is a %s, which a material cannot set; use a number, or a vector of up to four", program.Uniforms[i].Type)
		case isColor && program.Uniforms[i].Size() < 3, !isColor && (max(value.Len(), 1) != program.Uniforms[i].Size() || value.Len() == 0 && !isNumber && !isBool):
			s.warn(field, "is %s, but the shader takes a %s; give it as many numbers as that has", value, program.Uniforms[i].Type)
		}
	}
}

func checkOccluder(s subject) {
	if !s.has("shape") && !s.has("tilemap") {
		s.warn("occluder", "casts no shadow, since the entity has no shape; add one")
	}
}

func checkLight(s subject) {
	if !s.hasAmbient() && !s.inPrefab() {
		s.warn("light", "does not show, since the world is fully lit; add an entity with an ambient, such as Darkness")
	}
}

func checkParticles(s subject) {
	e, _ := get[particles.Emitter](s)
	if alive := e.Rate*e.Lifetime.Seconds() + float64(e.Burst); alive > particles.Max {
		s.warn("particles.rate", "gives %.0f particles at once, of which only %d show; lower it, or the lifetime", alive, particles.Max)
	}
	if !slices.IsSortedFunc(e.SizeCurve, func(a, b geom.Vec2) int { return cmp.Compare(a.X, b.X) }) {
		s.warn("particles.sizeCurve", "goes back in time; put its points in the order of their first numbers")
	}
	if !slices.IsSortedFunc(e.Gradient, func(a, b particles.Stop) int { return cmp.Compare(a.At, b.At) }) {
		s.warn("particles.gradient", "goes back in time; put its colours in the order of at")
	}
}

// checkMarkup reports the first fault of a text, or of each of its translations.
func checkMarkup(s subject) {
	t, _ := get[render.Text](s)
	if !t.Markup {
		return
	}
	if err := markupFault(s, t.Value); err != nil && t.Key == "" {
		s.warn("text.value", "has bad markup: %v", err)
	}
	for _, table := range s.tables {
		for _, form := range append([]string{""}, translate.Forms...) {
			key := strings.TrimSuffix(t.Key+"."+form, ".")
			if err := markupFault(s, table.Texts[key]); err != nil {
				s.warn("text.key", "has bad markup in %s, under %s: %v", table.Code, key, err)
			}
		}
	}
}

func markupFault(s subject, text string) error {
	_, tags, err := markup.Encode(text)
	for _, tag := range tags {
		switch _, resolves := s.stage.Theme().Resolve(scene.Text(tag.Value)); {
		case err != nil:
		case tag.Name == "font":
			err = s.library.Verify(assets.Font.Name, tag.Value)
		case tag.Name == "icon":
			err = s.library.Verify(assets.Image.Name, tag.Value)
		case tag.Name == "color" && !resolves:
			err = fmt.Errorf("the theme has no colour %s; add it there, or name another", tag.Value)
		}
	}
	return err
}
