package editor

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/build"
	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/link/host"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/testkit/soundtest"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/version"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// toolchain builds the game that main.go names. Any other text is a compile error.
type toolchain struct {
	games map[string]func(*host.Server)
	// programs holds the game of each build.
	programs sync.Map
	builds   atomic.Int32
	folders  []string
}

func (c *toolchain) Build(_ context.Context, p gamecode.Package) (string, error) {
	program := filepath.Join(p.Dir, fmt.Sprint(".game-", c.builds.Add(1)))
	source, err := os.ReadFile(filepath.Join(p.Dir, "main.go"))
	if err != nil || c.games[string(source)] == nil {
		return "", scene.Findings{{File: "main.go", Line: 7, Column: 2, Severity: scene.Error, Message: "undefined: " + string(source)}}
	}
	c.programs.Store(program, c.games[string(source)])
	return program, nil
}

func (c *toolchain) Folders(context.Context, gamecode.Package) []string {
	return slices.Clone(c.folders)
}

type score struct{ points int }

// counting registers a Counter, and a system that adds to it and to the score, and spawns once.
func counting[C any](defaults C, add func(*C)) func(*host.Server) {
	return func(s *host.Server) {
		s.Fault = bind.Register(&s.Stage.Components, "game.Counter", defaults)
		s.OnLoad = func() error {
			hierarchy.SetName(s.Stage.World, s.Stage.World.Spawn(), "From OnLoad")
			ecs.MutResource[score](s.Stage.World).points = 0
			return nil
		}
		s.Stage.Systems.Add(schedule.Each(schedule.Spec{Name: "Count", Uses: []ecs.Term{ecs.WritesResource[score]()}}, func(c *schedule.Context, e ecs.Entity, counter *C) error {
			add(counter)
			s := ecs.MutResource[score](c.World)
			s.points += 10
			hierarchy.SetName(c.World, e, fmt.Sprint("Score ", s.points))
			return nil
		}))
	}
}

type counter struct{ Count int }

type widerCounter struct{ Count, Stride int }

func callback(spec schedule.Spec, run func(*ecs.World) error) func(*host.Server) {
	return func(s *host.Server) {
		s.Quit = errQuit
		s.Stage.Systems.Add(schedule.CallbackFunc(spec, func(c *schedule.Context) error { return run(c.World) }))
	}
}

var (
	errQuit = errors.New("quit")
	games   = map[string]func(*host.Server){
		"first":   counting(counter{}, func(c *counter) { c.Count++ }),
		"second":  counting(widerCounter{Stride: 100}, func(c *widerCounter) { c.Count += c.Stride }),
		"faulty":  counting(struct{ Done chan bool }{}, nil),
		"quitter": callback(schedule.Spec{Name: "Quit"}, func(*ecs.World) error { return errQuit }),
		"mover": callback(schedule.Spec{Name: "Move on"}, func(w *ecs.World) error {
			return scenes.Switch(w, map[string]string{sceneName: "b.scene.yaml", "b.scene.yaml": sceneName}[scenes.Current(w)])
		}),
	}
)

const counted = "entities:\n  - name: A\n    game.Counter: {count: 5}\n"

// newGoRig opens a project with code, and leaves the question about that on screen.
func newGoRig(t *testing.T, source string) *rig {
	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	r.toolchain.games = games
	r.write(sceneName, counted)
	r.write("diorama.yaml", "game: .\n")
	r.write("main.go", source)
	r.start()
	return r
}

func trusted(t *testing.T, source string) *rig {
	r := newGoRig(t, source)
	r.clickText(r.top(), "Trust and Run")
	r.await("the build", func() bool { return r.ws.Working() == "" })
	r.settle()
	return r
}

// recode changes the game's source, and waits for what comes of that.
func (r *rig) recode(source string) {
	r.t.Helper()
	before := r.toolchain.builds.Load()
	r.write("main.go", source)
	r.await("the build", func() bool { return r.toolchain.builds.Load() > before && r.ws.Working() == "" })
	r.settle()
}

func (r *rig) reopen() {
	r.ws.Close()
	r.start()
}

func TestCodeIsNotBuiltUnaskedAndEitherAnswerIsRememberedOutsideTheProject(t *testing.T) {
	r := newGoRig(t, "first")
	r.awaitText(r.top(), "Run this project's code?")
	r.clickText(r.top(), "Don't Run")
	r.write("main.go", "second")
	r.write("sign.png", picture(1, 1))
	r.await("the change", func() bool { return slices.Contains(r.ws.Files.Names, "sign.png") })
	r.key(fyne.KeyF10, 0)
	r.reopen()
	r.awaitText(r.viewport.Object, "code is not running")
	if r.top() != r.Content() || r.toolchain.builds.Load() > 0 {
		t.Fatalf("it asked again, or built %d times", r.toolchain.builds.Load())
	}
	if entries, _ := os.ReadDir(r.dir); len(entries) != 4 {
		t.Errorf("the project holds %v", entries)
	}

	r.clickText(r.viewport.Object, "Run It…")
	r.clickText(r.top(), "Trust and Run")
	r.reopen()
	r.await("the game as the host", r.ws.Code.Running)
	r.run("Game/Trust This Project's Code")
	if r.ws.Code.Running() || r.ws.Code.State != build.Refused {
		t.Error("the code still runs")
	}
}

