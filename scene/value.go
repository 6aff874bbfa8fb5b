package scene

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"image/color"
	"iter"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

type node = yamltree.Node

// Value is an immutable piece of YAML: a scalar, a list or a map. A scalar is only text; the
// type of its field says which method reads it. The zero Value is absent.
type Value struct{ n *node }

func valueOf(n node) Value { return Value{&n} }

// Number returns the shortest value that reads back as f.
func Number(f float64) Value {
	format := byte('f')
	if a := math.Abs(f); a >= 1e21 || a != 0 && a < 1e-7 {
		format = 'e'
	}
	if f == 0 {
		f = 0 // not -0
	}
	return valueOf(yamltree.Word(strconv.FormatFloat(f, format, -1, 64)))
}

// Int returns a whole number.
func Int(i int64) Value { return valueOf(yamltree.Word(strconv.FormatInt(i, 10))) }

// Bool returns true or false.
func Bool(b bool) Value { return valueOf(yamltree.Word(strconv.FormatBool(b))) }

// Text returns a text, which is quoted in the file where it has to be. Bytes that are not
// UTF-8 become U+FFFD.
func Text(s string) Value { return valueOf(yamltree.String(strings.ToValidUTF8(s, "\ufffd"))) }

// Color returns "#rrggbb", or "#rrggbbaa" if c is not opaque.
func Color(c color.NRGBA) Value {
	channels := []byte{c.R, c.G, c.B, c.A}
	if c.A == 0xff {
		channels = channels[:3]
	}
	return Text("#" + hex.EncodeToString(channels))
}

// Vector returns the list [x, y].
func Vector(x, y float64) Value { return List(Number(x), Number(y)) }

// List returns a list of items.
func List(items ...Value) Value {
	nodes := make([]node, len(items))
	for i, item := range items {
		nodes[i] = *item.node()
	}
	return valueOf(yamltree.NewList(nodes...))
}

// Map returns an empty map. [Value.With] fills it.
func Map() Value { return valueOf(yamltree.NewMap()) }

// MapOf returns a map of keys, which must differ, and values.
func MapOf(pairs iter.Seq2[string, Value]) Value {
	var nodes []node
	for key, value := range pairs {
		nodes = append(nodes, yamltree.Word(key), *value.node())
	}
	return valueOf(yamltree.NewMap(nodes...))
}

// lines returns the map or list v, to be written with a line for each entry.
func (v Value) lines() Value {
	n := *v.node()
	if n.Kind == yamltree.Map {
		n = yamltree.NewMap(n.Pairs()...)
	}
	n.Style = yamltree.Lines
	return valueOf(n)
}

// ParseValue reads one value written in YAML.
func ParseValue(text string) (Value, error) {
	tree, err := yamltree.Parse(text)
	if err != nil {
		return Value{}, err
	}
	return Value{tree.Root}, nil
}

var absent node

func (v Value) node() *node {
	if v.n == nil {
		return &absent
	}
	return v.n
}

// IsZero reports whether v is absent.
func (v Value) IsZero() bool { return v.n == nil }

// IsNull reports whether v is absent, empty, "~" or "null".
func (v Value) IsNull() bool { return v.node().Kind == yamltree.Null }

// Text returns a scalar as it was typed, and "" for anything else.
func (v Value) Text() string { return v.node().Text }

// Float reads a finite number. Leading zeros do not make it octal.
func (v Value) Float() (f float64, ok bool) {
	if f, ok := smallWhole(v.Text()); ok {
		return f, true
	}
	text := strings.TrimSpace(v.Text())
	f, err := strconv.ParseFloat(text, 64)
	if err != nil {
		text = strings.NewReplacer("_", "", "\u2212", "-").Replace(text)
		if f, err = strconv.ParseFloat(text, 64); err != nil {
			var i int64
			i, err = strconv.ParseInt(text, 0, 64) // 0x1f and the like
			f = float64(i)
		}
	}
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		return 0, false
	}
	return f, true
}

// smallWhole reads most of the numbers in a scene, several times as fast as strconv.
func smallWhole(text string) (f float64, ok bool) {
	digits, negative := strings.CutPrefix(text, "-")
	n := 0
	for _, digit := range []byte(digits) {
		if digit-'0' > 9 {
			return 0, false
		}
		n = 10*n + int(digit-'0')
	}
	f = float64(n)
	if negative {
		f = -f
	}
	return f, digits != "" && len(digits) < 10
}

// Int reads a whole number.
func (v Value) Int() (i int64, ok bool) {
	if i, err := strconv.ParseInt(v.Text(), 10, 64); err == nil {
		return i, true
	}
	f, ok := v.Float()
	if !ok || f != math.Trunc(f) || math.Abs(f) > 1<<53 {
		return 0, false
	}
	return int64(f), true
}

