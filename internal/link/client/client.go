// Package client starts a host and talks to it, for the editor and the headless commands.
package client

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/link/queue"
)

// Launcher runs a host until it ends or ctx does, and returns why it ended. It may put files in
// folder. It calls connected with its stream, and output with each line that the host prints.
type Launcher func(ctx context.Context, folder string, connected func(io.ReadWriteCloser), output func(line string)) error

// Client is one host, from its start to its end. Its methods never wait for the host, except
// Call and Close, and are safe for concurrent use.
type Client struct {
	folder string
	// stop ends the host. Its cause is nil for Close, and otherwise a fault in the protocol.
	stop context.CancelCauseFunc
	// ended is closed when the host is gone; err then says why.
	ended chan struct{}
	err   error

	mu      sync.Mutex
	out     chan<- protocol.Request
	lastID  uint64
	waiting map[uint64]func(protocol.Reply)
	// leftovers are the files of pictures that could not be removed yet.
	leftovers []string
}

// Events are called on other goroutines. Each may be nil.
type Events struct {
	// Output gets what the host prints.
	Output func(line string)
	// Refused gets the errors of requests that asked for no reply. By default they go to Output.
	Refused func(message string)
	// Ended is called if the host ends before Close.
	Ended func(error)
}

// Start launches a host. Requests can be sent at once.
func Start(launch Launcher, events Events) (*Client, error) {
	folder, err := protocol.MakeFolder()
	if err != nil {
		return nil, fmt.Errorf("cannot start the viewport's host: %w", err)
	}
	if events.Output == nil {
		events.Output = func(string) {}
	}
	if events.Refused == nil {
		events.Refused = events.Output
	}
	ctx, stop := context.WithCancelCause(context.Background())
	out, requests := queue.New[protocol.Request]()
	c := &Client{folder: folder, stop: stop, ended: make(chan struct{}), out: out, waiting: map[uint64]func(protocol.Reply){}}
	go func() {
		var talking sync.WaitGroup
		err := launch(ctx, folder, func(stream io.ReadWriteCloser) {
			context.AfterFunc(ctx, func() { _ = stream.Close() })
			talking.Go(func() { c.send(stream, requests) })
			talking.Go(func() { c.receive(stream, events.Refused) })
		}, events.Output)
		closed := errors.Is(context.Cause(ctx), context.Canceled)
		if !closed {
			err = cmp.Or(context.Cause(ctx), err)
		}
		stop(nil)
		c.mu.Lock()
		close(c.out)
		c.out = nil
		c.mu.Unlock()
		talking.Wait()
		c.sweep()
		c.err = err
		if err == nil {
			c.err = errors.New("it exited")
		}
		close(c.ended)
		if !closed && events.Ended != nil {
			events.Ended(c.err)
		}
	}()
	return c, nil
}

func (c *Client) send(stream io.Writer, requests <-chan protocol.Request) {
	encoder := gob.NewEncoder(stream)
	for r := range requests {
		if err := encoder.Encode(r); err != nil {
			c.fail("a request cannot be sent to it", err)
		}
	}
}

// fail ends the host for a fault in the protocol. One that has merely gone is the launcher's to report.
func (c *Client) fail(what string, err error) {
	if !protocol.Closed(err) {
		c.stop(fmt.Errorf("%s (%w); run diorama upgrade, so that the game and the editor have one version", what, err))
	}
}

func (c *Client) receive(stream io.Reader, refused func(string)) {
	for decoder := gob.NewDecoder(stream); ; {
		var reply protocol.Reply
		if err := decoder.Decode(&reply); err != nil {
			c.fail("its reply cannot be read", err)
			return
		}
		c.mu.Lock()
		handle := c.waiting[reply.ID]
		delete(c.waiting, reply.ID)
		c.mu.Unlock()
		if reply.Hello != nil && reply.Hello.Version > protocol.Version {
			reply.Error = "the game is built with a newer Diorama than this editor; upgrade the editor"
		}
		if frame := reply.Frame; frame != nil {
			for _, contour := range frame.Contours {
				frame.Gizmos = append(frame.Gizmos, contour.Gizmo())
			}
		}
		if handle != nil {
			handle(reply)
		} else if reply.Error != "" {
			refused(reply.Error)
		}
	}
}

// Send queues a request. Unless the host ends first, reply, which may be nil, is called on
// another goroutine.
func (c *Client) Send(r protocol.Request, reply func(protocol.Reply)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.out == nil {
		return
	}
	if reply != nil {
		c.lastID++
		r.ID = c.lastID
		c.waiting[c.lastID] = reply
	}
	c.out <- r
}

// ErrStopped is in the error of a Call whose host ended first.
var ErrStopped = errors.New("the program stopped")

// Call sends a request and waits for its reply.
func (c *Client) Call(r protocol.Request) (protocol.Reply, error) {
	replies := make(chan protocol.Reply, 1)
	c.Send(r, func(reply protocol.Reply) { replies <- reply })
	select {
	case reply := <-replies:
		if reply.Error != "" {
			return reply, errors.New(reply.Error)
		}
		return reply, nil
	case <-c.ended:
		return protocol.Reply{}, fmt.Errorf("%w: %w", ErrStopped, c.err)
	}
}

// Close ends the host, and returns when it is gone.
func (c *Client) Close() {
	c.stop(nil)
	<-c.ended
}
