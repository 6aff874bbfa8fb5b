// Ownloop is a game with an ebiten.Game of its own. Space shows a menu.
package main

import (
	"embed"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

//go:embed *.yaml
var files embed.FS

type app struct{ scene *game.Game }

func (a *app) Update() error              { return a.scene.Update() }
func (a *app) Layout(w, h int) (int, int) { return a.scene.Layout(w, h) }

func (a *app) Draw(screen *ebiten.Image) {
	a.scene.Draw(screen)
	if target := a.scene.Target(a.scene.Find("Camera")); target != nil {
		var minimap ebiten.DrawImageOptions
		minimap.GeoM.Scale(0.25, 0.25)
		screen.DrawImage(target, &minimap)
	}
}

func toggleMenu(c *schedule.Context) error {
	if ecs.Resource[input.Input](c.World).Action("menu").Pressed {
		menu := hierarchy.Find(c.World, "HUD/Menu")
		hierarchy.SetActive(c.World, menu, !hierarchy.ActiveSelf(c.World, menu))
	}
	return nil
}

func main() {
	g := game.New(files)
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{
		Name: "Menu",
		Uses: []ecs.Term{ecs.ReadsResource[input.Input]()},
	}, toggleMenu))
	g.DrawWorld = func(dst *ebiten.Image, view ebiten.GeoM) {
		x, y := view.Apply(200, 0)
		vector.FillCircle(dst, float32(x), float32(y), 8, color.White, true)
	}

	g.Host()
	if err := g.Load("main.scene.yaml"); err != nil {
		log.Fatal(err)
	}
	if err := ebiten.RunGame(&app{g}); err != nil {
		log.Fatal(err)
	}
}
