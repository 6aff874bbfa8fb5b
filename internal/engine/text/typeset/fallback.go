package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
)

// faces are the fonts of a family, in the order in which they are asked for a character.
type faces []*font.Face

// ResolveFace implements [shaping.Fontmap].
func (all faces) ResolveFace(r rune) *font.Face {
	for _, face := range all {
		if _, has := face.NominalGlyph(r); has {
			return face
		}
	}
	return all[0]
}

// assign returns the face of each character. That is the face of its input, except around emoji:
// the segmenter chooses for one character at a time, and leaves a space to the face before it.
func (all faces) assign(text []rune, inputs []shaping.Input) []*font.Face {
	assigned := make([]*font.Face, len(text))
	for _, input := range inputs {
		for i := input.RunStart; i < input.RunEnd; i++ {
			assigned[i] = input.Face
		}
	}
	if len(all) == 1 {
		return assigned
	}
	if slices.ContainsFunc(text, joinsEmoji) {
		all.assignSequences(text, assigned)
	}
	for start, end := 0, 0; start < len(text); start = end {
		for end < len(text) && assigned[end] == assigned[start] {
			end++
		}
		if run := text[start:end]; slices.ContainsFunc(run, isPicture) && !slices.ContainsFunc(run, unicode.IsLetter) {
			all.assignSpaces(run, assigned[start:end])
		}
	}
	return assigned
}

const (
	zeroWidthJoiner = '\u200d'
	emojiSelector   = '\ufe0f'
	keycap          = '\u20e3'
)

func joinsEmoji(r rune) bool { return r == zeroWidthJoiner || r == emojiSelector || r == keycap }

// isPicture reports whether a character is an emoji or an icon, or makes one of its neighbour.
func isPicture(r rune) bool {
	return r == emojiSelector || r == keycap || unicode.In(r, unicode.So, unicode.Co)
}

// assignSpaces takes the spaces among pictures from the first font, since those of a font of
// pictures are as wide as a picture.
func (all faces) assignSpaces(text []rune, assigned []*font.Face) {
	for i, r := range text {
		if unicode.Is(unicode.Zs, r) {
			assigned[i] = all.ResolveFace(' ')
		}
	}
}

// assignSequences takes each emoji of several characters from one font that has them all, a
// coloured one if there is any.
func (all faces) assignSequences(text []rune, assigned []*font.Face) {
	var s segmenter.Segmenter
	s.Init(text)
	for graphemes := s.GraphemeIterator(); graphemes.Next(); {
		cluster := graphemes.Grapheme()
		if !slices.ContainsFunc(cluster.Text, joinsEmoji) || !slices.ContainsFunc(cluster.Text, isPicture) {
			continue
		}
		var chosen *font.Face
		for _, face := range all {
			if covers(face, cluster.Text) && (chosen == nil || !isColoured(chosen) && isColoured(face)) {
				chosen = face
			}
		}
		for i := 0; i < len(cluster.Text) && chosen != nil; i++ {
			assigned[cluster.Offset+i] = chosen
		}
	}
}

func covers(face *font.Face, text []rune) bool {
	return !slices.ContainsFunc(text, func(r rune) bool {
		_, has := face.NominalGlyph(r)
		return !has && !harfbuzz.IsDefaultIgnorable(r)
	})
}

func isColoured(face *font.Face) bool { return face.COLR != nil || len(face.BitmapSizes()) > 0 }