func TestAProjectThatGainsCodeDoesNotRunItUnasked(t *testing.T) {
	r := newRig(t, counted)
	r.write("diorama.yaml", "game: .\n")
	r.awaitText(r.viewport.Object, "code is not running")
	if r.toolchain.builds.Load() > 0 {
		t.Error("it was built")
	}
}

func TestANewFieldAppearsWithSelectionViewAndEditsKept(t *testing.T) {
	r := trusted(t, "first")
	r.choose("A")
	r.run("View/Zoom In")
	view := r.ws.Tab().View
	r.enter("8", r.number("Count", 0))
	r.recode("second")
	if got := r.number("Stride", 0).Text; got != "100" || r.ws.Tab().View != view {
		t.Errorf("the new field has %q, or the view has moved", got)
	}
	r.expectSelected("A")
	r.expect("A", "game.Counter.count", "8")
	if !strings.Contains(r.ws.Host.Values(r.entity("A")).String(), "count: 8, stride: 100") {
		t.Errorf("the new host has %s", r.ws.Host.Values(r.entity("A")))
	}
	r.text(r.Content(), "Count")
}

func TestSystemsRunOnlyInPlayModeAndARunningGameCarriesOver(t *testing.T) {
	r := trusted(t, "first")
	r.choose("A")
	r.key(fyne.KeyF10, 0)
	r.key(fyne.KeyF10, 0)
	r.recode("second")
	r.awaitText(r.inspector.Object, "Stride")
	r.key(fyne.KeyF10, 0)
	r.await("the count to go on", func() bool { return r.number("Count", 0).Text == "107" })
	r.awaitText(r.viewport.Object, "PAUSED at tick 3")
	if got := r.rows(); !slices.Equal(got, []string{"Score 30", "From OnLoad"}) {
		t.Errorf("the rows are %q", got)
	}
	r.key(fyne.KeyF8, 0)
	r.expectSelected("A")
	if r.yaml() != counted {
		t.Error(r.yaml())
	}
}

func TestABuildThatFailsOrCannotStartLeavesTheLastGoodHost(t *testing.T) {
	r := trusted(t, "first")
	r.run("Window/Problems")
	for source, want := range map[string]string{"tpyo": "main.go:7 undefined: tpyo", "faulty": "Done has the type chan bool"} {
		r.key(fyne.KeyF10, 0)
		r.recode(source)
		for _, text := range append(strings.SplitN(want, " ", 2), "last good build") {
			r.awaitText(r.Content(), text)
		}
		r.key(fyne.KeyF10, 0)
		r.awaitText(r.hierarchy.Object, "Score 20")
		r.key(fyne.KeyF8, 0)
	}
	r.recode("second")
	r.awaitText(r.Content(), "No problems.")
}

func TestCachedComponentsServeWhenTheCodeDoesNotBuild(t *testing.T) {
	r := trusted(t, "second")
	r.write("main.go", "broken")
	r.reopen()
	r.awaitText(r.viewport.Object, "cannot be built")
	r.choose("A")
	r.enter("7", r.number("Stride", 0))
	r.key(fyne.KeyReturn, 0)
	r.expect("A", "game.Counter.stride", "7")
	r.await("the check", func() bool { return !r.ws.Problems.Busy() })
	if len(r.ws.Problems.Findings) != 1 {
		t.Errorf("the findings are %v", r.ws.Problems.Findings)
	}
}

func TestAGameThatKeepsStoppingMakesWayForTheStockRuntime(t *testing.T) {
	r := trusted(t, "first")
	<-r.hosts // the stock one
	for r.ws.Code.Running() {
		_ = (<-r.hosts).Close()
		r.await("the notice", func() bool { return r.ws.Host.Trouble != "" || !r.ws.Code.Running() })
		r.settle()
	}
	r.awaitText(r.viewport.Object, "keeps stopping")
	r.clickText(r.viewport.Object, "Try Again")
	r.await("the game as the host", r.ws.Code.Running)
}

func TestAnEndlessLoopShowsItsStackAndEndsWithTheNextBuild(t *testing.T) {
	r := trusted(t, "first")
	stuck := make(chan struct{})
	defer close(stuck)
	r.toolchain.games = map[string]func(*host.Server){
		"stuck": callback(schedule.Spec{Name: "Stuck"}, func(*ecs.World) error { <-stuck; return nil }), "first": games["first"],
	}
	var stack string
	r.ws.Host.Printed.Listen(func(line hostlink.Line) { stack += line.Stack })
	r.recode("stuck")
	r.ws.Pace(true, 1)
	r.await("the stack", func() bool { return strings.Contains(stack, "code_test.go") })
	r.recode("first")
	if r.ws.Playing() || r.ws.Host.Trouble != "" {
		t.Errorf("it still plays, or says %q", r.ws.Host.Trouble)
	}
}

