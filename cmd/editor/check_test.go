package main

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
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
