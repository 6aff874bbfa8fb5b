package hostlink

import (
	"errors"
	"image"
	"slices"
	"sync"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// Stills draws scenes that are not on show, such as for thumbnails, in a stock host of its own. That
// runs only while there is work. Its methods are safe for concurrent use.
type Stills struct {
	launcher func(program, dir string) client.Launcher

	mu     sync.Mutex
	host   *client.Client
	dir    string
	idle   *time.Timer
	closed bool
}

// stillsLinger is how long the host waits for more work.
const stillsLinger = 3 * time.Second

// Draw returns a picture of a scene of the project in a folder. It waits for the host.
func (s *Stills) Draw(dir string, draft stage.Draft, draw protocol.Draw) (*image.RGBA, error) {
	host, err := s.hostFor(dir)
	if err != nil {
		return nil, err
	}
	defer s.linger()
	pictures, err := host.NewPictures(draw.Size)
	if err != nil {
		return nil, err
	}
	defer pictures.Close()
	picture := *pictures.Aim(&draw)
	if _, err := host.Call(protocol.Request{Load: &draft, Draw: &draw}); err != nil {
		s.Reset()
		return nil, err
	}
	picture.Pix = slices.Clone(picture.Pix)
	return &picture, nil
}

func (s *Stills) hostFor(dir string) (_ *client.Client, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return nil, errors.New("the editor is closing")
	}
	if s.idle != nil {
		s.idle.Stop()
	}
	if s.host != nil && s.dir == dir {
		return s.host, nil
	}
	s.release()
	s.host, err = client.Start(s.launcher("", dir), client.Events{})
	if err == nil {
		s.dir = dir
		s.host.Send(protocol.Request{Open: dir}, nil)
	}
	return s.host, err
}

func (s *Stills) linger() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.idle = time.AfterFunc(stillsLinger, s.Reset)
}

// Reset ends the host, so that the next picture is of the files as they are then.
func (s *Stills) Reset() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.release()
}

func (s *Stills) release() {
	if s.host != nil {
		s.host.Close()
		s.host = nil
	}
}

func (s *Stills) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.release()
}
