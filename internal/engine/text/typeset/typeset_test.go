package typeset_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/internal/testkit/fonttest"
	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
)

// letter is the width of each one in the monospaced font.
const letter = 1229.0 / 2048

// family returns the monospaced font, followed by a Japanese and an Arabic one.
func family(t *testing.T) (*typeset.Family, []*typeset.Font) {
	t.Helper()
	var fonts []*typeset.Font
	for _, data := range [][]byte{gomono.TTF, fonttest.Japanese(t), fonttest.Arabic(t)} {
		font, err := typeset.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		fonts = append(fonts, font)
	}
	return typeset.NewFamily(fonts...), fonts
}

// lines returns the text of each, with its runs from left to right and a separator between them.
func lines(b typeset.Block, separator string) (all []string) {
	for _, line := range b.Lines {
		var runs []string
		for _, run := range line.Runs {
			runs = append(runs, run.Text)
		}
		all = append(all, strings.Join(runs, separator))
	}
	return all
}

func TestBreakFillsLinesOfAMonospacedFont(t *testing.T) {
	f, _ := family(t)
	type options = typeset.Options
	for name, c := range map[string]struct {
		text string
		// The width is in letters.
		options
		want string
	}{
		"no width never wraps":               {"aa bb cc", options{}, "aa bb cc"},
		"an exact fit stays":                 {"aa bb cc", options{Width: 5}, "aa bb|cc"},
		"a long word stays whole":            {"a bbbbbb c", options{Width: 3}, "a|bbbbbb|c"},
		"a hyphen allows a break":            {"aa-bb", options{Width: 4}, "aa-|bb"},
		"a no-break space allows none":       {"a b\u00a0c", options{Width: 3}, "a|b\u00a0c"},
		"every kind of line break":           {"a\r\nb\rc\n\nd\ve\ff\u2028g\x1ch\x1di\x1ej", options{}, "a|b|c||d|e|f|g|h|i|j"},
		"trailing spaces have no say":        {"aa    ", options{Width: 3}, "aa"},
		"nothing is one empty line":          {"", options{Width: 3}, ""},
		"what fits has no ellipsis":          {"aa bb", options{Width: 3, MaxLines: 2}, "aa|bb"},
		"the last line has the ellipsis":     {"aa bb cc dd ee", options{Width: 5, MaxLines: 2}, "aa bb|cc d…"},
		"trailing spaces cause no ellipsis":  {"aa    ", options{Width: 2, MaxLines: 1}, "aa"},
		"a long word is cut":                 {"abcdefgh", options{Width: 4, MaxLines: 1}, "abc…"},
		"a dropped paragraph is marked":      {"a\nb\nc", options{Width: 4, MaxLines: 2}, "a|b…"},
		"so it is after an empty line":       {"a\n\nc", options{Width: 4, MaxLines: 2}, "a|…"},
		"dropped blank lines are not":        {"a\n \n", options{Width: 4, MaxLines: 1}, "a"},
		"each paragraph is cut to a line":    {"abcdef\nab\nabcdef", options{Width: 4, MaxLines: 9, OneLineEach: true}, "abc…|ab|abc…"},
		"a soft hyphen shows at a break":     {"aa\u00adbb\u00adcc", options{Width: 5}, "aabb-|cc"},
		"a soft hyphen needs room to show":   {"aa\u00adbb\u00adcc", options{Width: 4}, "aa-|bbcc"},
		"so it does on a later line":         {"aa\u00adbb\u00adc\u00adddd", options{Width: 3}, "aa-|bb-|c-|ddd"},
		"an unused soft hyphen is unseen":    {"aa\u00adbb\u00ad", options{Width: 4}, "aabb"},
		"a last no-break space stays":        {"aa\u00a0 ", options{}, "aa\u00a0"},
		"a no-break space needs room":        {"a bb\u00a0 c", options{Width: 4}, "a|bb\u00a0|c"},
		"with no room only the mark is left": {"abc", options{Width: 0.1, MaxLines: 1}, "…"},
	} {
		c.Width *= letter
		block := f.Break(c.text, c.options)
		widest := 0
		for line := range strings.SplitSeq(c.want, "|") {
			widest = max(widest, len([]rune(line)))
		}
		if got := strings.ReplaceAll(strings.Join(lines(block, ""), "|"), "\u00ad", ""); got != c.want || math.Abs(block.Width-float64(widest)*letter) > 0.01 {
			t.Errorf("%s: got %q, %.2f letters wide, want %q", name, got, block.Width/letter, c.want)
		}
	}
}

