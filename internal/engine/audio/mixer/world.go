package mixer

import (
	"log"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/audio/decode"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/sound"
)

// Listener keeps a mixer's voices in step with a stage. It is for the game's goroutine.
type Listener struct {
	Mixer

	stage *stage.Stage
	// oneShots receives the sounds that belong to no entity, each once.
	oneShots *store.Tx
	playing  map[ecs.Entity]*playback
	preview  *voice
	// reported holds the clips that cannot be read, and have been logged.
	reported map[string]bool
}

// playback is an entity's voice, and how far its sound had got.
type playback struct {
	*voice
	elapsed time.Duration
	seen    bool
}

// NewListener returns a listener that is silent until Follow.
func NewListener(s *stage.Stage) *Listener {
	return &Listener{
		stage: s, playing: map[ecs.Entity]*playback{}, reported: map[string]bool{},
		oneShots: store.NewTx((*store.World)(s.World), store.TxOptions{Uses: []store.Term{store.Term(ecs.Receives[sound.Sound]())}}),
	}
}

// Follow must be called after each tick.
func (l *Listener) Follow() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.slowing = 1 - l.stage.Rate()
	l.oneShots.Begin()
	for _, s := range ecs.Events[sound.Sound]((*ecs.World)(l.oneShots.World())) {
		if c := l.clip(s.Clip); c != nil {
			l.start(&voice{clip: c, gain: l.gain(s), pitch: pitch(s), realTime: s.RealTime || l.slowing == 1})
		}
	}
	l.oneShots.Commit(true)

	for e, s := range ecs.All[sound.Sound](l.stage.World) {
		if s.Playing || s.Elapsed > 0 {
			l.follow(e, s)
		}
	}
	for e, h := range l.playing {
		if !h.seen {
			h.stop()
			delete(l.playing, e)
		}
		h.seen = false
	}
	// With no device, nothing else would let go of these voices and their clips.
	l.voices = slices.DeleteFunc(l.voices, func(v *voice) bool { return v.ended && v.stream == nil })
}

func (l *Listener) follow(e ecs.Entity, s sound.Sound) {
	c := l.clip(s.Clip)
	h := l.playing[e]
	if c == nil || !s.Playing && s.Elapsed < c.Length() {
		return // but one that has ended by the game's time rings out, since the device lags
	}
	// A sound that has been started again has got no further than in the last tick.
	realTime := s.RealTime || clock.IsRealTime(l.stage.World, e)
	held := l.slowing == 1 && !realTime
	if h == nil || h.clip != c || s.Elapsed < h.elapsed || s.Playing && s.Elapsed == h.elapsed && !held {
		if h != nil {
			h.stop()
		}
		tick := time.Duration(pitch(s) * float64(time.Second) / float64(l.stage.Project.TPS))
		h = &playback{voice: &voice{clip: c, gain: l.gain(s), loop: s.Loop, skip: max(s.Elapsed-tick, 0)}}
		l.playing[e] = h
		if s.Playing || h.skip < c.Length() && s.Elapsed <= tick {
			l.start(h.voice)
		}
	}
	h.gain = l.gain(s)
	h.pitch = pitch(s)
	h.loop = s.Loop
	h.realTime = realTime
	h.elapsed = s.Elapsed
	h.seen = true
}

func (l *Listener) clip(name string) *decode.Clip {
	if name == "" {
		return nil
	}
	c, err := l.stage.Assets.Sound(name)
	if err != nil && !l.reported[name] {
		l.reported[name] = true
		log.Println("cannot play a sound:", err)
	}
	return c
}

func (l *Listener) gain(s sound.Sound) float64 {
	volumes := ecs.Resource[sound.Volumes](l.stage.World)
	gain := s.Volume * volumes.Of(sound.Master)
	if s.Group != sound.Master {
		gain *= volumes.Of(s.Group)
	}
	return clamp(gain, 0, 1)
}

func pitch(s sound.Sound) float64 { return clamp(s.Pitch, 0.1, 8) }

// clamp takes NaN for low.
func clamp(f, low, high float64) float64 {
	if f > low {
		return min(f, high)
	}
	return low
}

// Preview plays a file as it is, in place of the last one. "" only stops that.
func (l *Listener) Preview(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.preview != nil {
		l.preview.stop()
	}
	if c := l.clip(name); c != nil {
		l.preview = &voice{clip: c, gain: 1, pitch: 1, ignoresPause: true, realTime: true}
		l.start(l.preview)
	}
}
