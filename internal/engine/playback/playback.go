// Package playback has the system that plays the clips of animators.
package playback

import (
	"time"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/keyframe"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/scene"
)

// Stage is what clips need of the game around them.
type Stage interface {
	Theme() *theming.Theme
	// SetField is for outside systems.
	SetField(e ecs.Entity, p scene.Path, v scene.Value)
}

// System is the system diorama.Animators.
type System struct {
	stage      Stage
	components *bind.Registry
	schema     *scene.Schema
	// fields holds what tracks have named, with values that were read under a theme.
	fields map[string]*field
	theme  *theming.Theme
}

// field is what a track names. Its description is nil if that cannot be keyed.
type field struct {
	*scene.Field
	path      scene.Path
	component *bind.Component
	values    map[animate.Value]keyframe.Value
}

// New returns the system for the components that are registered by now.
func New(stage Stage, components *bind.Registry) *System {
	return &System{stage: stage, components: components, schema: components.Schema()}
}

// Spec implements [schedule.System].
func (s *System) Spec() schedule.Spec {
	uses := []ecs.Term{ecs.Sends[animate.Ended](), ecs.Sends[animate.Cued]()}
	for _, c := range s.components.All() {
		uses = append(uses, c.Writes)
	}
	return schedule.Spec{
		Name: "diorama.Animators", Phase: schedule.Post, Before: []string{"diorama.Characters"},
		NoRollback: true, // it cannot fail
		Query:      []ecs.Term{ecs.Writes[animate.Animator](), ecs.IncludeInactive()}, Uses: uses,
	}
}

// RunBatch implements [schedule.Query].
func (s *System) RunBatch(c *schedule.Context, b ecs.Batch) error {
	all := ecs.Write[animate.Animator](b)
	for i := range all {
		a := &all[i]
		e := b.Entity(i)
		active := c.World.IsActive(e)
		if active && (!a.Progress.Awake || a.Play != a.Progress.Playing) {
			a.Start(a.Play)
		}
		a.Progress.Awake = active
		if delta := clock.Delta(c, e); active && a.Play != "" && (!a.Done || a.Progress.FadeLeft > 0) && (delta > 0 || !a.Progress.Started) {
			s.advance(c, e, a, delta)
		}
	}
	return nil
}

// Begin gives the targets of each active animator the values that its clip starts with, and reports
// whether there is any. So a scene's first picture is right. It is for outside systems.
func (s *System) Begin(w *ecs.World) (posed bool) {
	for e, a := range ecs.All[animate.Animator](w) {
		if clip := a.Clip(a.Play); clip != nil && a.Play != "" && !a.Progress.Awake {
			s.pose(w, e, clip, moment{weight: 1, fresh: true})
			posed = true
		}
	}
	return posed
}

func (s *System) advance(c *schedule.Context, e ecs.Entity, a *animate.Animator, delta float64) {
	w := c.World
	progress := &a.Progress
	clip := a.Clip(a.Play)
	if clip == nil {
		store.Warn((*store.World)(w), "the animator of %q has no clip %q; add one of that name", hierarchy.Path(w, e), a.Play)
		return
	}
	step := tempo.Duration(float64(delta * a.Speed))
	if progress.Backward {
		step = -step
	}
	length := clip.Duration()
	if !progress.Started && step < 0 && a.Elapsed == 0 {
		a.Elapsed = length
	}
	before := a.Elapsed
	a.Elapsed += step
	ends := clip.Loop == animate.Once && (step > 0 && a.Elapsed+tempo.Slack >= length || step < 0 && a.Elapsed <= tempo.Slack)
	if ends {
		a.Elapsed = 0
		if step > 0 {
			a.Elapsed = length
		}
	}

	now := moment{at: keyframe.Local(clip.Loop, length, a.Elapsed), before: keyframe.Local(clip.Loop, length, before), weight: 1, fresh: !progress.Started}
	if progress.FadeLeft > 0 {
		progress.FadeLeft = tempo.Less(progress.FadeLeft, delta)
		progress.FormerAt += step.Abs()
		now.weight = 1 - float64(progress.FadeLeft)/float64(progress.Fade)
		if former := a.Clip(progress.Former); former != nil {
			at := keyframe.Local(former.Loop, former.Duration(), progress.FormerAt)
			s.pose(w, e, former, moment{at: at, before: at, weight: 1})
		}
	}
	cue(w, e, clip, before, a.Elapsed, !progress.Started)
	progress.Started = true
	if ends && !a.Done {
		a.Done = true
		ecs.Send(w, animate.Ended{Entity: e, Clip: clip.Name})
	}
	s.pose(w, e, clip, now)
}

// cue sends the events that lie after one time, up to another. With fresh, the first time counts too.
func cue(w *ecs.World, e ecs.Entity, clip *animate.Clip, from, to time.Duration, fresh bool) {
	if len(clip.Events) == 0 {
		return
	}
	length := clip.Duration()
	period := map[animate.Loop]time.Duration{animate.Repeat: length, animate.PingPong: 2 * length}[clip.Loop]
	for _, event := range clip.Events {
		passed := passes(event.At, period, from, to, fresh) || clip.Loop == animate.PingPong && passes(2*length-event.At, period, from, to, false)
		if passed && event.Name != "" {
			ecs.Send(w, animate.Cued{Entity: e, Clip: clip.Name, Name: event.Name})
		}
		if passed && event.Sound != "" {
			effect := sound.New(event.Sound)
			effect.RealTime = clock.IsRealTime(w, e)
			sound.Once(w, effect)
		}
	}
}

// passes reports whether a time, which comes again after any period, is passed.
func passes(at, period, from, to time.Duration, fresh bool) bool {
	ahead := at - from
	if to < from {
		ahead = -ahead
	}
	if fresh && ahead == 0 {
		return true
	}
	ahead -= tempo.Slack
	if period > 0 {
		ahead = (ahead%period + period) % period
	}
	return ahead > 0 && ahead <= (to-from).Abs()
}
