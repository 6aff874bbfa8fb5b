package game

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/interpolate"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/shipped"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/internal/paint"
	"github.com/diorama-editor/diorama/runtime/internal/speaker"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// Game is a world, its systems and its renderer. It implements [ebiten.Game], and is for one
// goroutine. Set its fields, and register components and systems, before the first Load, Host or Run.
type Game struct {
	// Systems takes the game's own systems. They run after the built-in HierarchyPropagation, and
	// before UILayout and Transform.
	Systems *schedule.Builder

	// OnLoad is called when a scene has been loaded or switched to, and in the editor when play
	// starts. Find entities here rather than after Load, since in the editor they are loaded anew.
	OnLoad func(w *ecs.World) error
	// OnFailure is called for each failure of a system, which has been rolled back. If it
	// returns an error, the game stops with that. By default a failure is logged once.
	OnFailure func(*schedule.Failure) error
	// OnWarning is called for each warning in a scene or the project file. By default it is logged.
	OnWarning func(scene.Finding)

	// DrawWorld draws over the world and under the screen-space UI; view maps the world to dst.
	DrawWorld func(dst *ebiten.Image, view ebiten.GeoM)
	// DrawOverlay draws over everything; view maps the pixels of the game's screen to dst.
	DrawOverlay func(dst *ebiten.Image, view ebiten.GeoM)

	// SaveFolder, if set, holds the saved games and the player's settings. By default they go into the
	// user's own folder or the browser's storage; but a game that only a test ticks keeps them in memory.
	SaveFolder string

	files     fs.FS
	metronome interpolate.Metronome
	// forUser says that the game is being played, and not tested.
	forUser bool
	stage   *stage.Stage
	painter *paint.Painter
	speaker *speaker.Speaker
	devices devices
	// recorder is nil unless the game is being recorded. recordTo is the path that Record was given.
	recorder *recorder
	recordTo string
	// errs holds mistakes in registration, until a call that can return them.
	errs   []error
	loaded bool
	logged map[string]bool
	// ticking says that systems are running.
	ticking bool
	// loadErr is what OnLoad returned, until a call that can pass it on.
	loadErr error
}

// New returns a game whose project is at the top of files: diorama.yaml, if it has one, its
// scenes and its assets. [Files] suits most games; an embed.FS does too.
func New(files fs.FS) *Game {
	s := stage.New()
	g := &Game{Systems: &s.Systems, files: files, stage: s, painter: paint.New(s), speaker: speaker.New(s), logged: map[string]bool{}}
	g.painter.AfterWorld = &g.DrawWorld
	g.painter.AfterOverlay = &g.DrawOverlay
	s.OnEnter = func() { g.loadErr = g.started() }
	return g
}

// Register makes the struct T a component that scenes can hold under a name, which must have a
// dot in it, such as "game.Health". The value gives the defaults. A mistake is reported by
// Load, Tick, Host or Run.
//
// Each exported field is saved, under its name with a small first letter. It may be a number, a
// bool, a string, a [time.Duration], a geom.Vec2, a color.NRGBA, an ecs.Entity, or a slice, a
// struct or an opt.Value of these. Tags say more:
//
//	doc:"..."            its tooltip; on a field named _ of type struct{}, the component's
//	min:"0" max:"1"      its range; above:"0" leaves the bound out
//	step:"0.1"           how much dragging its label changes it
//	choices:"walk,fly"   a string takes one of these, and an integer its position
//	asset:"image"        a string is the path of an image, font, sound, scene or other file
//	entity:"camera"      the entity that it names must have this component
//	default:"1"          its default, for a field of the structs in a slice
//	when:"kind=a,b"      the inspector shows it only while that choice has one of these values
//	among:"clips"        a string is the Name of an item of that slice
//	identity:"name"      the fields that tell the structs of a slice apart, for merging
//	implies:"sprite"     on the field _: components that come with this one
//	was:"hp"             former names, which still read
//	editor:"multiline"   a string gets several lines in the inspector
//	scene:"key"          another key; scene:"-" is never saved; scene:",computed" is only shown
func Register[T any](g *Game, name string, defaults T) {
	err := fmt.Errorf("component %q: a game's component has a dot in its name, so that no later built-in can collide; call it %q", name, "game."+name)
	if g.stage.Schedule != nil {
		err = fmt.Errorf("component %q is registered too late; do so before the first Load, Host or Run", name)
	} else if strings.Contains(name, ".") {
		err = bind.Register(&g.stage.Components, name, defaults)
	}
	if err != nil {
		g.refuse(err)
	}
}

// refuse notes a mistake in a registration, with the place in the game that has made it.
func (g *Game) refuse(err error) {
	if _, file, line, ok := runtime.Caller(2); ok {
		err = fmt.Errorf("%s:%d: %w", path.Base(file), line, err)
	}
	g.errs = append(g.errs, err)
}

