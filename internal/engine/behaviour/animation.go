package behaviour

import (
	"cmp"
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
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
		w := c.World
		clock := ecs.MutResource[Clock](c.World)
		clock.Played += seconds(c.Delta)
		for b := range w.Query(ecs.Writes[render.Animation](), ecs.With[render.Sprite](), ecs.IncludeInactive()) {
			animations := ecs.Write[render.Animation](b)
			for i := range animations {
				a := &animations[i]
				e := b.Entity(i)
				if switched(a) {
					a.Elapsed = 0
					checkClip(c, e, a)
				} else if w.IsActive(e) {
					a.Elapsed += seconds(c.Delta * a.Speed)
				}
				a.Playing = a.Play
				show(w, library, e, a, clock.Preview)
			}
		}
		return nil
	})
}

func seconds(s float64) time.Duration { return time.Duration(math.Round(s * float64(time.Second))) }

// switched reports whether Play has come to mean another clip.
func switched(a *render.Animation) bool {
	return a.Play != a.Playing && (len(a.Clips) == 0 || cmp.Or(a.Play, a.Clips[0].Name) != cmp.Or(a.Playing, a.Clips[0].Name))
}

// checkClip reports a clip that a game has chosen and the animation lacks. Checking a scene reports
// those that it starts with.
func checkClip(c *schedule.Context, e ecs.Entity, a *render.Animation) {
	if _, found := a.Clip(); found || a.Play == "" || c.Delta == 0 {
		return
	}
	var names []string
	for _, clip := range a.Clips {
		names = append(names, clip.Name)
	}
	warn(c.World, "animation", e, "has no clip %q%s", a.Play, nearest.Hint(a.Play, names, "; add one of that name"))
}

// show gives the sheet's first frame for a clip that is not there.
func show(w *ecs.World, library *assets.Library, e ecs.Entity, a *render.Animation, preview time.Duration) {
	clip, _ := a.Clip()
	count := cmp.Or(len(clip.Images), len(clip.Frames))
	a.Step, a.Done = spritesheet.Step(a.Elapsed+seconds(preview.Seconds()*a.Speed), count, clip.FPS, clip.Durations, clip.Once && preview == 0)
	sprite, _ := ecs.Get[render.Sprite](w, e)
	if !a.Sheet.Set {
		a.Sheet.V = sprite.Image
	}
	image := a.Sheet.V
	frame := geom.Rect{}
	a.Sheet.Set = len(clip.Images) > 0
	if a.Sheet.Set {
		image = clip.Images[a.Step]
	} else {
		number := 0
		if count > 0 {
			number = clip.Frames[a.Step]
		}
		size, _ := library.ImageSize(image)
		frames := spritesheet.Sheet{Image: size, Size: a.FrameSize, Margin: a.Margin, Spacing: a.Spacing}
		frame, _ = frames.Frame(min(number, frames.Grid().X*frames.Grid().Y-1))
	}
	if sprite.Image != image {
		ecs.Mut[render.Sprite](w, e).Image = image
	}
	want := render.Region{Position: frame.Min, Size: frame.Size()}
	if region, ok := ecs.Get[render.Region](w, e); !ok {
		w.Defer(func(w *ecs.World) { // which is too late for RegionSize
			ecs.Add(w, e, want)
			if sprite, ok := ecs.Get[render.Sprite](w, e); ok && !ecs.Has[ui.Rect](w, e) {
				fitSprite(w, library, e, &sprite)
			}
		})
	} else if region != want {
		*ecs.Mut[render.Region](w, e) = want
	}
}
