package scenes_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// tick runs one tick of a game in which a system does something, and returns its failure.
func tick(t *testing.T, run func(w *ecs.World) error) (g *game.Game, loads int, err error) {
	g = game.New(fstest.MapFS{
		"a.scene.yaml":       {Data: []byte("entities: [{name: Hero, id: hero}, {name: Taken, id: lamp}]")},
		"b.scene.yaml":       {Data: []byte("entities: [{name: B, transform: {position: [7, 0]}}, {name: Off, active: false}]")},
		"swarm.scene.yaml":   {Data: []byte("entities: [{name: Swarm, children: [{name: One, prefab: fx/moth.scene.yaml, overrides: {lamp: {active: false}}}]}]")},
		"bad.scene.yaml":     {Data: []byte("entities:\n- sprite: {color: red}")},
		"fx/moth.scene.yaml": {Data: []byte("entities: [{name: Moth, follow: {target: lamp}, children: [{name: Lamp, id: lamp, follow: {target: hero}}]}]")},
	})
	t.Cleanup(g.Close)
	g.OnLoad = func(*ecs.World) error { loads++; return nil }
	g.OnWarning = func(scene.Finding) {}
	g.OnFailure = func(f *schedule.Failure) error { return f }
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Mine", Uses: []ecs.Term{ecs.Spawns()}}, func(c *schedule.Context) error { return run(c.World) }))
	err = g.Tick()
	return g, loads, err
}

func outline(g *game.Game) string {
	var paths []string
	for _, n := range hierarchy.Order(g.World()) {
		paths = append(paths, hierarchy.Path(g.World(), n.Entity))
		if !g.World().IsActive(n.Entity) {
			paths[len(paths)-1] += "(off)"
		}
	}
	return strings.Join(paths, " ")
}

func add(name string) func(*ecs.World) error {
	return func(w *ecs.World) error { _, err := scenes.Add(w, name); return err }
}

func TestSwitchReplacesTheWorldOnceTheTickHasEnded(t *testing.T) {
	g, loads, err := tick(t, func(w *ecs.World) error {
		if err := scenes.Switch(w, "./b.scene.yaml"); err != nil || hierarchy.Find(w, "Hero") != 0 && scenes.Current(w) == "a.scene.yaml" {
			return err
		}
		return errors.New("the world was replaced under a running system")
	})
	b, _ := ecs.Get[transform.Transform](g.World(), g.Find("B"))
	if err != nil || loads != 2 || outline(g) != "B Off(off)" || b.World.Origin.X != 7 || scenes.Current(g.World()) != "b.scene.yaml" {
		t.Errorf("after %d loads the world is %q, with B at %v: %v", loads, outline(g), b.World.Origin, err)
	}
}

func TestAddGivesALoneTopEntityOrOneThatHoldsThem(t *testing.T) {
	for name, want := range map[string]string{"fx/moth.scene.yaml": "Hero Hero/Moth Hero/Moth/Lamp Taken", "b.scene.yaml": "Hero Hero/b Hero/b/B Hero/b/Off(off) Taken"} {
		g, loads, err := tick(t, func(w *ecs.World) error {
			e, err := scenes.Add(w, name)
			return errors.Join(err, hierarchy.SetParent(w, e, hierarchy.Find(w, "Hero")))
		})
		if err != nil || loads != 1 || outline(g) != want {
			t.Errorf("%s: after %d loads the world is %q: %v", name, loads, outline(g), err)
		}
	}
}

func TestSpawnPlacesAPrefabWithThoseInsideIt(t *testing.T) {
	g, _, err := tick(t, func(w *ecs.World) error {
		_, err := scenes.Spawn(w, "swarm.scene.yaml", hierarchy.Find(w, "Hero"), geom.V(3, 4))
		return err
	})
	one, _ := ecs.Get[transform.Transform](g.World(), g.Find("Hero/Swarm/One"))
	if err != nil || outline(g) != "Hero Hero/Swarm Hero/Swarm/One Hero/Swarm/One/Lamp(off) Taken" || one.World.Origin != geom.V(3, 4) {
		t.Errorf("the world is %q, with One at %v: %v", outline(g), one.World.Origin, err)
	}
}

func TestReferencesStayInEachCopyAndIdsWithTheirHolders(t *testing.T) {
	g, _, err := tick(t, func(w *ecs.World) error {
		return errors.Join(add("fx/moth.scene.yaml")(w), add("fx/moth.scene.yaml")(w))
	})
	if w := g.World(); err != nil || len(hierarchy.Children(w, 0)) != 4 || g.Find("@lamp") != g.Find("Taken") {
		t.Fatalf("the world is %q: %v", outline(g), err)
	}
	for _, moth := range hierarchy.Children(g.World(), 0)[2:] {
		lamp := hierarchy.FindIn(g.World(), moth, "Lamp")
		inner, _ := ecs.Get[motion.Follow](g.World(), moth)
		if outer, _ := ecs.Get[motion.Follow](g.World(), lamp); inner.Target != lamp || outer.Target != g.Find("Hero") {
			t.Errorf("a moth follows %v, and its lamp %v", inner.Target, outer.Target)
		}
	}
}

func TestNothingHappensForABadSceneOrASystemThatFails(t *testing.T) {
	late := errors.New("failed later")
	for want, run := range map[string]func(*ecs.World) error{
		"bad.scene.yaml:2:19":      func(w *ecs.World) error { return scenes.Switch(w, "bad.scene.yaml") },
		`did you mean "b.scene.ya`: add("bb.scene.yaml"),
		late.Error(): func(w *ecs.World) error {
			return errors.Join(add("b.scene.yaml")(w), scenes.Switch(w, "b.scene.yaml"), late)
		},
		"has no project": func(*ecs.World) error { return scenes.Switch(ecs.NewWorld(), "b.scene.yaml") },
	} {
		if g, _, err := tick(t, run); err == nil || !strings.Contains(err.Error(), want) || outline(g) != "Hero Taken" {
			t.Errorf("the world is %q, with the error %v; want %q", outline(g), err, want)
		}
	}
}
