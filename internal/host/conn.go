package host

import (
	"encoding/gob"
	"io"

	"github.com/diorama-editor/diorama/internal/protocol"
	"github.com/diorama-editor/diorama/internal/queue"
)

// Conn is the host's end of the connection to the editor.
type Conn struct {
	// Requests is closed when the editor has gone.
	Requests <-chan protocol.Request
	replies  *gob.Encoder
}

// NewConn starts reading requests. It goes on reading while the host is busy, so that gone is
// called as soon as the editor has left, even from under an endless loop in the game.
func NewConn(stream io.ReadWriter, gone func()) *Conn {
	in, out := queue.New[protocol.Request]()
	go func() {
		defer close(in)
		defer gone()
		for decoder := gob.NewDecoder(stream); ; {
			var r protocol.Request
			if decoder.Decode(&r) != nil {
				return
			}
			in <- r
		}
	}()
	return &Conn{Requests: out, replies: gob.NewEncoder(stream)}
}

// Answer has the server handle a request, and sends the reply if one is wanted or it failed.
func (c *Conn) Answer(s *Server, r protocol.Request) {
	if reply := s.Handle(r); reply.ID != 0 || reply.Error != "" {
		_ = c.replies.Encode(reply) // if the editor has gone, the reader notices
	}
}
