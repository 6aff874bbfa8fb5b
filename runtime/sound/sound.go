// Package sound has the component that plays a sound file, and the volume of each group of sounds.
//
// They are plain data that follows the game's ticks, so a game behaves the same with no audio
// device, and its tests need none. Package game does the playing.
package sound

import (
	"maps"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Sound is the component "sound". It stops when its entity becomes inactive or is despawned.
type Sound struct {
	_        struct{}      `doc:"Plays a sound while the entity is active."`
	Clip     string        `asset:"sound" doc:"A WAV, Ogg Vorbis or MP3 file."`
	Volume   float64       `min:"0" max:"1" step:"0.01" doc:"The sound's volume, which is multiplied by those of its group and of master."`
	Pitch    float64       `min:"0.1" max:"8" step:"0.01" doc:"The playback rate. 2 is twice as fast, and an octave higher."`
	Loop     bool          `doc:"The sound starts again at its end, with no gap."`
	Autoplay bool          `doc:"Starts the sound each time that the entity becomes active."`
	Group    string        `editor:"group" doc:"Sounds of one group, such as music, share a volume that the player can set."`
	RealTime bool          `doc:"The sound goes on during a pause, and ignores the scale of time."`
	Playing  bool          `scene:",computed" doc:"Whether the sound is playing now."`
	Elapsed  time.Duration `scene:",computed" doc:"How much of the clip has been played, over all loops."`
	// Awake says that the entity was active in the last tick.
	Awake bool `scene:"-"`
}

// New returns the default sound of a file.
func New(clip string) Sound {
	return Sound{Clip: clip, Volume: 1, Pitch: 1, Autoplay: true, Group: "effects"}
}

// Play starts the sound from its beginning.
func (s *Sound) Play() {
	s.Playing = true
	s.Elapsed = 0
}

// Stop ends the sound.
func (s *Sound) Stop() {
	s.Playing = false
	s.Elapsed = 0
}

// Once plays s to its end, without looping. It needs no entity, so it outlasts a coin that is
// despawned or a scene that is left, and several can overlap. A system need not declare
// anything, and one that fails makes no sound.
//
// A test finds the sounds of the latest tick with ecs.Events[sound.Sound].
func Once(w *ecs.World, s Sound) { w.Defer(func(w *ecs.World) { ecs.Send(w, s) }) }

// Master is the group that every sound is in, besides its own.
const Master = "master"

// Volumes is the resource that holds a volume for each group. They start as the key volumes of
// the project file has them, and otherwise at 1.
type Volumes struct {
	// groups is replaced, never changed, so that rollback can restore it.
	groups map[string]float64
}

// Of returns the volume of a group, from 0 to 1.
func (v *Volumes) Of(group string) float64 {
	if volume, ok := v.groups[group]; ok {
		return volume
	}
	return 1
}

// Groups returns the groups that have been given a volume, sorted.
func (v *Volumes) Groups() []string { return slices.Sorted(maps.Keys(v.groups)) }

// Set changes the volume of a group, which it limits to between 0 and 1. Sounds that are
// playing follow at once.
func (v *Volumes) Set(group string, volume float64) {
	groups := map[string]float64{}
	maps.Copy(groups, v.groups)
	groups[group] = min(max(volume, 0), 1)
	v.groups = groups
}
