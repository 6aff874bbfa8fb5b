package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
	"github.com/diorama-editor/diorama/internal/testkit/soundtest"
)

const misspelt = "entities:\n  - sprit: {}\n"

func TestCheckPrintsEveryFindingWithItsPlace(t *testing.T) {
	workIn(t, map[string]string{
		"good.scene.yaml": level,
		"bad.scene.yaml":  misspelt + "  - camera: {zoom: 0}\n  - sprite: {image: gone.png}\n",
		"tab.scene.yaml":  "entities:\n\t- name: A\n",
	})
	diorama("check", "good.scene.yaml").want(t, 0, "", "")
	diorama("check", "bad.scene.yaml", "tab.scene.yaml").want(t, 1,
		`^bad.scene.yaml:2:5: .*"sprite"\?\nbad.scene.yaml:3:20: .*above 0\nbad.scene.yaml:4:21: .*gone.png.*\ntab.scene.yaml:2:1: .*tab.*\n$`, "")
}

func TestCheckAsJSON(t *testing.T) {
	workIn(t, map[string]string{"good.scene.yaml": level, "bad.scene.yaml": misspelt})
	diorama("check", "--json", "good.scene.yaml").want(t, 0, `^\{\s*"findings": \[\]\s*\}\n$`, "")

	type finding struct {
		File, Severity, Message string
		Line, Column            int
	}
	var got struct{ Findings []finding }
	r := diorama("check", "bad.scene.yaml", "--json")
	r.want(t, 1, `"file"`, "")
	if err := json.Unmarshal([]byte(r.stdout), &got); err != nil {
		t.Fatal(err)
	}
	want := []finding{{"bad.scene.yaml", "warning", `unknown component "sprit"; did you mean "sprite"?`, 2, 5}}
	if diff := cmp.Diff(want, got.Findings); diff != "" {
		t.Error(diff)
	}
}

func TestCheckTakesFoldersAndProjects(t *testing.T) {
	workIn(t, map[string]string{
		"loose.scene.yaml":         misspelt,
		"notes.yaml":               misspelt,
		".hidden/a.scene.yaml":     misspelt,
		"game/diorama.yaml":        "tps: fast\n",
		"game/a.scene.yaml":        misspelt,
		"game/levels/b.scene.yaml": misspelt,
		"game/art/readme.txt":      "",
	})
	const settings, a, b = `game/diorama.yaml:1:6: .*\n`, `game/a.scene.yaml:2:5: .*\n`, `game/levels/b.scene.yaml:2:5: .*\n`
	diorama("check", ".").want(t, 1, `^loose.scene.yaml:2:5: .*\n`+settings+a+b+`$`, "")
	diorama("check", "game/diorama.yaml").want(t, 1, `^`+settings+a+b+`$`, "")
	diorama("check", "game/levels").want(t, 1, `^`+settings+b+`$`, "")
	diorama("check", "game/art").want(t, 1, `^`+settings+`$`, "holds no file whose name ends in .scene.yaml")
	t.Run("a scene that is named twice is reported once", func(t *testing.T) {
		diorama("check", "game", "game/a.scene.yaml").want(t, 1, `^`+settings+a+b+`$`, "")
	})
}

func TestCheckGoesOnAfterAMissingFileAndNamesTheNearest(t *testing.T) {
	workIn(t, map[string]string{"levels/main.scene.yaml": misspelt})
	diorama("check", "levels/mian.scene.yaml", "levels").want(t, 1, `^levels/main.scene.yaml:2:5: `,
		`^diorama: there is no file levels/mian.scene.yaml; did you mean "levels/main.scene.yaml"\?\n$`)
	diorama("check", "levels/main.scene.yaml/x").want(t, 1, "", `^diorama: .*levels/main.scene.yaml/x`)
}

func TestDumpAndExportReportWhatCheckDoes(t *testing.T) {
	sound := soundtest.WAV(8000, 1, 16, make([]float64, 100))
	workIn(t, map[string]string{
		"diorama.yaml": "languages: {en: en.yaml}",
		"en.yaml":      "play: Play",
		"half.wav":     string(sound[:100]),
		"a.scene.yaml": "entities:\n- {sound: {clip: half.wav}}\n- {text: {key: paly}}\n- {tilemap: {cells: {0: 1}}}",
	})
	checked := diorama("check", ".")
	checked.want(t, 1, `^.*cut short.*\n.*did you mean "play".*\n.*no tileset.*\n$`, "")
	diorama("dump", ".").want(t, 0, `"entities"`, `^`+regexp.QuoteMeta(checked.stdout)+`$`)

	if err := os.WriteFile("en.yaml", []byte("play: [Play]"), 0o666); err != nil {
		t.Fatal(err)
	}
	checked = diorama("check", ".")
	checked.want(t, 1, `^en.yaml:1:7: .*\n.*cut short`, "")
	for _, command := range []string{"dump", "export"} {
		diorama(command, ".").want(t, 1, "", `^`+regexp.QuoteMeta(checked.stdout)+`$`)
	}
}

func TestProgressShowsOnlyAfterAWhileAndErasesItself(t *testing.T) {
	for delay, want := range map[time.Duration]string{time.Hour: "", 0: "\rDecoding assets: 1 of 2\r" + strings.Repeat(" ", 24) + "\r"} {
		var terminal strings.Builder
		progress := progressLine(&terminal, time.Now().Add(delay))
		progress(1, 2)
		progress(2, 2)
		if terminal.String() != want {
			t.Errorf("with a delay of %v it writes %q, want %q", delay, terminal.String(), want)
		}
	}
}

func TestTheAssetsOfManyScenesAreDecodedTogether(t *testing.T) {
	picture := string(imagetest.Blank(1, 1))
	workIn(t, map[string]string{
		"a.scene.yaml": "entities: [{sprite: {image: a.png}}]", "a.png": picture,
		"b.scene.yaml": "entities: [{sprite: {image: b.png}}]", "b.png": picture,
	})
	var steps []string
	c := checkRun{code: &codeFlags{}, screens: &screensFlag{}, projects: map[string]*checkedProject{}, checked: map[string]bool{}}
	c.progress = func(done, total int) { steps = append(steps, fmt.Sprint(done, " of ", total)) }
	c.path(".")
	for _, p := range c.projects {
		p.checker.Close()
	}
	if diff := cmp.Diff([]string{"1 of 2", "2 of 2"}, steps); diff != "" {
		t.Error(diff)
	}
}
