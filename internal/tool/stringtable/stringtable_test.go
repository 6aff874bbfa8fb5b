package stringtable

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/scene"
)

var schema = &scene.Schema{Resource: scene.StringsField()}

func edited(t testing.TB, text string, edit scene.Edit) (string, error) {
	t.Helper()
	d, err := scene.Parse("en.yaml", []byte(text), schema)
	if err != nil {
		t.Fatal(err)
	}
	_, err = d.Apply(edit)
	return string(d.Bytes()), err
}

func textsOf(t testing.TB, text string) map[string]string {
	t.Helper()
	texts, findings := scene.ReadStrings(fstest.MapFS{"en.yaml": {Data: []byte(text)}}, "en.yaml")
	if len(findings) > 0 {
		t.Fatalf("%v\n%s", findings, text)
	}
	return texts
}

func TestEditsChangeOnlyTheirOwnLines(t *testing.T) {
	const nested = "# Menus\nmenu:\n  play: Play # short\n  quit: 'Quit'\n\nback: Back\n"
	for name, c := range map[string]struct {
		before string
		edit   scene.Edit
		after  string
	}{
		"replace":         {nested, Put(Entry{"menu.play", "Go"}), strings.Replace(nested, "Play", "Go", 1)},
		"add in a map":    {nested, Put(Entry{"menu.load", "Load"}), strings.Replace(nested, "'Quit'\n", "'Quit'\n  load: Load\n", 1)},
		"add a map":       {nested, Put(Entry{"hud.coins", "{0} coins"}), nested + "hud:\n  coins: \"{0} coins\"\n"},
		"add to flat":     {"menu.play: Play\n", Put(Entry{"hud.coins", "Coins"}), "menu.play: Play\nhud.coins: Coins\n"},
		"add under text":  {"back: Back\n", Put(Entry{"back.tip", "Go"}), "back: Back\nback.tip: Go\n"},
		"add to empty":    {"# German\n", Put(Entry{"a", "A"}, Entry{"b.c", "C"}), "# German\na: A\nb:\n  c: C\n"},
		"empty a map":     {"a:\n  b: B\nc: C\n", Put(Entry{Key: "a.b"}), "c: C\n"},
		"make a plural":   {"coins: Coins\nz: Z\n", Put(Entry{Key: "coins"}, Entry{"coins.other", "Coins"}), "coins:\n  other: Coins\nz: Z\n"},
		"end a plural":    {"coins:\n  other: Coins\n", Put(Entry{Key: "coins.other"}, Entry{"coins", "Coins"}), "coins: Coins\n"},
		"keys of a scene": {"format: 2\nentities: Things\n", Put(Entry{"entities", "All"}, Entry{"x-ray", "No"}), "format: 2\nentities: All\nx-ray: \"No\"\n"},
		"rename":          {nested, Rename("menu.play", "menu.start"), strings.Replace(nested, "play:", "start:", 1)},
		"rename a plural": {"coins: # gold\n  one: A\n  other: B\n", Rename("coins", "gold"), "gold: # gold\n  one: A\n  other: B\n"},
		"rename outward":  {"a:\n  b: B\n  c: C\n", Rename("a.b", "d"), "a:\n  c: C\nd: B\n"},
		"rename nothing":  {nested, Rename("none", "other"), nested},
	} {
		if got, err := edited(t, c.before, c.edit); err != nil || got != c.after {
			t.Errorf("%s: got %v and\n%s\nwant\n%s", name, err, got, c.after)
		}
	}
}

func TestEditsThatWouldLoseATextAreRefused(t *testing.T) {
	const before = "menu:\n  play: Play\n  quit: Quit\n"
	for _, edit := range []scene.Edit{Rename("menu.play", "menu.quit"), Put(Entry{"menu", "Menu"})} {
		if got, err := edited(t, before, edit); err == nil || got != before {
			t.Errorf("got %v and\n%s", err, got)
		}
	}
}

func TestRandomEditsMeanWhatTheySay(t *testing.T) {
	texts := []string{"", "", "a", "yes", "{0}", "two\nlines", " x ", "a: b", "#", "null", "12", `"`}
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := ""
		want := map[string]string{}
		for range 25 {
			var entries []Entry
			for _, i := range random.Perm(6)[:1+random.IntN(3)] {
				key := []string{"name", "a.b", "a.c.d", "a.c.e", "children.x", "format"}[i]
				entries = append(entries, Entry{key, texts[random.IntN(len(texts))]})
				want[key] = entries[len(entries)-1].Text
			}
			maps.DeleteFunc(want, func(_, text string) bool { return text == "" })
			after, err := edited(t, text, Put(entries...))
			if err != nil || !maps.Equal(textsOf(t, after), want) {
				t.Fatalf("seed %d: %q on\n%s\ngave %v and\n%s", seed, entries, text, err, after)
			}
			text = after
		}
	}
}

