package tiled

import (
	"encoding/hex"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// These read attributes. For a missing or empty attribute they return the default; for one that
// is wrong too, and the reader fails.

// largest bounds every number, so that no sum or product of a few overflows.
const largest = 1_000_000_000

func (r *reader) wrong(e *element, name, want string) {
	r.fail(e.Errorf("%s of this %s is %.40q; make it %s", name, e.name, e.attr(name), want))
}

func parseNumber(text string) (float64, bool) {
	f, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return f, err == nil && math.Abs(f) <= largest
}

func (r *reader) number(e *element, name string, otherwise float64) float64 {
	if text := e.attr(name); text != "" {
		if f, ok := parseNumber(text); ok {
			return f
		}
		r.wrong(e, name, "a number, with a point for decimals, of at most 1,000,000,000 each way")
	}
	return otherwise
}

// whole reads a number whose default is 0. So where low is higher, it is required.
func (r *reader) whole(e *element, name string, low, high int) int {
	f := r.number(e, name, 0)
	if f != math.Trunc(f) || f < float64(low) || f > float64(high) {
		r.wrong(e, name, "a whole number from "+strconv.Itoa(low)+" to "+strconv.Itoa(high))
		return max(low, 0)
	}
	return int(f)
}

func (r *reader) vector(e *element, x, y string, otherwise geom.Vec2) geom.Vec2 {
	return geom.V(r.number(e, x, otherwise.X), r.number(e, y, otherwise.Y))
}

func (r *reader) point(e *element, x, y string, low, high int) image.Point {
	return image.Pt(r.whole(e, x, low, high), r.whole(e, y, low, high))
}

func (r *reader) flag(e *element, name string, otherwise bool) bool {
	switch e.attr(name) {
	case "1", "true":
		return true
	case "0", "false":
		return false
	case "":
	default:
		r.wrong(e, name, "0 or 1")
	}
	return otherwise
}

// choice returns one of some words, of which the first is the default.
func (r *reader) choice(e *element, name string, words ...string) string {
	if word := e.attr(name); slices.Contains(words, word) {
		return word
	} else if word != "" {
		r.wrong(e, name, "one of "+strings.Join(words, ", "))
	}
	return words[0]
}

// parseColor reads #RRGGBB or #AARRGGBB, with or without the #.
func parseColor(text string) (color.NRGBA, bool) {
	b, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	switch {
	case err == nil && len(b) == 3:
		return color.NRGBA{R: b[0], G: b[1], B: b[2], A: 0xff}, true
	case err == nil && len(b) == 4:
		return color.NRGBA{A: b[0], R: b[1], G: b[2], B: b[3]}, true
	}
	return color.NRGBA{}, false
}

func (r *reader) color(e *element, name string, otherwise color.NRGBA) color.NRGBA {
	if text := e.attr(name); text != "" {
		if c, ok := parseColor(text); ok {
			return c
		}
		r.wrong(e, name, "#RRGGBB or #AARRGGBB")
	}
	return otherwise
}
