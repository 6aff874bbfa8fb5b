package importer

import (
	"bytes"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// SceneWriter holds the text of a scene. Building a Document edit by edit would be far slower.
type SceneWriter struct {
	bytes.Buffer
	depth int
	// dash says that the next line starts an item of a list.
	dash bool
}

// Full reports that the text is past the limit of a file. No more is added then.
func (w *SceneWriter) Full() bool { return w.Len() > scene.MaxFileSize }

// Line writes one indented line.
func (w *SceneWriter) Line(parts ...string) {
	if w.Full() {
		return
	}
	for level := range w.depth {
		if w.dash && level == w.depth-1 {
			w.WriteString("- ")
		} else {
			w.WriteString("  ")
		}
	}
	for _, part := range parts {
		w.WriteString(part)
	}
	w.WriteByte('\n')
	w.dash = false
}

// Field writes a key and its value.
func (w *SceneWriter) Field(key, value string) { w.Line(key, ": ", value) }

// Component writes a component in one line, unless it has no fields.
func (w *SceneWriter) Component(key string, f Fields) {
	if len(f) > 0 {
		w.Field(key, f.String())
	}
}

// Block writes a key with lines under it, or nothing if there are none.
func (w *SceneWriter) Block(key string, body func()) {
	before := w.Len()
	w.Line(key, ":")
	empty := w.Len()
	w.depth++
	body()
	w.depth--
	if w.Len() == empty && !w.Full() {
		w.Truncate(before)
	}
}

// Item writes an item of a list, which must have a line.
func (w *SceneWriter) Item(body func()) {
	w.depth++
	w.dash = true
	body()
	w.depth--
}

// Lines writes fields a line each.
func (w *SceneWriter) Lines(f Fields) {
	for _, field := range f {
		w.Line(field)
	}
}

// Grid writes a key with the rows of a grid, whose numbers are padded so that columns line up.
func (w *SceneWriter) Grid(key string, g cells.Grid) {
	width := 0
	for _, row := range g.Rows() {
		width = max(width, len(strconv.Itoa(row.Y)))
	}
	w.Block(key, func() {
		for _, row := range g.Rows() {
			if number := strconv.Itoa(row.Y); !w.Full() {
				w.Line(number, ": ", strings.Repeat(" ", width-len(number)), row.String())
			}
		}
	})
}

// Transform writes the component, unless it has its defaults.
func (w *SceneWriter) Transform(position geom.Vec2, rotation float64) {
	w.Component("transform", Fields{}.Unless("position", Lengths(position), ZeroVector).Unless("rotation", Length(rotation), "0"))
}

// Head writes the keys that start an entity. Its id may be "".
func (w *SceneWriter) Head(name, id string, visible bool) {
	w.Lines(Fields{}.With("name", Text(name)).Unless("id", id, "").Unless("active", strconv.FormatBool(visible), "true"))
}

// Opacity writes the component, unless the value is 1.
func (w *SceneWriter) Opacity(value float64) {
	w.Component("opacity", Fields{}.Unless("value", Rounded(min(max(value, 0), 1), 4), "1"))
}

// Fields are the entries of a map, each as "key: value".
type Fields []string

// With adds a field.
func (f Fields) With(key, value string) Fields { return append(f, key+": "+value) }

// Unless adds a field that differs from its default.
func (f Fields) Unless(key, value, usual string) Fields {
	if value == usual {
		return f
	}
	return f.With(key, value)
}

func (f Fields) String() string { return "{" + strings.Join(f, ", ") + "}" }

// List spells a list in one line.
func List(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// Text spells a text, with quotes where it needs them.
func Text(s string) string { return scene.Text(s).String() }

// Color spells a colour.
func Color(c color.NRGBA) string { return scene.Color(c).String() }

// These are defaults as they are written.
const (
	ZeroVector = "[0, 0]"
	White      = `"#ffffff"`
)

// Rounded spells a number with at most so many decimals.
func Rounded(f float64, decimals int) string {
	s := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(f, 'f', decimals, 64), "0"), ".")
	if s == "-0" {
		return "0"
	}
	return s
}

// Length spells pixels or degrees.
func Length(f float64) string { return Rounded(f, 3) }

// Ratio spells a factor, which needs more decimals than a length.
func Ratio(f float64) string { return Rounded(f, 6) }

// Lengths spells a vector of lengths.
func Lengths(v geom.Vec2) string { return "[" + Length(v.X) + ", " + Length(v.Y) + "]" }

// Ratios spells a vector of factors.
func Ratios(v geom.Vec2) string { return "[" + Ratio(v.X) + ", " + Ratio(v.Y) + "]" }

// Pixels spells a point.
func Pixels(p image.Point) string { return Lengths(geom.V(float64(p.X), float64(p.Y))) }
