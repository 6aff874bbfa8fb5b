package bind

import (
	"image/color"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unique"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/cells/grids"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// Resolver finds the entity with an id, or returns zero.
type Resolver func(id string) ecs.Entity

// Encoding says how a component becomes a value.
type Encoding struct {
	// Name returns the text that stands for an entity.
	Name func(ecs.Entity) string
	// Brief leaves grids empty.
	Brief bool
}

// decode sets dst from v. What v leaves out or has wrong keeps the value that dst has. No
// string in dst shares memory with the scene's text.
func (c *codec) decode(dst reflect.Value, v scene.Value, resolve Resolver) {
	if !c.Optional {
		c.decodeValue(dst, v, resolve)
	} else if c.decodeValue(dst.Field(0), v, resolve) {
		dst.Field(1).SetBool(true)
	}
}

func (c *codec) decodeValue(dst reflect.Value, v scene.Value, resolve Resolver) (ok bool) {
	switch c.Kind {
	case scene.KindStruct:
		for key, value := range v.All() {
			if i := c.Index(key); i >= 0 && !c.fields[i].Computed {
				c.fields[i].decode(dst.Field(c.fields[i].index), value, resolve)
			}
		}
	case scene.KindList:
		dst.SetZero()
		if v.Len() > 0 {
			dst.Set(reflect.MakeSlice(dst.Type(), v.Len(), v.Len()))
		}
		for i := range v.Len() {
			c.elem.decode(dst.Index(i), v.Index(i), resolve)
		}
	case scene.KindMap:
		dst.Set(reflect.ValueOf(decodeUniforms(v)))
	case scene.KindValue:
		decodeLoose(dst, v)
	case scene.KindGrid:
		dst.Set(reflect.ValueOf(tiles.Grid(grids.Read(v))))
	case scene.KindText, scene.KindField:
		dst.SetString(strings.Clone(v.Text()))
	case scene.KindAsset:
		dst.SetString(unique.Make(scene.AssetPath(v)).Value()) // names that share their bytes compare at once
	case scene.KindEntity:
		dst.SetUint(uint64(resolve(scene.Reference(v))))
	case scene.KindBool:
		var b bool
		if b, ok = v.Bool(); ok {
			dst.SetBool(b)
		}
		return ok
	case scene.KindColor:
		var rgba color.NRGBA
		if rgba, ok = v.Color(); ok {
			setColor(dst, rgba)
		}
		return ok
	case scene.KindChoice:
		i := c.Choice(v)
		if i >= 0 && dst.Kind() == reflect.String {
			dst.SetString(c.Choices[i])
		} else if i >= 0 {
			setInt(dst, int64(i))
		}
		return i >= 0
	default:
		return c.decodeNumber(dst, v)
	}
	return true
}

func (c *codec) decodeNumber(dst reflect.Value, v scene.Value) bool {
	switch c.Kind {
	case scene.KindFloat:
		if f, ok := v.Float(); ok && c.Range.Contains(f) {
			dst.SetFloat(f)
			return true
		}
	case scene.KindInt:
		if i, ok := v.Int(); ok && c.Range.Contains(float64(i)) {
			setInt(dst, i)
			return true
		}
	case scene.KindDuration:
		if d, ok := v.Duration(); ok && c.Range.Contains(d.Seconds()) {
			dst.SetInt(int64(d))
			return true
		}
	default:
		if x, y, ok := v.Vector(); ok && c.Range.Contains(x) && c.Range.Contains(y) {
			dst.Field(0).SetFloat(x)
			dst.Field(1).SetFloat(y)
			return true
		}
	}
	return false
}

func setInt(dst reflect.Value, i int64) {
	if dst.CanUint() {
		dst.SetUint(uint64(max(i, 0)))
	} else {
		dst.SetInt(i)
	}
}

func getInt(v reflect.Value) int64 {
	if v.CanUint() {
		return int64(v.Uint())
	}
	return v.Int()
}

var premultiplied = reflect.TypeFor[color.RGBA]()

func setColor(dst reflect.Value, c color.NRGBA) {
	if dst.Type() == premultiplied {
		c = color.NRGBA(color.RGBAModel.Convert(c).(color.RGBA))
	}
	for i, channel := range [...]uint8{c.R, c.G, c.B, c.A} {
		dst.Field(i).SetUint(uint64(channel))
	}
}

func getColor(v reflect.Value) color.NRGBA {
	c := color.NRGBA{R: uint8(v.Field(0).Uint()), G: uint8(v.Field(1).Uint()), B: uint8(v.Field(2).Uint()), A: uint8(v.Field(3).Uint())}
	if v.Type() == premultiplied {
		return color.NRGBAModel.Convert(color.RGBA(c)).(color.NRGBA)
	}
	return c
}

func (c *codec) encodeValue(v reflect.Value, how Encoding) scene.Value {
	switch c.Kind {
	case scene.KindStruct:
		return c.encodeFields(v, how)
	case scene.KindList:
		items := make([]scene.Value, v.Len())
		for i := range items {
			items[i] = c.elem.encodeValue(c.elem.inner(v.Index(i)), how)
		}
		return scene.List(items...)
	case scene.KindMap:
		return encodeUniforms(v.Interface().(render.Uniforms))
	case scene.KindValue:
		return ValueOf(animate.Value(v.String()))
	case scene.KindGrid:
		if how.Brief {
			return scene.Map()
		}
		return grids.Write(cells.Grid(v.Interface().(tiles.Grid)))
	case scene.KindBool:
		return scene.Bool(v.Bool())
	case scene.KindInt:
		return scene.Int(getInt(v))
	case scene.KindFloat:
		f, _ := strconv.ParseFloat(strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits()), 64) // 0.1 stays 0.1 in a float32
		return scene.Number(f)
	case scene.KindVector:
		return scene.Vector(v.Field(0).Float(), v.Field(1).Float())
	case scene.KindColor:
		return scene.Color(getColor(v))
	case scene.KindDuration:
		return scene.Text(time.Duration(v.Int()).String())
	case scene.KindEntity:
		return scene.Text(how.Name(ecs.Entity(v.Uint())))
	case scene.KindChoice:
		if v.Kind() == reflect.String {
			break
		}
		if i := getInt(v); i >= 0 && i < int64(len(c.Choices)) {
			return scene.Text(c.Choices[i])
		}
		return scene.Int(getInt(v))
	default:
	}
	return scene.Text(v.String())
}

