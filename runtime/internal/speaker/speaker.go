// Package speaker plays a stage's sounds on the audio device, if there is one.
//
// Ebitengine's audio.Context ends the game when the device fails. So unless the game has made
// such a context for itself, this package goes to the driver beneath it, Oto.
package speaker

import (
	"log"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
	"github.com/hajimehoshi/ebiten/v2/audio"

	"github.com/diorama-editor/diorama/internal/engine/audio/mixer"
	"github.com/diorama-editor/diorama/internal/engine/stage"
)

const (
	rate = 44100
	// lead is how much sound is mixed ahead: less would crackle, and more would lag.
	lead = 50 * time.Millisecond
)

// Speaker opens the device when it first has something to play. It is for the game's goroutine.
type Speaker struct {
	*mixer.Listener
	// closed is nil until the device has been opened.
	closed chan struct{}
}

// New returns a speaker of a stage's sounds.
func New(s *stage.Stage) *Speaker { return &Speaker{Listener: mixer.NewListener(s)} }

// Follow must be called after each tick.
func (s *Speaker) Follow() {
	s.Listener.Follow()
	s.open()
}

// Preview plays a file as it is, in place of the last one. "" only stops that.
func (s *Speaker) Preview(name string) {
	s.Listener.Preview(name)
	s.open()
}

func (s *Speaker) open() {
	if s.closed != nil || !s.Busy() {
		return
	}
	closed := make(chan struct{})
	s.closed = closed
	go func() { // a browser keeps the device waiting for the player's first click
		if p := play(&s.Mixer); p != nil {
			<-closed
			p.Pause()
		}
	}()
}

// Close silences the speaker.
func (s *Speaker) Close() {
	if s.closed != nil {
		close(s.closed)
		s.closed = nil
	}
}

type player interface{ Pause() }

// play returns nil if there is no device.
func play(m *mixer.Mixer) player {
	if own := audio.CurrentContext(); own != nil {
		p, err := own.NewPlayerF32(mixer.Output{Mixer: m, Rate: own.SampleRate()})
		if err != nil {
			log.Println("running without sound:", err)
			return nil
		}
		p.SetBufferSize(lead)
		p.Play()
		return p
	}
	if device() == nil {
		return nil
	}
	p := device().NewPlayer(mixer.Output{Mixer: m, Rate: rate})
	p.SetBufferSize(int(lead.Seconds()*rate) * mixer.FrameSize)
	p.Play()
	return p
}

// device is opened once, since a process can have only one.
var device = sync.OnceValue(func() *oto.Context {
	c, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: rate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: lead})
	if err == nil {
		<-ready
		err = c.Err()
	}
	if err != nil {
		log.Println("running without sound: no audio device could be opened")
		return nil
	}
	return c
})
