package hostlink

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Process is one host.
type Process struct {
	client *client.Client
	// Description is set on one that Try returns.
	client.Description
	// ended says why it has, before it became the one in use.
	ended error
	// keep, on one that is being tried, takes it over. It reports false if that comes too late.
	keep func() bool
}

// launch starts a program, or for "" the stock runtime, on a project. Any goroutine may call it.
func (l *Link) launch(program, dir string) (p *Process, err error) {
	p = &Process{}
	p.client, err = client.Start(l.config.Launcher(program, dir), client.Events{
		Output:  l.Print,
		Refused: func(message string) { l.queue.Post(func() { l.refused(message) }) },
		Ended: func(err error) {
			l.queue.Post(func() {
				p.ended = err
				if l.process == p {
					l.ended(err)
				}
			})
		},
	})
	return p, err
}

// Try starts a new build beside the host in use, and waits for it to describe itself. Unless it is
// swapped in first, it ends with ctx. Any goroutine may call Try.
func (l *Link) Try(ctx context.Context, program, dir string) (*Process, error) {
	p, err := l.launch(program, dir)
	if err != nil {
		return nil, err
	}
	p.keep = context.AfterFunc(ctx, p.client.Close)
	p.Description, err = p.client.Open(dir)
	if err != nil {
		p.client.Close()
		if errors.Is(err, client.ErrStopped) {
			err = fmt.Errorf("%w; the Console has its last words", err)
		}
		return nil, err
	}
	return p, nil
}

// handOver is how long a running game may take to give up its state.
const handOver = 5 * time.Second

// Swap makes next the host, and calls done as it does. A game that is playing goes on in it.
func (l *Link) Swap(next *Process, done func()) {
	decided := false
	finish := func(run *protocol.Run, afresh bool) {
		if decided {
			return
		}
		decided = true
		if next.keep() {
			done()
			l.adopt(next, run, afresh)
		} else if l.playing { // a newer build is on its way, and saving has paused the game
			l.Send(protocol.Request{Play: l.playRequest()})
		}
	}
	switch {
	case !l.playing || l.process == nil || l.GaveUp:
		finish(nil, false)
	case !l.RunsGame(): // the stock runtime has played without the game's components
		finish(nil, true)
	case next.Library != l.Library: // a snapshot holds the private names of its own library
		finish(nil, false)
		l.queue.Said.Emit("Play mode has ended, since the game now has another version of Diorama")
	default:
		l.ask(protocol.Request{Save: true}, func(reply protocol.Reply) { finish(reply.Saved, false) })
		l.queue.After(handOver, func() { finish(nil, false) })
	}
}

// adopt goes on with run, or plays afresh, or else returns to editing.
func (l *Link) adopt(next *Process, run *protocol.Run, afresh bool) {
	l.Leaving.Emit()
	paused := l.paused
	l.release()
	if run == nil {
		l.endPlay()
	}
	l.process = next
	l.crashes = nil
	l.trouble("", false)
	l.learn(next.Description)
	switch {
	case next.ended != nil:
		l.ended(next.ended)
	case run != nil && l.playing:
		l.resume(run)
	case afresh:
		l.Load()
		l.Pace(paused, 0)
	default:
		l.Load()
	}
}
