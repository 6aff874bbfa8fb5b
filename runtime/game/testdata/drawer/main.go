// This game draws a component of its own.
package main

import (
	"image/color"
	"log"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Disc is a filled circle about its entity's position.
type Disc struct {
	Radius float64 `min:"0"`
	Color  color.NRGBA
}

func drawDisc(dst *ebiten.Image, disc Disc, at game.Placement) {
	var local, placed vector.Path
	local.Arc(0, 0, float32(disc.Radius), 0, 2*math.Pi, vector.Clockwise)
	placed.AddPath(&local, &vector.AddPathOptions{GeoM: at.GeoM})
	at.ColorScale.ScaleWithColor(disc.Color)
	vector.FillPath(dst, &placed, nil, &vector.DrawPathOptions{ColorScale: at.ColorScale})
}

func main() {
	g := game.New(game.Files())
	game.Register(g, "game.Disc", Disc{Radius: 20, Color: color.NRGBA{R: 0xff, A: 0xff}})
	game.RegisterDrawer(g, game.Drawer[Disc]{
		Bounds:   func(disc Disc) geom.Rect { return geom.Around(geom.V(2, 2).Scale(disc.Radius), geom.V(0.5, 0.5)) },
		Draw:     drawDisc,
		Contains: func(disc Disc, point geom.Vec2) bool { return point.Len() <= disc.Radius },
		Gizmo:    func(disc Disc, g game.Gizmo) { g.Distance("radius", geom.Vec2{}, geom.V(0, disc.Radius)) },
	})
	if err := g.Run(); err != nil {
		log.Fatal(err)
	}
}
