// Package transport connects the editor to a host that it starts, by a stream that no other user can join.
//
// That is a Unix socket in a private folder. On Windows it is also a pair of pipes that the host
// inherits, since not every Windows has such sockets; a host of 0.1.0 knows only the socket.
package transport

import (
	"errors"
	"io"
	"net"
	"os/exec"
	"path/filepath"

	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Listener waits for one host.
type Listener struct {
	// Streams gets the host's stream, when that connects.
	Streams <-chan io.ReadWriteCloser
	closers []func()
}

// Listen has the host that a command starts connect to the listener, which the caller must Close.
func Listen(cmd *exec.Cmd, folder string) (*Listener, error) {
	streams := make(chan io.ReadWriteCloser, 2)
	l := &Listener{Streams: streams}
	path := filepath.Join(folder, "socket")
	cmd.Env = append(cmd.Environ(), protocol.SocketVariable+"="+path)
	socket, err := net.Listen("unix", path)
	if err == nil {
		l.closers = append(l.closers, func() { _ = socket.Close() })
		go func() {
			if stream, err := socket.Accept(); err == nil {
				streams <- stream
			}
		}()
	}
	if pipeErr := l.offerPipes(cmd, streams); err != nil && pipeErr != nil {
		return nil, err
	}
	return l, nil
}

// Close stops waiting, and frees what the host has not taken.
func (l *Listener) Close() {
	for _, closer := range l.closers {
		closer()
	}
}

// Dial connects a host to the editor that has started it, with the path of the socket.
func Dial(socket string) (io.ReadWriteCloser, error) {
	if stream, err := dialPipes(); !errors.Is(err, errors.ErrUnsupported) {
		return stream, err
	}
	return net.Dial("unix", socket)
}
