package editor

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/scene"
)

const falling = `entities:
  - {name: Camera, camera: {}}
  - {name: Ball, sprite: {}, velocity: {linear: [60, 0]}}
  - {name: Fuse, lifetime: {left: 500ms}}
  - {name: Exit, timer: {duration: 1s}, trigger: {on: timer, load: b.scene.yaml}}
`

// newRewindRig has played some ticks, and is paused with the ball selected.
func newRewindRig(t *testing.T, ticks int) *rig {
	r := newProjectRig(t, falling, map[string]string{"b.scene.yaml": "entities: [{name: Other}]\n"})
	r.choose("Ball")
	r.ws.Pace(true, ticks)
	r.awaitTick(uint64(ticks))
	return r
}

func (r *rig) awaitTick(tick uint64) {
	r.t.Helper()
	past := &r.ws.Host.Rewind
	r.await(fmt.Sprint("tick ", tick), func() bool { return past.Kept && past.Now == tick && !past.Busy && r.ws.Host.Idle() })
}

func (r *rig) expectTop(want string) {
	r.t.Helper()
	var names []string
	for _, h := range r.ws.Model().Children(scene.Root) {
		names = append(names, r.ws.Model().Name(h))
	}
	if got := strings.Join(names, " "); got != want {
		r.t.Errorf("the hierarchy has %q, want %q", got, want)
	}
}

func TestScrubbingShowsATickThroughDespawnsAndScenes(t *testing.T) {
	r := newRewindRig(t, 70)
	past := &r.ws.Host.Rewind
	r.expectTop("Other")
	if marks := past.Marks(); len(marks) != 2 || marks[1].Text != "b.scene.yaml" || marks[1].Tick != 60 {
		t.Errorf("the marks are %v", marks)
	}
	past.Seek(45)
	r.awaitTick(45)
	r.expectTop("Camera Ball Exit")
	past.Seek(21)
	r.key(fyne.KeyF9, 0)
	r.awaitTick(20)
	r.expectTop("Camera Ball Fuse Exit")
	r.choose("Ball")
	r.await("the inspector", func() bool { return r.number("Position", 0).Text == "20" })
	if r.ws.Host.Telemetry.Tick != 20 || !strings.Contains(r.state("Velocity"), "s, no rollback") {
		t.Errorf("the schedule shows tick %d, and Velocity as %q", r.ws.Host.Telemetry.Tick, r.state("Velocity"))
	}
	r.key(fyne.KeyF10, 0)
	r.awaitTick(21)

	r.run("Play/Replay the Recorded Input")
	r.await("the replay to end", func() bool { return past.Now == 70 && r.ws.Host.Paused() })
	past.Seek(10)
	r.key(fyne.KeyF5, 0)
	r.await("the game to go on", func() bool { return past.End == past.Now && past.End != 70 })
}

func TestAFieldTellsWhoChangedItAndCanPauseTheGame(t *testing.T) {
	r := newRewindRig(t, 3)
	r.tapTip(r.inspector.Object, "Who changed transform.position?")
	r.awaitText(r.page("changes"), "Ball › transform.position")
	r.awaitText(r.page("changes"), "Velocity 2   [1, 0] → [2, 0]")
	r.clickText(r.page("changes"), "Pause when…")
	r.clickText(r.top(), "When X Passes a Value…")
	r.pick("11.5")
	r.key(fyne.KeyF5, 0)
	r.await("the pause", r.ws.Host.Paused)
	r.awaitTick(12)
	r.clickText(r.page("changes"), "11   [10, 0] → [11, 0]")
	r.awaitTick(11)

	r.ws.Pace(true, 30)
	r.awaitTick(41)
	r.ws.Host.Rewind.Seek(5)
	r.awaitTick(5)
	r.choose("Fuse")
	r.tapTip(r.inspector.Object, "Who spawned or despawned it?")
	r.awaitText(r.page("changes"), "Timers 30   despawned")
	r.key(fyne.KeyF8, 0)
	if slices.Contains(r.texts(r.Content()), "Changes") {
		t.Error("the tab outlasts play mode")
	}
}

func TestAChangeOfThePastShowsTwoTrailsAndIsInTheRecording(t *testing.T) {
	r := newRewindRig(t, 50)
	past := &r.ws.Host.Rewind
	past.Seek(10)
	r.awaitTick(10)
	r.setNumber("Linear", "120")
	r.await("the trails", func() bool {
		return past.Trail != nil && len(past.Trail.Now) == 41 && math.Round(past.Trail.Now[40].X) == 90
	})
	if ghost := past.Trail.Ghost; math.Round(ghost[40].X) != 50 || r.yaml() != falling {
		t.Errorf("the ghost is %v, and the scene\n%s", ghost, r.yaml())
	}

	r.run("Play/Save Recording…")
	r.pick("run")
	path := r.ws.Project.Path("run.recording")
	r.await("the file", func() bool { _, err := os.Stat(path); return err == nil })
	open := func() {
		if err := r.ws.OpenRecording(path); err != nil {
			t.Fatal(err)
		}
		r.awaitTick(50)
	}
	open()
	r.await("the inspector", func() bool { return r.number("Position", 0).Text == "90" })
	if past.Parting != nil {
		t.Error(past.Parting)
	}

	r.key(fyne.KeyF8, 0)
	r.setNumber("Linear", "30")
	open()
	r.awaitText(r.Content(), "The game parts from the recording at tick 10")
}
