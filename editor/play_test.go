package editor

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/widgets"
)

const moving = "entities:\n  - name: Ball\n    velocity: {linear: [60, 0]}\n  - name: Wall\n"

func TestPlayShowsTheLiveWorldAndStopLeavesTheDocument(t *testing.T) {
	r := newRig(t, moving)
	r.choose("Ball")
	for range 3 {
		r.key(fyne.KeyF10, 0)
	}
	r.awaitText(r.viewport.Object, "PAUSED at tick 3")
	r.await("the live position", func() bool { return r.number("Position", 0).Text == "3" })

	r.enter("120", r.number("Linear", 0))
	r.key(fyne.KeyF10, 0)
	r.await("the edited velocity to act", func() bool { return r.number("Position", 0).Text == "5" })
	r.click(r.toggle("Wall"), 0)
	if r.ws.Model().ActiveSelf(r.entity("Wall")) || r.yaml() != moving {
		t.Errorf("the switch did not go to the live world alone:\n%s", r.yaml())
	}
	r.key(fyne.KeyF8, 0)
	r.await("the document's position", func() bool { return r.number("Position", 0).Text == "0" })
	if r.yaml() != moving || r.ws.Tab().History.Modified() || !r.ws.Model().ActiveSelf(r.entity("Wall")) {
		t.Error(r.yaml())
	}
}

func TestKeepThisValueIsAnOrdinaryEdit(t *testing.T) {
	r := newRig(t, moving)
	r.choose("Ball")
	r.key(fyne.KeyF10, 0)
	r.await("the live position", func() bool { return r.number("Position", 0).Text == "1" })
	pin := slices.IndexFunc(beside[*widgets.Button](r, "Position"), func(b *widgets.Button) bool { return b.Tip == "Keep this value" })
	test.Tap(beside[*widgets.Button](r, "Position")[pin])
	r.settle()
	r.key(fyne.KeyF8, 0)
	r.expect("Ball", "transform.position", "[1, 0]")
	r.run("Edit/Undo")
	if r.yaml() != moving {
		t.Error(r.yaml())
	}
}

// spawner makes a Spark for the action fire, and removes the Wall for a click.
func spawner(s *stage.Stage) {
	s.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Spawner", Uses: []ecs.Term{ecs.ReadsResource[input.Input](), ecs.Spawns()}}, func(c *schedule.Context) error {
		in := ecs.Resource[input.Input](c.World)
		if in.Action("fire").Pressed {
			hierarchy.SetName(c.World, c.World.Spawn(), "Spark")
		}
		if in.Control("MouseLeft").Pressed && in.Pointer.Sub(in.Pointer.Unit().Scale(500)).Len() < 1 {
			c.World.Despawn(hierarchy.Find(c.World, "Wall"))
		}
		return nil
	}))
}

func TestInputReachesTheGameAndSpawnedEntitiesAreListed(t *testing.T) {
	r := newRig(t, moving, spawner)
	r.write("diorama.yaml", "actions: {fire: [Space]}\n")
	r.await("the project file", func() bool { return len(r.ws.Project.Actions) == 1 })
	r.key(fyne.KeyF7, 0)
	r.key(fyne.KeySpace, 0)
	r.click(r.world(300, 400), 0)
	r.key(fyne.KeyF10, 0)
	r.await("the rows", func() bool { return slices.Equal(r.rows(), []string{"Ball", "Spark"}) })
	r.click(r.row("Spark"), 0)
	r.awaitText(r.inspector.Object, "Spawned by the game")
	r.key(fyne.KeyF8, 0)
	r.expectSelected()
	if !slices.Equal(r.rows(), []string{"Ball", "Wall"}) {
		t.Errorf("after Stop the rows are %q", r.rows())
	}
}

func flaky(s *stage.Stage) {
	nothing := func(*schedule.Context) error { return nil }
	s.Systems.AddCompound(schedule.CompoundFunc("Enemies", func(b *schedule.Builder) {
		b.Add(
			schedule.Each(schedule.Spec{Name: "Steering"}, func(*schedule.Context, ecs.Entity, *transform.Transform) error { panic("lost") }),
			schedule.CallbackFunc(schedule.Spec{Name: "Walking", After: []string{"Steering"}}, nothing),
			schedule.CallbackFunc(schedule.Spec{Name: "Sensing"}, nothing),
		)
	}))
}

// state returns what the graph says under a system's name.
func (r *rig) state(system string) string {
	texts := r.texts(r.Content())
	return texts[slices.Index(texts, system)-1]
}

func TestTheGraphAndConsoleShowAFailure(t *testing.T) {
	r := newRig(t, moving, flaky)
	r.key(fyne.KeyF10, 0)
	r.key(fyne.KeyF10, 0)
	for system, want := range map[string]string{"Steering": "failed, rolled", "Walking": "skipped: failure", "Sensing": "ran", "Tween": "skipped: no work"} {
		if got := r.state(system); !strings.HasPrefix(got, want) {
			t.Errorf("%s is shown as %q, want %q", system, got, want)
		}
	}
	r.clickText(r.Content(), "Steering")
	for _, text := range []string{"panic: lost", "Walking was skipped for it", "play_test.go:", "Writes Transform", "Entities 2 Ball Wall"} {
		r.awaitText(r.Content(), text)
	}
	r.clickText(r.Content(), "Switch off for this run")
	r.key(fyne.KeyF10, 0)
	if got := r.state("Walking"); !strings.HasPrefix(got, "ran") {
		t.Errorf("with Steering off, Walking is shown as %q", got)
	}
	r.run("Window/Console")
	r.awaitText(r.Content(), "× 2 Steering failed and was rolled back: panic: lost")
}

func TestAnEdgeTellsItsReason(t *testing.T) {
	r := newRig(t, moving)
	to := r.text(r.Content(), "Animators")
	r.click(fyne.NewPos(to.X-20, to.Y+to.H-1), 0)
	r.awaitText(r.Content(), "Tween before diorama.Animators both write")
}

func TestAHostThatDiesIsRestartedWithEveryEditButNotForEver(t *testing.T) {
	r := newRig(t, twoSprites)
	r.choose("A")
	r.enter("77", r.number("Position", 0))
	r.key(fyne.KeyReturn, 0)
	crash := func() {
		_ = (<-r.hosts).Close()
		r.await("the notice", func() bool { return r.ws.Host.Trouble != "" })
	}
	for range 2 {
		crash()
		r.awaitText(r.Content(), "was started again")
		r.await("a new picture", func() bool { return r.ws.Host.Trouble == "" })
	}
	if got := r.ws.Host.Frame.Selected[0].World.Origin.X; got != 77 {
		t.Errorf("the new host has A at %v", got)
	}
	crash()
	r.awaitText(r.viewport.Object, "keeps stopping")
	r.commands.Run(r.command("File/Save").ID)
	if !strings.Contains(r.read(sceneName), "77") {
		t.Error("the scene cannot be saved without a host")
	}
	r.ws.Host.Restart()
	r.settle()
}