func TestJapaneseWrapsWithoutSpacesButNotBeforeClosingMarks(t *testing.T) {
	f, _ := family(t)
	got := lines(f.Break("今日は、晴れです。「散歩」へ", typeset.Options{Width: 3}), "")
	if want := []string{"今日", "は、晴", "れで", "す。", "「散", "歩」へ"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachCharacterComesFromTheFirstFontThatHasIt(t *testing.T) {
	f, fonts := family(t)
	var got []int
	for _, run := range f.Break("a猫bمن", typeset.Options{}).Lines[0].Runs {
		got = append(got, slices.Index(fonts, run.Font))
	}
	if want := []int{0, 1, 0, 2}; !slices.Equal(got, want) {
		t.Errorf("the runs are in the fonts %v, want %v", got, want)
	}
}

func TestMissingListsJustWhatNoFontHas(t *testing.T) {
	f := typeset.NewFamily(typeset.BuiltIn())
	for text, want := range map[string]string{
		"plain é\t\n": "", "猫a犬猫": "猫犬", "a\u200db\u00adc\ufe0f\u200f": "", "x\u20d7": "\u20d7", "कि": "कि",
	} {
		if got := string(f.Break(text, typeset.Options{}).Missing); got != want {
			t.Errorf("%+q lacks %+q, want %+q", text, got, want)
		}
	}
}

func TestRunsStandInTheOrderOfReading(t *testing.T) {
	f, _ := family(t)
	for _, c := range []struct {
		text string
		typeset.Options
		want string
	}{
		{"abcسلامdef", typeset.Options{}, "abc|سلام|def"},
		{"سلامabcعالم", typeset.Options{}, "عالم|abc|سلام"},
		{"abcسلام", typeset.Options{RTL: true}, "abc|سلام"},
		{"a سلام 12 عالم b", typeset.Options{}, "a | عالم|12|سلام | b"},
		{"a سلام 1.5, b", typeset.Options{}, "a |1.5|سلام |, b"},
		{"سلام 12 عالم", typeset.Options{}, " عالم|12|سلام "},
		{"\u2068سلام\u2069 won", typeset.Options{}, "سلام| won"},
		{"\u2068abc\u2069 سلام", typeset.Options{}, " سلام|abc"},
		{"a \u2067سلام b عالم\u2069 c", typeset.Options{}, "a | عالم|b|سلام | c"},
		{"سلام \u2066a عالم b\u2069", typeset.Options{}, "a |عالم| b|سلام "},
		{"a \u202ebc\u202c", typeset.Options{}, "a |\u202ebc"},
		{"سلام عالم", typeset.Options{Width: 2.5}, "سلام\nعالم"},
		{"سلام عالم سلام", typeset.Options{Width: 3, MaxLines: 1}, "…|سلام"},
	} {
		if got := strings.Join(lines(f.Break(c.text, c.Options), "|"), "\n"); got != c.want {
			t.Errorf("%q with %+v: got %q, want %q", c.text, c.Options, got, c.want)
		}
	}
}

func TestASpaceBetweenDirectionsKeepsItsWidth(t *testing.T) {
	f, _ := family(t)
	for _, text := range []string{"aسلام12 سلام", "سلام abc def", "abc سلام عالم", "سلام 12 عالم"} {
		if got, want := f.Break(text, typeset.Options{}).Width, slices.Max(f.Stops(text, false)); got < want-1e-9 {
			t.Errorf("%q is %v wide, but a caret stands at %v", text, got, want)
		}
	}
}

func TestStopsFollowTheDirectionOfTheLetters(t *testing.T) {
	f, _ := family(t)
	if got := f.Stops("ab ", false); len(got) != 4 || got[0] != 0 || math.Abs(got[3]-3*letter) > 0.01 {
		t.Errorf("Latin has the stops %v", got)
	}
	got := f.Stops("سلام", false)
	slices.Reverse(got)
	if len(got) != 5 || got[0] != 0 || !slices.IsSorted(got) || len(slices.Compact(got)) != 5 {
		t.Errorf("Arabic has, from its end, the stops %v", got)
	}
}

func anyText() *rapid.Generator[string] {
	word := rapid.OneOf(scenetest.Text(), rapid.StringN(0, 8, -1), rapid.SampledFrom([]string{"سلام", "猫です。", "12", "(a)", "e\u0301", " ", "\n", "…", "a\u00adb", "\u2067", "\u2069", "\u202e", "☺\ufe0f"}))
	return rapid.Map(rapid.SliceOfN(word, 0, 8), func(words []string) string { return strings.Join(words, " ") })
}

func TestBreakLosesNothingButSpace(t *testing.T) {
	f, _ := family(t)
	letters := func(text string) string {
		blank := func(r rune) bool {
			return unicode.IsSpace(r) || r >= 0x1c && r <= 0x1e || unicode.Is(unicode.Bidi_Control, r) || r == '-'
		}
		return string(slices.DeleteFunc(slices.Sorted(slices.Values([]rune(text))), blank))
	}
	rapid.Check(t, func(t *rapid.T) {
		text := anyText().Draw(t, "text")
		got := lines(f.Break(text, typeset.Options{Width: rapid.Float64Range(-1, 10).Draw(t, "width"), RTL: rapid.Bool().Draw(t, "rtl")}), "")
		if letters(strings.Join(got, "")) != letters(text) {
			t.Fatalf("%q became %q", text, got)
		}
	})
}

func TestATextFitsTheWidthThatItWasMeasuredAt(t *testing.T) {
	f, _ := family(t)
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom([]string{"سلام", "猫です。", "12", "(a)", "word", " ", "\n"}), 1, 8).Draw(t, "words"), "")
		whole := f.Break(text, typeset.Options{})
		for _, limit := range []int{0, len(whole.Lines)} {
			if got := lines(f.Break(text, typeset.Options{Width: whole.Width, MaxLines: limit}), ""); !slices.Equal(got, lines(whole, "")) {
				t.Fatalf("%q became %q in %d lines", lines(whole, ""), got, limit)
			}
		}
	})
}

