package scene

import (
	"fmt"
	"io/fs"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// checker holds values against their descriptions.
type checker struct {
	findings Findings
	entity   Handle
	path     Path
	// link, if set, hears of each reference to an asset, entity or field that is well formed.
	link func(*Field, Value)

	// For an override, whole is the entity's keys with it laid over the prefab's, which schema
	// describes. partial says that those are not known.
	whole   Value
	schema  *Schema
	partial bool
	// hasTags, if set, reports whether the entity shows an Aseprite file, whose tags are clips that no scene lists.
	hasTags func() bool
}

// effective returns the struct v, which is at the current path, with what it inherits, and
// whether that is known.
func (c *checker) effective(v Value) (Value, bool) {
	if c.partial || len(c.path) > 0 && c.path[0] == keyOverrides {
		return v, false
	}
	if !c.whole.IsZero() {
		_, v = c.schema.spell(c.whole, c.path)
	}
	return v, true
}

// lacks reports whether the field that child goes with is missing from v.
func (c *checker) lacks(f, child *Field, v Value) bool {
	v, known := c.effective(v)
	return known && !f.Applies(child, v)
}

func (c *checker) report(severity Severity, at *node, format string, args ...any) {
	c.findings = append(c.findings, Finding{
		Severity: severity, Message: fmt.Sprintf(format, args...),
		Entity: c.entity, Field: slices.Clone(c.path), offset: int(at.Start),
	})
}

// child checks a part of the current value.
func (c *checker) child(step string, f *Field, v Value) {
	c.path = append(c.path, step)
	c.value(f, v)
	c.path = c.path[:len(c.path)-1]
}

func (c *checker) value(f *Field, v Value) {
	n := v.node()
	switch {
	case f.validate == nil && f.Kind == KindStruct && (n.Kind == yamltree.Map || v.IsNull()):
		c.fields(f, v)
	case f.Kind == KindMap && (n.Kind == yamltree.Map || v.IsNull()):
		for key, value := range v.All() {
			c.child(key, f.Elem, value)
		}
	case f.Kind == KindGrid && (n.Kind == yamltree.Map || v.IsNull()):
		c.rows(v)
	case f.Kind == KindList && (n.Kind == yamltree.List || v.IsNull()):
		for i := 0; i < v.Len() && f.Elem != nil; i++ {
			c.child(strconv.Itoa(i), f.Elem, v.Index(i))
		}
	default:
		if wrong := f.wrong(v); wrong != "" {
			c.report(Error, n, "%s %s", c.path, wrong)
		} else if c.link != nil && (f.Kind == KindAsset || f.Kind == KindEntity || f.Kind == KindField) && Reference(v) != "" {
			c.link(f, v)
		}
	}
}

func (c *checker) fields(f *Field, v Value) {
	pairs := v.node().Pairs()
	for i := 0; i < len(pairs); i += 2 {
		key := &pairs[i]
		value := Value{&pairs[i+1]}
		child := find(f.Fields, key.Text)
		switch {
		case child == nil:
			c.unknownField(f, pairs, i)
		case child.Computed:
			c.report(Warning, key, "%s is computed by the runtime, so this value is ignored; remove it", c.path.With(child.Name))
		case c.repeated(f.Fields, child, pairs, i):
		case child.With != "" && c.lacks(f, child, v):
			c.report(Error, key, "%s applies only together with %s; add that, or remove %s", c.path.With(child.Name), child.With, child.Name)
		case child.Without != "" && !f.Applies(child, v):
			c.report(Error, key, "%s does not apply together with %s; remove one of the two%s", c.path.With(child.Name), child.Without, alternatives(f, child))
		default:
			c.child(child.Name, child, value)
			c.among(f, child, v, value)
		}
	}
}

// asset reports a file that cannot serve as the field's kind of asset. check may be nil.
func (c *checker) asset(check AssetCheck, f *Field, v Value) {
	if check == nil {
		return
	}
	if err := check(f.Of, AssetPath(v)); err != nil {
		c.report(Warning, v.n, "%s: %v", c.path, err)
	}
}

// among reports a text of the struct v that names no item of its list.
func (c *checker) among(f, child *Field, v, text Value) {
	if child.Among == "" || Reference(text) == "" || c.entity == Root { // a value on its own may name one that is yet to come
		return
	}
	if c.path[0] == "animation" && c.hasTags != nil && c.hasTags() {
		return
	}
	v, known := c.effective(v)
	if names := f.Names(child, v); known && !slices.Contains(names, text.Text()) {
		c.report(Warning, text.n, "%s is %s, which is the name of none of the %s%s", c.path.With(child.Name), brief(text), child.Among,
			nearest.Hint(text.Text(), names, "; add one of that name"))
	}
}

// alternatives names the fields that apply where child does not.
func alternatives(f, child *Field) string {
	for _, other := range f.Fields {
		if other.With == child.Without && other.Name != child.Without {
			return ", or use " + other.Name
		}
	}
	return ""
}

// repeated reports a field that the key at pairs[i] sets again in another spelling.
func (c *checker) repeated(fields []Field, f *Field, pairs []node, i int) bool {
	if pairs[i].Text == f.Name {
		return false
	}
	for j := 0; j < len(pairs); j += 2 {
		if j != i && find(fields, pairs[j].Text) == f && (j < i || pairs[j].Text == f.Name) {
			c.report(Error, &pairs[max(i, j)], "duplicate key: %q and %q both set %s; remove one", pairs[j].Text, pairs[i].Text, c.path.With(f.Name))
			return true
		}
	}
	return false
}

var digits = regexp.MustCompile(`^\d+$`)

func (c *checker) unknownField(f *Field, pairs []node, i int) {
	key := &pairs[i]
	bare := pairs[i+1].Kind == yamltree.Null && pairs[i+1].Text == ""
	switch {
	case bare && i > 0 && digits.MatchString(key.Text):
		before := pairs[i-1].Text
		c.report(Error, key, "%s has a decimal comma; write %s.%s", c.path.With(pairs[i-2].Text), before, key.Text)
	case bare && strings.Contains(key.Text, ":"):
		c.report(Error, key, "%q in %s is no key and value; put a space after the colon", key.Text, c.path)
	case bare && i > 0 && pairs[i-1].Style == yamltree.Plain && pairs[i-1].Kind == yamltree.Scalar && f.Child(pairs[i-2].Text).holdsText():
		c.report(Error, key, "the comma ends the text of %s, and %q is lost; put the whole text in quotes", c.path.With(pairs[i-2].Text), key.Text)
	default:
		where := ""
		if len(c.path) > 0 {
			where = " in " + c.path.String()
		}
		c.report(Warning, key, "unknown field %q%s%s", key.Text, where, f.hint(key.Text))
	}
}

func (f *Field) holdsText() bool { return f != nil && (f.Kind == KindText || f.Kind == KindAsset) }

// hint ends a message on a field that f does not have.
func (f *Field) hint(key string) string {
	names := fieldNames(f.Fields)
	if len(names) == 0 {
		return "; it has no fields"
	}
	return nearest.Hint(key, names, "; the fields are "+strings.Join(names, ", "))
}

func fieldNames(fields []Field) []string {
	var names []string
	for _, f := range fields {
		if !f.Computed {
			names = append(names, f.Name)
		}
	}
	return names
}

// wrong says what keeps v from being a value of f, as the rest of a sentence that starts
// with the field's name, or returns "".
func (f *Field) wrong(v Value) string {
	n := v.node()
	if f.validate != nil {
		return f.validate(v)
	}
	if v.IsNull() && n.Text == "" {
		if f.Kind == KindColor || f.Kind == KindText {
			return "has no value; give it one, or remove the key (an unquoted # starts a comment, so put such a value in quotes)"
		}
		return "has no value; give it one, or remove the key"
	}
	var ok bool
	var want string
	switch f.Kind {
	case KindBool:
		_, ok = v.Bool()
		want = "true or false"
	case KindInt, KindFloat:
		return f.wrongNumber(v)
	case KindVector:
		return f.wrongVector(v)
	case KindColor:
		_, ok = v.Color()
		if !ok {
			_, ok = themename.OfColor(v.Text())
		}
		want = `a colour in quotes: "#rgb", "#rrggbb" or "#rrggbbaa"; or one of the theme's, such as $accent`
	case KindDuration:
		var d float64
		if span, isSpan := v.Duration(); isSpan {
			d = span.Seconds()
			ok = true
		}
		if ok && !f.Range.Contains(d) {
			return fmt.Sprintf("is %s; it must be %s seconds", v, f.Range)
		}
		want = "a time such as 1.5s or 250ms"
	case KindChoice:
		if f.Choice(v) >= 0 {
			return ""
		}
		return fmt.Sprintf("cannot be %s%s", brief(v), nearest.Hint(n.Text, f.Choices, "; choose one of "+strings.Join(f.Choices, ", ")))
	case KindAsset:
		if p := AssetPath(v); p != "" && (!fs.ValidPath(p) || len(p) > 1 && p[1] == ':') {
			return fmt.Sprintf("is %s, which is outside the project; move the file into it and give its path from there", brief(v))
		}
		ok = isScalar(v)
		want = "the path of a file"
	case KindText, KindEntity, KindField:
		ok = isScalar(v)
		want = "a text; put it in quotes"
	case KindValue:
		ok = n.Kind != yamltree.Map
		want = "a number, a text or a list"
	case KindList:
		want = "a list, such as [a, b]"
	case KindStruct, KindMap, KindGrid:
		want = "a map of keys and values, with a space after each colon"
	default: // a kind of a later version
		ok = true
	}
	if ok {
		return ""
	}
	return fmt.Sprintf("is %s; it must be %s", brief(v), want)
}

var decimalComma = regexp.MustCompile(`^[-+]?\d+,\d+$`)

func (f *Field) wrongNumber(v Value) string {
	n, ok := v.Float()
	switch {
	case !ok && decimalComma.MatchString(v.Text()):
		return fmt.Sprintf("is %s, with a decimal comma; write %s", v.Text(), strings.Replace(v.Text(), ",", ".", 1))
	case !ok:
		return fmt.Sprintf("is %s; it must be a finite number", brief(v))
	case !f.Range.Contains(n):
		return fmt.Sprintf("is %s; it must be %s", brief(v), f.Range)
	case f.Kind == KindInt:
		if _, whole := v.Int(); !whole {
			return fmt.Sprintf("is %s; it must be a whole number", brief(v))
		}
	}
	return ""
}

func (f *Field) wrongVector(v Value) string {
	switch {
	case v.Len() > 2:
		return fmt.Sprintf("has %d items, but takes two numbers, [x, y]; write a fraction with a point, not a decimal comma", v.Len())
	case v.Len() != 2:
		return fmt.Sprintf("is %s; it must be two numbers in brackets, [x, y]", brief(v))
	}
	for i := range 2 {
		if wrong := f.wrongNumber(v.Index(i)); wrong != "" {
			return "xy"[i:i+1] + " " + wrong
		}
	}
	return ""
}

// brief shows a value in a message.
func brief(v Value) string {
	switch v.node().Kind {
	case yamltree.Map:
		return "a map"
	case yamltree.List:
		return "a list"
	}
	if _, isNumber := v.Float(); isNumber {
		return v.Text()
	}
	return fmt.Sprintf("%.60q", v.Text())
}

// String describes the range in words, such as "from 0 to 1".
func (r *Range) String() string {
	low := Number(r.Min)
	high := Number(r.Max)
	switch {
	case r.Min == -math.MaxFloat64:
		return fmt.Sprintf("at most %s", high)
	case r.Above && r.Max == math.MaxFloat64:
		return fmt.Sprintf("above %s", low)
	case r.Above:
		return fmt.Sprintf("above %s and at most %s", low, high)
	case r.Max == math.MaxFloat64:
		return fmt.Sprintf("at least %s", low)
	}
	return fmt.Sprintf("from %s to %s", low, high)
}

// Check returns an error that says what keeps v from being a value of f, or nil. The message
// calls the field by p.
func (f *Field) Check(p Path, v Value) error {
	c := checker{path: slices.Clone(p)}
	c.value(f, v)
	if len(c.findings) > 0 {
		return fmt.Errorf("%s", c.findings[0].Message)
	}
	return nil
}