// Bool reads true, yes, on and their opposites, in any letter case.
func (v Value) Bool() (b, ok bool) {
	switch strings.ToLower(strings.TrimSpace(v.Text())) {
	case "true", "yes", "y", "on", "1":
		return true, true
	case "false", "no", "n", "off", "0":
		return false, true
	}
	return false, false
}

// Color reads #rgb, #rrggbb or #rrggbbaa.
func (v Value) Color() (c color.NRGBA, ok bool) {
	digits, ok := strings.CutPrefix(strings.TrimSpace(v.Text()), "#")
	n, err := strconv.ParseUint(digits, 16, 32)
	switch {
	case !ok || err != nil:
	case len(digits) == 3:
		return color.NRGBA{R: uint8(n>>8) * 17, G: uint8(n>>4&15) * 17, B: uint8(n&15) * 17, A: 0xff}, true
	case len(digits) == 6:
		return color.NRGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 0xff}, true
	case len(digits) == 8:
		return color.NRGBA{R: uint8(n >> 24), G: uint8(n >> 16), B: uint8(n >> 8), A: uint8(n)}, true
	}
	return color.NRGBA{}, false
}

// Duration reads a time such as 1.5s or 250ms. A bare number is in seconds.
func (v Value) Duration() (d time.Duration, ok bool) {
	if seconds, ok := v.Float(); ok {
		return time.Duration(math.Round(seconds * float64(time.Second))), math.Abs(seconds) < 9e9
	}
	d, err := time.ParseDuration(strings.ReplaceAll(v.Text(), " ", ""))
	return d, err == nil
}

// Vector reads a list of two numbers.
func (v Value) Vector() (x, y float64, ok bool) {
	if v.Len() != 2 {
		return 0, 0, false
	}
	x, okX := v.Index(0).Float()
	y, okY := v.Index(1).Float()
	return x, y, okX && okY
}

// Len returns the length of a list, and 0 for anything else.
func (v Value) Len() int {
	if n := v.node(); n.Kind == yamltree.List {
		return len(n.Items)
	}
	return 0
}

// Index returns item i of a list, or the zero Value.
func (v Value) Index(i int) Value {
	if i < 0 || i >= v.Len() {
		return Value{}
	}
	return Value{&v.n.Items[i]}
}

// Items returns the items of a list.
func (v Value) Items() []Value {
	items := make([]Value, v.Len())
	for i := range items {
		items[i] = v.Index(i)
	}
	return items
}

// All yields the keys and values of a map, in their order.
func (v Value) All() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		pairs := v.node().Pairs()
		for i := 0; i < len(pairs); i += 2 {
			if !yield(pairs[i].Text, Value{&pairs[i+1]}) {
				return
			}
		}
	}
}

// Get follows map keys and list indices, and returns the zero Value if they lead nowhere.
func (v Value) Get(path ...string) Value {
	if v.n == nil {
		return v
	}
	return Value{v.n.Find(path)}
}

// With returns a copy of the map v in which key has the given value, or none if that is absent.
func (v Value) With(key string, value Value) Value {
	var pairs []node
	for k, old := range v.All() {
		if k == key {
			old = value
			value = Value{}
		}
		if !old.IsZero() {
			pairs = append(pairs, yamltree.Word(k), *old.n)
		}
	}
	if !value.IsZero() {
		pairs = append(pairs, yamltree.Word(key), *value.n)
	}
	return valueOf(yamltree.NewMap(pairs...))
}

// Equal reports whether v and w hold the same texts in the same shape.
func (v Value) Equal(w Value) bool {
	return v.IsZero() == w.IsZero() && yamltree.Equal(v.node(), w.node())
}

// String returns v as YAML on one line, which [ParseValue] reads back.
func (v Value) String() string { return v.node().Inline() }

// MarshalText implements [encoding.TextMarshaler] with [Value.String].
func (v Value) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. An empty text is the zero Value.
func (v *Value) UnmarshalText(text []byte) (err error) {
	*v = (Value{})
	if len(text) > 0 {
		*v, err = ParseValue(string(text))
	}
	return err
}

// JSON returns v as JSON. An unquoted scalar that is a JSON number or bool stays one.
func (v Value) JSON() json.RawMessage {
	var parts []string
	switch n := v.node(); n.Kind {
	case yamltree.Scalar:
		if n.Style == yamltree.Plain && json.Valid([]byte(n.Text)) {
			return json.RawMessage(n.Text)
		}
		return jsonString(n.Text)
	case yamltree.List:
		for _, item := range v.Items() {
			parts = append(parts, string(item.JSON()))
		}
		return json.RawMessage("[" + strings.Join(parts, ",") + "]")
	case yamltree.Map:
		for key, value := range v.All() {
			parts = append(parts, fmt.Sprintf("%s:%s", jsonString(key), value.JSON()))
		}
		return json.RawMessage("{" + strings.Join(parts, ",") + "}")
	}
	return json.RawMessage("null")
}

func jsonString(s string) json.RawMessage {
	data, _ := json.Marshal(s) // a string always encodes
	return data
}