func TestCodeOutsideTheProjectIsWatchedToo(t *testing.T) {
	r := newGoRig(t, "first")
	engine := t.TempDir()
	r.toolchain.folders = []string{engine}
	r.clickText(r.top(), "Trust and Run")
	r.await("a second build", func() bool {
		if r.ws.Working() == "" {
			_ = os.WriteFile(filepath.Join(engine, "engine.go"), nil, 0o644)
		}
		return r.toolchain.builds.Load() > 1
	})
}

func TestAGameSwitchesScenesInTheViewportAndComesBackToUnsavedWork(t *testing.T) {
	r := trusted(t, "mover")
	r.write("b.scene.yaml", "entities: [{name: B}]")
	r.choose("A")
	r.key(fyne.KeyD, fyne.KeyModifierShortcutDefault)
	edited := r.rows()
	for _, want := range [][]string{{"B"}, edited, {"B"}} {
		r.key(fyne.KeyF10, 0)
		r.await(fmt.Sprint("the rows ", want), func() bool { return slices.Equal(r.rows(), want) })
	}
	r.key(fyne.KeyF8, 0)
	if !slices.Equal(r.rows(), edited) || len(edited) != 2 {
		t.Errorf("after Stop the rows are %q", r.rows())
	}
}

func TestAGameThatQuitsEndsPlayMode(t *testing.T) {
	r := trusted(t, "quitter")
	r.ws.Pace(false, 0)
	r.awaitText(r.Content(), "The game has quit")
	if r.ws.Playing() {
		t.Error("it still plays")
	}
}

func TestASoundIsDroppedIntoTheSceneAndPreviewed(t *testing.T) {
	r := newRig(t, "entities: []\n")
	r.write("hum.wav", string(soundtest.WAV(100, 1, 16, make([]float64, 100_000))))
	r.run("Window/Assets")
	r.awaitText(r.page("assets"), "hum")
	r.drag(r.text(r.page("assets"), "hum").middle(), r.world(100, 100), 0)
	r.expect("hum", "sound.clip", "hum.wav")
	for _, want := range []string{"hum.wav", ""} {
		beside[*widgets.Button](r, "Clip")[0].OnTapped()
		if r.ws.Host.Previewing() != want {
			t.Errorf("%q is being previewed, want %q", r.ws.Host.Previewing(), want)
		}
	}
}

// asEarlier relays a host's stream, and makes that host one of release 0.1.0 which knows no parallax.
func asEarlier(stream net.Conn) net.Conn {
	editor, relay := net.Pipe()
	go func() {
		_, _ = io.Copy(stream, relay)
		_ = stream.Close()
	}()
	go func() {
		defer relay.Close()
		from, to := gob.NewDecoder(stream), gob.NewEncoder(relay)
		for {
			var reply protocol.Reply
			if from.Decode(&reply) != nil {
				return
			}
			if hello := reply.Hello; hello != nil {
				hello.Library = ""
				hello.Features = nil
				hello.Schema = bytes.Replace(hello.Schema, []byte(`"name":"parallax"`), []byte(`"name":"other"`), 1)
			}
			_ = to.Encode(reply)
		}
	}()
	return editor
}

func TestAnEarlierGameServesUntilItLacksSomethingAndThenTheUpgradeIsOffered(t *testing.T) {
	r := newGoRig(t, "first")
	r.write("go.mod", "module game\n")
	r.earlier.Store(true)
	r.clickText(r.top(), "Trust and Run")
	r.await("the game as the host", r.ws.Code.Running)
	r.await("the check", func() bool { return !r.ws.Problems.Busy() })
	if lacking := r.ws.HostLacks(); lacking != "" || !r.command("Game/Upgrade Its Copy of Diorama…").Can() {
		t.Errorf("it lacks %q, or cannot be upgraded", lacking)
	}

	r.ws.Assign("Add", ops.Assignment{Entity: 1, Path: scene.Path{"parallax"}, Value: scene.Map()})
	r.awaitText(r.viewport.Object, "Diorama 0.1.0, so the viewport and play mode leave out parallax.")
	r.run("Play/Step")
	r.earlier.Store(false)
	r.clickText(r.viewport.Object, "Upgrade…")
	r.clickText(r.top(), "Upgrade")
	r.await("the later host", func() bool { return !r.ws.Host.Outdated() })
	if r.ws.HostLacks() != "" || r.ws.Playing() || !strings.HasPrefix(r.read(".diorama/library/VERSION"), version.Number) {
		t.Errorf("it lacks %q, has carried play mode over, or has the library %q", r.ws.HostLacks(), r.read(".diorama/library/VERSION"))
	}
}
