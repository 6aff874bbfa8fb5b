package main

import (
	"strings"
	"testing"
)

// inLanguages makes a project whose only text is 800 pixels wide or more in de and pseudo, but not in en.
func inLanguages(t *testing.T, settings string) {
	t.Helper()
	workIn(t, map[string]string{
		"diorama.yaml": "languages: {en: en.yaml, de: de.yaml}\n" + settings, "en.yaml": "play: Play a game", "de.yaml": "play: Ein neues Spiel starten",
		"a.scene.yaml": "entities:\n- name: UI\n  canvas: {scale: constantPixelSize}\n  children:\n  - {name: Play, rect: {}, fit: {}, text: {key: play, size: 110}}",
	})
}

func TestCheckTriesTheScreensAndLanguagesThatItIsGiven(t *testing.T) {
	for _, c := range []struct{ settings, args, where string }{
		{"", ".", ""},
		{"", "--screens .", "720x1280 in de"},
		{"screens: [800x600]", ".", "800x600 in de"},
		{"screens: [800x600]", ". --screens", "800x600 in de"},
		{"screens: [800x600]", ". --screens=1920x1080", ""},
		{"", "--screens 400x600,1920x1080 a.scene.yaml", "400x600 in en, de"},
		{"", ". --screens 400x600 500x600 --languages en", "400x600, 500x600 in en"},
		{"screens: [800x600]", ". --languages en,pseudo", "800x600 in pseudo"},
	} {
		t.Run(c.settings+" "+c.args, func(t *testing.T) {
			inLanguages(t, c.settings)
			if r := diorama(strings.Fields("check " + c.args)...); c.where == "" {
				r.want(t, 0, "", "")
			} else {
				r.want(t, 1, `^a.scene.yaml:5:\d+: UI/Play leaves the screen at `+c.where+`; .*\n$`, "")
			}
		})
	}
}

func TestABadScreenOrLanguageIsRefused(t *testing.T) {
	inLanguages(t, "")
	diorama("check", ".", "--screens=big").want(t, 2, "", `"big" is no screen size`)
	diorama("check", ".", "--screens", "0x600").want(t, 2, "", `"0x600" is no screen size`)
	diorama("check", "--screens", "800x600").want(t, 2, "", `PATH is missing`)
	for _, line := range []string{"check . --languages fr", "dump a.scene.yaml --language fr", "render a.scene.yaml -o a.png --language fr"} {
		diorama(strings.Fields(line)...).want(t, 1, "", `has no language "fr"; list it under languages`)
	}
}

func TestCheckReportsABadStringTableOnce(t *testing.T) {
	workIn(t, map[string]string{"diorama.yaml": "languages: {en: en.yaml}", "en.yaml": "play: [Play]", "a.scene.yaml": "", "b.scene.yaml": ""})
	diorama("check", ".").want(t, 1, `^en.yaml:1:7: play is a list; .*\n$`, "")
}

func TestDumpShowsTheLanguageThatItIsGiven(t *testing.T) {
	inLanguages(t, "")
	for flag, want := range map[string]string{"": "Play a game", "de": "Ein neues Spiel starten", "pseudo": "[Plááý áá gááméé]"} {
		if got := succeed(t, "dump", "a.scene.yaml", "--language="+flag); !strings.Contains(got, `"`+want+`"`) {
			t.Errorf("in %q there is no %q in %s", flag, want, got)
		}
	}
}

func TestCheckReportsAFallbackFontThatCannotBeRead(t *testing.T) {
	workIn(t, map[string]string{"diorama.yaml": "fallbackFonts: [a.ttf]", "a.ttf": "no font", "a.scene.yaml": ""})
	diorama("check", ".").want(t, 1, `^a.ttf:1:1: .*not a TTF or OTF.*\n$`, "")
}
