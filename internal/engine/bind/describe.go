package bind

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// codec says where the value that a scene.Field describes lies in a Go value.
type codec struct {
	*scene.Field
	// index is the position in the enclosing struct.
	index  int
	fields []codec
	elem   *codec
}

var special = map[reflect.Type]scene.Kind{
	reflect.TypeFor[geom.Vec2]():       scene.KindVector,
	reflect.TypeFor[color.NRGBA]():     scene.KindColor,
	reflect.TypeFor[color.RGBA]():      scene.KindColor,
	reflect.TypeFor[time.Duration]():   scene.KindDuration,
	reflect.TypeFor[ecs.Entity]():      scene.KindEntity,
	reflect.TypeFor[tiles.Grid]():      scene.KindGrid,
	reflect.TypeFor[render.Uniforms](): scene.KindMap,
	reflect.TypeFor[animate.Value]():   scene.KindValue,
}

func isOptional(t reflect.Type) bool {
	return t.PkgPath() == reflect.TypeFor[opt.Value[bool]]().PkgPath()
}

// describer derives the description of one component.
type describer struct {
	// enclosing holds the structs being described, to refuse one that holds itself.
	enclosing                               []reflect.Type
	hasLists, hasRefs, hasAssets, hasColors bool
	// ignored says which tags have no effect, and why.
	ignored []string
}

// describeStruct describes a whole struct, whose value gives the defaults, and checks those.
func (d *describer) describeStruct(name string, defaults reflect.Value) (codec, error) {
	typeName := defaults.Type().Name()
	c, err := d.describe(&scene.Field{Name: name}, defaults, "", typeName)
	if err != nil {
		return c, err
	}
	return c, c.Check(scene.Path{"the default of " + typeName}, c.Complete(scene.Value{}))
}

// describe fills f from a Go value, which gives the defaults, and its tags. The path is for errors.
func (d *describer) describe(f *scene.Field, v reflect.Value, tag reflect.StructTag, path string) (c codec, err error) {
	if isOptional(v.Type()) {
		v = v.Field(0)
		f.Optional = true
	}
	c.Field = f
	f.Kind, err = kindOf(v.Type(), tag)
	if err != nil {
		return c, fmt.Errorf("%s %w", path, err)
	}
	d.checkKind(f, tag, path)
	switch f.Kind {
	case scene.KindStruct:
		return c, d.describeFields(&c, v, path)
	case scene.KindList:
		d.hasLists = true
		f.Elem = &scene.Field{}
		if v.Type().Elem().Kind() == reflect.String {
			f.Elem.Editor = f.Editor
		}
		elem, err := d.describe(f.Elem, reflect.New(v.Type().Elem()).Elem(), tag, path+"[]")
		if err != nil {
			return c, err
		}
		c.elem = &elem
	case scene.KindMap:
		f.Elem = &uniformField
	case scene.KindEntity:
		f.Of = tag.Get("entity")
		d.hasRefs = true
	case scene.KindAsset:
		f.Of = tag.Get("asset")
		d.hasAssets = true
		if !slices.Contains(assets.KindNames(), f.Of) {
			return c, fmt.Errorf("%s has the asset kind %q; choose one of %s", path, f.Of, strings.Join(assets.KindNames(), ", "))
		}
	case scene.KindColor:
		d.hasColors = true
	case scene.KindChoice:
		f.Choices = split(tag.Get("choices"))
	case scene.KindInt, scene.KindFloat, scene.KindVector, scene.KindDuration:
		f.Step = d.step(tag, path)
		f.Range, err = rangeOf(v.Type(), tag)
		if err != nil {
			return c, fmt.Errorf("%s %w", path, err)
		}
	default:
	}
	if text, ok := tag.Lookup("default"); ok && f.Kind != scene.KindList && !strings.HasSuffix(path, "[]") {
		initial, err := f.Parse(text)
		if err == nil {
			err = f.Check(scene.Path{"its default"}, initial)
		}
		if _, isColor := initial.Color(); err == nil && f.Kind == scene.KindColor && !isColor {
			err = errors.New("its default cannot name a colour of the theme; give one such as #ff8000")
		}
		if err != nil {
			return c, fmt.Errorf("%s: %w", path, err)
		}
		c.decodeValue(v, initial, func(string) ecs.Entity { return 0 })
	}
	f.Default = c.encodeValue(v, Encoding{Name: func(ecs.Entity) string { return "" }})
	return c, nil
}

