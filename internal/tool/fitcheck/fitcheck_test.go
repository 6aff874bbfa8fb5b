package fitcheck_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/fonttest"
	"github.com/diorama-editor/diorama/internal/tool/fitcheck"
	"github.com/diorama-editor/diorama/scene"
)

const (
	screens   = "screens: [800x600, 300x600]\n"
	languages = "languages: {en: en.yaml, de: de.yaml}\n"
)

// shorthand is for the scenes of these tests. In the font of MONO, a letter is 6 wide and a line 11.6 high.
var shorthand = strings.NewReplacer(
	"WIDE", "rect: {x: {size: 400}}", "SLOT", "rect: {x: {size: 40}, y: {size: 12}}", "FULL", "rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}",
	"MONO", "font: mono.ttf, size: 10",
)

// check returns the findings on the children of a canvas, in which a unit is a pixel.
func check(t *testing.T, settings, children string) scene.Findings {
	t.Helper()
	files := fstest.MapFS{
		scene.ProjectFile: {Data: []byte(settings)}, "mono.ttf": {Data: gomono.TTF}, "ja.ttf": {Data: fonttest.Japanese(t)},
		"en.yaml": {Data: []byte("{play: Play, quit: Quit, blank: Blank, cat: Cat}")}, "de.yaml": {Data: []byte("{play: Losspielen, blank: '', cat: 猫}")},
	}
	project, findings := scene.ReadProject(files)
	d, err := scene.Parse("a.scene.yaml", []byte("entities:\n- name: UI\n  canvas: {scale: constantPixelSize}\n  children: [\n    "+shorthand.Replace(children)+"]"), stage.BuiltInSchema())
	if err != nil || len(findings) > 0 {
		t.Fatal(err, findings)
	}
	c := fitcheck.New(files, project)
	defer c.Close()
	return c.After(d, d.Check(func(string, string) error { return nil }))
}

// expect takes, for the children of a canvas, the messages up to their cures.
func expect(t *testing.T, settings string, cases map[string]string) {
	t.Helper()
	for children, want := range cases {
		var got []string
		for _, f := range check(t, settings, children) {
			what, cure, _ := strings.Cut(f.Message, "; ")
			got = append(got, what)
			if cure == "" || f.Severity != scene.Warning || f.Line != 5 {
				t.Errorf("%s: got %+v, want a warning on line 5 with a cure", children, f)
			}
		}
		if strings.Join(got, "\n") != want {
			t.Errorf("%s:\n got %q\nwant %q", children, got, want)
		}
	}
}

// faults holds one of each kind, in an entity A, with its message.
var faults = map[string]string{
	"{name: A, WIDE}": "A leaves the screen at 300x600 in en, de",
	"{name: A, rect: {x: {stretch: [0, 1], margin: -400}}}":                                     "A has a negative width at 300x600 in en, de",
	"{name: A, rect: {y: {size: -1}}}":                                                          "A has a negative height at 800x600, 300x600 in en, de",
	"{name: A, SLOT, text: {MONO, key: play}}":                                                  "A has text that overflows its box at 800x600, 300x600 in de",
	"{name: A, text: {key: quit}}":                                                              `A has no translation of "quit" in de`,
	"{name: A, text: {key: cat}}":                                                               `A has no glyph for "猫" in de`,
	"{name: B, rect: {x: {anchor: 0, size: 120}}, button: {}}, {name: A, rect: {}, toggle: {}}": "A overlaps UI/M/B at 300x600 in en, de",
}

func TestEachKindIsNamedWithItsSizesAndLanguagesInAnyMenuThatDoesNotOptOut(t *testing.T) {
	for children, want := range faults {
		menu := func(fields string) string { return "{name: M, FULL, " + fields + "children: [" + children + "]}" }
		expect(t, screens+languages, map[string]string{menu(""): "UI/M/" + want, menu("active: false, "): "UI/M/" + want, menu("unchecked: {}, "): ""})
	}
}

func TestLeavingTheScreen(t *testing.T) {
	const cover = "{name: Art, rect: {}, aspect: {mode: coverParent, ratio: 2}, children: "
	expect(t, screens, map[string]string{
		"{name: A, WIDE, children: [{WIDE}]}":                              "UI/A leaves the screen at 300x600",
		"{name: A, rect: {}, transform: {scale: [4, 1]}}":                  "UI/A leaves the screen at 300x600",
		"{WIDE, unchecked: {}}, {name: A, WIDE}":                           "UI/A leaves the screen at 300x600",
		"{name: A, WIDE, clip: {}}":                                        "UI/A leaves the screen at 300x600",
		"{name: A, rect: {x: {size: 9}, y: {size: 9}, offset: [0, 9000]}}": "UI/A leaves the screen at 800x600, 300x600",
		"{FULL}": "",
		"{rect: {}, clip: {}, children: [{WIDE}]}":                                  "",
		"{rect: {}, scroll: {}, layout: {}, children: [{rect: {y: {size: 9000}}}]}": "",
		cover + "[{FULL, sprite: {}}]}":                                             "",
		cover + "[{name: A, rect: {x: {anchor: 0}}, button: {}}]}":                  "UI/Art/A leaves the screen at 800x600, 300x600",
		cover + "[{name: A, WIDE, text: {value: Title}}]}":                          "UI/Art/A leaves the screen at 300x600",
	})
}

