package tiled

import (
	"bytes"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// writer holds the text of a scene. Building a Document edit by edit would be far slower.
type writer struct {
	bytes.Buffer
	depth int
	// dash says that the next line starts an item of a list.
	dash bool
}

// full reports that the text is past the limit of a file. No more is added then.
func (w *writer) full() bool { return w.Len() > scene.MaxFileSize }

func (w *writer) line(parts ...string) {
	if w.full() {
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

func (w *writer) field(key, value string) { w.line(key, ": ", value) }

// component writes one in a line, unless it has no fields.
func (w *writer) component(key string, f fields) {
	if len(f) > 0 {
		w.field(key, f.String())
	}
}

// block writes a key with lines under it, or nothing if there are none.
func (w *writer) block(key string, body func()) {
	before := w.Len()
	w.line(key, ":")
	empty := w.Len()
	w.depth++
	body()
	w.depth--
	if w.Len() == empty && !w.full() {
		w.Truncate(before)
	}
}

// item writes one of a list, which must have a line.
func (w *writer) item(body func()) {
	w.depth = w.depth + 1
	w.dash = true
	body()
	w.depth--
}

// lines writes fields a line each.
func (w *writer) lines(f fields) {
	for _, field := range f {
		w.line(field)
	}
}

// fields are those of a map, each as "key: value".
type fields []string

// with adds a field.
func (f fields) with(key, value string) fields { return append(f, key+": "+value) }

// unless adds a field that differs from its default.
func (f fields) unless(key, value, usual string) fields {
	if value == usual {
		return f
	}
	return f.with(key, value)
}

func (f fields) String() string { return "{" + strings.Join(f, ", ") + "}" }

func list(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func text(s string) string { return scene.Text(s).String() }

func hexColor(c color.NRGBA) string { return scene.Color(c).String() }

// These are defaults as they are written.
const (
	zeroVector = "[0, 0]"
	whiteColor = `"#ffffff"`
)

func rounded(f float64, decimals int) string {
	s := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(f, 'f', decimals, 64), "0"), ".")
	if s == "-0" {
		return "0"
	}
	return s
}

// length writes pixels or degrees, and ratio what multiplies them, so it has more decimals.
func length(f float64) string { return rounded(f, 3) }
func ratio(f float64) string  { return rounded(f, 6) }

func lengths(v geom.Vec2) string  { return "[" + length(v.X) + ", " + length(v.Y) + "]" }
func ratios(v geom.Vec2) string   { return "[" + ratio(v.X) + ", " + ratio(v.Y) + "]" }
func pixels(p image.Point) string { return lengths(vec(p)) }

func vec(p image.Point) geom.Vec2 { return geom.V(float64(p.X), float64(p.Y)) }

func over(a, b geom.Vec2) geom.Vec2 { return geom.V(a.X/b.X, a.Y/b.Y) }
