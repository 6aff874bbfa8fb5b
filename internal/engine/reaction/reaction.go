// Package reaction has the system of triggers, and what they share with buttons.
package reaction

import (
	"cmp"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/trigger"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Stage is what triggers need of the game around them. Each method takes a system's view of the world.
type Stage interface {
	Fade(w *ecs.World, scene, door string, duration time.Duration) error
	// JustArrived reports whether the events of sensors are those of the first tick at a door.
	JustArrived(w *ecs.World) bool
	Spawn(w *ecs.World, prefab string, parent ecs.Entity, at geom.Vec2) (ecs.Entity, error)
	WriteSave(w *ecs.World, slot string) error
	SaveOnArrival(w *ecs.World, slot string)
	LoadSave(w *ecs.World, slot string) error
	ResetProgress(w *ecs.World)
}

// Switch switches entities: first the other way, then off, then on.
func Switch(w *ecs.World, show, hide, toggle []ecs.Entity) {
	for _, target := range toggle {
		hierarchy.SetActive(w, target, !hierarchy.ActiveSelf(w, target))
	}
	for _, target := range hide {
		hierarchy.SetActive(w, target, false)
	}
	for _, target := range show {
		hierarchy.SetActive(w, target, true)
	}
}

// System returns the system that fires triggers.
func System(stage Stage) schedule.System {
	return schedule.Using(schedule.Spec{Name: "diorama.Triggers"}, func(s triggers, c *schedule.Context) error {
		s.stage = stage
		s.context = c
		s.run()
		return nil
	})
}

type triggers struct {
	stage   Stage
	context *schedule.Context

	triggers  ecs.Writer[trigger.Trigger]
	colliders ecs.Reader[collision.Collider]
	input     ecs.ResourceWriter[input.Input]
	entered   ecs.Receiver[collision.Entered]
	left      ecs.Receiver[collision.Left]
	clicked   ecs.Receiver[ui.Clicked]
	rang      ecs.Receiver[clock.Rang]
	ended     ecs.Receiver[animate.Ended]
	animators ecs.Writer[animate.Animator]
	fired     ecs.Sender[trigger.Fired]
	_         ecs.Reader[transform.Transform]
	_         ecs.Spawner
}

func (s *triggers) run() {
	w := s.context.World
	for _, event := range s.entered.Events() {
		// Who arrives in a doorway must not be sent straight back.
		if own := s.triggers.Of(event.Sensor); own.Load+own.Door == "" || !s.stage.JustArrived(w) {
			s.fire(trigger.Enter, event.Sensor, event.Body)
		}
	}
	for _, event := range s.left.Events() {
		s.fire(trigger.Leave, event.Sensor, event.Body)
	}
	for _, event := range s.clicked.Events() {
		s.fire(trigger.Click, event.Entity, 0)
	}
	for _, event := range s.rang.Events() {
		s.fire(trigger.Timer, event.Entity, 0)
	}
	for _, event := range s.ended.Events() {
		s.fire(trigger.End, event.Entity, 0)
	}
	for b := range w.Query(ecs.Reads[trigger.Trigger](), ecs.IncludeInactive()) {
		all := ecs.Read[trigger.Trigger](b)
		for i := range all {
			if all[i].On == trigger.Action || all[i].On == trigger.Start {
				s.watch(b.Entity(i), &all[i])
			}
		}
	}
}

// watch fires a trigger that no event tells of.
func (s *triggers) watch(e ecs.Entity, t *trigger.Trigger) {
	w := s.context.World
	active := w.IsActive(e)
	if t.Awake != active {
		s.triggers.Mut(e).Awake = active
		s.fire(trigger.Start, e, 0)
	}
	if t.On != trigger.Action || !active || clock.Delta(s.context, e) == 0 {
		return
	}
	if !behaviour.FindAction(w, "trigger", e, t.Action) || !s.input.Get().Action(t.Action).Pressed {
		return
	}
	if !s.colliders.Of(e).Sensor {
		s.fire(trigger.Action, e, 0)
	}
	for body := range collision.Inside(w, e) {
		s.fire(trigger.Action, e, body)
		break
	}
}

func (s *triggers) fire(cause trigger.Cause, e, by ecs.Entity) {
	w := s.context.World
	t, ok := s.triggers.Get(e)
	if !ok || t.On != cause || !w.IsActive(e) || (t.Once || t.Vanish) && t.Count > 0 {
		return
	}
	s.triggers.Mut(e).Count++
	s.fired.Send(trigger.Fired{Entity: e, By: by})

	Switch(w, t.Show, t.Hide, t.Toggle)
	if t.Sound != "" {
		effect := sound.New(t.Sound)
		effect.RealTime = cause == trigger.Click || cause == trigger.Action
		sound.Once(w, effect)
	}
	if t.Spawn != "" {
		_, err := s.stage.Spawn(w, t.Spawn, 0, transform.Position(w, e))
		s.note(e, "spawn its prefab", err)
	}
	switch animator := s.animators.Mut(cmp.Or(t.Animator, e)); {
	case t.Play == "" || animator == nil:
	case t.Reverse:
		animator.Reverse(t.Play)
	default:
		animator.Start(t.Play)
	}
	if t.Shake > 0 {
		render.Shake(w, t.Shake)
	}
	if t.Vanish {
		w.Despawn(e)
	}
	s.travel(e, &t)
}

func (s *triggers) travel(e ecs.Entity, t *trigger.Trigger) {
	w := s.context.World
	if t.Game == trigger.NewGame {
		s.stage.ResetProgress(w)
	}
	if t.Load != "" || t.Door != "" {
		s.note(e, "go on", s.stage.Fade(w, t.Load, t.Door, t.Fade))
	}
	switch slot := cmp.Or(t.Slot, "save"); {
	case t.Game == trigger.Save && t.Fade > 0:
		s.stage.SaveOnArrival(w, slot)
	case t.Game == trigger.Save:
		s.note(e, "save the game", s.stage.WriteSave(w, slot))
	case t.Game == trigger.Restore:
		s.note(e, "restore the game", s.stage.LoadSave(w, slot))
	}
}

// note makes a failure a warning, so that one trigger cannot undo the others.
func (s *triggers) note(e ecs.Entity, action string, err error) {
	if err != nil {
		store.Warn((*store.World)(s.context.World), "the trigger %q cannot %s: %v", hierarchy.Path(s.context.World, e), action, err)
	}
}
