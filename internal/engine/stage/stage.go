// Package stage is the runtime without a screen: a world with the built-in components and
// systems, into which scenes are loaded. A game, the editor's host and the headless commands
// all run one, so they cannot disagree about a scene.
package stage

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/interpolate"
	"github.com/diorama-editor/diorama/internal/engine/playback"
	"github.com/diorama-editor/diorama/internal/engine/reaction"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/internal/engine/ui/layout"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/particles"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// Stage is for one goroutine. Register components and systems, then call Open.
type Stage struct {
	World      *ecs.World
	Components bind.Registry
	// Drawables are the components that take room in the picture. A game adds its own.
	Drawables drawable.Kinds
	// Systems takes the game's own systems.
	Systems schedule.Builder
	// SavedResources are those that saved games hold, and Storage is where these go.
	SavedResources []*bind.Resource
	Storage        savefile.Storage
	// OnEnter, if set, is called when a game's scene has been loaded.
	OnEnter func()
	// OnReplace, if set, is called before that, when the entities are still as their scene has them.
	OnReplace func()
	// OnFree, if set, is called with the files that are in use, so that the others can be freed.
	OnFree func(used map[string]bool)

	// These are set by Open.
	Project  scene.Project
	Assets   *assets.Library
	Tilesets *tileset.Library
	Schedule *schedule.Schedule
	// Strings are the findings of the project's string tables.
	Strings scene.Findings
	// ThemeFindings are those of the theme in use.
	ThemeFindings scene.Findings
	// Ended says that the game has asked to quit.
	Ended bool

	// firstOwnSystem is the position in Systems of the game's first system.
	firstOwnSystem int
	// opened is Systems as Open found it.
	opened  schedule.Builder
	handles handleTable
	// referrers holds the entities with references, which are read again when ids change.
	referrers map[scene.Handle]Record
	scenes    sceneCache
	theme     *theming.Theme
	next      journey
	entered   int
	entering  bool
	ticking   bool
	animators *playback.System
	// blender is nil until a project asks for interpolation.
	blender *interpolate.Blender
	// toStore holds the changes to Storage that wait for the end of the tick, and storeErr what has failed between ticks.
	toStore  []func() error
	storeErr error
	// storedSettings is the text of the player's settings as Storage has them. It is nil if they must not be written.
	storedSettings []byte
}

// New returns a stage with the built-in components.
func New() *Stage {
	s := &Stage{World: ecs.NewWorld(), Drawables: builtInDrawables(), referrers: map[scene.Handle]Record{}, theme: &theming.Theme{}, Storage: savefile.Memory{}}
	s.pace().Of = rateOf
	store.Provide((*store.World)(s.World), store.Term(ecs.ReadsResource[tempo.State]()))
	store.Provide((*store.World)(s.World), store.Term(ecs.ReadsResource[progress]()))
	store.Provide((*store.World)(s.World), store.Term(ecs.ReadsResource[curtain]()))
	hierarchy.Install(s.World)
	transform.Install(s.World)
	s.installHandles()
	s.Systems.Add(hierarchy.Propagation()) // now, so that it precedes a game's own First systems
	s.Systems.Add(interact.System(s))
	s.firstOwnSystem = len(s.Systems.Names())
	if err := registerBuiltIns(&s.Components); err != nil {
		panic("stage: a built-in component does not register: " + err.Error())
	}
	return s
}

// BuiltInSchema returns the description of the built-in components.
var BuiltInSchema = sync.OnceValue(func() *scene.Schema { return New().Components.Schema() })

// Open ties the stage to a project's files and builds the schedule. The caller must Close it.
func (s *Stage) Open(fsys fs.FS, project scene.Project) error {
	s.Close()
	warnings, err := s.Components.Check()
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		store.Warn((*store.World)(s.World), "%s", warning)
	}
	s.Assets = assets.New(fsys)
	s.Tilesets = tileset.NewLibrary(fsys)
	s.forgetScenes()
	ecs.MutResource[stageInfo](s.World).stage = s
	if err := s.Configure(project); err != nil {
		return err
	}
	s.opened = s.Systems
	all := s.Systems
	all.AddCompound(behaviour.Motion{Components: &s.Components})
	all.AddCompound(collision.Systems())
	s.animators = playback.New(s, &s.Components)
	all.Add(s.animators, behaviour.Timers(), reaction.System(s))
	all.Add(s.Tilesets.System(), behaviour.Sounds(s.Assets), behaviour.Animations(s.Assets), behaviour.Slices(s.Assets))
	all.Add(behaviour.SpriteSizes(s.Assets)...)
	all.Add(layout.Texts(), behaviour.Typewriters(), layout.System(s.Assets), transform.System(), particles.System())
	s.Schedule, err = all.Build(s.World)
	return err
}

