package translate_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/scene"
)

// book has a language for each table, with the codes a, b and so on.
func book(t *testing.T, tables ...string) *translate.Catalog {
	t.Helper()
	files := fstest.MapFS{}
	var languages []scene.Language
	for i, table := range tables {
		code := string(rune('a' + i))
		files[code] = &fstest.MapFile{Data: []byte(table)}
		languages = append(languages, scene.Language{Code: code, File: code})
	}
	read, findings := translate.Read(files, languages)
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	return &translate.Catalog{Tables: read}
}

func TestSayFallsBackAndFillsInArguments(t *testing.T) {
	b := book(t, "{play: Play, quit: Quit, back: Back}", `{play: Spielen, back: "", of: "{1} von {0}"}`)
	b.SetLanguage("b")
	for _, c := range []struct{ key, value, args, want string }{
		{"play", "typed", "", "Spielen"}, {"quit", "typed", "", "Quit"}, {"back", "", "", "Back"},
		{"none", "typed", "", "typed"}, {"none", "", "", "none"}, {"", "typed", "", "typed"},
		{"of", "", "9 3", "3 von 9"}, {"of", "", "9", "{1} von 9"}, {"of", "", "{1} {0}", "{0} von {1}"},
		{"", "{{0}} {} {-1} {+0} {00} {x} {0", "a", "{a} {} {-1} {+0} {00} {x} {0"}, {"", "{10}{1}", "0 1 2 3 4 5 6 7 8 9 ten", "ten1"},
	} {
		if got := b.Text(c.key, c.value, strings.Fields(c.args)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestSpeakTakesTheFirstLanguageForAnUnknownOne(t *testing.T) {
	b := book(t, "", "")
	for code, want := range map[string]string{"b": "b", "": "a", "z": "a", translate.Pseudo: translate.Pseudo} {
		b.SetLanguage(code)
		if b.Current != want {
			t.Errorf("%q gave %q, want %q", code, b.Current, want)
		}
	}
}

func TestALanguageReadsTheWayThatMostOfItsWordsDo(t *testing.T) {
	for table, want := range map[string]bool{
		"": false, "{a: Play, b: Quit, c: عربي}": false, "{a: العب, b: خروج, c: OK}": true,
		`{a: العب, b: "", c: "", d: "{0}/{1}"}`: true,
	} {
		b := book(t, table)
		for _, code := range []string{"a", translate.Pseudo} {
			b.SetLanguage(code)
			if b.RTL() != want {
				t.Errorf("%s in %s: right to left is %v", table, code, b.RTL())
			}
		}
	}
}

func TestPseudoAccentsWordsButNotArgumentsOrNumbers(t *testing.T) {
	b := book(t, `{hi: "Hello {0}"}`)
	b.SetLanguage(translate.Pseudo)
	if got := b.Text("hi", "", []string{"you"}) + b.Text("", "12:30", nil); got != "[Hééllöö you]12:30" {
		t.Errorf("got %q", got)
	}
}

func TestPseudoStretchesAnyScriptWithoutMakingLongWords(t *testing.T) {
	b := &translate.Catalog{Current: translate.Pseudo}
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Repeat(rapid.SampledFrom([]string{"Play ", "rhythm ", "Играть ", "猫"}).Draw(t, "word"), rapid.IntRange(1, 40).Draw(t, "count"))
		got := b.Text("", text, nil)
		if utf8.RuneCountInString(got) < utf8.RuneCountInString(text)*7/5 || strings.Contains(got, strings.Repeat("·", 8)) {
			t.Fatalf("%q became %q", text, got)
		}
	})
}

func TestArgumentsAreIsolatedOnlyWhereDirectionsMix(t *testing.T) {
	isolates := strings.NewReplacer("\u2068", "<", "\u2069", ">", "\u2067", "(")
	for _, c := range []struct{ value, args, want string }{
		{"{0} won {1}", "Ann -5", "Ann won -5"},
		{"{0} won", "דן", "<דן> won"},
		{"{0}: {1}", "דן 5", "<דן>: 5"},
		{"{0} ניצח", "Ann", "<Ann> ניצח"},
		{"{0} ניצח", "דן", "דן ניצח"},
		{"יש {0}/{1}", "3 1,000", "יש 3/1,000"},
		{"יש {0}", "-5", "יש <-5>"},
		{"{0}", "דן!", "דן!"},
		{"{0} won", "a\u2069b\u2067c", "<ab(c>> won"},
	} {
		if got := isolates.Replace(new(translate.Catalog).Text("", c.value, strings.Fields(c.args))); got != c.want {
			t.Errorf("%q with %q: got %q, want %q", c.value, c.args, got, c.want)
		}
	}
}
