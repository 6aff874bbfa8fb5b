package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

func change(t *testing.T, name, old, text string) {
	t.Helper()
	before := read(t, name)
	if err := os.WriteFile(name, []byte(strings.Replace(before, old, text, 1)), 0o666); err != nil || !strings.Contains(before, old) {
		t.Fatalf("%s has no %q, or %v", name, old, err)
	}
}

func TestAGoProjectIsBuiltOnlyWithTheFlagAndKnownFromItsCacheWithout(t *testing.T) {
	workIn(t, nil)
	t.Setenv("DISPLAY", "")
	t.Setenv("GOPROXY", "off")
	succeed(t, "new", awkward, "--go")
	t.Chdir(awkward)
	change(t, "main.go", "type Player struct {", "type Player struct {\n\tLives int `max:\"9\"`")
	change(t, "main.go", "	in := ecs", "	t.Rotation++\n	in := ecs")
	change(t, "main.scene.yaml", "speed: 320", "lives: 3")

	diorama("check", ".").want(t, 1, `unknown field "lives" in game.Player`, "")
	diorama("dump", ".", "--game", "--frames", "3").want(t, 0, `"rotation":3,.*"game.Player":\{"lives":3,"speed":200\}`, "")
	diorama("schedule", "--game").want(t, 0, `\n  Walk \(query\)`, "")
	if !strings.Contains(read(t, ".diorama/scene.schema.json"), `"lives"`) {
		t.Error("the schema for text editors lacks the new field")
	}

	change(t, "main.go", "Lives int", "Lives chan int")
	change(t, "main.scene.yaml", "game.Player", "game.Hero") // which the broken code might have registered
	diorama("check", ".", "--game").want(t, 1, "^$", `main.go:\d+: component "game.Player": Player.Lives has the type chan int`)
	change(t, "main.scene.yaml", "game.Hero", "game.Player")
	change(t, "main.go", "t.Rotation++", "t.Rotation = turn")
	diorama("check", ".", "--game").want(t, 1, `^main.go:\d+:\d+: undefined: turn\n$`, "")

	t.Setenv("PATH", "")
	diorama("check", ".", "--game").want(t, 1, "", "go command is not installed")
	succeed(t, "check", ".")
	diorama("set", ".", "Player", "game.Player.lives", "10").want(t, 1, "", "at most 9")
	diorama("dump", ".").want(t, 0, `"rotation":0,.*"game.Player":\{"lives":3,"speed":200\}`, "")
	diorama("schema").want(t, 0, `"lives"`, "")
	diorama("upgrade").want(t, 0, "already", "")
}

func TestTheCacheOfEachGoTemplateIsUpToDate(t *testing.T) {
	for _, template := range project.Templates {
		if dir := filepath.Join("..", "..", "projects", template.Name); template.Go {
			before := read(t, filepath.Join(dir, project.ComponentsFile))
			succeed(t, "check", "--game", dir)
			if read(t, filepath.Join(dir, project.ComponentsFile)) != before {
				t.Errorf("that of %s was not, and has been written anew; commit it", template.Name)
			}
		}
	}
}

func TestTheGameFlagSaysWhatIsMissing(t *testing.T) {
	for want, settings := range map[string]string{"names no Go code; add a line": "", "not a main package": "game: ./lib", "-toolexec": "game: -toolexec=false"} {
		workIn(t, map[string]string{"diorama.yaml": settings, "a.scene.yaml": level, "go.mod": "module a\n", "lib/lib.go": "package lib\n"})
		diorama("dump", ".", "--game").want(t, 1, "", want)
	}
}

func TestADamagedCacheIsAWarning(t *testing.T) {
	for _, text := range []string{
		"<<<<<<< ours", `{"format": 2}`, `{"components": [{"name": "sprite", "kind": "struct"}]}`,
		`{"components": [{"name": "game.A", "kind": "struct", "fields": [{"name": "a", "kind": "list"}]}]}`,
	} {
		workIn(t, map[string]string{"diorama.yaml": "", "a.scene.yaml": level, project.ComponentsFile: text})
		diorama("check", ".").want(t, 1, `^.diorama/components.json:1:1: .*check --game writes it anew\n$`, "")
		diorama("dump", ".").want(t, 0, "Hero", "components.json")
	}
}

func TestNewGoLeavesAnExistingModuleAlone(t *testing.T) {
	workIn(t, map[string]string{"go.mod": "module mine\n"})
	diorama("new", ".", "--go").want(t, 1, "", "then diorama upgrade")
}
