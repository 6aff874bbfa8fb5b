package behaviour

import (
	"time"

	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/internal/sheet"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Clock is the resource that holds the time of animations.
type Clock struct {
	// Played is the game's time, which animated tiles go by.
	Played time.Duration
	// Preview is the time that the editor shows them all at, in a scene that does not run.
	Preview time.Duration
}

// Animations returns the system that gives each animated sprite its frame.
func Animations(library *assets.Library) schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Animation", Phase: schedule.Post, Last: true, Before: []string{"SpriteSize"}, WhileEditing: true,
		Uses: []ecs.Term{ecs.Writes[render.Animation](), ecs.Writes[render.Region](), ecs.Writes[render.Sprite](), ecs.WritesResource[Clock]()},
	}, func(c *schedule.Context) error {
		w, clock := c.World, ecs.MutResource[Clock](c.World)
		clock.Played += seconds(c.Delta)
		for b := range w.Query(ecs.Writes[render.Animation](), ecs.With[render.Sprite](), ecs.IncludeInactive()) {
			animations := ecs.Write[render.Animation](b)
			for i := range animations {
				a, e := &animations[i], b.Entity(i)
				if a.Play != a.Playing {
					a.Playing, a.Elapsed = a.Play, 0
				} else if w.IsActive(e) {
					a.Elapsed += seconds(c.Delta * a.Speed)
				}
				show(w, library, e, a, clock.Preview)
			}
		}
		return nil
	})
}

func seconds(s float64) time.Duration { return time.Duration(s*float64(time.Second) + 0.5) }

// show passes over a clip that is not there, which checking the scene reports.
func show(w *ecs.World, library *assets.Library, e ecs.Entity, a *render.Animation, preview time.Duration) {
	clip, _ := a.Clip()
	count := len(clip.Images)
	if count == 0 {
		count = len(clip.Frames)
	}
	a.Step, a.Done = sheet.Step(a.Elapsed+seconds(preview.Seconds()*a.Speed), count, clip.FPS, clip.Durations, clip.Once && preview == 0)
	sprite, _ := ecs.Get[render.Sprite](w, e)
	var frame geom.Rect
	if len(clip.Images) == 0 {
		number := 0
		if count > 0 {
			number = clip.Frames[a.Step]
		}
		size, _ := library.ImageSize(sprite.Image)
		frames := sheet.Sheet{Image: size, Size: a.FrameSize, Margin: a.Margin, Spacing: a.Spacing}
		frame, _ = frames.Frame(min(number, frames.Grid().X*frames.Grid().Y-1))
	} else if sprite.Image != clip.Images[a.Step] {
		ecs.Mut[render.Sprite](w, e).Image = clip.Images[a.Step]
	}
	want := render.Region{Position: frame.Min, Size: frame.Size()}
	if region, ok := ecs.Get[render.Region](w, e); !ok {
		ecs.Add(w, e, want)
	} else if region != want {
		*ecs.Mut[render.Region](w, e) = want
	}
}