func TestTablesMergeByKey(t *testing.T) {
	const base = "entities: Things\nmenu:\n  play: Play\n"
	ours := base + "  quit: Quit\n"
	theirs := strings.Replace(base, "Things", "All", 1) + "  load: Load\n"
	merged, conflicts := scene.MergeWith([]byte(base), []byte(ours), []byte(theirs), scene.MergeOptions{Schema: schema})
	want := map[string]string{"entities": "All", "menu.play": "Play", "menu.quit": "Quit", "menu.load": "Load"}
	if len(conflicts) > 0 || !maps.Equal(textsOf(t, string(merged)), want) {
		t.Errorf("got %v and\n%s", conflicts, merged)
	}
	_, conflicts = scene.MergeWith([]byte(base), []byte(base+"  quit: Quit\n"), []byte(base+"  quit: Exit\n"), scene.MergeOptions{Schema: schema})
	if len(conflicts) != 1 {
		t.Errorf("two texts for one key gave the conflicts %v", conflicts)
	}
}

func sample() *Sheet {
	return NewSheet([]*translate.Table{
		translate.NewTable("en", map[string]string{"play": "Play", "coins.one": "{0} coin", "coins.other": "{0} coins", "kind.other": "Other", "kind.food": "Food"}),
		translate.NewTable("pl", map[string]string{"play": "Graj"}),
	})
}

func TestASheetHasTheFormsThatItsLanguagesNeed(t *testing.T) {
	s := sample()
	var got []string
	for _, row := range s.Rows {
		got = append(got, fmt.Sprintf("%s/%s %t %t", row.Key, row.Form, s.Missing(row, 0), s.Missing(row, 1)))
	}
	want := []string{
		"coins/one false true", "coins/few false true", "coins/many false true", "coins/other false true",
		"kind.food/ false true", "kind.other/ false true", "play/ false false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTextsComeBackFromCSVAsTheyWent(t *testing.T) {
	texts := map[string]string{}
	for i, text := range []string{"=1+1", "+5", "- back", "@me", " =x", "'=x", "''=x", "'tis", "a,b", `say "hi"`, "two\nlines", " pad ", "שלום"} {
		texts[fmt.Sprint("k", i)] = text
	}
	data := NewSheet([]*translate.Table{translate.NewTable("en", texts)}).CSV()
	_, rows, _ := readCSV(data, []*translate.Table{{Code: "en"}})
	for _, row := range rows {
		if strings.ContainsAny(strings.TrimSpace(row.cells[1])[:1], "=+-@") {
			t.Errorf("a spreadsheet would run %q", row.cells[1])
		}
	}
	plan, err := NewSheet([]*translate.Table{translate.NewTable("en", nil)}).Plan(data)
	got := map[string]string{}
	for _, entry := range plan.Entries("en") {
		got[entry.Key] = entry.Text
	}
	if err != nil || !maps.Equal(got, texts) {
		t.Errorf("got %v and %q", err, got)
	}
}

func TestCSVReadsAsSpreadsheetsSaveIt(t *testing.T) {
	const clean = "key,en,pl\nplay,Play,Zagraj\nkind.food,,Żywność\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, ",", "\t"))
	want := []Change{{"pl", "play", "Graj", "Zagraj", false}, {"pl", "kind.food", "", "Żywność", false}}
	for name, text := range map[string]string{
		"clean":      clean,
		"Excel":      "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"semicolons": "sep=;\n" + strings.ReplaceAll(clean, ",", ";"),
		"UTF-16":     wide,
		"old Mac":    strings.ReplaceAll(clean, "\n", "\r"),
		"title":      "Texts, \"final\",\n,,\n" + clean + ",,\n",
		"typed":      strings.ReplaceAll(clean, ",", ", "),
		"reordered":  "PL,Notes,Key\nZagraj,short,play \nŻywność,,kind.food",
		"twice":      clean + clean,
	} {
		if plan, err := sample().Plan([]byte(text)); err != nil || !slices.Equal(plan.Changes, want) {
			t.Errorf("%s: got %v and %v", name, err, plan.Changes)
		}
	}
}

func TestCSVThatIsInDoubtIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"key,pl\nplay,Gr\xe4j\n":     "save it as CSV UTF-8",
		"PK\x03\x04":                 "workbook",
		"id,polish\nplay,Graj\n":     "no row has the headings",
		"key,pl\nplay,Tak, graj\n":   "line 2: the text \" graj\" is in a column with no heading",
		"key,pl\nplay,A\nplay,B\n":   "line 3: \"play\" has another pl text on line 2",
		"key,pl,PL\n":                "two columns",
		"key,pl\n,Graj\n":            "line 2: a key needs a name",
		"key,pl\nplay,\"Graj\nb,c\n": "line 2 has a stray quotation mark",
		"key,pl\nplay,#NAME?\n":      "taken it for a formula",
	} {
		if _, err := sample().Plan([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkImportIntoAnEmptyTable(b *testing.B) {
	for _, count := range []int{2000, 20000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			var entries, changed []Entry
			for i := range count {
				entries = append(entries, Entry{fmt.Sprintf("part%d.key%d", i/100, i), "Some text"})
				changed = append(changed, Entry{entries[i].Key, "Another: text"})
			}
			for b.Loop() {
				text, err := edited(b, "", Put(entries...))
				if err == nil {
					_, err = edited(b, text, Put(changed...))
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