func kindOf(t reflect.Type, tag reflect.StructTag) (scene.Kind, error) {
	zero := reflect.Zero(t)
	integer := zero.CanInt() || zero.CanUint()
	text := t.Kind() == reflect.String
	switch {
	case tag.Get("choices") != "" && !integer && !text && t.Kind() != reflect.Slice:
		return "", fmt.Errorf("has the tag choices, which does not fit the type %s; use a string or an integer", t)
	case special[t] != "":
		return special[t], nil
	case tag.Get("choices") != "" && (integer || text):
		return scene.KindChoice, nil
	case text && tag.Get("asset") != "":
		return scene.KindAsset, nil
	case text && tag.Get("field") != "":
		return scene.KindField, nil
	case text:
		return scene.KindText, nil
	case integer && t.Kind() != reflect.Uintptr:
		return scene.KindInt, nil
	case zero.CanFloat():
		return scene.KindFloat, nil
	case t.Kind() == reflect.Bool:
		return scene.KindBool, nil
	case t.Kind() == reflect.Slice:
		return scene.KindList, nil
	case t.Kind() == reflect.Struct && t != reflect.TypeFor[time.Time]() && !isOptional(t):
		return scene.KindStruct, nil
	}
	return "", fmt.Errorf("has the type %s, which a scene cannot hold; use a number, bool, string, time.Duration, geom.Vec2, "+
		"color.NRGBA, ecs.Entity, slice or struct, or leave it out of scenes with the tag scene:\"-\"", t)
}

func (d *describer) describeFields(c *codec, v reflect.Value, path string) error {
	t := v.Type()
	f := c.Field
	if slices.Contains(d.enclosing, t) {
		return fmt.Errorf("%s holds its own type %s; use child entities for a tree", path, t)
	}
	d.enclosing = append(d.enclosing, t)
	defer func() { d.enclosing = d.enclosing[:len(d.enclosing)-1] }()

	f.Fields = make([]scene.Field, 0, t.NumField()) // never grows, as codecs point into it
	for i := range t.NumField() {
		sf := t.Field(i)
		name, option, _ := strings.Cut(sf.Tag.Get("scene"), ",")
		if sf.Name == "_" && len(d.enclosing) == 1 {
			f.Doc = sf.Tag.Get("doc")
			f.Editor = sf.Tag.Get("editor")
			f.Was = split(sf.Tag.Get("was"))
			f.Always = sf.Tag.Get("always") == "true"
			f.Implies = split(sf.Tag.Get("implies"))
			f.Within = sf.Tag.Get("within")
		}
		if !sf.IsExported() || name == "-" {
			continue
		}
		if name == "" {
			name = keyOf(sf.Name)
		}
		where := path + "." + sf.Name
		if option != "" && option != "computed" {
			return fmt.Errorf("%s has the option %q in its scene tag; the only one is computed", where, option)
		}
		if f.Index(name) >= 0 || strings.ContainsAny(name, ". ") {
			return fmt.Errorf("%s has the key %q, which is taken or holds a dot or space; give it another with the tag scene:\"name\"", where, name)
		}
		f.Fields = append(f.Fields, scene.Field{
			Name: name, Doc: sf.Tag.Get("doc"), Editor: sf.Tag.Get("editor"), Was: split(sf.Tag.Get("was")),
			DrivenBy: sf.Tag.Get("driven"), With: sf.Tag.Get("with"), Without: sf.Tag.Get("without"), Computed: option == "computed" || f.Computed,
			When: sf.Tag.Get("when"), Among: sf.Tag.Get("among"), Identity: identityOf(sf.Tag),
		})
		child, err := d.describe(&f.Fields[len(f.Fields)-1], v.Field(i), sf.Tag, where)
		if err != nil {
			return err
		}
		child.index = i
		c.fields = append(c.fields, child)
	}
	d.checkSiblings(c, t, path)
	return nil
}

func identityOf(tag reflect.StructTag) []string {
	if text := tag.Get("identity"); text != "" {
		return split(text)
	}
	return nil
}

func split(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

// keyOf turns a Go name into a key: Max is max, HP is hp and URLPath is urlPath.
func keyOf(name string) string {
	letters := []rune(name)
	for i, r := range letters {
		if !unicode.IsUpper(r) || i > 0 && i+1 < len(letters) && unicode.IsLower(letters[i+1]) {
			break
		}
		letters[i] = unicode.ToLower(r)
	}
	return string(letters)
}

// rangeOf reads the tags min, above and max, within what the type can hold.
func rangeOf(t reflect.Type, tag reflect.StructTag) (*scene.Range, error) {
	open := scene.Range{Min: -math.MaxFloat64, Max: math.MaxFloat64}
	r := open
	switch zero := reflect.Zero(t); {
	case zero.CanUint() && t.Bits() < 64:
		r.Max = math.Exp2(float64(t.Bits())) - 1
		r.Min = 0
	case zero.CanUint():
		r.Min = 0
	case zero.CanInt() && t.Bits() < 64 && t.Kind() != reflect.Int:
		r.Min = -math.Exp2(float64(t.Bits() - 1))
		r.Max = -r.Min - 1
	case t.Kind() == reflect.Float32:
		r.Min = -math.MaxFloat32
		r.Max = math.MaxFloat32
	}
	for _, key := range []string{"min", "above", "max"} {
		text, ok := tag.Lookup(key)
		if !ok {
			continue
		}
		bound, err := strconv.ParseFloat(text, 64)
		switch {
		case err != nil || math.IsNaN(bound) || math.IsInf(bound, 0):
			return nil, fmt.Errorf("has the tag %s:%q; give it a number", key, text)
		case key == "max":
			r.Max = min(r.Max, bound)
		default:
			r.Min = max(r.Min, bound)
			r.Above = key == "above"
		}
	}
	if r == open {
		return nil, nil
	}
	return &r, nil
}
