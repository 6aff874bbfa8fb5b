package main

import (
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Menu is open while its entity is active.
type Menu struct {
	_     struct{}    `doc:"Lets the player choose among the buttons below it. Play stops while one is active."`
	Idle  color.NRGBA `doc:"The colour of a button."`
	Lit   color.NRGBA `doc:"The colour of the one in focus."`
	Swell float64     `min:"1" max:"2" step:"0.01" doc:"The scale of the one in focus."`

	Focus   int       `scene:",computed" doc:"The button in focus, from 0."`
	Pointer geom.Vec2 `scene:",computed" doc:"Where the pointer last was."`
}

func defaultMenu() Menu {
	return Menu{
		Idle: color.NRGBA{R: 0xb0, G: 0x7a, B: 0x56, A: 0xff}, Lit: color.NRGBA{R: 0x4c, G: 0x9a, B: 0x55, A: 0xff},
		Swell: 1.07,
	}
}

// Button needs an interactable to be clicked, and in a Menu a sprite.
type Button struct {
	_     struct{} `doc:"Does something when it is clicked, or chosen in a menu."`
	Does  string   `choices:"switch,restart,pause,exit" doc:"Switches to the scene, starts this one again, opens or closes the pause menu, or ends the game."`
	Scene string   `asset:"scene" doc:"The scene to switch to."`
	Click string   `asset:"sound" doc:"Plays when it is pressed, or takes the focus."`
}

// playing is the run condition of all that a pause stops.
func playing(c *schedule.Context) bool {
	for range c.World.Query(ecs.With[Menu]()) {
		return false
	}
	return true
}

func menuSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Menus", Phase: schedule.Pre,
		Uses: append(ui.RaycastAccess(),
			ecs.ReadsResource[input.Input](), ecs.Reads[Button](), ecs.Writes[Menu](),
			ecs.Writes[render.Sprite](), ecs.Writes[transform.Transform](),
		),
	}, runMenus)
}

func runMenus(c *schedule.Context) error {
	w, in := c.World, ecs.Resource[input.Input](c.World)
	pointed := ui.Raycast(w, in.Pointer)
	var chosen ecs.Entity
	for e := range ecs.All[Menu](w) {
		if focus := navigate(w, e, in, pointed); in.Action("confirm").Pressed {
			chosen = focus
		}
	}
	if in.Control("MouseLeft").Pressed {
		chosen = pointed
	}
	if in.Action("pause").Pressed {
		togglePause(c)
	}

	button, ok := ecs.Get[Button](w, chosen)
	if !ok {
		return nil
	}
	button.click(w)
	switch button.Does {
	case "switch":
		return scenes.Switch(w, button.Scene)
	case "restart":
		return scenes.Switch(w, scenes.Current(w))
	case "pause":
		togglePause(c)
	case "exit":
		return ebiten.Termination
	}
	return nil
}

// navigate moves and shows the focus of the menu e, and returns the button that has it.
func navigate(w *ecs.World, e ecs.Entity, in *input.Input, pointed ecs.Entity) ecs.Entity {
	buttons := slices.DeleteFunc(hierarchy.Descendants(w, e), func(b ecs.Entity) bool {
		return !ecs.Has[Button](w, b) || !ecs.Has[render.Sprite](w, b) || !w.IsActive(b)
	})
	if len(buttons) == 0 {
		return 0
	}
	menu := ecs.Mut[Menu](w, e)
	focus := menu.Focus
	// A pointer at rest does not hold the focus against the keys, or take it as the menu opens.
	moved := menu.Pointer != in.Pointer && menu.Pointer != geom.Vec2{}
	switch {
	case in.Action("down").Pressed:
		focus++
	case in.Action("up").Pressed:
		focus += len(buttons) - 1
	case moved && slices.Contains(buttons, pointed):
		focus = slices.Index(buttons, pointed)
	}
	if focus %= len(buttons); focus != menu.Focus {
		button, _ := ecs.Get[Button](w, buttons[focus])
		button.click(w)
	}
	menu.Focus, menu.Pointer = focus, in.Pointer

	for i, b := range buttons {
		tint, scale := menu.Idle, 1.0
		if i == focus {
			tint, scale = menu.Lit, menu.Swell
		}
		ecs.Mut[render.Sprite](w, b).Color = tint
		ecs.Mut[transform.Transform](w, b).Scale = geom.V(scale, scale)
	}
	return buttons[focus]
}

// togglePause closes the menu with the id pause, or opens it if no other is open.
func togglePause(c *schedule.Context) {
	e := hierarchy.Find(c.World, "@pause")
	if menu := ecs.Mut[Menu](c.World, e); menu != nil {
		menu.Focus, menu.Pointer = 0, geom.Vec2{}
		hierarchy.SetActive(c.World, e, playing(c))
	}
}

func (b Button) click(w *ecs.World) {
	if b.Click != "" {
		sound.Once(w, sound.New(b.Click))
	}
}
