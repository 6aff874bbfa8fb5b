package behaviour

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"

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
	sizes := map[string]image.Point{}
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Animation", Phase: schedule.Post, Last: true, Before: []string{"SpriteSize"}, WhileEditing: true,
		NoRollback: true, // it cannot fail
		Uses:       []ecs.Term{ecs.Writes[render.Animation](), ecs.Writes[render.Region](), ecs.Writes[render.Sprite](), ecs.WritesResource[Clock]()},
	}, func(c *schedule.Context) error {
		w := c.World
		clock := ecs.MutResource[Clock](c.World)
		clock.Played += seconds(c.Delta)
		clear(sizes)
		frames := frameSetter{
			sizes:   sizes,
			world:   w,
			library: library,
			preview: clock.Preview,
			sprites: store.Open[render.Sprite]((*store.World)(w), false),
			regions: store.Open[render.Region]((*store.World)(w), false),
		}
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
				frames.show(e, a)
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

// frameSetter gives sprites their frames, for one tick.
type frameSetter struct {
	world   *ecs.World
	library *assets.Library
	preview time.Duration
	sprites *store.Column[render.Sprite]
	regions *store.Column[render.Region]
	// sizes spares most lookups the library's lock.
	sizes map[string]image.Point
}

// show gives the sheet's first frame for a clip that is not there.
func (f *frameSetter) show(e ecs.Entity, a *render.Animation) {
	clip, _ := a.Clip()
	count := cmp.Or(len(clip.Images), len(clip.Frames))
	elapsed := a.Elapsed
	if f.preview != 0 {
		elapsed += seconds(f.preview.Seconds() * a.Speed)
	}
	a.Step, a.Done = spritesheet.Step(elapsed, count, clip.FPS, clip.Durations, clip.Once && f.preview == 0)
	shown := f.sprites.Get(store.Entity(e)).Image
	if !a.Sheet.Set {
		a.Sheet.V = shown
	}
	wanted := a.Sheet.V
	frame := geom.Rect{}
	a.Sheet.Set = len(clip.Images) > 0
	if a.Sheet.Set {
		wanted = clip.Images[a.Step]
	} else {
		number := 0
		if count > 0 {
			number = clip.Frames[a.Step]
		}
		frame = f.frame(a, number)
	}
	if shown != wanted {
		ecs.Mut[render.Sprite](f.world, e).Image = wanted
	}
	want := render.Region{Position: frame.Min, Size: frame.Size()}
	if region := f.regions.Get(store.Entity(e)); region == nil {
		addRegion(f.world, f.library, e, want)
	} else if *region != want {
		*ecs.Mut[render.Region](f.world, e) = want
	}
}

// frame returns where a frame lies on the sheet. Past the sheet's end, that is its last frame.
func (f *frameSetter) frame(a *render.Animation, number int) geom.Rect {
	size, known := f.sizes[a.Sheet.V]
	if !known {
		size, _ = f.library.ImageSize(a.Sheet.V)
		f.sizes[a.Sheet.V] = size
	}
	frames := spritesheet.Sheet{Image: size, Size: a.FrameSize, Margin: a.Margin, Spacing: a.Spacing}
	frame, found := frames.Frame(number)
	if !found {
		grid := frames.Grid()
		frame, _ = frames.Frame(min(number, grid.X*grid.Y-1))
	}
	return frame
}

// addRegion sizes the sprite too, since a deferred region comes too late for RegionSize.
func addRegion(w *ecs.World, library *assets.Library, e ecs.Entity, region render.Region) {
	w.Defer(func(w *ecs.World) {
		ecs.Add(w, e, region)
		if sprite, ok := ecs.Get[render.Sprite](w, e); ok && !ecs.Has[ui.Rect](w, e) {
			fitSprite(w, library, e, &sprite)
		}
	})
}
