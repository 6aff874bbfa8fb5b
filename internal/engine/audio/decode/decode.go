// Package decode decodes sound files, with no audio device.
package decode

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"time"
)

// Frame is one sample for the left ear and one for the right, from -1 to 1.
type Frame [2]float32

// Clip is a sound file in memory, still compressed. It is safe for concurrent use.
type Clip struct {
	// Rate is the number of frames in a second.
	Rate   int
	frames int64
	open   func() (decoder, error)
	// cutShort says that the file's own headers promise more than it holds.
	cutShort bool
	// leastFrames is how many frames a whole file decodes to, at least.
	leastFrames int64
	// speakers says where each channel is heard, in a clip of more than two.
	speakers []speaker
}

// decoder fills a buffer with the next samples, in which channels take turns.
type decoder struct {
	channels int
	read     func([]float32) (int, error)
}

// Parse reads the head of a WAV, Ogg Vorbis or MP3 file, whatever its name.
func Parse(data []byte) (c *Clip, err error) {
	defer recoverAsError(&err)
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")):
		c, err = parseWAV(data)
	case bytes.HasPrefix(data, []byte("OggS")):
		c, err = parseOgg(data)
	case bytes.HasPrefix(data, []byte("ID3")), len(data) > 0 && data[0] == 0xff:
		c, err = parseMP3(data)
	default:
		err = errors.New("it starts like none of them")
	}
	if err == nil && (c.Rate < 1 || c.Rate > 1e6 || c.frames < 1) {
		return nil, errors.New("it holds no sound")
	}
	return c, err
}

// recoverAsError turns the panic of a decoder, on a damaged file, into an error.
func recoverAsError(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged: %v", cause)
	}
}

// Length returns how long the clip plays.
func (c *Clip) Length() time.Duration {
	return time.Duration(float64(c.frames) / float64(c.Rate) * float64(time.Second))
}

// unseekable keeps a decoder from scanning the whole file for its length again.
func unseekable(data []byte) io.Reader { return bytes.NewBuffer(data) }

const bufferSamples = 2048

// Stream is one playing of a clip.
type Stream struct {
	decoder
	buffer, unread []float32
	// gains holds each channel's share in each ear, for more than two channels.
	gains []Frame
	// err is what ended the decoding: io.EOF for a whole file.
	err error
}

// Stream starts decoding the clip from its beginning. It returns nil if that fails.
func (c *Clip) Stream() *Stream {
	s, _ := c.stream() // Verify gives the reason
	return s
}

func (c *Clip) stream() (_ *Stream, err error) {
	defer recoverAsError(&err)
	s := &Stream{}
	s.decoder, err = c.open()
	if err != nil {
		return nil, err
	}
	if s.channels < 1 || s.channels > bufferSamples {
		return nil, fmt.Errorf("it has %d channels", s.channels)
	}
	if s.channels > 2 {
		s.gains = downmix(c.speakers, s.channels)
	}
	s.buffer = make([]float32, bufferSamples/s.channels*s.channels)
	return s, nil
}

var errCutShort = errors.New("it is cut short")

// Verify decodes the whole clip, and returns why it would not play to its end.
func (c *Clip) Verify() error {
	if c.cutShort {
		return errCutShort
	}
	s, err := c.stream()
	if err != nil {
		return err
	}
	var frames int64
	for f, ok := s.Next(); ok; f, ok = s.Next() {
		if sum := float64(f[0] + f[1]); math.IsNaN(sum) || math.IsInf(sum, 0) {
			return errors.New("a sample is not a number")
		}
		frames++
	}
	switch {
	case errors.Is(s.err, io.ErrUnexpectedEOF), errors.Is(s.err, io.EOF) && frames < c.leastFrames:
		return errCutShort
	case errors.Is(s.err, io.EOF):
		return nil
	}
	return s.err
}

// Next returns the next frame. A nil Stream has none, and a damaged file ends at the damage.
// More than two channels are mixed down.
func (s *Stream) Next() (f Frame, ok bool) {
	if s == nil {
		return f, false
	}
	for len(s.unread) < s.channels {
		if s.err != nil {
			return f, false
		}
		s.err = s.fill()
	}
	if s.gains == nil {
		f = Frame{s.unread[0], s.unread[s.channels-1]}
	}
	for channel, gain := range s.gains {
		f[0] += gain[0] * s.unread[channel]
		f[1] += gain[1] * s.unread[channel]
	}
	s.unread = s.unread[s.channels:]
	return f, true
}

func (s *Stream) fill() (err error) {
	defer recoverAsError(&err)
	n, err := s.read(s.buffer)
	s.unread = s.buffer[:n]
	if n == 0 && err == nil {
		return io.EOF
	}
	return err
}