// inner unwraps an optional field.
func (c *codec) inner(v reflect.Value) reflect.Value {
	if c.Optional {
		return v.Field(0)
	}
	return v
}

// encodeFields writes every field that has an effect. An unset optional one holds what the
// runtime worked out, unless its presence is what decides which other fields apply.
func (c *codec) encodeFields(v reflect.Value, how Encoding) scene.Value {
	present := scene.Map()
	for _, f := range c.fields {
		if f.Optional && v.Field(f.index).Field(1).Bool() {
			present = present.With(f.Name, scene.Bool(true))
		}
	}
	out := scene.Map()
	for i := range c.fields {
		f := &c.fields[i]
		if c.Applies(f.Field, present) && (!c.Decides(f.Field) || !present.Get(f.Name).IsZero()) {
			out = out.With(f.Name, f.encodeValue(f.inner(v.Field(f.index)), how))
		}
	}
	return out
}

// lookup returns the codec and the Go value at the end of a path inside v. For writing, the
// optional fields on the way become set.
func (c *codec) lookup(v reflect.Value, p scene.Path, write bool) (*codec, reflect.Value) {
	for _, step := range p {
		if c.Optional && write {
			v.Field(1).SetBool(true)
		}
		v = c.inner(v)
		i := -1
		if c.Kind == scene.KindList || c.Kind == scene.KindVector { // an error would allocate
			i = position(step)
		}
		switch {
		case c.Kind == scene.KindMap && write:
			c = &codec{Field: c.Elem}
			v = lookupUniform(v, step)
		case c.Kind == scene.KindStruct && c.Index(step) >= 0:
			c = &c.fields[c.Index(step)]
			v = v.Field(c.index)
		case c.Kind == scene.KindList && i >= 0 && i < v.Len():
			if write { // a new slice, so that rollback can restore the old
				v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
			}
			c = c.elem
			v = v.Index(i)
		case c.Kind == scene.KindVector && c.Child(step) != nil:
			c = &codec{Field: c.Child(step)}
			v = v.Field(i)
		default:
			return nil, v
		}
	}
	return c, v
}

// position returns the number of a step, or -1.
func position(step string) int {
	i, err := strconv.Atoi(step)
	if err != nil {
		return -1
	}
	return i
}
