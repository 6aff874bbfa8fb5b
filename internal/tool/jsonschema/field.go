package jsonschema

import (
	"encoding/json"
	"math"
	"strings"

	"github.com/diorama-editor/diorama/scene"
)

// The patterns keep to what Go's and JavaScript's regular expressions have in common.
const (
	boolPattern     = `^([Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$`
	colorPattern    = `^(#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|\$[^ .$#]+)$`
	durationPattern = `^[-+]?(([0-9]+\.?[0-9]*|\.[0-9]+) *(ns|us|µs|ms|s|m|h) *)+$`
	screenPattern   = `^ *0*[1-9][0-9]* *[xX×] *0*[1-9][0-9]* *$`
	outsidePattern  = `^([/\\]|.:|\.\.([/\\]|$))`
)

// describe returns the schema of a field's value, with its description and default.
func describe(f *scene.Field) *Schema {
	s := shape(f)
	s.Description = f.Doc
	if f.With != "" {
		s.Description += " Only with " + f.With + "."
	}
	if f.Without != "" {
		s.Description += " Not with " + f.Without + "."
	}
	s.Description = strings.TrimSpace(s.Description)
	switch value := f.Complete(f.Default); {
	case f.Kind == scene.KindStruct || value.IsNull():
	case !f.Optional:
		s.Default = value.JSON()
	case value.Text() != "" || value.Len() > 0: // leaving it out does not mean this value
		s.Examples = append(s.Examples, value.JSON())
	}
	return s
}

func shape(f *scene.Field) *Schema {
	switch f.Kind {
	case scene.KindBool:
		return &Schema{AnyOf: []*Schema{
			{Type: []string{"boolean"}},
			{Type: []string{"string"}, Pattern: boolPattern, PatternError: "Write true or false."},
		}}
	case scene.KindInt:
		return number("integer", f.Range)
	case scene.KindFloat:
		return number("number", f.Range)
	case scene.KindVector:
		return pair(number("number", f.Range))
	case scene.KindChoice:
		return &Schema{Enum: f.Choices}
	case scene.KindColor:
		return &Schema{Type: []string{"string"}, Pattern: colorPattern, PatternError: `Write "#rgb", "#rrggbb" or "#rrggbbaa", in quotes, or a colour of the theme such as $accent.`}
	case scene.KindDuration:
		s := number("number", f.Range)
		s.Type = append(s.Type, "string")
		s.Pattern = durationPattern
		s.PatternError = "Write a time such as 1.5s or 250ms."
		return s
	case scene.KindAsset:
		s := text(f)
		s.Not = &Schema{Type: []string{"string"}, Pattern: outsidePattern}
		return s
	case scene.KindText, scene.KindEntity, scene.KindField:
		return text(f)
	case scene.KindList:
		return &Schema{Type: []string{"array", "null"}, Items: element(f)}
	case scene.KindMap:
		return &Schema{Type: []string{"object", "null"}, PatternProperties: map[string]*Schema{"^": element(f)}}
	case scene.KindGrid:
		return &Schema{Type: []string{"object", "null"}, PatternProperties: map[string]*Schema{`^-?\d+$`: {Type: []string{"string", "integer", "null"}}}}
	case scene.KindStruct:
		return object(f)
	}
	return &Schema{} // a kind of a later version
}

func element(f *scene.Field) *Schema {
	if f.Elem == nil {
		return &Schema{}
	}
	return describe(f.Elem)
}

func number(kind string, r *scene.Range) *Schema {
	s := &Schema{Type: []string{kind}}
	if r == nil {
		return s
	}
	low := r.Min
	high := r.Max
	if low > -math.MaxFloat64 && r.Above {
		s.ExclusiveMinimum = &low
	} else if low > -math.MaxFloat64 {
		s.Minimum = &low
	}
	if high < math.MaxFloat64 {
		s.Maximum = &high
	}
	return s
}

func pair(item *Schema) *Schema {
	return &Schema{Type: []string{"array"}, Items: item, MinItems: 2, MaxItems: 2}
}

// text takes any scalar, as the reader does: to a validator, the name 1 is a number.
func text(f *scene.Field) *Schema {
	if f.Editor == "screen" {
		s := pair(number("integer", &scene.Range{Min: 1, Max: scene.MaxPixels}))
		s.Type = []string{"string", "array"}
		s.Pattern = screenPattern
		s.PatternError = "Write a size such as 1280x720."
		return s
	}
	s := &Schema{Type: []string{"string", "number", "boolean"}}
	for _, choice := range f.Choices {
		quoted, _ := json.Marshal(choice) // a string always encodes
		s.Examples = append(s.Examples, quoted)
	}
	return s
}

// object may have no value, which stands for all its defaults.
func object(f *scene.Field) *Schema {
	s := &Schema{
		Type: []string{"object", "null"}, AdditionalProperties: &Schema{never: true},
		Properties: map[string]*Schema{}, Dependencies: map[string]*Schema{},
	}
	rule := func(key string) *Schema {
		if s.Dependencies[key] == nil {
			s.Dependencies[key] = &Schema{Properties: map[string]*Schema{}}
		}
		return s.Dependencies[key]
	}
	for i := range f.Fields {
		child := &f.Fields[i]
		if child.Computed {
			continue
		}
		for _, key := range spellings(child) {
			s.Properties[key] = describe(child)
			if key != child.Name {
				s.Properties[key].Deprecation = "This is now called " + child.Name + "."
			}
			for _, needed := range spellings(f.Child(child.With)) {
				rule(key).AnyOf = append(rule(key).AnyOf, &Schema{Required: []string{needed}})
			}
			// Put this way round, and not with "not", an editor marks the key that must go.
			for _, rival := range spellings(f.Child(child.Without)) {
				rule(rival).Properties[key] = &Schema{never: true}
			}
		}
	}
	return s
}

// spellings returns the keys that read as f, which may be nil.
func spellings(f *scene.Field) []string {
	if f == nil {
		return nil
	}
	return append([]string{f.Name}, f.Was...)
}
