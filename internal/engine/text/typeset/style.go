package typeset

import (
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Style is what a letter has that bears on its place.
type Style struct {
	Scale float64
	// Font, if set, comes before the family's own.
	Font *Font
	// Icon, if set, is an image that takes the letter's place. Aspect is its width over its height.
	Icon   string
	Aspect float64
}

// Styles holds a style for each letter of a text.
type Styles []Style

// iconMark is the character that stands for an icon.
const iconMark = '\ufffc'

// Letters returns the characters of a text that have positions: all but those that steer its direction.
// A tab is four, and any line break one.
func Letters(text string) []rune { return slices.DeleteFunc([]rune(lineBreaks.Replace(text)), steers) }

func countLetters(paragraph string) (count int) {
	for _, r := range paragraph {
		if !steers(r) {
			count++
		}
	}
	return count
}

// Characters returns the position after each of the characters that a reader sees in a text, such
// as a letter with its accents or an emoji of several parts.
func Characters(text string) (ends []int) {
	var s segmenter.Segmenter
	s.Init(Letters(text))
	for graphemes := s.GraphemeIterator(); graphemes.Next(); {
		ends = append(ends, graphemes.Grapheme().Offset+len(graphemes.Grapheme().Text))
	}
	return ends
}

// PositionOf returns the position in the whole text of the letter at a byte of the run's.
func (r *Run) PositionOf(offset int) int {
	return r.First + countLetters(r.Text[:min(offset, len(r.Text))])
}

// placing says where in a text a paragraph starts.
type placing struct {
	styles *Styles
	first  int
}

func (p *paragraph) place(at placing) {
	p.styles = at.styles
	p.positions = make([]int, len(p.text))
	for i, r := range p.text {
		p.positions[i] = at.first
		if !steers(r) {
			at.first++
		}
	}
}

func (p *paragraph) styleAt(i int) Style {
	if p.styles == nil || p.positions[i] >= len(*p.styles) || steers(p.text[i]) {
		return Style{Scale: 1}
	}
	return (*p.styles)[p.positions[i]]
}

// joins reports whether two characters can be in one run.
func (p *paragraph) joins(a, b int) bool {
	return p.styles == nil || p.styleAt(a) == p.styleAt(b) && p.styleAt(a).Icon == ""
}

// restyle gives each character the font of its style, if that has it.
func (f *Family) restyle(p *paragraph, assigned []*font.Face) {
	for i := 0; i < len(p.text) && p.styles != nil; i++ {
		guest := p.styleAt(i).Font
		if guest == nil {
			continue
		}
		if f.guests == nil {
			f.guests = map[*Font]*font.Face{}
		}
		if f.guests[guest] == nil {
			f.guests[guest] = newFace(guest.font)
		}
		if covers(f.guests[guest], p.text[i:i+1]) {
			assigned[i] = f.guests[guest]
		}
	}
}

func (f *Family) shapeRun(input shaping.Input, style Style) shaping.Output {
	input.Size = fixed.I(int(math.Round(em * style.Scale)))
	run := f.shaper.Shape(input)
	if style.Icon != "" && len(run.Glyphs) > 0 {
		run.Glyphs[0].Advance = fixed.Int26_6(float64(input.Size) * style.Aspect)
		run.Glyphs[0].Width = run.Glyphs[0].Advance
		run.RecomputeAdvance()
	}
	return run
}
