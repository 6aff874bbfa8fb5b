// Package typeset breaks text into lines, orders it for reading and measures it, with no display.
// All lengths are for a font size of 1.
package typeset

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// Options say how to break a text.
type Options struct {
	// Width, if positive, is what lines wrap at. A word that is too wide stays whole.
	Width float64
	// MaxLines, if positive, ends the text with an ellipsis where it would pass that many lines,
	// and breaks words that are too wide.
	MaxLines int
	// OneLineEach cuts each paragraph to a line, with an ellipsis, in place of wrapping it.
	OneLineEach bool
	// RTL is the direction of a paragraph whose letters have none.
	RTL bool
}

// Block is text in lines. It is shared, and must not be changed.
type Block struct {
	Lines []Line
	// Width is that of the widest line.
	Width float64
	// Missing are the characters that no font of the family has.
	Missing []rune
}

// Line is runs from left to right.
type Line struct {
	Runs  []Run
	Width float64
}

// Run is a stretch of one font and direction.
type Run struct {
	// Text is in the order of reading.
	Text string
	Font *Font
	RTL  bool
	// X is its left end in the line.
	X float64
}

// em is the size at which text is shaped: large, since the shaper rounds to 64ths.
const em = 1000

func length(l fixed.Int26_6) float64 { return float64(l) / 64 / em }

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n", "\t", "    ")

// Break returns text in lines, broken where Unicode allows.
func (f *Family) Break(text string, o Options) Block {
	if !(o.Width > 0) {
		o.Width = 0
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	key := request{text, o}
	block, ok := f.cache.get(key)
	if ok {
		return block
	}
	paragraphs := strings.Split(lineBreaks.Replace(text), "\n")
	for i, paragraph := range paragraphs {
		if o.MaxLines > 0 && len(block.Lines) >= o.MaxLines {
			break
		}
		f.wrap(&block, []rune(paragraph), o, i < len(paragraphs)-1)
	}
	f.cache.put(key, block)
	return block
}

func (f *Family) wrap(block *Block, text []rune, o Options, continues bool) {
	if len(text) == 0 {
		block.Lines = append(block.Lines, Line{})
		return
	}
	config := shaping.WrapConfig{Direction: direction(text, o.RTL), BreakPolicy: shaping.Never}
	if o.MaxLines > 0 {
		config.TruncateAfterLines = o.MaxLines - len(block.Lines)
		config.TextContinues = continues
	}
	if o.OneLineEach {
		config.TextContinues, config.TruncateAfterLines = config.TruncateAfterLines == 1 && continues, 1
	}
	ellipsis := []rune("…")
	if config.TruncateAfterLines > 0 {
		config.BreakPolicy, config.Truncator = shaping.WhenNecessary, f.shape(ellipsis, config.Direction)[0]
	}
	width := fixed.Int26_6(math.MaxInt32 / 2)
	if o.Width > 0 { // with room for rounding, so that a text fits the width that it was measured at
		width = fixed.Int26_6(min(o.Width*em*64+64, float64(width)))
	}
	lines, cut := f.wrapper.WrapParagraphF(config, width, text, shaping.NewSliceIterator(f.shape(text, config.Direction)))
	for i, runs := range lines {
		shortened := i == len(lines)-1 && (cut > 0 || config.TextContinues && len(lines) == config.TruncateAfterLines)
		line := Line{Runs: make([]Run, len(runs))}
		for j, run := range runs {
			letters := ellipsis
			if !shortened || j < len(runs)-1 {
				letters = text[run.Runes.Offset:][:run.Runes.Count]
				block.noteMissing(text, run)
			}
			if j == len(runs)-1 {
				letters = []rune(strings.TrimRightFunc(string(letters), unicode.IsSpace))
			}
			line.Runs[run.VisualIndex] = Run{string(letters), f.fontOf(run.Face), run.Direction == di.DirectionRTL, f.width(letters, run)}
		}
		for j := range line.Runs { // X has held the run's width so far
			line.Runs[j].X, line.Width = line.Width, line.Width+line.Runs[j].X
		}
		block.Lines, block.Width = append(block.Lines, line), max(block.Width, line.Width)
	}
}

// width returns that of the first letters of a run.
func (f *Family) width(letters []rune, run shaping.Output) float64 {
	if len(letters) >= run.Runes.Count || string(letters) == "…" {
		return length(run.Advance)
	}
	var sum fixed.Int26_6
	for _, glyph := range run.Glyphs {
		if glyph.TextIndex() < run.Runes.Offset+len(letters) {
			sum += glyph.Advance
		}
	}
	return length(sum)
}

func (b *Block) noteMissing(text []rune, run shaping.Output) {
	for _, glyph := range run.Glyphs {
		if r := text[glyph.TextIndex()]; glyph.GlyphID == 0 && !slices.Contains(b.Missing, r) {
			b.Missing = append(b.Missing, r)
		}
	}
}

func (f *Family) shape(text []rune, d di.Direction) []shaping.Output {
	inputs := f.segmenter.Split(shaping.Input{Text: text, RunEnd: len(text), Direction: d, Size: fixed.I(em)}, f.faces)
	runs := make([]shaping.Output, len(inputs))
	for i, input := range inputs {
		runs[i] = f.shaper.Shape(input)
	}
	return runs
}

// IsRTL reports whether the first letter of a text that has a direction reads from right to left.
func IsRTL(text string) bool { return direction([]rune(text), false) == di.DirectionRTL }

func direction(text []rune, rtl bool) di.Direction {
	for _, r := range text {
		if p, _ := bidi.LookupRune(r); p.Class() == bidi.L || p.Class() == bidi.R || p.Class() == bidi.AL {
			rtl = p.Class() != bidi.L
			break
		}
	}
	if rtl {
		return di.DirectionRTL
	}
	return di.DirectionLTR
}

// Stops returns where a caret stands in front of each character of one unbroken line, and after the
// last, from the line's left end. Spaces at its end have their width.
func (f *Family) Stops(line string, rtl bool) []float64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	text := []rune(line)
	stops := make([]float64, len(text)+1)
	if len(text) == 0 {
		return stops
	}
	config := shaping.WrapConfig{Direction: direction(text, rtl), DisableTrailingWhitespaceTrim: true}
	lines, _ := f.wrapper.WrapParagraphF(config, math.MaxInt32/2, text, shaping.NewSliceIterator(f.shape(text, config.Direction)))
	x := 0.0
	for _, run := range slices.SortedFunc(slices.Values(lines[0]), func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) }) {
		for i := 0; i < len(run.Glyphs); {
			cluster, from := run.Glyphs[i], x
			for ; i < len(run.Glyphs) && run.Glyphs[i].TextIndex() == cluster.TextIndex(); i++ {
				x += length(run.Glyphs[i].Advance)
			}
			to, first, count := x, cluster.TextIndex(), cluster.RunesCount()
			if run.Direction == di.DirectionRTL {
				from, to = to, from
			}
			for j := range count { // a ligature is shared out among its letters
				stops[first+j] = from + (to-from)*float64(j)/float64(count)
			}
			if first+count == len(text) {
				stops[len(text)] = to
			}
		}
	}
	return stops
}