func TestOverflowingText(t *testing.T) {
	const overflows = "UI/A has text that overflows its box at 800x600"
	expect(t, "screens: [800x600]", map[string]string{
		"{name: A, SLOT, text: {MONO, value: one two three}}":                                 overflows,
		"{name: A, SLOT, text: {MONO, value: '{0}', args: ['1234567890']}}":                   overflows,
		"{name: A, SLOT, text: {MONO, value: abcdefghijklmnop, overflow: shrink}}":            overflows,
		"{name: A, SLOT, text: {MONO}, dropdown: {options: [{value: a}, {value: abcdefgh}]}}": overflows,
		"{SLOT, text: {MONO, value: abcdefg, overflow: shrink}}":                              "",
		"{SLOT, text: {MONO, value: abcdefghijkl, overflow: ellipsis}}":                       "",
		"{SLOT, text: {MONO, value: abcdefghijkl}, clip: {}}":                                 "",
		"{SLOT, text: {MONO, value: abcdefghijkl}, fit: {}}":                                  "",
		"{SLOT, text: {MONO}, textInput: {value: abcdefghijkl}}":                              "",
	})
}

func TestOverlapping(t *testing.T) {
	const a, b = "{name: A, rect: {}, button: {}}", "{name: B, rect: {}, button: {}}"
	const list = "{name: L, rect: {offset: [0, -100]}, scroll: {}, layout: {}, children: [" + a + ", " + b + "]}"
	expect(t, "screens: [800x600]", map[string]string{
		a + ", " + b: "UI/B overlaps UI/A at 800x600",
		"{name: L, rect: {}, scroll: {}, children: [{name: M, rect: {offset: [0, 900]}, children: [" + a + ", " + b + "]}]}": "UI/L/M/B overlaps UI/L/M/A at 800x600",
		a + ", {rect: {offset: [100, 0]}, button: {}}":                             "",
		a + ", {rect: {offset: [99, 99]}, transform: {rotation: 45}, button: {}}":  "",
		a + ", {rect: {}, sprite: {}}, {rect: {}, interactable: {enabled: false}}": "",
		a + ", {FULL, active: false, children: [" + b + "]}":                       "",
		a + ", {FULL, interactable: {}, children: [" + b + "]}":                    "",
		"{rect: {}, button: {}, children: [" + b + "]}":                            "",
		list + ", " + a: "",
	})
}

func TestWords(t *testing.T) {
	expect(t, languages, map[string]string{
		"{name: A, text: {key: blank}}":                                           `UI/A has no translation of "blank" in de`,
		"{name: A, dropdown: {options: [{key: play}, {key: quit}]}}":              `UI/A has no translation of "quit" in de`,
		"{name: A, textInput: {value: 猫}}":                                        `UI/A has no glyph for "猫" in en, de`,
		"{name: A, textInput: {keys: 'ab 猫'}}":                                    `UI/A has no glyph for "猫" in en, de`,
		"{textInput: {value: 猫, secret: true}}, {text: {key: cat, font: ja.ttf}}": "",
	})
	expect(t, "", map[string]string{"{name: A, text: {value: 猫}}": `UI/A has no glyph for "猫"`})
	expect(t, languages+"fallbackFonts: [ja.ttf]", map[string]string{"{text: {key: cat}}": ""})
	expect(t, "", map[string]string{"{name: A, WIDE, text: {key: play, value: Go}}": `UI/A has no translation of "play"`})
	if got := check(t, languages, "{text: {key: paly}}").Error(); !strings.HasSuffix(got, `"paly" in en, de; did you mean "play"?`) {
		t.Errorf("got %s", got)
	}
}

func TestLanguagesThatFailAtOtherSizesAreListedApart(t *testing.T) {
	expect(t, screens+languages, map[string]string{
		"{name: A, fit: {}, text: {font: mono.ttf, size: 150, key: play}}": "UI/A leaves the screen at 300x600 in en and at 800x600, 300x600 in de",
	})
}

func TestASceneWithAnErrorIsLeftAtThat(t *testing.T) {
	if got := check(t, screens, "{WIDE}, {active: maybe}"); len(got) != 1 || got.Err() == nil {
		t.Errorf("got %v", got)
	}
}

func TestAGroupThatIsTooSmallForItsChildrenIsNamed(t *testing.T) {
	const children = "children: [{rect: {}}, {rect: {}}]}"
	expect(t, "screens: [800x600]\n", map[string]string{
		"{name: A, rect: {y: {size: 150}}, layout: {}, " + children:             "UI/A has no room for its children at 800x600",
		"{name: A, rect: {y: {size: 250}}, layout: {}, " + children:             "",
		"{name: A, rect: {y: {size: 150}}, layout: {}, scroll: {}, " + children: "",
	})
}
