package frames_test

import (
	"image"
	"log"
	"os"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

const width, height = 1280, 720

// steps carries work to Ebitengine's goroutine, which does one in each frame. It is nil with no display.
var steps chan func()

type loop struct{}

func (loop) Layout(int, int) (int, int) { return 64, 64 }
func (loop) Draw(*ebiten.Image)         {}

func (loop) Update() error {
	step, open := <-steps
	if !open {
		return ebiten.Termination
	}
	step()
	return nil
}

func TestMain(m *testing.M) {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		m.Run()
		return
	}
	steps = make(chan func())
	status := make(chan int, 1)
	go func() {
		status <- m.Run()
		close(steps)
	}()
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGameWithOptions(loop{}, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		log.Fatal(err)
	}
	os.Exit(<-status)
}

// inFrame runs a step in a frame of its own, and waits for it.
func inFrame(t testing.TB, step func()) {
	t.Helper()
	if steps == nil {
		t.Skip("there is no display")
	}
	done := make(chan struct{})
	steps <- func() {
		defer close(done)
		step()
	}
	<-done
}

// player is a game that draws on an image of its own.
type player struct {
	*game.Game
	t      testing.TB
	screen *ebiten.Image
	pixels *image.RGBA
}

func play(t testing.TB, files fstest.MapFS) *player {
	t.Helper()
	p := &player{Game: game.New(files), t: t, screen: ebiten.NewImage(width, height), pixels: image.NewRGBA(image.Rect(0, 0, width, height))}
	p.OnFailure = func(f *schedule.Failure) error { return f }
	if err := p.Load(""); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// frame updates and draws once. It is for inFrame.
func (p *player) frame() {
	if err := p.Update(); err != nil {
		p.t.Error(err)
	}
	p.Draw(p.screen)
}

// finish waits for the device to draw, and fetches the picture.
func (p *player) finish() { p.screen.ReadPixels(p.pixels.Pix) }