// World returns the game's world. It is the same one for every scene, so resources last.
func (g *Game) World() *ecs.World { return g.stage.World }

// Find returns the first entity at a path such as "HUD/Score", or the one with an id written
// as "@id". With no match it returns the zero Entity.
func (g *Game) Find(selector string) ecs.Entity { return hierarchy.Find(g.World(), selector) }

// setUpErr returns the mistakes in registering components, and in adding systems too late.
func (g *Game) setUpErr() error { return errors.Join(errors.Join(g.errs...), g.stage.LateChange()) }

func (g *Game) open() error {
	if err := g.setUpErr(); err != nil || g.stage.Schedule != nil {
		return err
	}
	if g.files == nil {
		return errors.New("game: New was given no files")
	}
	project, findings := scene.ReadProject(g.files)
	if err := findings.Err(); err != nil {
		return err
	}
	g.warn(findings)
	if err := g.stage.Open(g.files, project); err != nil {
		return err
	}
	if err := slices.Concat(g.stage.Strings, g.stage.ThemeFindings).Err(); err != nil {
		g.stage.Close()
		return err
	}
	g.warn(g.stage.ThemeFindings)
	g.chooseStorage()
	return nil
}

func (g *Game) warn(warnings scene.Findings) {
	for _, finding := range warnings {
		if g.OnWarning != nil {
			g.OnWarning(finding)
		} else {
			log.Println(finding)
		}
	}
}

// Load replaces all entities, except kept ones, by those of a scene: the one at a path in the game's files, or
// for "" the project's first. Layout and world positions are ready when it returns. If the
// scene has errors, they come as [scene.Findings], and the world stays as it was.
//
// A system cannot call it; see package scenes.
func (g *Game) Load(name string) error {
	if g.ticking {
		return fmt.Errorf("game: Load was called during a tick; use scenes.Switch to go on to %q", name)
	}
	err := g.open()
	if err == nil && name == "" {
		name, err = g.firstScene()
	}
	if err != nil {
		return err
	}
	d, err := g.stage.Scene(name)
	if err != nil {
		return err
	}
	if err := g.startRecording(); err != nil {
		return err
	}
	g.loaded = true
	return g.conclude(g.enter(d))
}

func (g *Game) firstScene() (string, error) {
	name := g.stage.Project.Scene
	if !shipped.Exported() {
		name = cmp.Or(os.Getenv(protocol.SceneVariable), name)
	}
	if name != "" {
		return name, nil
	}
	scenes, _ := fs.Glob(g.files, "*"+assets.SceneSuffix) // the pattern is well formed
	if len(scenes) == 0 {
		return "", fmt.Errorf("game: there is no scene to start with; name one under scene in %s, at the top of the game's files", scene.ProjectFile)
	}
	return scenes[0], nil
}

// conclude passes on what has happened in a load or a tick.
func (g *Game) conclude(failures []*schedule.Failure) error {
	loadErr := g.loadErr
	g.loadErr = nil
	g.warn(g.stage.Warnings())
	if g.stage.Ended {
		g.stage.Ended = false
		loadErr = ebiten.Termination
	}
	return cmp.Or(g.report(failures), loadErr)
}

func (g *Game) started() error {
	if g.OnLoad != nil {
		return g.OnLoad(g.World())
	}
	return nil
}

// Tick runs the systems once, loading the first scene if none is loaded. It needs no display,
// makes no sound and leaves the input resource to the caller, so a test can play the game with it.
func (g *Game) Tick() error {
	if err := g.setUpErr(); err != nil {
		return err
	}
	if !g.loaded {
		if err := g.Load(""); err != nil {
			return err
		}
	}
	g.ticking = true
	failures := g.tick()
	g.ticking = false
	return g.conclude(failures)
}

// maxLogged bounds the failures that are remembered, since their messages may differ each tick.
const maxLogged = 100

func (g *Game) report(failures []*schedule.Failure) error {
	for _, f := range failures {
		switch {
		case errors.Is(f, ebiten.Termination):
			return ebiten.Termination
		case g.OnFailure != nil:
			if err := g.OnFailure(f); err != nil {
				return err
			}
		default:
			g.logOnce(f)
		}
	}
	return nil
}

// logOnce takes failures that differ only in their numbers, such as an index, for the same one.
func (g *Game) logOnce(f *schedule.Failure) {
	key := f.System + "\n" + f.Stack + strings.Join(strings.FieldsFunc(f.Err.Error(), unicode.IsDigit), "")
	if !g.logged[key] && (len(g.logged) < maxLogged || !g.logged[f.System]) {
		g.logged[key] = true
		g.logged[f.System] = true
		log.Printf("%v\n%s", f, f.Stack)
	}
}

// Close ends the goroutines that run the systems. Run does so itself.
func (g *Game) Close() {
	g.stopRecording()
	g.stage.Close()
	g.speaker.Close()
	g.loaded = false
}
