package session

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// link is one host process.
type link struct {
	*client.Client
	client.Description
	// ended says why it has, before it became the current one.
	ended error
	// keep, on one that is being tried, takes it over. It reports false if that comes too late.
	keep func() bool
}

// launch starts a program, or for "" the stock runtime, on a project. Any goroutine may call it.
func (h *Host) launch(program, dir string) (l *link, err error) {
	l = &link{}
	l.Client, err = client.Start(h.w.config.Launcher(program, dir), client.Events{
		Output: h.collect,
		Ended: func(err error) {
			h.w.Post(func() {
				l.ended = err
				if h.client == l {
					h.ended(err)
				}
			})
		},
	})
	return l, err
}

// audition starts a new build beside the current host, and waits for it to describe itself. Unless
// it is swapped in first, it ends with ctx. Any goroutine may call it.
func (h *Host) audition(ctx context.Context, program, dir string) (*link, error) {
	l, err := h.launch(program, dir)
	if err != nil {
		return nil, err
	}
	l.keep = context.AfterFunc(ctx, l.Close)
	l.Description, err = l.Open(dir)
	if err != nil {
		l.Close()
		if errors.Is(err, client.ErrStopped) {
			err = fmt.Errorf("%w; the Console has its last words", err)
		}
		return nil, err
	}
	return l, nil
}

// handOver is how long a running game may take to give up its state.
const handOver = 5 * time.Second

// swap makes next the host, and calls done as it does. A game that is playing goes on in it.
func (h *Host) swap(next *link, done func()) {
	old := h.client
	decided := false
	finish := func(run *protocol.Run, afresh bool) {
		if decided {
			return
		}
		decided = true
		if !next.keep() {
			if h.w.Playing() { // a newer build is on its way, and saving has paused the game
				h.w.pace(h.w.Paused(), 0)
			}
			return
		}
		done()
		h.adopt(next, run, afresh)
	}
	switch stuck := h.GaveUp; {
	case !h.w.Playing() || old == nil || stuck:
		finish(nil, false)
	case !h.w.Code.Running(): // the stock runtime has played without the game's components
		finish(nil, true)
	default:
		h.call(protocol.Request{Save: true}, func(reply protocol.Reply) { finish(reply.Saved, false) })
		h.w.After(handOver, func() { finish(nil, false) })
	}
}

// adopt goes on with run, or plays afresh, or else returns to editing.
func (h *Host) adopt(next *link, run *protocol.Run, afresh bool) {
	w := h.w
	w.Settling.Emit()
	paused := w.Paused()
	h.release()
	if run == nil {
		w.endPlay()
	}
	h.client = next
	h.crashes = nil
	h.trouble("", false)
	h.learn(next.Description)
	switch {
	case next.ended != nil:
		h.ended(next.ended)
	case run != nil && w.Playing():
		w.resume(run)
	case afresh:
		h.load()
		w.pace(paused, 0)
	default:
		h.load()
	}
}
