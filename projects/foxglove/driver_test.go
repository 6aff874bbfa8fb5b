package main

import (
	"fmt"
	"math"
	"testing"

	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// cell is the side of a square of the level's grid. The tests give places in cells.
const cell = 64

// driver plays the game as a person would: it looks at the world, but touches only the input.
type driver struct {
	*testing.T
	game  *game.Game
	world *ecs.World
}

// start opens the title screen. Any failure or warning from then on fails the test.
func start(t *testing.T) *driver {
	t.Helper()
	g := newGame()
	t.Cleanup(g.Close)
	g.OnFailure = func(f *schedule.Failure) error { return f }
	g.OnWarning = func(f scene.Finding) { t.Error(f) }
	d := &driver{t, g, g.World()}
	d.wait(1)
	return d
}

// startLevel goes on to the level, where the fox stands still.
func startLevel(t *testing.T) *driver {
	t.Helper()
	d := start(t)
	d.tap("Enter")
	d.wantScene("level.scene.yaml")
	return d
}

func (d *driver) wait(ticks int) {
	d.Helper()
	for range ticks {
		if err := d.game.Tick(); err != nil {
			d.Fatal(err)
		}
	}
}

// until ticks until done says so. Since done may also press keys, it is asked before each tick.
func (d *driver) until(what string, done func() bool) {
	d.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks == 20*60 {
			d.Fatalf("gave up waiting for %s; the fox is at cell %.1f", what, d.at())
		}
		d.wait(1)
	}
}

func (d *driver) hold(control string, down bool) {
	var value float64
	if down {
		value = 1
	}
	ecs.MutResource[input.Input](d.world).Set(control, value)
}

// tap presses and releases each control in turn.
func (d *driver) tap(controls ...string) {
	d.Helper()
	for _, control := range controls {
		d.hold(control, true)
		d.wait(1)
		d.hold(control, false)
		d.wait(1)
	}
}

// click clicks on the UI element at a path.
func (d *driver) click(path string) {
	d.Helper()
	e := d.game.Find(path)
	centre := component[ui.Rect](d, path).Resolved.Center()
	ecs.MutResource[input.Input](d.world).Pointer = ui.SpaceOf(d.world, e).ToScreen.Apply(centre)
	d.tap("MouseLeft")
}

func component[T any](d *driver, selector string) T {
	d.Helper()
	c, ok := ecs.Get[T](d.world, d.game.Find(selector))
	if !ok {
		d.Fatalf("%s has no %T in %s", selector, c, scenes.Current(d.world))
	}
	return c
}

func (d *driver) body() collision.Character { return component[collision.Character](d, "@fox") }
func (d *driver) life() Life                { return component[Life](d, "@fox") }
func (d *driver) tally() Tally              { return *ecs.Resource[Tally](d.world) }
func (d *driver) grounded() bool            { return d.body().OnFloor }

// at returns where the fox is, in cells.
func (d *driver) at() geom.Vec2 { return d.cellOf(d.game.Find("@fox")) }

func (d *driver) cellOf(e ecs.Entity) geom.Vec2 {
	return transform.Position(d.world, e).Scale(1.0 / cell)
}

func (d *driver) wantScene(want string) {
	d.Helper()
	if got := scenes.Current(d.world); got != want {
		d.Fatalf("the scene is %s, want %s", got, want)
	}
}

// steer holds the key that brings the fox to rest at x.
func (d *driver) steer(x float64) {
	const braking = 0.09 // seconds
	off := (x-d.at().X)*cell - d.body().Velocity.X*braking
	d.hold("Right", off > 4)
	d.hold("Left", off < -4)
}

// run goes right as far as x, and leaves the key down.
func (d *driver) run(x float64) {
	d.Helper()
	d.hold("Left", false)
	d.hold("Right", true)
	d.until(fmt.Sprint("cell ", x), func() bool { return d.at().X >= x })
}

// stop goes to x and stands there.
func (d *driver) stop(x float64) {
	d.Helper()
	d.until(fmt.Sprint("a stop at cell ", x), func() bool {
		d.steer(x)
		return math.Abs(d.at().X-x) < 0.1 && d.body().Velocity.X == 0 && d.grounded()
	})
}

// jump makes a full jump, steering for the x that aim gives, until the fox stands again.
func (d *driver) jump(aim func() float64) {
	d.Helper()
	d.hold("Space", true)
	d.wait(1)
	d.until("a landing", func() bool {
		d.steer(aim())
		return d.grounded()
	})
	d.hold("Space", false)
	d.wait(1)
}

// leap runs to one x and jumps for another.
func (d *driver) leap(from, to float64) {
	d.Helper()
	d.run(from)
	d.jump(func() float64 { return to })
}

// bounce jumps on to the toadstool at one x, and from it to another.
func (d *driver) bounce(toadstool, to float64) {
	d.Helper()
	aim := toadstool
	ground := d.at().Y
	d.jump(func() float64 {
		if d.at().Y < ground-3 {
			aim = to
		}
		return aim
	})
}

// meet runs up to the nearest enemy ahead, and returns it.
func (d *driver) meet() ecs.Entity {
	d.Helper()
	var next ecs.Entity
	for e := range ecs.All[Enemy](d.world) {
		if x := d.cellOf(e).X; x > d.at().X && (next == 0 || x < d.cellOf(next).X) {
			next = e
		}
	}
	d.until("an enemy", func() bool {
		d.steer(d.cellOf(next).X)
		return d.cellOf(next).X-d.at().X < 2.2
	})
	return next
}

// stomp jumps on to the next enemy.
func (d *driver) stomp() {
	d.Helper()
	enemy := d.meet()
	var x float64
	d.jump(func() float64 {
		if ecs.Has[Enemy](d.world, enemy) {
			x = d.cellOf(enemy).X
		}
		return x
	})
}

// vault jumps over the next enemy, once that is coming towards the fox.
func (d *driver) vault() {
	d.Helper()
	e := d.meet()
	d.until("the enemy to turn", func() bool {
		d.steer(d.cellOf(e).X - 2)
		enemy, _ := ecs.Get[motion.Patrol](d.world, e)
		return enemy.Heading.X < 0
	})
	x := d.cellOf(e).X + 1
	d.jump(func() float64 { return x })
}

// await stands still until the middle of a raft next comes within half a cell of x.
func (d *driver) await(raft string, x float64) {
	d.Helper()
	d.hold("Left", false)
	d.hold("Right", false)
	near := func() bool { return math.Abs(d.cellOf(d.game.Find("Rafts/"+raft+"/Deck")).X-x) < 0.5 }
	d.until(raft+" to leave", func() bool { return !near() })
	d.until(raft+" to arrive", near)
}
