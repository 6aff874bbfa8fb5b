package game_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

var errBroken = errors.New("broken")

func newGame(t *testing.T, run func(*schedule.Context) error) *game.Game {
	g := game.New(fstest.MapFS{
		"diorama.yaml":    {Data: []byte("{scene: one.scene.yaml, tps: 10}")},
		"one.scene.yaml":  {Data: []byte("entities: [{name: A, transform: {position: [5, 0]}, children: [{name: B, id: b, velocity: {linear: [10, 0]}}]}]")},
		"two.scene.yaml":  {Data: []byte("entities: [{name: Two, transform: {position: [7, 0]}}]")},
		"bad.scene.yaml":  {Data: []byte("entities:\n- sprite: {color: red}")},
		"iffy.scene.yaml": {Data: []byte("entities:\n- {name: Iffy, sprit: {}}")},
	})
	if run != nil {
		g.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Mine"}, run))
	}
	t.Cleanup(g.Close)
	return g
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func worldX(g *game.Game, selector string) float64 {
	t, _ := ecs.Get[transform.Transform](g.World(), g.Find(selector))
	return t.World.Origin.X
}

func TestLoadReadiesPositionsAndATickHasTheProjectsLength(t *testing.T) {
	g := newGame(t, nil)
	must(t, g.Load(""))
	loaded := worldX(g, "A/B")
	ecs.Mut[transform.Transform](g.World(), g.Find("A")).Position.X = 100
	must(t, g.Tick())
	moved := worldX(g, "@b")
	hierarchy.SetActive(g.World(), g.Find("A"), false)
	must(t, g.Tick())
	if got := [3]float64{loaded, moved, worldX(g, "@b")}; got != [3]float64{5, 101, 101} {
		t.Errorf("loaded, moved and switched off, it is at %v", got)
	}
}

func TestLoadReplacesEntitiesKeepsResourcesAndCallsOnLoad(t *testing.T) {
	type loads struct{ count int }
	g := newGame(t, nil)
	g.OnLoad = func(w *ecs.World) error { ecs.MutResource[loads](w).count++; return nil }
	must(t, g.Tick())
	old := g.Find("@b")
	must(t, g.Load("./two.scene.yaml"))
	if g.World().Alive(old) || g.Find("@b") != 0 || g.Find("Two") == 0 || ecs.Resource[loads](g.World()).count != 2 {
		t.Error("the world is not that of the second scene, loaded second")
	}
}

func TestLoadInASystemSaysWhatToUseInstead(t *testing.T) {
	var g *game.Game
	g = newGame(t, func(*schedule.Context) error { return g.Load("two.scene.yaml") })
	g.OnFailure = func(f *schedule.Failure) error { return f }
	if err := g.Tick(); err == nil || !strings.Contains(err.Error(), "scenes.Switch") || g.Find("A") == 0 {
		t.Errorf("got the error %v, or the world has changed", err)
	}
}

func TestASceneWithErrorsLeavesTheWorldAsItWas(t *testing.T) {
	g := newGame(t, nil)
	must(t, g.Load(""))
	for name, want := range map[string]string{"bad.scene.yaml": "bad.scene.yaml:2:19: ", "tow.scene.yaml": "tow.scene.yaml"} {
		if err := g.Load(name); err == nil || !strings.Contains(err.Error(), want) || g.Find("A/B") == 0 {
			t.Errorf("%s gave %v, or changed the world", name, err)
		}
	}
	var findings scene.Findings
	if err := g.Load("bad.scene.yaml"); !errors.As(err, &findings) {
		t.Errorf("the error is a %T", err)
	}
}

func TestAWarningIsReportedAndTheSceneLoads(t *testing.T) {
	g := newGame(t, nil)
	var warnings []scene.Finding
	g.OnWarning = func(f scene.Finding) { warnings = append(warnings, f) }
	must(t, g.Load("iffy.scene.yaml"))
	if len(warnings) != 1 || !strings.Contains(fmt.Sprint(warnings), "sprite") || g.Find("Iffy") == 0 {
		t.Errorf("got the warnings %v, or no entity", warnings)
	}
}

func TestAMistakeInSettingUpComesBackFromTick(t *testing.T) {
	with := func(setUp func(*game.Game)) *game.Game {
		g := newGame(t, nil)
		setUp(g)
		return g
	}
	from := func(files fs.FS) *game.Game {
		g := game.New(files)
		t.Cleanup(g.Close)
		return g
	}
	late := schedule.CallbackFunc(schedule.Spec{Name: "Late"}, func(*schedule.Context) error { return nil })
	for want, g := range map[string]*game.Game{
		`call it "game.Health"`:    with(func(g *game.Game) { game.Register(g, "Health", struct{}{}) }),
		"registered too late":      with(func(g *game.Game) { must(t, g.Load("")); game.Register(g, "game.Health", struct{}{}) }),
		`"Late" is added too late`: with(func(g *game.Game) { must(t, g.Load("")); g.Systems.Add(late) }),
		"Strict is set too late":   with(func(g *game.Game) { must(t, g.Load("")); g.Systems.Strict = true }),
		"nil system":               with(func(g *game.Game) { g.Systems.Add(nil) }),
		"broken":                   with(func(g *game.Game) { g.OnLoad = func(*ecs.World) error { return errBroken } }),
		"no files":                 from(nil),
		"no scene to start with":   from(fstest.MapFS{}),
		"diorama.yaml:1":           from(fstest.MapFS{"diorama.yaml": {Data: []byte("tps: many")}}),
	} {
		if err := g.Tick(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

func TestAFailureIsLoggedOnceAndTheGameGoesOn(t *testing.T) {
	for name, run := range map[string]func(*schedule.Context) error{
		"the same error":            func(*schedule.Context) error { return errBroken },
		"a panic whose text varies": func(c *schedule.Context) error { panic(fmt.Sprint("index ", c.Tick)) },
	} {
		logged := stagetest.Log(t)
		g := newGame(t, run)
		for range 5 {
			must(t, g.Tick())
		}
		if strings.Count(logged.String(), "system Mine failed") != 1 || worldX(g, "@b") != 10 {
			t.Errorf("%s: the game stood still, or logged\n%s", name, logged)
		}
	}
}

func TestOnFailureReplacesTheLogAndCanStopTheGame(t *testing.T) {
	logged := stagetest.Log(t)
	g := newGame(t, func(*schedule.Context) error { return errBroken })
	g.OnFailure = func(f *schedule.Failure) error {
		if f.Tick < 2 {
			return nil
		}
		return f
	}
	must(t, g.Tick())
	if err := g.Tick(); !errors.Is(err, errBroken) || logged.Len() > 0 {
		t.Errorf("got the error %v and the log %q", err, logged)
	}
}

func TestTerminationEndsTheGameWithOrWithoutOnFailure(t *testing.T) {
	for _, handler := range []func(*schedule.Failure) error{nil, func(*schedule.Failure) error { return nil }} {
		g := newGame(t, func(*schedule.Context) error { return ebiten.Termination })
		g.OnFailure = handler
		if err := g.Tick(); !errors.Is(err, ebiten.Termination) {
			t.Errorf("with a handler: %t, got %v", handler != nil, err)
		}
	}
}
