package behaviour

import (
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
)

// Typewriters returns the system that reveals texts.
func Typewriters() schedule.System {
	return schedule.EachUsing(schedule.Spec{
		Name: "diorama.Typewriters", Phase: schedule.Post, Last: true, After: []string{"Texts"}, Before: []string{"UILayout"},
		Query: []ecs.Term{ecs.With[render.Text](), ecs.IncludeInactive()},
	}, typeOn)
}

func typeOn(texts ecs.Writer[render.Text], c *schedule.Context, e ecs.Entity, t *render.Typewriter) error {
	text := texts.Of(e)
	active := c.World.IsActive(e)
	if text.Shown != t.Text {
		t.Text = text.Shown
		t.Length = len(typeset.Characters(text.Shown))
		t.Typed = 0
	}
	before := t.Typed
	t.Typed = min(t.Typed+float64(t.Speed*clock.Delta(c, e)), float64(t.Length))
	if !active {
		t.Typed = 0
	}
	t.Done = t.Typed == float64(t.Length)
	if t.Sound != "" && int(t.Typed+1)/2 > int(before+1)/2 { // for every other one, or they would blur
		sound.Once(c.World, sound.New(t.Sound))
	}
	if reveal := opt.Of(t.Typed / float64(max(t.Length, 1))); text.Reveal != reveal {
		texts.Mut(e).Reveal = reveal
	}
	return nil
}

// BeginTyping hides the texts that are yet to be typed, so that a scene's first picture is right. It is for outside systems.
func BeginTyping(w *ecs.World) {
	for e, typewriter := range ecs.All[render.Typewriter](w) {
		if text := ecs.Mut[render.Text](w, e); text != nil && typewriter.Typed == 0 {
			text.Reveal = opt.Of(0.0)
		}
	}
}
