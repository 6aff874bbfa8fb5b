package interact_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

var v = geom.V

// player plays a scene at 10 ticks a second, on a screen of 1280 by 720 units. Entities are named by their ids.
type player struct {
	*stage.Stage
	t *testing.T
	// heard is what a system of the game has received: events, and the actions that were pressed.
	heard []string
	// finger says that the pointer is one.
	finger bool
}

var shorthand = strings.NewReplacer(
	"ITEM", "rect: {x: {size: 200}, y: {size: 40}}", "FULL", "rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}",
	"COLUMN", "fit: {}, layout: {}", "FIRST", "control: {autofocus: true}", "\n", " ", "\t", "",
)

// play loads the children of a canvas, and runs a tick.
func play(t *testing.T, children string) *player {
	t.Helper()
	p := &player{Stage: stage.New(), t: t}
	p.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Game", Uses: []ecs.Term{
		ecs.ReadsResource[input.Input](), ecs.Receives[ui.Clicked](), ecs.Receives[ui.Toggled](), ecs.Receives[ui.Slid](),
		ecs.Receives[ui.Chosen](), ecs.Receives[ui.Edited](), ecs.Receives[ui.Submitted](),
	}}, p.listen))
	stagetest.Open(t, p.Stage, fstest.MapFS{
		"mono.ttf": {Data: gomono.TTF}, "en.yaml": {}, "ar.yaml": {Data: []byte("play: العب")},
		"dark.theme.yaml": {Data: []byte("colors: {ink: '#000'}")},
		"next.scene.yaml": {Data: []byte("entities: [{id: next}]")}, "bad.scene.yaml": {Data: []byte("entities: [{active: maybe}]")},
	})
	p.Project.Languages = []scene.Language{{Code: "en", File: "en.yaml"}, {Code: "ar", File: "ar.yaml"}}
	if err := p.Configure(p.Project); err != nil {
		t.Fatal(err)
	}
	d, warnings, err := p.Read("test.scene.yaml", []byte("entities: [{canvas: {scale: constantPixelSize, mirror: true}, children: ["+shorthand.Replace(children)+"]}]"))
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	if failures := p.Enter(d); len(failures) > 0 {
		t.Fatal(failures[0])
	}
	p.tick(1)
	return p
}

