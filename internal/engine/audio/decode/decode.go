// Package decode decodes sound files, with no audio device.
package decode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

// Frame is one sample for the left ear and one for the right, from -1 to 1.
type Frame [2]float32

// Clip is a sound file in memory, still compressed. It is safe for concurrent use.
type Clip struct {
	// Rate is the number of frames in a second.
	Rate   int
	frames int64
	open   func() (decoder, error)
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

func parseOgg(data []byte) (*Clip, error) {
	frames, format, err := oggvorbis.GetLength(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return &Clip{format.SampleRate, frames, func() (decoder, error) {
		r, err := oggvorbis.NewReader(unseekable(data))
		if err != nil {
			return decoder{}, err
		}
		return decoder{r.Channels(), r.Read}, nil
	}}, nil
}

// unseekable keeps a decoder from scanning the whole file for its length again.
func unseekable(data []byte) io.Reader { return bytes.NewBuffer(data) }

func parseMP3(data []byte) (*Clip, error) {
	whole, err := mp3.NewDecoder(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return &Clip{whole.SampleRate(), whole.Length() / 4, func() (decoder, error) {
		d, err := mp3.NewDecoder(unseekable(data))
		raw := make([]byte, 2*bufferSamples)
		return decoder{2, func(samples []float32) (int, error) {
			n, err := io.ReadFull(d, raw[:2*len(samples)])
			for i := range n / 2 {
				samples[i] = float32(int16(binary.LittleEndian.Uint16(raw[2*i:]))) / (1 << 15)
			}
			return n / 2, err
		}}, err
	}}, nil
}

const bufferSamples = 2048

// Stream is one playing of a clip.
type Stream struct {
	decoder
	buffer, unread []float32
	ended          bool
}

// Stream starts decoding the clip from its beginning.
func (c *Clip) Stream() *Stream {
	var err error
	defer recoverAsError(&err)
	s := &Stream{}
	s.decoder, err = c.open()
	if err != nil || s.channels < 1 || s.channels > bufferSamples {
		return nil
	}
	s.buffer = make([]float32, bufferSamples/s.channels*s.channels)
	return s
}

// Next returns the next frame. A nil Stream has none, and a damaged file ends at the damage.
// Of more than two channels, the first two are heard.
func (s *Stream) Next() (f Frame, ok bool) {
	if s == nil {
		return f, false
	}
	for len(s.unread) < s.channels {
		if s.ended {
			return f, false
		}
		s.ended = s.fill() != nil
	}
	f = Frame{s.unread[0], s.unread[min(1, s.channels-1)]}
	s.unread = s.unread[s.channels:]
	return f, true
}

func (s *Stream) fill() (err error) {
	defer recoverAsError(&err)
	n, err := s.read(s.buffer)
	s.unread = s.buffer[:n]
	if n == 0 {
		return io.EOF
	}
	return err
}
