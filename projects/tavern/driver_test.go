package main

import (
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// driver works the menus as a person would: it looks at the world, but touches only the keyboard.
type driver struct {
	*testing.T
	game  *game.Game
	world *ecs.World
}

// start opens the tavern. Any failure or warning from then on fails the test.
func start(t *testing.T) *driver {
	t.Helper()
	g := newGame()
	t.Cleanup(g.Close)
	g.OnFailure = func(f *schedule.Failure) error { return f }
	g.OnWarning = func(f scene.Finding) { t.Error(f) }
	d := &driver{t, g, g.World()}
	d.tick()
	return d
}

func (d *driver) tick() {
	d.Helper()
	if err := d.game.Tick(); err != nil {
		d.Fatal(err)
	}
}

// tap presses and releases keys in turn, with a tick after each for a menu to open in.
func (d *driver) tap(keys string) {
	d.Helper()
	for key := range strings.FieldsSeq(keys) {
		for _, value := range []float64{1, 0, 0} {
			ecs.MutResource[input.Input](d.world).Set(key, value)
			d.tick()
		}
	}
}

func (d *driver) write(text string) {
	d.Helper()
	ecs.MutResource[input.Input](d.world).Text = text
	d.tick()
}

func component[T any](d *driver, id string) T {
	d.Helper()
	c, ok := ecs.Get[T](d.world, find(d.world, id))
	if !ok {
		d.Fatalf("%s has no %T", id, c)
	}
	return c
}

func (d *driver) focused() ecs.Entity { return ecs.Resource[ui.State](d.world).Focused }

// wantFocus takes the end of a path.
func (d *driver) wantFocus(want string) {
	d.Helper()
	if got := hierarchy.Path(d.world, d.focused()); !strings.HasSuffix(got, want) {
		d.Fatalf("the focus is on %q, want %s", got, want)
	}
}

func (d *driver) wantText(id, want string) {
	d.Helper()
	if got := component[render.Text](d, id).Shown; got != want {
		d.Errorf("%s shows %q, want %q", id, got, want)
	}
}
