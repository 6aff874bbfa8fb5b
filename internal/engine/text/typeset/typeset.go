// Package typeset breaks text into lines, orders it for reading and measures it, with no display.
// All lengths are for a font size of 1.
package typeset

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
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
	// Width is the width of the widest line.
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

// lineBreaks must leave nothing else that ends a paragraph: the shaper drops what follows one, and
// the wrapper then panics.
var lineBreaks = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\x1c", "\n", "\x1d", "\n", "\x1e", "\n",
	"\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\t", "    ",
)

// Unbroken returns a space for a line break or other control character, and any other as it is.
func Unbroken(r rune) rune {
	if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
		return ' '
	}
	return r
}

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
	for rest, more := lineBreaks.Replace(text), true; more && (o.MaxLines <= 0 || len(block.Lines) < o.MaxLines); {
		var paragraph string
		paragraph, rest, more = strings.Cut(rest, "\n")
		paragraph = strings.TrimRightFunc(paragraph, unicode.IsSpace) // or it could be cut for that alone
		continues := strings.TrimSpace(rest) != ""
		if paragraph == "" && continues && len(block.Lines) == o.MaxLines-1 {
			paragraph = " " // for the ellipsis to follow
		}
		f.wrap(&block, []rune(paragraph), o, continues)
	}
	f.cache.put(key, block)
	return block
}

func (f *Family) wrap(block *Block, text []rune, o Options, continues bool) {
	if len(text) == 0 {
		block.Lines = append(block.Lines, Line{})
		return
	}
	// The wrapper's own trimming goes by the order on the screen, and so takes spaces from inside a line of both directions.
	config := shaping.WrapConfig{Direction: direction(text, o.RTL), BreakPolicy: shaping.Never, DisableTrailingWhitespaceTrim: true}
	if o.MaxLines > 0 {
		config.TruncateAfterLines = o.MaxLines - len(block.Lines)
		config.TextContinues = continues
	}
	if o.OneLineEach {
		config.TextContinues = config.TruncateAfterLines == 1 && continues
		config.TruncateAfterLines = 1
	}
	ellipsis := []rune("…")
	if config.TruncateAfterLines > 0 {
		config.Truncator = f.shape(ellipsis, config.Direction)[0]
		config.BreakPolicy = shaping.WhenNecessary
	}
	width := fixed.Int26_6(math.MaxInt32 / 2)
	if o.Width > 0 { // with room for rounding, so that a text fits the width that it was measured at
		width = fixed.Int26_6(min(o.Width*em*64+64, float64(width)))
	}
	lines, cut := f.wrapper.WrapParagraphF(config, width, text, shaping.NewSliceIterator(f.shape(text, config.Direction)))
	for i, runs := range lines {
		last := len(runs) - 1 // of the runs that hold letters of the text
		if i == len(lines)-1 && (cut > 0 || config.TextContinues && len(lines) == config.TruncateAfterLines) {
			last--
		}
		reorder(text, runs[:last+1], config.Direction)
		line := Line{Runs: make([]Run, len(runs))}
		for j, run := range runs {
			letters := ellipsis
			if j <= last {
				letters = text[run.Runes.Offset:][:run.Runes.Count]
				block.noteMissing(text, run)
			}
			if j == last {
				letters = []rune(strings.TrimRightFunc(string(letters), unicode.IsSpace))
			}
			line.Runs[run.VisualIndex] = Run{Text: string(letters), Font: f.fontOf(run.Face), RTL: run.Direction == di.DirectionRTL, X: f.width(letters, run)}
		}
		for j := range line.Runs { // X has held the run's width so far
			line.Runs[j].X, line.Width = line.Width, line.Width+line.Runs[j].X
		}
		block.Lines = append(block.Lines, line)
		block.Width = max(block.Width, line.Width)
	}
}

// width returns the width of the first letters of a run.
func (f *Family) width(letters []rune, run shaping.Output) float64 {
	if len(letters) >= run.Runes.Count {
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
		if glyph.GlyphID != 0 {
			continue
		}
		for _, r := range text[glyph.TextIndex():][:glyph.RunesCount()] { // a letter with its marks
			if _, has := run.Face.NominalGlyph(r); !has && !harfbuzz.IsDefaultIgnorable(r) && !slices.Contains(b.Missing, r) {
				b.Missing = append(b.Missing, r)
			}
		}
	}
}

func (f *Family) shape(text []rune, d di.Direction) []shaping.Output {
	inputs := f.segmenter.Split(shaping.Input{Text: text, RunEnd: len(text), Direction: d, Size: fixed.I(em)}, f.faces)
	runs := make([]shaping.Output, 0, len(inputs))
	for _, input := range inputs {
		if end := numberEnd(text, input.RunStart, input.RunEnd); d == di.DirectionLTR && end > input.RunStart && end < input.RunEnd {
			number := input // a run of its own, for reorder
			number.RunEnd = end
			input.RunStart = end
			runs = append(runs, f.shaper.Shape(number))
		}
		runs = append(runs, f.shaper.Shape(input))
	}
	return runs
}

// Stops returns where a caret stands in front of each character of one unbroken line, and after the
// last, from the line's left end. Spaces at its end have their width.
func (f *Family) Stops(line string, rtl bool) []float64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	text := []rune(strings.Map(Unbroken, line))
	stops := make([]float64, len(text)+1)
	if len(text) == 0 {
		return stops
	}
	config := shaping.WrapConfig{Direction: direction(text, rtl), DisableTrailingWhitespaceTrim: true}
	lines, _ := f.wrapper.WrapParagraphF(config, math.MaxInt32/2, text, shaping.NewSliceIterator(f.shape(text, config.Direction)))
	reorder(text, lines[0], config.Direction)
	x := 0.0
	for _, run := range slices.SortedFunc(slices.Values(lines[0]), func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) }) {
		for i := 0; i < len(run.Glyphs); {
			cluster := run.Glyphs[i]
			from := x
			for ; i < len(run.Glyphs) && run.Glyphs[i].TextIndex() == cluster.TextIndex(); i++ {
				x += length(run.Glyphs[i].Advance)
			}
			to := x
			first := cluster.TextIndex()
			count := cluster.RunesCount()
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
