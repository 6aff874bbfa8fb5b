package game

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Run opens the project's window and plays until it is closed, starting with the project's
// first scene unless one is loaded. Started by the editor, it serves as [Game.Host] instead. A
// system can end the game by returning [ebiten.Termination].
func (g *Game) Run() error {
	g.Host()
	defer g.Close()
	if !g.loaded {
		if err := g.Load(""); err != nil {
			return err
		}
	}
	project := g.stage.Project
	ebiten.SetWindowTitle(cmp.Or(project.Window.Title, project.Name, "Diorama"))
	if icon, err := g.stage.Assets.Image(project.Icon); err == nil { // check reports one that cannot be read
		ebiten.SetWindowIcon([]image.Image{icon})
	}
	ebiten.SetWindowSize(project.Window.Size.X, project.Window.Size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetFullscreen(project.Window.Fullscreen)
	ebiten.SetTPS(project.TPS)
	return ebiten.RunGame(g)
}

// Update fills the input resource from Ebitengine, runs one [Game.Tick] and plays its sounds.
// Ebitengine's TPS should be the project's, which is 60 by default for both.
func (g *Game) Update() error {
	g.playsForUser()
	g.devices.read(g.stage)
	if err := g.Tick(); err != nil {
		return err
	}
	g.devices.write(g.stage.Input())
	g.metronome.Ticked()
	g.speaker.Follow()
	return nil
}

// Draw draws the world and the UI over what screen holds. The size of screen is that of the
// game's screen from now on.
func (g *Game) Draw(screen *ebiten.Image) {
	if !g.loaded {
		return
	}
	bounds := screen.Bounds()
	_ = g.report(g.resize(bounds.Dx(), bounds.Dy())) // the next tick meets the same failure
	g.devices.origin = geom.V(float64(bounds.Min.X), float64(bounds.Min.Y))
	g.stage.Between(g.metronome.Share(time.Now(), g.stage.Project.TPS), func() {
		g.painter.Draw(screen, host.Picture{FromScreen: geom.Translation(g.devices.origin)})
	})
}

// Layout gives the game a pixel for each one of the display.
func (g *Game) Layout(outsideWidth, outsideHeight int) (width, height int) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return max(int(math.Ceil(float64(outsideWidth)*scale)), 1), max(int(math.Ceil(float64(outsideHeight)*scale)), 1)
}

// Target returns the offscreen image of a camera whose Target is set, as of the last Draw, and
// nil for any other.
func (g *Game) Target(camera ecs.Entity) *ebiten.Image { return g.painter.Target(camera) }
