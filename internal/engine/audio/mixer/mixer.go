// Package mixer turns the sounds of a world into one stream of samples, with no audio device.
package mixer

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/audio/decode"
)

// maxVoices bounds the work of a game that starts a sound on every tick. The oldest one that
// does not loop makes way.
const maxVoices = 64

// maxPace bounds the work of a game whose time races.
const maxPace = 8

// Mixer adds up voices. The game's goroutine changes them while the device's reads.
type Mixer struct {
	mu     sync.Mutex
	voices []*voice
	paused bool
	// slowing is how much slower than real time the game's goes: 1 in a pause.
	slowing float64
	sum     []decode.Frame
}

// voice is one playing of a clip. Its fields are guarded by the mixer's lock.
type voice struct {
	clip        *decode.Clip
	gain, pitch float64
	loop, ended bool
	// ignoresPause says that it sounds while the game is paused.
	ignoresPause bool
	// realTime says that the game's own pause and scale of time leave it alone.
	realTime bool
	// skip is the part of the clip that has passed before the voice starts.
	skip time.Duration

	stream *decode.Stream
	// The output lies at the fraction phase of the way from one frame of the clip to the next.
	from, to decode.Frame
	phase    float64
	// level follows gain within one buffer, since a jump would click.
	level float64
}

func (m *Mixer) start(v *voice) {
	v.level = v.gain
	v.phase = 2
	m.voices = append(m.voices, v)
	if len(m.voices) > maxVoices {
		oldest := max(slices.IndexFunc(m.voices, func(v *voice) bool { return !v.loop }), 0)
		m.voices = slices.Delete(m.voices, oldest, oldest+1)
	}
}

// Pause holds or resumes the game's sounds.
func (m *Mixer) Pause(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.paused = paused
}

// Busy reports whether there is anything to hear.
func (m *Mixer) Busy() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.voices) > 0
}

// Output is a mixer's endless stream for a device: stereo, in little-endian float32.
type Output struct {
	Mixer *Mixer
	// Rate is the number of frames in a second.
	Rate int
}

// FrameSize is the number of bytes in a frame of Output.
const FrameSize = 8

func (o Output) Read(p []byte) (int, error) {
	m := o.Mixer
	frames := len(p) / FrameSize
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sum = append(m.sum[:0], make([]decode.Frame, frames)...)
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool {
		pace := 1.0
		if !v.realTime {
			pace = min(1-m.slowing, maxPace)
		}
		if pace > 0 && (!m.paused || v.ignoresPause) {
			v.addTo(m.sum, float64(o.Rate)/pace)
		}
		return v.ended
	})
	for i, frame := range m.sum {
		for side, sample := range frame {
			binary.LittleEndian.PutUint32(p[i*FrameSize+4*side:], math.Float32bits(min(max(sample, -1), 1)))
		}
	}
	return frames * FrameSize, nil
}

// stop fades the voice out over the next buffer.
func (v *voice) stop() {
	v.gain = 0
	v.ended = true
}

func (v *voice) addTo(sum []decode.Frame, rate float64) {
	if v.stream == nil {
		v.stream = v.clip.Stream()
		for range int((v.skip % max(v.clip.Length(), 1)).Seconds() * float64(v.clip.Rate)) {
			v.stream.Next()
		}
	}
	step := v.pitch * float64(v.clip.Rate) / rate
	fade := (v.gain - v.level) / float64(len(sum))
	for i := range sum {
		for ; v.phase >= 1; v.phase-- {
			if !v.advance() {
				v.ended = true
				return
			}
		}
		v.level += fade
		for side := range sum[i] {
			sum[i][side] += (v.from[side] + (v.to[side]-v.from[side])*float32(v.phase)) * float32(v.level)
		}
		v.phase += step
	}
}

func (v *voice) advance() bool {
	next, ok := v.stream.Next()
	if !ok && v.loop {
		v.stream = v.clip.Stream()
		next, ok = v.stream.Next()
	}
	v.from = v.to
	v.to = next
	return ok
}
