package main

import (
	"encoding/json"
	"math"
	"testing"
)

type dumped struct {
	Screen   [2]int
	Entities []struct {
		Path  string
		World [2]float64
		Rect  *[4]float64
	}
}

func dump(t *testing.T, args ...string) (world dumped) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, append([]string{"dump"}, args...)...)), &world); err != nil {
		t.Fatal(err)
	}
	return world
}

func TestDumpLaysOutForTheScreen(t *testing.T) {
	workIn(t, map[string]string{"a.scene.yaml": level})
	if got := dump(t, "a.scene.yaml").Screen; got != [2]int{1280, 720} {
		t.Errorf("the default screen is %v", got)
	}
	entities := dump(t, "a.scene.yaml", "--screen", "800x600").Entities
	if len(entities) != 3 || entities[0].Rect != nil || entities[2].Rect == nil {
		t.Fatalf("the entities are %+v", entities)
	}
	if bar := entities[2]; bar.Path != "HUD/Top bar" || *bar.Rect != [4]float64{-400, -300, 400, -236} {
		t.Errorf("%s is at %v", bar.Path, *bar.Rect)
	}
}

func TestDumpRunsFramesAtTheProjectsRate(t *testing.T) {
	workIn(t, map[string]string{"diorama.yaml": "scene: b.scene.yaml\ntps: 30\n", "a.scene.yaml": "", "b.scene.yaml": level})
	for frames, want := range map[string]float64{"0": 10, "1": 12, "010": 30} {
		if got := dump(t, ".", "--frames", frames).Entities[0].World[0]; math.Abs(got-want) > 1e-3 {
			t.Errorf("after %s frames x is %v, want %v", frames, got, want)
		}
	}
}

func TestDumpGoesOnAfterAWarningAndFailsOnAnError(t *testing.T) {
	workIn(t, map[string]string{"warning.scene.yaml": misspelt, "error.scene.yaml": "entities: [{active: maybe}]"})
	diorama("dump", "warning.scene.yaml").want(t, 0, `"entities"`, `^warning.scene.yaml:2:5: .*\n$`)
	diorama("dump", "error.scene.yaml").want(t, 1, "", `^error.scene.yaml:1:21: .*\n$`)
}
