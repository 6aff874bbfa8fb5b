// Package animate has the component that plays clips of keyed fields.
package animate

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/opt"
)

// Animator is the component "animator". It sends [Ended] and [Cued].
type Animator struct {
	_     struct{} `editor:"animator" doc:"Plays clips that key any field of any entity. Make them in the Timeline tab."`
	Play  string   `among:"clips" doc:"The clip that plays. It starts each time that the entity becomes active."`
	Speed float64  `step:"0.05" doc:"Multiplies time. Below 0, clips play backward."`
	Clips []Clip   `editor:"none" identity:"name" doc:"The clips."`

	Elapsed time.Duration `scene:",computed" doc:"How far the clip has got."`
	Done    bool          `scene:",computed" doc:"A clip that plays once has ended, and holds its last values."`
	// Progress is the runtime's own.
	Progress Progress `scene:"-"`
}

// Progress is how an animator is getting on with its clips.
type Progress struct {
	// Playing is the clip that Elapsed belongs to. Started says that its first tick is over.
	Playing string
	Started bool
	// Awake says that the entity was active in the last tick.
	Awake    bool
	Backward bool
	// Former is the clip that fades out, and FormerAt its time. FadeLeft is what is left of Fade.
	Former                   string
	FormerAt, Fade, FadeLeft time.Duration
}

// Start plays a clip from its beginning. Setting Play does so too, unless that clip is playing.
func (a *Animator) Start(clip string) {
	a.Play = clip
	a.Elapsed = 0
	a.Done = false
	a.Progress = Progress{Playing: clip, Awake: true}
}

// Reverse plays a clip backward: from where it is if it is the one that plays, and otherwise from its end.
func (a *Animator) Reverse(clip string) {
	if a.Progress.Playing != clip {
		a.Start(clip)
		a.Elapsed = a.Clip(clip).Duration()
	}
	a.Play = clip
	a.Done = false
	a.Progress.Backward = true
}

// CrossFade starts a clip, and goes over to it from the one that plays in some time. It does
// nothing if that clip is playing.
func (a *Animator) CrossFade(clip string, duration time.Duration) {
	former := a.Progress.Playing
	at := a.Elapsed
	if former == clip {
		return
	}
	a.Start(clip)
	a.Progress.Former = former
	a.Progress.FormerAt = at
	a.Progress.Fade = duration
	a.Progress.FadeLeft = duration
}

// Clip returns the clip of a name, or nil. The caller must not change it.
func (a *Animator) Clip(name string) *Clip {
	for i := range a.Clips {
		if a.Clips[i].Name == name {
			return &a.Clips[i]
		}
	}
	return nil
}

// Clip is tracks and events that share a time.
type Clip struct {
	Name   string        `doc:"What the clip is played by."`
	Loop   Loop          `choices:"once,repeat,pingPong" doc:"At its end the clip holds its values, starts again, or turns back."`
	Length time.Duration `min:"0" doc:"The least time that the clip takes. It always lasts until its last key or event."`
	Tracks []Track       `identity:"target,field" doc:"The fields that the clip changes."`
	Events []Event       `identity:"at,name,sound" doc:"What happens at some times."`
}

// Duration returns how long the clip lasts. A nil clip takes no time.
func (c *Clip) Duration() time.Duration {
	if c == nil {
		return 0
	}
	length := c.Length
	for i := range c.Tracks {
		for _, key := range c.Tracks[i].Keys {
			length = max(length, key.At)
		}
	}
	for _, event := range c.Events {
		length = max(length, event.At)
	}
	return length
}

// Loop is what a clip does at its end.
type Loop uint8

// The ways to loop.
const (
	Once Loop = iota
	Repeat
	PingPong
)

// Track is the keys of one field.
type Track struct {
	Target opt.Value[ecs.Entity] `doc:"The entity whose field changes. By default, the animator's own."`
	Field  string                `doc:"The field, such as transform.position, sprite.color or active."`
	Keys   []Key                 `identity:"at" doc:"The values at some times. Numbers, vectors, times and colours are joined; all else changes at its key."`
}

// Key is a value at a time.
type Key struct {
	At    time.Duration `min:"0" doc:"The time from the clip's start."`
	Value Value         `doc:"The field's value, written as it is in its component."`
	Ease  Ease          `choices:"linear,inOut,in,out,hold,back,bounce,elastic" doc:"The pace of the way from this key to the next."`
}

// Value is a field's value as a scene has it, such as 0.5, [10, 20] or true.
type Value string

// Event is a sound and a [Cued] at a time. Either may be left out.
type Event struct {
	At    time.Duration `min:"0" doc:"The time from the clip's start."`
	Name  string        `doc:"What the game is told."`
	Sound string        `asset:"sound" doc:"A sound to play."`
}

// The events of an [Animator].
type (
	// Ended is sent when a clip that plays once gets to its end, or backward to its start.
	Ended struct {
		Entity ecs.Entity
		Clip   string
	}
	// Cued is sent when a clip passes an [Event] that has a name.
	Cued struct {
		Entity     ecs.Entity
		Clip, Name string
	}
)