func TestAShortenedTextKeepsToItsLines(t *testing.T) {
	f, _ := family(t)
	rapid.Check(t, func(t *rapid.T) {
		text := anyText().Draw(t, "text")
		o := typeset.Options{
			Width: rapid.Float64Range(0.01, 10).Draw(t, "width"), MaxLines: rapid.IntRange(1, 3).Draw(t, "lines"),
			OneLineEach: rapid.Bool().Draw(t, "one each"), RTL: rapid.Bool().Draw(t, "rtl"),
		}
		if got := f.Break(text, o); len(got.Lines) < 1 || len(got.Lines) > o.MaxLines {
			t.Fatalf("%q became %q", text, lines(got, ""))
		}
		if got := f.Stops(text, o.RTL); len(got) != len([]rune(text))+1 {
			t.Fatalf("%q has the stops %v", text, got)
		}
	})
}

func parse(t *testing.T, data []byte) *typeset.Font {
	t.Helper()
	font, err := typeset.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

func TestSpacesAroundPicturesAreThoseOfTheFirstFont(t *testing.T) {
	f, fonts := family(t)
	var got []string
	for _, run := range f.Break(" ★ ★ a☺\ufe0f 猫 猫", typeset.Options{}).Lines[0].Runs {
		got = append(got, fmt.Sprint(slices.Index(fonts, run.Font), ":", run.Text))
	}
	if want := []string{"0: ", "1:★", "0: ", "1:★", "0: a☺\ufe0f ", "1:猫 猫"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnEmojiSequenceComesFromOneFont(t *testing.T) {
	f, fonts := family(t)
	if runs := f.Break("✔\u200d♀", typeset.Options{}).Lines[0].Runs; len(runs) != 1 || runs[0].Font != fonts[1] {
		t.Errorf("got the runs %q", lines(typeset.Block{Lines: []typeset.Line{{Runs: runs}}}, "|"))
	}
}

func TestAVariableFontIsSetAtTheRegularWeight(t *testing.T) {
	data := fonttest.Variable(t)
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	glyph, _ := face.NominalGlyph('l')
	lightest := float64(face.HorizontalAdvance(glyph)) / float64(face.Upem())
	if got := typeset.NewFamily(parse(t, data)).Break("l", typeset.Options{}).Width; got < 1.03*lightest {
		t.Errorf("the letter is %v wide, and %v at the default weight", got, lightest)
	}
}

func TestACollectionGivesItsFirstFont(t *testing.T) {
	collection := fonttest.Collection(gomono.TTF)
	if got := typeset.NewFamily(parse(t, collection)).Break("ab", typeset.Options{}).Width; math.Abs(got-2*letter) > 0.01 {
		t.Errorf("two letters are %v wide", got)
	}
	for _, length := range []int{4, 12, 40, len(collection) / 2} {
		if _, err := typeset.Parse(collection[:length]); err == nil {
			t.Errorf("the first %d bytes were taken for a font", length)
		}
	}
}
