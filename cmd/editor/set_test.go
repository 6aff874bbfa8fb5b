package main

import (
	"strings"
	"testing"
)

func TestSetChangesOnlyItsValue(t *testing.T) {
	const moving = "    velocity: {linear: [60, 0]}\n"
	for _, c := range []struct{ entity, field, value, old, new string }{
		{"HUD/Top bar", "rect.y.size", "72", "size: 64", "size: 72"},
		{"@hero", "transform.position", "[1, -2]", "[10, 20]", "[1, -2]"},
		{"@hero", "transform.position.y", "-5", "[10, 20]", "[10, -5]"},
		{"Hero", "name", "--no: #1", "name: Hero", `name: "--no: #1"`},
		{"Hero", "name", "Hero", "", ""},
		{"Hero", "active", "false", "id: hero\n", "id: hero\n    active: false\n"},
		{"Hero", "sprite.color", "#f00", moving, moving + "    sprite: {color: \"#f00\"}\n"},
		{"Hero", "game.Health.max", "5", moving, moving + "    game.Health: {max: 5}\n"},
		{"Hero", "net.Synced", "{}", moving, moving + "    net.Synced: {}\n"},
	} {
		t.Run(c.field+" "+c.value, func(t *testing.T) {
			workIn(t, map[string]string{"a.scene.yaml": level})
			diorama("set", "a.scene.yaml", c.entity, c.field, c.value).want(t, 0, "", "")
			if got, want := read(t, "a.scene.yaml"), strings.Replace(level, c.old, c.new, 1); got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

func TestSetRefusesWithTheCauseAndLeavesTheFile(t *testing.T) {
	for _, c := range []struct{ entity, field, value, message string }{
		{"Top bar", "active", "no", `candidates are:\n  HUD/Top bar`},
		{"Hero", "sprit.color", "#fff", `did you mean "sprite"`},
		{"Hero", "tranform.position.x", "5", `did you mean "transform"`},
		{"Hero", "position", "[1, 2]", `did you mean "transform.position"`},
		{"Hero", "activ", "no", `did you mean "active"`},
		{"Hero", "Health", "5", "has a dot in its name"},
		{"Hero", "", "5", "is no field"},
		{"Hero", "transform.rotaton", "5", `did you mean "rotation"`},
		{"Hero", "transform.rotation", "1,5", "decimal comma"},
		{"Hero", "transform.position", "[1, 2", "not closed"},
		{"Hero", "transform.world", "{}", "computed"},
		{"HUD/Top bar", "rect.x.size", "5", "use margin"},
	} {
		t.Run(c.field, func(t *testing.T) {
			workIn(t, map[string]string{"a.scene.yaml": level})
			diorama("set", "a.scene.yaml", c.entity, c.field, c.value).want(t, 1, "", `^diorama: a.scene.yaml: .*`+c.message)
			if got := read(t, "a.scene.yaml"); got != level {
				t.Errorf("the file is now\n%s", got)
			}
		})
	}
}

func TestAFolderInsideAProjectDoesNotStandForItsStartScene(t *testing.T) {
	workIn(t, map[string]string{"diorama.yaml": "scene: a.scene.yaml", "a.scene.yaml": level, "levels/b.scene.yaml": level})
	diorama("set", "levels", "Hero", "name", "X").want(t, 1, "", "levels is a folder inside a project")
	diorama("set", ".", "Hero", "name", "X").want(t, 0, "", "")
}
