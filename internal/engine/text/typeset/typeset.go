// Package typeset breaks text into lines, orders it for reading and measures it, with no display.
// All lengths are for a font size of 1.
package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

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
	// Tall is the height of all lines, in ordinary ones.
	Tall float64
	// Missing are the characters that no font of the family has.
	Missing []rune
}

// Line is runs from left to right.
type Line struct {
	Runs  []Run
	Width float64
	// Scale is that of its largest run, and Above the sum of those of the lines before it.
	Scale, Above float64
}

// Run is a stretch of one font and direction.
type Run struct {
	// Text is in the order of reading. Shaped by itself in the run's direction, it looks as it does in its line.
	Text string
	Font *Font
	RTL  bool
	// X is its left end in the line.
	X float64
	// Scale multiplies the font's size. Icon, if set, is an image that is shown in place of Text.
	Scale float64
	Icon  string
	// First is the position of its first letter in the whole text, as [Letters] counts them.
	First int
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
func (f *Family) Break(text string, o Options) Block { return f.BreakStyled(text, nil, o) }

// BreakStyled is Break for a text whose letters differ in size or font, unless styles is nil. Those must never change.
func (f *Family) BreakStyled(text string, styles *Styles, o Options) Block {
	if !(o.Width > 0) {
		o.Width = 0
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	key := request{text, styles, o}
	block, ok := f.cache.get(key)
	if ok {
		return block
	}
	first := 0
	for rest, more := lineBreaks.Replace(text), true; more && (o.MaxLines <= 0 || len(block.Lines) < o.MaxLines); {
		var paragraph string
		paragraph, rest, more = strings.Cut(rest, "\n")
		place := placing{styles, first}
		first += countLetters(paragraph) + 1
		paragraph = strings.TrimRightFunc(paragraph, hangs) // or it could be cut for that alone
		continues := strings.TrimSpace(rest) != ""
		if paragraph == "" && continues && len(block.Lines) == o.MaxLines-1 {
			paragraph = " " // for the ellipsis to follow
		}
		f.wrap(&block, paragraph, place, o, continues)
	}
	f.cache.put(key, block)
	return block
}

func (b *Block) add(line Line) {
	line.Scale = cmp.Or(line.Scale, 1)
	line.Above = b.Tall
	b.Tall += line.Scale
	b.Lines = append(b.Lines, line)
	b.Width = max(b.Width, line.Width)
}

// wrap appends the lines of a paragraph. continues says that more text follows it.
func (f *Family) wrap(block *Block, text string, place placing, o Options, continues bool) {
	if text == "" {
		block.add(Line{})
		return
	}
	p := f.shape([]rune(text), ReadsRTL(text, o.RTL), place)
	// The wrapper's own trimming goes by the order on the screen, and so takes spaces from inside a line of both directions.
	config := shaping.WrapConfig{Direction: direction(p.rtl), BreakPolicy: shaping.Never, DisableTrailingWhitespaceTrim: true}
	if o.MaxLines > 0 {
		config.TruncateAfterLines = o.MaxLines - len(block.Lines)
		config.TextContinues = continues
	}
	if o.OneLineEach {
		config.TextContinues = config.TruncateAfterLines == 1 && continues
		config.TruncateAfterLines = 1
	}
	var ellipsis span
	if config.TruncateAfterLines > 0 {
		ellipsis = f.mark('…', p.baseLevel())
		config.Truncator = ellipsis.run
		config.BreakPolicy = shaping.WhenNecessary
	}
	width := fixed.Int26_6(math.MaxInt32 / 2)
	if o.Width > 0 { // with room for rounding, so that a text fits the width that it was measured at
		width = fixed.Int26_6(min(o.Width*em*64+64, float64(width)))
	}
	debts := p.prepareWrapping(sync.OnceValue(func() fixed.Int26_6 { return f.mark('-', 0).run.Advance }))
	f.wrapper.Prepare(config, p.text, shaping.NewSliceIterator(p.runs))
	var wrapped shaping.WrappedLine
	for count, done := 1, false; !done; count++ {
		wrapped, done = f.wrapper.WrapNextLineF(width - debts[wrapped.NextLine])
		runs := wrapped.Line
		if len(runs) == 0 {
			continue
		}
		var ending []span
		if _, hyphenated := debts[wrapped.NextLine]; wrapped.Truncated > 0 || config.TextContinues && count == config.TruncateAfterLines {
			runs = runs[:len(runs)-1]
			ending = append(ending, ellipsis)
		} else if hyphenated {
			ending = append(ending, f.mark('-', p.levels[wrapped.NextLine-1]))
		}
		spans := p.trimmedSpans(runs)
		for i := range ending { // it shows with the letter before it
			ending[i].first = p.positions[max(wrapped.NextLine-wrapped.Truncated-1, 0)]
		}
		f.appendLine(block, append(spans, ending...))
		for _, run := range runs {
			block.noteMissing(p.text, run)
		}
	}
}

// trimmedSpans returns the spans of a line's runs, without the spaces at its end.
func (p *paragraph) trimmedSpans(runs []shaping.Output) (spans []span) {
	if len(runs) == 0 {
		return nil
	}
	last := runs[len(runs)-1].Runes
	end := last.Offset + last.Count
	for end > runs[0].Runes.Offset && (hangs(p.text[end-1]) || steers(p.text[end-1])) {
		end--
	}
	for _, run := range runs {
		spans = append(spans, p.span(run, end))
	}
	return spans
}

// appendLine places some spans, which are in the order of reading.
func (f *Family) appendLine(block *Block, spans []span) {
	reorder(spans)
	var line Line
	for _, s := range spans {
		rtl := s.level%2 == 1
		if text := standalone(s.letters, rtl); text != "" {
			line.Runs = append(line.Runs, Run{Text: text, Font: f.fontOf(s.run.Face), RTL: rtl, X: line.Width, Scale: s.style.Scale, Icon: s.style.Icon, First: s.first})
			line.Scale = max(line.Scale, s.style.Scale)
			line.Width += s.width
		}
	}
	block.add(line)
}

func (b *Block) noteMissing(text []rune, run shaping.Output) {
	for _, glyph := range run.Glyphs {
		if glyph.GlyphID != 0 {
			continue
		}
		for _, r := range text[glyph.TextIndex():][:glyph.RunesCount()] { // a letter with its marks
			if _, has := run.Face.NominalGlyph(r); !has && r != iconMark && !harfbuzz.IsDefaultIgnorable(r) && !slices.Contains(b.Missing, r) {
				b.Missing = append(b.Missing, r)
			}
		}
	}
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
	p := f.shape(text, ReadsRTL(line, rtl), placing{})
	spans := make([]span, len(p.runs))
	for i, run := range p.runs {
		spans[i] = p.span(run, len(text))
	}
	reorder(spans)
	x := 0.0
	for _, s := range spans {
		x = p.placeStops(stops, s.run, x)
	}
	return stops
}
