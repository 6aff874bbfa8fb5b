package typeset

import (
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/bidi"
)

func class(r rune) bidi.Class {
	p, _ := bidi.LookupRune(r)
	return p.Class()
}

// directed reports whether a character is a letter with a direction of its own.
func directed(r rune) bool { return class(r) == bidi.L || class(r) == bidi.R || class(r) == bidi.AL }

// IsRTL reports whether the first letter of a text that has a direction reads from right to left.
func IsRTL(text string) bool { return direction([]rune(text), false) == di.DirectionRTL }

func direction(text []rune, rtl bool) di.Direction {
	if i := slices.IndexFunc(text, directed); i >= 0 {
		rtl = class(text[i]) != bidi.L
	}
	if rtl {
		return di.DirectionRTL
	}
	return di.DirectionLTR
}

// numberEnd returns the end, up to limit, of a number that stands at start after right-to-left
// letters. With no such number it returns start.
func numberEnd(text []rune, start, limit int) int {
	end := start
	for i := start; i < limit; i++ {
		if c := class(text[i]); c == bidi.EN || c == bidi.AN || c == bidi.ET {
			end = i + 1
		} else if c != bidi.ES && c != bidi.CS || i > end {
			break
		}
	}
	for i := start - 1; i >= 0 && end > start; i-- {
		if directed(text[i]) {
			if class(text[i]) == bidi.L {
				break
			}
			return end
		}
	}
	return start
}

// reorder mends the order of a line of a left-to-right paragraph. A number after right-to-left
// words is a part of their phrase, but the wrapper knows only two levels and ends the phrase there.
func reorder(text []rune, line []shaping.Output, paragraph di.Direction) {
	if paragraph == di.DirectionRTL {
		return
	}
	inPhrase := func(run shaping.Output) bool {
		end := run.Runes.Offset + run.Runes.Count
		return run.Direction == di.DirectionRTL || numberEnd(text, run.Runes.Offset, end) == end
	}
	for first := 0; first < len(line); {
		last := first
		for inPhrase(line[first]) && last+1 < len(line) && inPhrase(line[last+1]) {
			last++
		}
		for i := first; i <= last; i++ {
			line[i].VisualIndex = int32(first + last - i)
		}
		first = last + 1
	}
}
