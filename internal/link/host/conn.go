package host

import (
	"encoding/gob"
	"io"
	"runtime"
	"strings"
	"sync"

	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/link/queue"
)

// Conn is the host's end of the connection to the editor.
type Conn struct {
	// Requests is closed when the editor has gone.
	Requests <-chan protocol.Request

	mu      sync.Mutex
	replies *gob.Encoder
}

// NewConn starts reading requests. It goes on reading while the host is busy, so that gone is
// called as soon as the editor has left, even from under an endless loop in the game.
func NewConn(stream io.ReadWriter, gone func()) *Conn {
	in, out := queue.New[protocol.Request]()
	c := &Conn{Requests: out, replies: gob.NewEncoder(stream)}
	go func() {
		defer close(in)
		defer gone()
		for decoder := gob.NewDecoder(stream); ; {
			var r protocol.Request
			if err := decoder.Decode(&r); err != nil {
				if !protocol.Closed(err) {
					c.send(protocol.Reply{Error: "the host cannot read the editor's request: " + err.Error()})
				}
				return
			}
			if r.Stacks {
				c.send(protocol.Reply{ID: r.ID, Stacks: busyStacks()})
			} else {
				in <- r
			}
		}
	}()
	return c
}

// Answer has the server handle a request, and sends the reply if one is wanted or it failed.
func (c *Conn) Answer(s *Server, r protocol.Request) {
	if reply := s.Handle(r); reply.ID != 0 || reply.Error != "" {
		c.send(reply)
	}
}

func (c *Conn) send(reply protocol.Reply) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.replies.Encode(reply); err != nil {
		// This fails too if the editor has gone, which the reader notices.
		_ = c.replies.Encode(protocol.Reply{ID: reply.ID, Error: "the host cannot send its reply: " + err.Error()})
	}
}

// busyStacks returns the stacks of the goroutines that are answering a request or running a
// system, which is where a game's code can be stuck.
func busyStacks() string {
	all := make([]byte, 1<<20)
	var busy []string
	for stack := range strings.SplitSeq(string(all[:runtime.Stack(all, true)]), "\n\n") {
		if strings.Contains(stack, "host.(*Server).Handle") || strings.Contains(stack, "schedule.(*node).guard") {
			busy = append(busy, stack+"\n")
		}
	}
	return strings.Join(busy, "")
}
