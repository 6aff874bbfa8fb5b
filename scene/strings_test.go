package scene_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/scene"
)

func TestAStringTableGivesEachTextUnderItsKeyAsTyped(t *testing.T) {
	for table, want := range map[string]map[string]string{
		"":                                   {},
		"# nothing yet":                      {},
		"{play: Play, menu: {a: {b: Deep}}}": {"play": "Play", "menu.a.b": "Deep"},
		"menu.play: Play":                    {"menu.play": "Play"},
		"{New game: A, 1: B, a: {2: C, 'b c?': D, 猫: E, 'x[0]': F}}": {"New game": "A", "1": "B", "a.2": "C", "a.b c?": "D", "a.猫": "E", "a.x[0]": "F"},
		"{no: no, yes: true, price: 1.50, zero: 007}":                {"no": "no", "yes": "true", "price": "1.50", "zero": "007"},
		"later:\nlong: |\n  a\n  b\n":                                {"later": "", "long": "a\nb\n"},
		"{a: &same {ok: OK}, b: {<<: *same, c: C}}":                  {"a.ok": "OK", "b.ok": "OK", "b.c": "C"},
	} {
		got, findings := scene.ReadStrings(fstest.MapFS{"en.yaml": {Data: []byte(table)}}, "en.yaml")
		if len(findings) > 0 || !maps.Equal(got, want) {
			t.Errorf("%q: got %q and the findings %v, want %q", table, got, findings, want)
		}
	}
}

func TestABadStringTableIsReportedWithItsPlace(t *testing.T) {
	for table, want := range map[string]string{
		"- Play":                 `^en.yaml:1:1: .*not keys and texts`,
		"Play":                   `^en.yaml:1:1: .*not keys and texts`,
		"a: A\nb: [beta]":        `^en.yaml:2:4: .*b is a list; .*quotes`,
		"a.b: A\na: {b: B}":      `^en.yaml:2:8: .*duplicate key: a.b `,
		"a: A\na: B":             `^en.yaml:2:\d+: .*duplicate key`,
		"a: 'open":               `^en.yaml:1:`,
		"a: A\ncoins: {0}":       `^en.yaml:2:8: .*coins .*quotes`,
		"a: A\ncoins: {0} coins": `^en.yaml:\d`,
	} {
		_, findings := scene.ReadStrings(fstest.MapFS{"en.yaml": {Data: []byte(table)}}, "en.yaml")
		if len(findings) != 1 || findings.Err() == nil || !regexp.MustCompile(want).MatchString(findings.Error()) {
			t.Errorf("%q: got %v, want the error /%s/", table, findings, want)
		}
	}
}

func TestAProjectListsLanguagesFallbackFontsAndASafeArea(t *testing.T) {
	p, findings := scene.ReadProject(fstest.MapFS{
		scene.ProjectFile: {Data: []byte("{languages: {sv: ./sv.yaml, no: no.yaml}, fallbackFonts: [b.ttf, a.ttf], safeArea: {top: 0.1, right: 0.2}}")},
		"sv.yaml":         {}, "no.yaml": {}, "a.ttf": {}, "b.ttf": {},
	})
	if len(findings) > 0 || !slices.Equal(p.Languages, []scene.Language{{Code: "sv", File: "sv.yaml"}, {Code: "no", File: "no.yaml"}}) ||
		!slices.Equal(p.FallbackFonts, []string{"b.ttf", "a.ttf"}) || p.SafeArea != [4]float64{0, 0.1, 0.2, 0} {
		t.Errorf("got %+v and the findings %v", p, findings)
	}
}

func TestBadLanguagesFallbackFontsAndSafeAreasAreReportedOnce(t *testing.T) {
	for settings, want := range map[string]string{
		"languages: {en: gone.yaml}": "gone.yaml", "languages: [en]": "languages", "fallbackFonts: [gone.ttf]": "gone.ttf",
		"safeArea: {top: 44}": "0.4", "safeArea: {top: -0.1}": "top",
	} {
		files := fstest.MapFS{scene.ProjectFile: {Data: []byte(settings)}}
		p, findings := scene.ReadProject(files)
		for _, language := range p.Languages {
			_, more := scene.ReadStrings(files, language.File)
			findings = append(findings, more...)
		}
		if len(findings) != 1 || !regexp.MustCompile(`^diorama.yaml:1:.*`+want).MatchString(findings.Error()) || p.SafeArea != [4]float64{} {
			t.Errorf("%s: got the safe area %v and the findings %v", settings, p.SafeArea, findings)
		}
	}
}

func TestALanguageWithNoStringTableIsNamed(t *testing.T) {
	for _, settings := range []string{"languages: {en: ''}", "languages:\n  en:\n"} {
		project, findings := scene.ReadProject(fstest.MapFS{scene.ProjectFile: {Data: []byte(settings)}})
		if len(findings) != 1 || !strings.HasPrefix(findings[0].Message, "languages.en names no string table") || project.Languages != nil {
			t.Errorf("%q gives %v and %v", settings, findings, project.Languages)
		}
	}
}
