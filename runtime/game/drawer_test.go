package game_test

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// The handles count from 1 in the order of this file.
const discs = `entities:
  - {name: Camera, transform: {position: [100, 50]}, camera: {background: "#000"}}
  - name: Sorted
    layer: {sortY: true}
    children:
      - {name: Front, transform: {position: [30, 60]}, game.Disc: {}}
      - {name: Wall, transform: {position: [30, 50]}, sprite: {size: [50, 50], color: "#00f"}}
      - {name: Back, transform: {position: [30, 25]}, game.Disc: {color: "#0f0"}}
  - {name: Above, transform: {position: [100, 50]}, layer: {order: 1}, opacity: {value: 0.5}, game.Disc: {}}
  - {name: Below, transform: {position: [100, 50]}, sprite: {size: [50, 50], color: "#00f"}}
  - {name: Off, active: false, transform: {position: [170, 50]}, game.Disc: {}}
  - {name: Far, transform: {position: [9000, 0]}, game.Disc: {}}
`

func TestAGamesOwnDrawerIsLayeredSortedFadedAndPickedLikeASprite(t *testing.T) {
	if os.Getenv("DISPLAY") == "" {
		t.Skip("drawing needs a display; make test provides one")
	}
	dir := t.TempDir()
	goTool(t, "build", "-buildvcs=false", "-o", dir, "./testdata/drawer")
	host, err := client.Start(client.Program(filepath.Join(dir, "drawer"), dir), client.Events{Output: func(line string) { t.Error(line) }})
	must(t, err)
	defer host.Close()
	_, err = host.Open(dir)
	must(t, err)
	size := image.Pt(200, 100)
	pictures, err := host.NewPictures(size)
	must(t, err)
	defer pictures.Close()
	draw := &protocol.Draw{Size: size, Screen: size, View: geom.Identity(), Gizmos: true, Selected: []scene.Handle{3}}
	picture := pictures.Aim(draw)
	reply, err := host.Call(protocol.Request{Load: &stage.Draft{Name: "discs", Data: []byte(strings.Replace(discs, "camera: {", "camera: {height: 100, ", 1))}, Draw: draw})
	must(t, err)

	for at, want := range map[image.Point]color.RGBA{
		{30, 60}: {R: 0xff}, {30, 35}: {B: 0xff}, {30, 15}: {G: 0xff}, {100, 50}: {R: 0x80, B: 0x80}, {170, 50}: {},
	} {
		got := picture.RGBAAt(at.X, at.Y)
		if near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 3 }; !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
	if shape := reply.Frame.Selected[0]; shape.Form != drawable.Drawn || shape.Box.Size() != geom.V(40, 40) {
		t.Errorf("the disc has the form %d and the box %v", shape.Form, shape.Box)
	}
	if gizmos := reply.Frame.Gizmos; len(gizmos) != 3 || gizmos[0].Handles[0].Field.String() != "game.Disc.radius" {
		t.Errorf("the three discs in view have the gizmos %+v", gizmos)
	}
	for at, want := range map[geom.Vec2][]scene.Handle{geom.V(30, 60): {3, 4}, geom.V(13, 72): {4, 3}, geom.V(170, 50): nil} {
		reply, err := host.Call(protocol.Request{Pick: &protocol.Pick{Point: at}})
		must(t, err)
		var got []scene.Handle
		for _, shape := range reply.Picked {
			got = append(got, shape.Handle)
		}
		if !slices.Equal(got, want) {
			t.Errorf("picking at %v gives %v, want %v", at, got, want)
		}
	}
}

func TestAMistakeInADrawerIsReportedWithItsPlace(t *testing.T) {
	type spot struct{}
	whole := game.Drawer[spot]{Bounds: func(spot) geom.Rect { return geom.Rect{} }, Draw: func(*ebiten.Image, spot, game.Placement) {}}
	for want, register := range map[string]func(*game.Game){
		"pass that type to Register first": func(g *game.Game) { game.RegisterDrawer(g, whole) },
		"needs both Bounds and Draw": func(g *game.Game) {
			game.Register(g, "game.Spot", spot{})
			game.RegisterDrawer(g, game.Drawer[spot]{Draw: whole.Draw})
		},
		"too late": func(g *game.Game) {
			game.Register(g, "game.Spot", spot{})
			must(t, g.Load(""))
			game.RegisterDrawer(g, whole)
		},
	} {
		g := game.New(fstest.MapFS{"a.scene.yaml": {Data: []byte("entities: []")}})
		register(g)
		if err := g.Tick(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "drawer_test.go:") {
			t.Errorf("got %v, want %q", err, want)
		}
		g.Close()
	}
}
