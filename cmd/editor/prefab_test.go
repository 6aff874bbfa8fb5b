package main

import (
	"strings"
	"testing"
)

const (
	lamp  = "prefab: true\nentities:\n  - {name: Lamp, id: lamp, children: [{name: Bulb, id: bulb, transform: {position: [0, -8]}}]}\n"
	lamps = "entities:\n  - name: Hall\n    id: hall\n    prefab: lamp.scene.yaml\n    transform: {position: [100, 0]}\n"
)

func TestSetInsideAnInstanceWritesAnOverrideThatDumpShows(t *testing.T) {
	workIn(t, map[string]string{"lamp.scene.yaml": lamp, "a.scene.yaml": lamps})
	succeed(t, "set", "a.scene.yaml", "Hall/Bulb", "transform.position.x", "23")
	if got := read(t, "a.scene.yaml"); !strings.HasPrefix(got, lamps) || !strings.Contains(got, "bulb: {transform: {position: [23, -8]}}") || read(t, "lamp.scene.yaml") != lamp {
		t.Errorf("the scene is\n%s", got)
	}
	diorama("dump", "a.scene.yaml").want(t, 0, `(?s)"hall/bulb".*123`, "")
}

func TestCheckLooksInsideInstances(t *testing.T) {
	for _, c := range []struct {
		name, prefab, more string
		want               string
	}{
		{"a value of the wrong type", lamp, "    overrides: {bulb: {transform: {rotation: left}}}\n", `a.scene.yaml:6:\d+: .*rotation`},
		{"an orphan", lamp, "    overrides: {blub: {name: B}}\n", `a.scene.yaml:6:\d+: .*"blub"`},
		{"a cycle", "entities: [{prefab: a.scene.yaml}]", "", `a.scene.yaml.*lamp.scene.yaml.*a.scene.yaml`},
		{"a broken prefab", "entities: [", "", `a.scene.yaml:4:\d+: .*lamp.scene.yaml`},
	} {
		t.Run(c.name, func(t *testing.T) {
			workIn(t, map[string]string{"lamp.scene.yaml": c.prefab, "a.scene.yaml": lamps + c.more})
			diorama("check", "a.scene.yaml").want(t, 1, c.want, "")
		})
	}
}

func TestOverridesDiffAndMergeByField(t *testing.T) {
	with := func(overrides string) string { return lamps + "    overrides: {" + overrides + "}\n" }
	workIn(t, map[string]string{"base": lamps, "ours": with("bulb: {transform: {rotation: 5}}"), "theirs": with("bulb: {transform: {scale: [2, 2]}}")})
	diorama("diff", "ours", "theirs").want(t, 0, `Hall: overrides.bulb.transform.rotation: 5 -> \(not set\)`, "")
	succeed(t, "merge", "base", "ours", "theirs")
	if got := read(t, "ours"); !strings.Contains(got, "rotation: 5") || !strings.Contains(got, "scale: [2, 2]") {
		t.Errorf("the merge is\n%s", got)
	}
}

func TestDiffCallsAnInstanceWithNoNameByItsPrefab(t *testing.T) {
	workIn(t, map[string]string{"old": "entities: [{prefab: lit/lamp.scene.yaml}]", "new": "entities: [{prefab: lit/lamp.scene.yaml, active: no}]"})
	diorama("diff", "old", "new").want(t, 0, `^~ \(lamp\): active: `, "")
}
