// Package stage is the runtime without a screen: a world with the built-in components and
// systems, into which scenes are loaded. A game, the editor's host and the headless commands
// all run one, so they cannot disagree about a scene.
package stage

import (
	"errors"
	"io/fs"
	"sync"

	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/internal/behaviour"
	"github.com/diorama-editor/diorama/internal/bind"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Stage is for one goroutine. Register components and systems, then call Open.
type Stage struct {
	World      *ecs.World
	Components bind.Registry
	// Systems takes the game's own.
	Systems schedule.Builder
	// OnEnter, if set, is called when a game's scene has been loaded.
	OnEnter func()

	// These are set by Open.
	Project  scene.Project
	Assets   *assets.Library
	Schedule *schedule.Schedule

	// entities is indexed by the handles of the loaded document.
	entities []ecs.Entity
	// referrers holds the entities with references, which are read again when ids change.
	referrers map[scene.Handle]Record
	shelf     shelf
	// next is the scene to enter when the tick ends, or nil.
	next *scene.Document
}

// New returns a stage with the built-in components.
func New() *Stage {
	s := &Stage{World: ecs.NewWorld(), referrers: map[scene.Handle]Record{}}
	hierarchy.Install(s.World)
	transform.Install(s.World)
	s.Systems.Add(hierarchy.Propagation()) // now, so that it precedes a game's own First systems
	r := &s.Components
	if err := errors.Join(
		bind.Register(r, "transform", transform.At(geom.Vec2{})),
		bind.Register(r, "camera", render.NewCamera()),
		bind.Register(r, "sprite", render.NewSprite("")),
		bind.Register(r, "text", render.NewText("")),
		bind.Register(r, "canvas", ui.NewCanvas()),
		bind.Register(r, "rect", ui.NewRect()),
		bind.Register(r, "interactable", ui.Interactable{Enabled: true}),
		bind.Register(r, "velocity", motion.Velocity{}),
		bind.Register(r, "tween", motion.NewTween("")),
		bind.Register(r, "follow", motion.NewFollow(0)),
		bind.Register(r, "sound", sound.New("")),
	); err != nil {
		panic("stage: a built-in component does not register: " + err.Error())
	}
	return s
}

// BuiltInSchema returns the description of the built-in components.
var BuiltInSchema = sync.OnceValue(func() *scene.Schema { return New().Components.Schema() })

// Open ties the stage to a project's files and builds the schedule. The caller must Close it.
func (s *Stage) Open(fsys fs.FS, project scene.Project) error {
	s.Close()
	s.Assets, s.shelf.added = assets.New(fsys), map[string]*scene.Document{}
	ecs.MutResource[setting](s.World).stage = s
	if err := s.Configure(project); err != nil {
		return err
	}
	all := s.Systems
	all.AddCompound(behaviour.Motion{Components: &s.Components})
	all.Add(behaviour.Sounds(s.Assets), s.spriteSize(), ui.Layout(), transform.System())
	var err error
	s.Schedule, err = all.Build(s.World)
	return err
}

// Configure takes on a project's settings.
func (s *Stage) Configure(project scene.Project) error {
	s.Project = project
	if screen := ecs.MutResource[render.Screen](s.World); screen.Size == (geom.Vec2{}) {
		screen.Size = geom.V(float64(project.Window.Size.X), float64(project.Window.Size.Y))
	}
	for group, volume := range project.Volumes {
		ecs.MutResource[sound.Volumes](s.World).Set(group, volume)
	}
	for action, controls := range project.Actions {
		if err := s.Input().Bind(action, controls...); err != nil {
			return err
		}
	}
	return nil
}

// Close ends the schedule's workers.
func (s *Stage) Close() {
	if s.Schedule != nil {
		s.Schedule.Close()
		s.Schedule = nil
	}
}

// SetScreen sets the screen's size in pixels, and reports whether that is a change. A size
// with a zero side, as a minimised window has, is ignored.
func (s *Stage) SetScreen(width, height int) bool {
	screen, size := ecs.MutResource[render.Screen](s.World), geom.V(float64(width), float64(height))
	if size == screen.Size || width < 1 || height < 1 {
		return false
	}
	screen.Size = size
	return true
}

// Input returns the input resource, for filling between ticks.
func (s *Stage) Input() *input.Input { return ecs.MutResource[input.Input](s.World) }

// Tick runs the game for one tick of the project's length, and then enters any scene that it
// has switched to.
func (s *Stage) Tick() []*schedule.Failure {
	failures := s.Schedule.Run(1 / float64(s.Project.TPS))
	if s.Input().EndTick(); s.next != nil {
		failures = append(failures, s.Enter(s.next)...)
	}
	return failures
}

// spriteSize returns the system that gives a sprite with no size that of its image.
func (s *Stage) spriteSize() schedule.System {
	return schedule.QueryFunc(schedule.Spec{
		Name: "SpriteSize", Phase: schedule.Post, Last: true, Before: []string{"UILayout"}, WhileEditing: true,
		Query: []ecs.Term{ecs.Changed[render.Sprite](), ecs.Without[ui.Rect](), ecs.IncludeInactive()},
		Uses:  []ecs.Term{ecs.Writes[render.Sprite]()},
	}, func(c *schedule.Context, b ecs.Batch) error {
		sprites := ecs.Read[render.Sprite](b)
		for i := range sprites {
			if sprites[i].Size.Set {
				continue
			}
			size := render.NewSprite("").Size.V
			if name := sprites[i].Image; name != "" {
				if pixels, err := s.Assets.ImageSize(name); err == nil {
					size = geom.V(float64(pixels.X), float64(pixels.Y))
				}
			}
			if sprites[i].Size.V != size {
				ecs.Mut[render.Sprite](c.World, b.Entity(i)).Size.V = size
			}
		}
		return nil
	})
}

// Reload makes the stage read an asset again.
func (s *Stage) Reload(name string) {
	s.Assets.Forget(name)
	delete(s.shelf.added, name)
	for b := range s.World.Query(ecs.Reads[render.Sprite](), ecs.IncludeInactive()) {
		for i, sprite := range ecs.Read[render.Sprite](b) {
			if sprite.Image == name {
				ecs.Mut[render.Sprite](s.World, b.Entity(i))
			}
		}
	}
}