func (p *player) listen(c *schedule.Context) error {
	w := c.World
	hear := func(e ecs.Entity, what string) { p.heard = append(p.heard, hierarchy.ID(w, e)+" "+what) }
	for _, event := range ecs.Events[ui.Clicked](w) {
		hear(event.Entity, "clicked")
	}
	for _, event := range ecs.Events[ui.Toggled](w) {
		hear(event.Entity, fmt.Sprint("toggled ", event.On))
	}
	for _, event := range ecs.Events[ui.Slid](w) {
		hear(event.Entity, fmt.Sprint("slid ", event.Value))
	}
	for _, event := range ecs.Events[ui.Chosen](w) {
		hear(event.Entity, fmt.Sprint("chose ", event.Index))
	}
	for _, event := range ecs.Events[ui.Edited](w) {
		hear(event.Entity, "edited "+event.Value)
	}
	for _, event := range ecs.Events[ui.Submitted](w) {
		hear(event.Entity, "submitted "+event.Value)
	}
	in := ecs.Resource[input.Input](w)
	for _, action := range in.Actions() {
		if in.Action(action).Pressed {
			p.heard = append(p.heard, action)
		}
	}
	return nil
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// hears checks what the game has received since the last call.
func (p *player) hears(want string) {
	p.t.Helper()
	equal(p.t, "the game heard", strings.Join(p.heard, ", "), want)
	p.heard = nil
}

func (p *player) tick(count int) {
	p.t.Helper()
	stagetest.Tick(p.t, p.Stage, count)
}

func (p *player) find(id string) ecs.Entity { return hierarchy.Find(p.World, "@"+id) }
func (p *player) state() ui.State           { return *ecs.Resource[ui.State](p.World) }
func (p *player) focused() string           { return hierarchy.ID(p.World, p.state().Focused) }

func get[T any](p *player, id string) *T {
	p.t.Helper()
	return stagetest.Component[T](p.t, p.Stage, "@"+id)
}

func (p *player) bind(action string, controls ...string) {
	p.t.Helper()
	if err := p.Input().Bind(action, controls...); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) show(id string, on bool) {
	hierarchy.SetActive(p.World, p.find(id), on)
	p.tick(1)
}

func (p *player) mirror() {
	p.SetLanguage("ar")
	p.tick(1)
}

// box returns where an element is on the screen.
func (p *player) box(id string) geom.Rect { return get[ui.Rect](p, id).Resolved.Add(v(640, 360)) }

// cell returns the middle, on the screen, of an option or key of the open popup.
func (p *player) cell(label string) geom.Vec2 {
	p.t.Helper()
	popup, _ := interact.OpenPopup(p.World)
	for _, cell := range popup.Cells {
		if cell.Label == label {
			return popup.ToScreen.Apply(cell.Box.Center())
		}
	}
	p.t.Fatalf("no popup with %q is open", label)
	return geom.Vec2{}
}

func (p *player) popupOpen() bool {
	_, open := interact.OpenPopup(p.World)
	return open
}

func (p *player) set(control string, value float64) {
	p.Input().Set(control, value)
	p.tick(1)
}

// keys presses and releases controls in turn. Those joined by + are held together.
func (p *player) keys(controls string) {
	for chord := range strings.FieldsSeq(controls) {
		for _, value := range []float64{1, 0} {
			for control := range strings.SplitSeq(chord, "+") {
				p.Input().Set(control, value)
			}
			p.tick(1)
		}
	}
}

func (p *player) write(text string) {
	p.Input().Text = text
	p.tick(1)
}

func (p *player) move(to geom.Vec2) {
	p.Input().Pointer = to
	p.tick(1)
}

func (p *player) down(at geom.Vec2) {
	p.Input().Pointer = at
	if p.finger {
		p.Input().Touches = []input.Touch{{Position: at}}
	}
	p.set("MouseLeft", 1)
}

func (p *player) up() {
	p.Input().Touches = nil
	p.set("MouseLeft", 0)
}

func (p *player) clickAt(at geom.Vec2) {
	p.down(at)
	p.up()
}

func (p *player) click(id string) { p.clickAt(p.box(id).Center()) }

func (p *player) wheel(at, by geom.Vec2) {
	p.Input().Wheel = by
	p.move(at)
}

// eachPointer runs a test of a scene with a mouse, and with a finger.
func eachPointer(t *testing.T, children string, test func(*testing.T, *player)) {
	for _, name := range []string{"mouse", "touch"} {
		t.Run(name, func(t *testing.T) {
			p := play(t, children)
			p.finger = name == "touch"
			test(t, p)
		})
	}
}

// eachKeypad runs a test of a scene with each device that moves the focus. Its keys takes the
// words up, down, left, right, accept and cancel.
func eachKeypad(t *testing.T, children string, test func(t *testing.T, p *player, keys func(string))) {
	for _, device := range [][3]string{{"Arrow", "Enter", "Escape"}, {"Dpad", "GamepadA", "GamepadB"}, {"LeftStick", "GamepadA", "GamepadB"}} {
		t.Run(device[0], func(t *testing.T) {
			p := play(t, children)
			way := device[0]
			names := strings.NewReplacer("up", way+"Up", "down", way+"Down", "left", way+"Left", "right", way+"Right", "accept", device[1], "cancel", device[2])
			test(t, p, func(words string) { p.keys(names.Replace(words)) })
		})
	}
}

// repeated returns a format filled in with each number below count, as the items of a list.
func repeated(format string, count int) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ", ")
}
