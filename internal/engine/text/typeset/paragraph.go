package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

const softHyphen = '\u00ad'

// paragraph is shaped text with no line break in it.
type paragraph struct {
	text   []rune
	rtl    bool
	levels []level
	// runs are in the order of reading. Each has one level and one font.
	runs []shaping.Output
	// offsets holds the sum of the advances in front of each character, and after the last.
	offsets []float64
	// positions holds that of each character in the whole text, and styles what it has there.
	positions []int
	styles    *Styles
}

// span is a run of a line, before it has its place.
type span struct {
	letters []rune
	run     shaping.Output
	level   level
	width   float64
	style   Style
	first   int
}

func (f *Family) shape(text []rune, rtl bool, place placing) *paragraph {
	p := &paragraph{text: text, rtl: rtl, levels: levelsOf(&f.leveller, text, rtl), offsets: make([]float64, len(text)+1)}
	inputs := f.segmenter.Split(shaping.Input{Text: text, RunEnd: len(text), Direction: direction(rtl), Size: fixed.I(em)}, f.faces)
	faces := f.faces.assign(text, inputs)
	p.place(place)
	f.restyle(p, faces)
	for _, input := range joinFaces(inputs) {
		for start, end := input.RunStart, input.RunEnd; start < end; start = input.RunEnd {
			input.RunStart = start
			input.RunEnd = start + 1
			input.Face = faces[start]
			for input.RunEnd < end && p.levels[input.RunEnd] == p.levels[start] && faces[input.RunEnd] == input.Face && p.joins(start, input.RunEnd) {
				input.RunEnd++
			}
			p.runs = append(p.runs, f.shapeRun(input, p.styleAt(start)))
		}
	}
	for _, run := range p.runs {
		for _, glyph := range run.Glyphs {
			p.offsets[glyph.TextIndex()+1] += float64(glyph.Advance)
		}
	}
	for i := range text {
		p.offsets[i+1] += p.offsets[i]
	}
	return p
}

// joinFaces joins the neighbouring inputs that differ only in their faces.
func joinFaces(inputs []shaping.Input) (joined []shaping.Input) {
	for _, input := range inputs {
		if last := len(joined) - 1; last >= 0 && joined[last].Direction == input.Direction && joined[last].Script == input.Script {
			joined[last].RunEnd = input.RunEnd
		} else {
			joined = append(joined, input)
		}
	}
	return joined
}

// baseLevel returns the level of what stands outside all embeddings.
func (p *paragraph) baseLevel() level {
	if p.rtl {
		return 1
	}
	return 0
}

// span returns the part of a run that lies before the character end.
func (p *paragraph) span(run shaping.Output, end int) span {
	start := min(run.Runes.Offset, end)
	end = min(run.Runes.Offset+run.Runes.Count, end)
	return span{
		letters: p.text[start:end], run: run, level: p.levels[run.Runes.Offset], width: (p.offsets[end] - p.offsets[start]) / 64 / em,
		style: p.styleAt(run.Runes.Offset), first: p.positions[run.Runes.Offset],
	}
}

// mark returns a character that the text lacks, such as an ellipsis, at a level.
func (f *Family) mark(r rune, l level) span {
	p := f.shape([]rune{r}, l%2 == 1, placing{})
	s := p.span(p.runs[0], 1)
	s.level = l
	return s
}

// isNoBreakSpace reports whether a character is a space that counts as a letter.
func isNoBreakSpace(r rune) bool { return r == '\u00a0' || r == '\u2007' || r == '\u202f' }

// hangs reports whether a character takes no room at the end of a line.
func hangs(r rune) bool { return unicode.IsSpace(r) && !isNoBreakSpace(r) }

// prepareWrapping changes the glyphs so that the wrapper counts no-break spaces, and the hyphen
// that a line gets by ending at a soft one. It lends the hyphen's advance to the soft hyphen and
// takes it from the next character, which cancels out in the middle of a line. It returns the
// advance that each such character has lost, by its position.
func (p *paragraph) prepareWrapping(hyphen func() fixed.Int26_6) (debts map[int]fixed.Int26_6) {
	if !slices.ContainsFunc(p.text, func(r rune) bool { return r == softHyphen || isNoBreakSpace(r) }) {
		return nil
	}
	glyphs := make([]*shaping.Glyph, len(p.text)+1) // the first of each cluster
	for _, run := range p.runs {
		for i := range slices.Backward(run.Glyphs) {
			glyphs[run.Glyphs[i].TextIndex()] = &run.Glyphs[i]
		}
	}
	debts = map[int]fixed.Int26_6{}
	for i, r := range p.text {
		switch glyph := glyphs[i]; {
		case glyph == nil:
		case isNoBreakSpace(r):
			glyph.Width = 1 // the wrapper lets a glyph with no width hang
		case r == softHyphen && glyphs[i+1] != nil && !hangs(p.text[i+1]):
			debts[i+1] = hyphen()
			glyph.Width = 1
			glyph.Advance += debts[i+1]
			glyphs[i+1].Advance -= debts[i+1]
		}
	}
	for i := range p.runs {
		p.runs[i].RecomputeAdvance()
	}
	return debts
}

// placeStops is [Family.Stops] for one run, whose left end is at x. It returns the right end.
func (p *paragraph) placeStops(stops []float64, run shaping.Output, x float64) float64 {
	for i := 0; i < len(run.Glyphs); {
		cluster := run.Glyphs[i]
		from := x
		for ; i < len(run.Glyphs) && run.Glyphs[i].TextIndex() == cluster.TextIndex(); i++ {
			x += length(run.Glyphs[i].Advance)
		}
		to := x
		if run.Direction == di.DirectionRTL {
			from, to = to, from
		}
		first := cluster.TextIndex()
		count := cluster.RunesCount()
		for j := range count { // a ligature is shared out among its letters
			stops[first+j] = from + (to-from)*float64(j)/float64(count)
		}
		if first+count == len(p.text) {
			stops[len(p.text)] = to
		}
	}
	return x
}
