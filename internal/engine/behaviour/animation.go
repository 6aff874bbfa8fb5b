package behaviour

import (
	"cmp"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/clock"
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
	// Real is that time with no pause and no scale.
	Real time.Duration
	// Editing says that the scene does not run, so that particles show as they will be.
	Editing bool
	// Preview is the time that the editor shows them all at, in a scene that does not run.
	Preview time.Duration
	// Particles is how much further the editor shows particles.
	Particles time.Duration
}

// Animations returns the system that gives each animated sprite its frame.
func Animations(library *assets.Library) schedule.System {
	images := &sheets{library: library}
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Animation", Phase: schedule.Post, Last: true, Before: []string{"SpriteSize"}, WhileEditing: true,
		NoRollback: true, // it cannot fail
		Uses:       []ecs.Term{ecs.Writes[render.Animation](), ecs.Writes[render.Region](), ecs.Writes[render.Sprite](), ecs.WritesResource[Clock]()},
	}, func(c *schedule.Context) error {
		w := c.World
		played := ecs.MutResource[Clock](c.World)
		played.Played += tempo.Duration(c.Delta)
		played.Real += tempo.Duration(c.RealDelta)
		images.refresh()
		frames := frameSetter{
			images:  images,
			world:   w,
			library: library,
			preview: played.Preview,
			sprites: store.Open[render.Sprite]((*store.World)(w), false),
			regions: store.Open[render.Region]((*store.World)(w), false),
		}
		for b := range w.Query(ecs.Writes[render.Animation](), ecs.With[render.Sprite](), ecs.IncludeInactive()) {
			animations := ecs.Write[render.Animation](b)
			for i := range animations {
				a := &animations[i]
				e := b.Entity(i)
				sheet := frames.sheetOf(e, a)
				if switched(a) {
					a.Elapsed = 0
					checkClip(c, e, a)
				} else if w.IsActive(e) {
					a.Elapsed += tempo.Duration(clock.Delta(c, e) * a.Speed)
				}
				a.Playing = a.Play
				frames.show(e, a, sheet)
			}
		}
		return nil
	})
}

// switched reports whether Play has come to mean another clip.
func switched(a *render.Animation) bool {
	if a.Play == a.Playing {
		return false
	}
	first, _ := (&render.Animation{Clips: a.Clips, Tags: a.Tags}).Clip()
	return cmp.Or(a.Play, first.Name) != cmp.Or(a.Playing, first.Name)
}

// checkClip reports a clip that a game has chosen and the animation lacks. Checking a scene reports
// those that it starts with.
func checkClip(c *schedule.Context, e ecs.Entity, a *render.Animation) {
	if _, found := a.Clip(); found || a.Play == "" || c.RealDelta == 0 {
		return
	}
	var names []string
	for _, clip := range slices.Concat(a.Clips, a.Tags) {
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
	images  *sheets
}

// sheetOf returns the sprite's own image, whose tags it gives to the animation.
func (f *frameSetter) sheetOf(e ecs.Entity, a *render.Animation) *sheet {
	if !a.Sheet.Set {
		a.Sheet.V = f.sprites.Get(store.Entity(e)).Image
	}
	own := f.images.get(a.Sheet.V)
	a.Tags = nil
	if own.hasFrames(a) {
		a.Tags = own.tags
	}
	return own
}

// show gives the sheet's first frame for a clip that is not there.
func (f *frameSetter) show(e ecs.Entity, a *render.Animation, own *sheet) {
	clip, _ := a.Clip()
	count := cmp.Or(len(clip.Images), len(clip.Frames))
	elapsed := a.Elapsed
	if f.preview != 0 {
		elapsed += tempo.Duration(f.preview.Seconds() * a.Speed)
	}
	a.Step, a.Done = spritesheet.Step(elapsed, count, clip.FPS, clip.Durations, clip.Once && f.preview == 0)

	wanted := a.Sheet.V
	var frame render.Region
	a.Sheet.Set = len(clip.Images) > 0
	if a.Sheet.Set {
		wanted = clip.Images[a.Step]
	} else {
		number := 0
		if count > 0 {
			number = clip.Frames[a.Step]
		}
		frame = own.frame(a, number)
	}
	if f.sprites.Get(store.Entity(e)).Image != wanted {
		ecs.Mut[render.Sprite](f.world, e).Image = wanted
	}
	if region := f.regions.Get(store.Entity(e)); region == nil {
		addRegion(f.world, f.library, e, frame)
	} else if *region != frame {
		*ecs.Mut[render.Region](f.world, e) = frame
	}
}

// hasFrames reports whether an animation goes by the file's own frames, and not by a grid on its first.
func (s *sheet) hasFrames(a *render.Animation) bool {
	return s.file != nil && a.FrameSize == geom.Vec2{}
}

// frame returns where a frame lies on the sheet. Past the sheet's end, that is its last frame.
func (s *sheet) frame(a *render.Animation, number int) render.Region {
	if s.hasFrames(a) {
		return regionOf(s.file.Place(min(max(number, 0), len(s.file.Durations)-1)))
	}
	frames := spritesheet.Sheet{Image: s.size, Size: a.FrameSize, Margin: a.Margin, Spacing: a.Spacing}
	frame, found := frames.Frame(number)
	if !found {
		grid := frames.Grid()
		frame, _ = frames.Frame(min(number, grid.X*grid.Y-1))
	}
	return render.Region{Position: frame.Min, Size: frame.Size()}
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
