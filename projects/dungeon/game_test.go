package main

import (
	"flag"
	"math"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/navigation"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// driver plays the game as a person would: it looks at the world, but touches only the input.
type driver struct {
	*testing.T
	*game.Game
}

// start returns a game that has yet to tick. Any failure or warning fails the test.
func start(t *testing.T) *driver {
	g := newGame()
	t.Cleanup(g.Close)
	g.OnFailure = func(f *schedule.Failure) error { return f }
	g.OnWarning = func(f scene.Finding) { t.Error(f) }
	return &driver{t, g}
}

func (d *driver) wait(ticks int) {
	d.Helper()
	for range ticks {
		if err := d.Tick(); err != nil {
			d.Fatal(err)
		}
	}
}

// until ticks until done says so. Since done may also press keys, it is asked before each tick.
func (d *driver) until(what string, done func() bool) {
	d.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks == 3*60*60 || d.shown("@party/game-over") && what != "the end" {
			d.Fatalf("gave up on %s, at %v in %s", what, d.at("@party/knight"), d.scene())
		}
		d.wait(1)
	}
}

func (d *driver) hold(control string, down bool) {
	var value float64
	if down {
		value = 1
	}
	ecs.MutResource[input.Input](d.World()).Set(control, value)
}

func (d *driver) tap(controls ...string) {
	d.Helper()
	for _, control := range controls {
		d.hold(control, true)
		d.wait(1)
		d.hold(control, false)
		d.wait(2)
	}
}

func (d *driver) scene() string              { return strings.TrimSuffix(scenes.Current(d.World()), ".scene.yaml") }
func (d *driver) shown(selector string) bool { return d.World().IsActive(d.Find(selector)) }
func (d *driver) at(selector string) geom.Vec2 {
	return transform.Position(d.World(), d.Find(selector))
}
func (d *driver) bats() []ecs.Entity { return hierarchy.Children(d.World(), d.Find("@bats")) }

func (d *driver) advice() string {
	text, _ := ecs.Get[render.Text](d.World(), d.Find("@advice"))
	return text.Shown
}

// steer holds the knight's keys for a direction.
func (d *driver) steer(way geom.Vec2) {
	const sideways = 0.38
	d.hold("A", way.X < -sideways)
	d.hold("D", way.X > sideways)
	d.hold("W", way.Y < -sideways)
	d.hold("S", way.Y > sideways)
}

func (d *driver) head(to geom.Vec2) {
	way, _ := navigation.Toward(d.World(), d.Find("@room"), d.at("@party/knight"), to, 4000)
	d.steer(way)
}

// leave goes through a door.
func (d *driver) leave(door, to string) {
	d.Helper()
	d.until("the door", func() bool {
		d.head(d.at(door))
		return d.scene() == to
	})
	d.steer(geom.Vec2{})
}

func (d *driver) enterHall() {
	d.wait(2)
	d.tap("Enter")
	d.until("the hall", func() bool { return d.scene() == "hall" })
}

// fight fires at the nearest of some foes, and walks to it while that is far or out of sight.
func (d *driver) fight(foes []ecs.Entity, ticks int) {
	knight := d.at("@party/knight")
	nearest := geom.V(math.Inf(1), 0)
	for _, foe := range foes {
		if at := transform.Position(d.World(), foe); at.Sub(knight).Len() < nearest.Sub(knight).Len() {
			nearest = at
		}
	}
	d.hold("Space", true)
	switch way := nearest.Sub(knight); {
	case way.Len() > 130:
		d.head(nearest)
	case ticks%8 == 0: // a tap turns the knight
		d.steer(way.Unit())
	default:
		d.steer(geom.Vec2{})
	}
}

func (d *driver) clearCrypt(leaving int) {
	ticks := 0
	d.until("the bats", func() bool {
		ticks++
		d.fight(d.bats(), ticks)
		return len(d.bats()) <= leaving
	})
	d.hold("Space", false)
}

func TestPlayFromTitleToEnding(t *testing.T) {
	d := start(t)
	d.enterHall()
	d.leave("@east", "crypt")
	if len(d.bats()) != 100 {
		t.Errorf("there are %d bats", len(d.bats()))
	}
	d.clearCrypt(0)
	d.leave("@east", "vault")
	ecs.Mut[Health](d.World(), d.Find("@party/knight")).Max = 100 // since the driver does not dodge
	ticks := 0
	bullets := 0
	d.until("the warden", func() bool {
		ticks++
		if warden := d.Find("@warden"); warden != 0 {
			d.fight([]ecs.Entity{warden}, ticks)
		}
		bullets = max(bullets, len(hierarchy.Children(d.World(), 0)))
		return d.scene() == "ending"
	})
	if bullets < 200 {
		t.Errorf("the air has held only %d bullets", bullets)
	}
}

