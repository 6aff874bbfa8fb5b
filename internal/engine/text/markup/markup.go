// Package markup reads the tags of rich text.
//
// A text is first encoded, with each sound tag between two fences. Only then do arguments go into
// it, so no argument can become a tag or a part of one.
package markup

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene"
)

// Fence stands on each side of a tag in an encoded text.
const Fence = "\x01"

// Icon stands for an icon in the plain text.
const Icon = '\ufffc'

var pairs = []string{"color", "size", "font", "wave", "shake"}

// Tag is a tag with its value.
type Tag struct{ Name, Value string }

// Encode returns a text in the encoded form, its opening tags, and its first fault. What is at fault stays as text.
func Encode(text string) (encoded string, tags []Tag, fault error) {
	var out strings.Builder
	var open []string
	text = strings.ReplaceAll(text, Fence, "")
	for {
		before, rest, found := strings.Cut(text, "[")
		out.WriteString(before)
		if !found {
			break
		}
		inside, after, closed := strings.Cut(rest[:min(len(rest), maxTag)], "]")
		name, value, _ := strings.Cut(inside, "=")
		err := vet(Tag{name, value}, open)
		if !closed {
			err = errors.New("a [ is never closed; write [[ for a bracket")
		}
		if rest, escaped := strings.CutPrefix(rest, "["); escaped || err != nil {
			if !escaped {
				fault = cmp.Or(fault, err)
			}
			out.WriteByte('[')
			text = rest
			continue
		}

		out.WriteString(Fence + inside + Fence)
		text = rest[min(len(rest), maxTag)-len(after):]
		if strings.HasPrefix(name, "/") {
			open = open[:len(open)-1]
			continue
		}
		tags = append(tags, Tag{name, value})
		if name != "icon" {
			open = append(open, name)
		}
	}
	if len(open) > 0 {
		fault = cmp.Or(fault, fmt.Errorf("[%s] is never closed; end it with [/%[1]s]", open[len(open)-1]))
	}
	return out.String(), tags, fault
}

// maxTag is the length of the longest tag, in bytes.
const maxTag = 300

// vet returns what is wrong with a tag, given those that are open.
func vet(t Tag, open []string) error {
	_, isColor := scene.Text(t.Value).Color()
	_, isThemed := themename.OfColor(t.Value)
	_, isSize := parseSize(t.Value, 1)
	switch closing, closes := strings.CutPrefix(t.Name, "/"); {
	case closes && len(open) == 0:
		return fmt.Errorf("[%s] closes nothing; remove it", t.Name)
	case closes && open[len(open)-1] != closing:
		return fmt.Errorf("[%s] comes before [%s] is closed; put [/%[2]s] first", t.Name, open[len(open)-1])
	case closes:
	case t.Name == "color" && !isColor && !isThemed:
		return fmt.Errorf("[color=%s] names no colour; write one such as #ff8000 or $accent", t.Value)
	case t.Name == "size" && !isSize:
		return fmt.Errorf("[size=%s] gives no size; write one such as 32 or 150%%", t.Value)
	case (t.Name == "font" || t.Name == "icon") && (t.Value == "" || strings.Contains(t.Value, "{")):
		return fmt.Errorf("[%s] names no file; write [%[1]s=PATH]", t.Name)
	case (t.Name == "wave" || t.Name == "shake") && t.Value != "":
		return fmt.Errorf("[%s] takes no value; remove that", t.Name)
	case t.Name != "icon" && !slices.Contains(pairs, t.Name):
		return fmt.Errorf("[%.40s] is no tag%s", t.Name, nearest.Hint(t.Name, append(pairs[:len(pairs):len(pairs)], "icon"), "; write [[ for a bracket"))
	}
	return nil
}

// parseSize returns a size as a factor of the text's own.
func parseSize(text string, base float64) (scale float64, ok bool) {
	number, relative := strings.CutSuffix(text, "%")
	size, err := strconv.ParseFloat(number, 64)
	if relative {
		base = 100
	}
	return min(max(size/base, 0.05), 20), err == nil && size > 0
}

// Style is the look of a part of a text.
type Style struct {
	// Color is as it was written, or "".
	Color       string
	Scale       float64
	Font, Icon  string
	Wave, Shake bool
}

// Parts yields the stretches of an encoded text, each with its style. size is the text's own.
func Parts(encoded string, size float64) iter.Seq2[string, Style] {
	return func(yield func(string, Style) bool) {
		stack := []Style{{Scale: 1}}
		isTag := true
		for part := range strings.SplitSeq(encoded, Fence) {
			isTag = !isTag
			style := stack[len(stack)-1]
			name, value, _ := strings.Cut(part, "=")
			switch {
			case !isTag:
			case name == "icon":
				style.Icon = value
				part = string(Icon)
			case strings.HasPrefix(name, "/"):
				stack = stack[:max(len(stack)-1, 1)]
				continue
			default:
				stack = append(stack, style.with(Tag{name, value}, size))
				continue
			}
			if part != "" && !yield(part, style) {
				return
			}
		}
	}
}

func (s Style) with(t Tag, size float64) Style {
	switch t.Name {
	case "color":
		s.Color = t.Value
	case "size":
		s.Scale, _ = parseSize(t.Value, size)
	case "font":
		s.Font = t.Value
	case "wave":
		s.Wave = true
	case "shake":
		s.Shake = true
	}
	return s
}

// Plain returns an encoded text without its tags.
func Plain(encoded string) string {
	var out strings.Builder
	for part := range Parts(encoded, 1) {
		out.WriteString(part)
	}
	return out.String()
}