// LateChange returns an error if Systems has changed since Open built the schedule.
func (s *Stage) LateChange() error {
	const cure = "do so before the first Load, Host or Run"
	switch late := s.Systems.Names()[min(len(s.opened.Names()), len(s.Systems.Names())):]; {
	case s.Schedule == nil:
	case len(late) > 0:
		return fmt.Errorf("system %q is added too late; %s", late[0], cure)
	case s.Systems.Workers != s.opened.Workers || s.Systems.Strict != s.opened.Strict:
		return fmt.Errorf("the schedule's Workers or Strict is set too late; %s", cure)
	}
	return nil
}

// Audit has the game's systems checked from now on for writes that they do not declare.
func (s *Stage) Audit() { store.Audit((*store.World)(s.World), s.Systems.Names()[s.firstOwnSystem:]) }

// Configure takes on a project's settings, in place of the last project's.
func (s *Stage) Configure(project scene.Project) error {
	for action := range s.Project.Actions {
		s.Input().Unbind(action)
	}
	for group := range s.Project.Volumes {
		ecs.MutResource[sound.Volumes](s.World).Set(group, 1)
	}
	s.Project = project
	s.Input().DeadZone = project.DeadZone
	screen := ecs.MutResource[render.Screen](s.World)
	if screen.Size == (geom.Vec2{}) {
		screen.Size = geom.V(float64(project.Window.Size.X), float64(project.Window.Size.Y))
	}
	screen.Unsafe = geom.Insets{Left: project.SafeArea[0], Top: project.SafeArea[1], Right: project.SafeArea[2], Bottom: project.SafeArea[3]}
	s.Assets.SetFallbacks(project.FallbackFonts)
	s.readLanguages()
	s.rereadTheme()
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

func (s *Stage) readLanguages() {
	catalog := ecs.MutResource[translate.Catalog](s.World)
	catalog.Tables, s.Strings = translate.Read(s.Assets.FS, s.Project.Languages)
	catalog.SetLanguage(catalog.Current)
}

// SetLanguage shows texts in a language, or for "" in the project's first, and reports whether that is a change.
func (s *Stage) SetLanguage(code string) bool {
	catalog := ecs.MutResource[translate.Catalog](s.World)
	before := catalog.Current
	catalog.SetLanguage(code)
	return catalog.Current != before
}

// Library implements [interact.Stage].
func (s *Stage) Library() *assets.Library { return s.Assets }

// Quit implements [interact.Stage].
func (s *Stage) Quit(w *ecs.World) { w.Defer(func(*ecs.World) { s.Ended = true }) }

// Close ends the schedule's workers.
func (s *Stage) Close() {
	if s.Schedule != nil {
		s.storeSettings()
		s.Schedule.Close()
		s.Schedule = nil
	}
}

// SetScreen sets the screen's size in pixels, and reports whether that is a change. A size
// with a zero side, as a minimised window has, is ignored.
func (s *Stage) SetScreen(width, height int) bool {
	screen := ecs.MutResource[render.Screen](s.World)
	size := geom.V(float64(width), float64(height))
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
	if !ecs.Resource[progress](s.World).recalled {
		s.recall()
	}
	s.ticking = true
	failures := s.Schedule.Run(1 / float64(s.Project.TPS))
	s.Input().EndTick()
	s.drawCurtain()
	if s.next.scene != nil {
		failures = append(failures, s.travel(s.next)...)
	}
	s.ticking = false
	if s.Project.Interpolate {
		if s.blender == nil {
			s.blender = interpolate.New(s.World)
		}
		s.blender.Ticked()
	}
	failures = append(failures, s.endStoring()...)
	if store.Ticks((*store.World)(s.World))%settingsInterval == 0 {
		s.storeSettings()
	}
	s.freeIfDue()
	return failures
}

// Between calls draw with the world a share of the way into the last tick, if the project asks for that.
func (s *Stage) Between(share float64, draw func()) {
	if s.blender == nil || !s.Project.Interpolate {
		draw()
		return
	}
	s.blender.Show(share, draw)
}

func rateOf(w *ecs.World) float64 {
	if clock.Paused(w) {
		return 0
	}
	return clock.Scale(w)
}

// Rate returns the factor of time that the latest tick went by.
func (s *Stage) Rate() float64 { return s.pace().Last.Or(1) }

func (s *Stage) pace() *tempo.Pace { return store.Cache[tempo.Pace]((*store.World)(s.World)) }

// Reload makes the stage read an asset again.
func (s *Stage) Reload(name string) {
	s.Assets.Forget(name)
	s.reloadTileset(name)
	if assets.KindOf(name) == assets.Scene {
		s.forgetScenes()
	}
	if slices.ContainsFunc(s.Project.Languages, func(l scene.Language) bool { return l.File == name }) {
		s.readLanguages()
	}
	if name == s.Project.Theme || name == s.theme.File {
		s.rereadTheme()
	}
	for b := range s.World.Query(ecs.Reads[render.Sprite](), ecs.IncludeInactive()) {
		for i, sprite := range ecs.Read[render.Sprite](b) {
			if sprite.Image == name {
				ecs.Mut[render.Sprite](s.World, b.Entity(i))
			}
		}
	}
}