func TestTheKeeperSpeaksEitherLanguage(t *testing.T) {
	d := start(t)
	d.enterHall()
	d.until("the keeper", func() bool {
		d.head(d.at("@keeper"))
		return d.shown("@greeting")
	})
	d.steer(geom.Vec2{})
	d.tap("E")
	if !d.shown("@advice") || !strings.HasPrefix(d.advice(), "Hold Space") {
		t.Errorf("the advice is %q", d.advice())
	}
	d.tap("Escape", "Down", "Right", "Enter", "Escape")
	if d.shown("@party/pause-menu") || !strings.HasPrefix(d.advice(), "Mantén Espacio") {
		t.Errorf("in Spanish the advice is %q", d.advice())
	}
}

func TestASecondPlayerJoinsByKeyboardOrGamepadAndComesAlong(t *testing.T) {
	d := start(t)
	d.enterHall()
	d.tap("ShiftRight")
	before := d.at("@party/knight")
	d.hold("Down", true)
	d.wait(20)
	d.hold("Down", false)
	if d.at("@party/knight") != before || d.at("@party/mage").Y < before.Y+20 || d.at("@party/focus").Y < before.Y+5 {
		t.Errorf("the knight is at %v, the mage at %v and the camera's focus at %v", d.at("@party/knight"), d.at("@party/mage"), d.at("@party/focus"))
	}
	in := ecs.MutResource[input.Input](d.World())
	in.Connect(2, true)
	in.SetPad(2, "LeftStickLeft", 1)
	d.wait(20)
	in.SetPad(2, "LeftStickLeft", 0)
	if d.at("@party/knight") != before || d.at("@party/mage").X > before.X-20 {
		t.Errorf("by the second gamepad, the knight is at %v and the mage at %v", d.at("@party/knight"), d.at("@party/mage"))
	}
	d.leave("@east", "crypt")
	if !d.shown("@party/mage") || d.at("@party/mage").Sub(d.at("@party/knight")).Len() > 16 {
		t.Errorf("in the crypt the mage is at %v", d.at("@party/mage"))
	}
}

func TestAFallenPartyGoesOnFromTheLastDoor(t *testing.T) {
	d := start(t)
	d.enterHall()
	d.leave("@east", "crypt")
	d.clearCrypt(95)
	d.leave("@west", "hall")
	d.until("a step from the door", func() bool {
		d.head(d.at("@keeper"))
		return d.at("@east").Sub(d.at("@party/knight")).Len() > 40
	})
	d.leave("@east", "crypt")
	left := len(d.bats())
	d.until("the end", func() bool { return d.shown("@party/game-over") })
	d.wait(2)
	d.tap("Enter")
	if d.shown("@party/game-over") || !d.shown("@party/knight") || len(d.bats()) != left || left > 95 {
		t.Errorf("there are %d bats, and were %d; the knight stands: %v", len(d.bats()), left, d.shown("@party/knight"))
	}
}

func TestAPartyThatFallsInADoorwayGetsUp(t *testing.T) {
	d := start(t)
	d.enterHall()
	d.until("the doorway", func() bool {
		d.head(d.at("@east"))
		return d.at("@east").Sub(d.at("@party/knight")).Len() < 9
	})
	ecs.Mut[Health](d.World(), d.Find("@party/knight")).Lost = 8
	d.wait(30)
	if d.scene() != "crypt" || !d.shown("@party/knight") || d.shown("@party/game-over") {
		t.Errorf("in the %s, the knight stands: %v", d.scene(), d.shown("@party/knight"))
	}
}

var record = flag.Bool("record", false, "play testdata/crypt.recording anew, as after a change of the rooms or the rules")

func TestTheRecordedFightGoesAsItDid(t *testing.T) {
	const path = "testdata/crypt.recording"
	if *record {
		d := start(t)
		if err := d.Record(path); err != nil {
			t.Fatal(err)
		}
		d.enterHall()
		d.leave("@east", "crypt")
		d.clearCrypt(85)
		d.Close()
	}
	if err := newGame().Replay(path); err != nil {
		t.Fatalf("%v\nIf that is meant, run: go test -run Recorded -record", err)
	}
}
