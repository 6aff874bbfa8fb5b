package typeset

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	levelling "github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"golang.org/x/text/unicode/bidi"
)

// The characters that steer the Unicode bidirectional algorithm.
const (
	leftToRightOverride = '\u202d'
	rightToLeftOverride = '\u202e'
	firstStrongIsolate  = '\u2068'
	popIsolate          = '\u2069'
)

func class(r rune) bidi.Class {
	p, _ := bidi.LookupRune(r)
	return p.Class()
}

func opensIsolate(r rune) bool { return r >= '\u2066' && r <= firstStrongIsolate }

// steers reports whether a character opens or closes an embedding, an override or an isolate.
func steers(r rune) bool {
	return r >= '\u202a' && r <= rightToLeftOverride || opensIsolate(r) || r == popIsolate
}

func isLeftToRight(r rune) bool { return class(r) == bidi.L }

func isRightToLeft(r rune) bool {
	const firstHebrew = 0x590
	return r >= firstHebrew && (class(r) == bidi.R || class(r) == bidi.AL)
}

// HasRTL reports whether any of a text reads from right to left, or steers the direction.
func HasRTL(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return isRightToLeft(r) || steers(r) })
}

// IsRTL reports whether a text reads from right to left, by its first letter outside any isolate.
func IsRTL(text string) bool { return ReadsRTL(text, false) }

// ReadsRTL is [IsRTL] with the answer for a text that has no such letter.
func ReadsRTL(text string, otherwise bool) bool {
	depth := 0
	for _, r := range text {
		switch {
		case opensIsolate(r):
			depth++
		case r == popIsolate:
			depth = max(depth-1, 0)
		case depth == 0 && isLeftToRight(r):
			return false
		case depth == 0 && isRightToLeft(r):
			return true
		}
	}
	return otherwise
}

// NeedsIsolate reports whether a text that is put into a sentence of some direction could turn
// that around, or be torn apart by it. A plain number cannot, and neither can words that read the
// sentence's way.
func NeedsIsolate(text string, rtl bool) bool {
	with, against := isLeftToRight, isRightToLeft
	if rtl {
		with, against = against, with
	}
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	switch {
	case text == "":
		return false
	case strings.ContainsFunc(text, func(r rune) bool { return against(r) || steers(r) }):
		return true
	case isDigit(first) && isDigit(last):
		return strings.ContainsFunc(text, func(r rune) bool { return !isDigit(r) && r != '.' && r != ',' && r != ':' })
	}
	return !with(first) || !with(last)
}

func isDigit(r rune) bool { return class(r) == bidi.EN || class(r) == bidi.AN }

// AppendIsolated appends a text so that its direction and that of its surroundings do not affect
// each other, whatever isolates of its own it leaves open or closes too often.
func AppendIsolated(out []byte, text string) []byte {
	for line := range strings.Lines(text) { // a line break ends every isolate
		line, broken := strings.CutSuffix(line, "\n")
		out = utf8.AppendRune(out, firstStrongIsolate)
		depth := 1
		for _, r := range line {
			switch {
			case opensIsolate(r):
				depth++
			case r == popIsolate && depth == 1:
				continue
			case r == popIsolate:
				depth--
			}
			out = utf8.AppendRune(out, r)
		}
		for range depth {
			out = utf8.AppendRune(out, popIsolate)
		}
		if broken {
			out = append(out, '\n')
		}
	}
	return out
}

func direction(rtl bool) di.Direction {
	if rtl {
		return di.DirectionRTL
	}
	return di.DirectionLTR
}

// level is an embedding level of the bidirectional algorithm. Odd ones read from right to left.
type level int8

// levelsOf returns the level of each character of a paragraph.
func levelsOf(p *levelling.Paragraph, text []rune, rtl bool) []level {
	base := levelling.LeftToRight
	if rtl {
		base = levelling.RightToLeft
	}
	runs := p.Segment(text, base)
	levels := make([]level, len(text))
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		for j := run.Start; j < run.End; j++ {
			levels[j] = level(run.Level)
		}
	}
	// Runs join neighbouring levels of one direction, which can misplace an isolate. The
	// exact levels are private, and a game may build with a version of the library that has moved them.
	exact := reflect.ValueOf(runs).FieldByName("levels")
	if exact.Kind() == reflect.Slice && exact.Type().Elem() == reflect.TypeFor[levelling.Level]() {
		for i := range min(exact.Len(), len(levels)) {
			levels[i] = level(exact.Index(i).Int())
		}
	}
	return levels
}

// reorder takes the spans of a line from the order of reading to that on the screen, by rule L2
// of the bidirectional algorithm.
func reorder(spans []span) {
	var highest level
	for _, s := range spans {
		highest = max(highest, s.level)
	}
	for l := highest; l > 0; l-- {
		for first := 0; first < len(spans); first++ {
			end := first
			for end < len(spans) && spans[end].level >= l {
				end++
			}
			slices.Reverse(spans[first:end])
			first = end
		}
	}
}

// standalone returns the characters of a run so that they keep their direction when they are
// shaped without their paragraph.
func standalone(letters []rune, rtl bool) string {
	text := string(slices.DeleteFunc(slices.Clone(letters), steers))
	switch {
	case rtl && strings.ContainsFunc(text, func(r rune) bool { return isLeftToRight(r) || isDigit(r) }):
		return string(rightToLeftOverride) + text
	case !rtl && strings.ContainsFunc(text, isRightToLeft):
		return string(leftToRightOverride) + text
	}
	return text
}
