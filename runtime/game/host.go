package game

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/link/transport"
	"github.com/diorama-editor/diorama/internal/link/trim"
	"github.com/diorama-editor/diorama/internal/shipped"
)

// Host returns at once, unless the editor has started this program. Then it never returns: it
// runs the editor's viewport, with the game's components, systems and drawing hooks, on the
// project's files on disk. A game with its own loop calls it in main, after registering and
// before ebiten.RunGame.
//
// The host's window is hidden and never has focus, so input reaches it only through package input.
func (g *Game) Host() {
	socket := os.Getenv(protocol.SocketVariable)
	if socket == "" || shipped.Exported() {
		g.playsForUser()
		return
	}
	if err := g.serve(socket); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func (g *Game) serve(socket string) error {
	if err := os.Unsetenv(protocol.SocketVariable); err != nil {
		return err
	}
	stream, err := transport.Dial(socket)
	if err != nil {
		return fmt.Errorf("cannot reach the editor: %w", err)
	}
	log.SetFlags(0) // the Console folds lines that repeat, which a time would hide
	loop := &hostLoop{server: &host.Server{
		Stage: g.stage, Painter: g.painter, Speaker: g.speaker, OnLoad: g.started, Quit: ebiten.Termination, Fault: errors.Join(g.errs...),
		ReadPads: g.devices.pads.read, Output: os.Stderr,
	}}
	leave := func() {
		protocol.RemoveFolder(filepath.Dir(socket)) // an editor that was killed cannot
		os.Exit(0)
	}
	loop.conn = host.NewConn(stream, leave)
	ended, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM) // on Linux, how a host hears that first
	defer stop()
	defer context.AfterFunc(ended, leave)()
	// Until a picture is wanted, no display is needed.
	if !loop.answerUntilDraw() {
		return nil
	}
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(16, 16)
	ebiten.SetRunnableOnUnfocused(true)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(loop, &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true})
}

// hostLoop draws on request, so an unchanged scene costs nothing.
type hostLoop struct {
	server *host.Server
	conn   *host.Conn
	// draw is the request that waits for Ebitengine's next frame.
	draw   *protocol.Request
	memory trim.Trimmer
	frames int
}

// restEvery says which frames stay empty. Ebitengine's two command queues take turns, and one frees its
// uploads and uniforms only when it ends a frame. If every frame reads pixels once, one of them never does.
const restEvery = 32

func (l *hostLoop) answerUntilDraw() (more bool) {
	for r := range l.conn.Requests {
		l.memory.Busy()
		if r.Draw != nil {
			l.draw = &r
			return true
		}
		l.conn.Answer(l.server, r)
	}
	return false
}

// Update returns after each picture, since Ebitengine frees memory only between frames.
func (l *hostLoop) Update() error {
	l.frames++
	if l.frames == 1 {
		leaveDock()
	}
	if l.frames%restEvery == 0 {
		return nil
	}
	if l.draw == nil && !l.answerUntilDraw() {
		return ebiten.Termination
	}
	l.conn.Answer(l.server, *l.draw)
	l.draw = nil
	return nil
}

func (*hostLoop) Draw(*ebiten.Image)         {}
func (*hostLoop) Layout(_, _ int) (int, int) { return 1, 1 }
