// Package build compiles a project's Go code for the editor: as the viewport's host, to run in a
// window of its own, and for export.
package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/editor/internal/watch"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
	"github.com/diorama-editor/diorama/scene"
)

// Toolchain builds a project's Go code. Its methods are called on other goroutines.
type Toolchain interface {
	// Build returns the path of a new program, which the caller removes.
	Build(context.Context, gamecode.Package) (string, error)
	// Folders returns the folders that hold the package's source.
	Folders(context.Context, gamecode.Package) []string
}

// State is how far the editor has got with the project's own Go code.
type State int

// The states.
const (
	// NoCode is the state of a project that names no game, or whose host the user has chosen.
	NoCode State = iota
	// Unasked and Refused code is neither built nor run.
	Unasked
	Refused
	// Trusted code is the host, or is being built to be.
	Trusted
	// Broken code does not build or start. The last good build, if any, is the host.
	Broken
	// Crashing code has stopped so often that the stock runtime has taken its place.
	Crashing
)

// Config is what building needs from outside.
type Config struct {
	Prefs     *prefs.Prefs
	Toolchain Toolchain
	// Alone returns how to run a program by itself, on a scene of the project in a folder. The
	// program "" is the stock runtime.
	Alone func(ctx context.Context, program, dir, scene string) *exec.Cmd
}

// Code keeps the host a build of the project's Go code as it is on disk.
type Code struct {
	State State
	// Findings say why the code is Broken.
	Findings scene.Findings
	// Changed says that State or Findings have.
	Changed events.Event

	queue   *events.Queue
	host    *hostlink.Link
	config  Config
	project *project.Project
	pkg     gamecode.Package
	// program is the last good build, or "".
	program string
	// outside follows the folders of the code that are not in the project.
	outside watch.Sources

	// lifetime ends with Close. endBuild ends the build that is under way, and endAlone the game in
	// its own window. running counts all such work.
	lifetime                context.Context
	end, endBuild, endAlone context.CancelFunc
	running                 sync.WaitGroup
}

// New returns a builder of no project yet; see Open. The caller must Close it.
func New(queue *events.Queue, host *hostlink.Link, config Config) *Code {
	c := &Code{queue: queue, host: host, config: config, endBuild: func() {}, endAlone: func() {}}
	c.lifetime, c.end = context.WithCancel(context.Background())
	host.Crashing.Listen(func() {
		c.use("")
		c.set(Crashing, c.Findings)
	})
	return c
}

// Open starts on a project.
func (c *Code) Open(p *project.Project) {
	c.project = p
	c.reset()
}

// Follow answers a change to some files of the project, which is now p.
func (c *Code) Follow(p *project.Project, changed []string) {
	c.project = p
	if c.pkg != c.wanted() {
		c.reset()
	} else if slices.ContainsFunc(changed, gamecode.IsSource) {
		c.Rebuild()
	}
}

// Leave ends all that runs or builds the project's code, but for an export.
func (c *Code) Leave() {
	c.stop()
	c.endAlone()
}

// Close ends all work, and returns when it has gone.
func (c *Code) Close() {
	c.Leave()
	c.end()
	c.running.Wait()
}

func (c *Code) wanted() gamecode.Package {
	if c.project.Game == "" || c.host.Chosen() != "" {
		return gamecode.Package{}
	}
	return gamecode.Package{Dir: c.project.Dir, Path: c.project.Game}
}

// Allowed reports whether the project has code that may be run.
func (c *Code) Allowed() bool { return c.State >= Trusted }

// Running reports whether the host is a build of the code.
func (c *Code) Running() bool { return c.program != "" }

// Trust notes, outside the project, whether its code may be run, and acts on that.
func (c *Code) Trust(trusted bool) {
	if err := c.config.Prefs.SetTrusted(c.project.Dir, trusted); err != nil {
		c.queue.Said.Emit("The answer cannot be remembered: " + err.Error())
	}
	c.reset()
}

// reset starts over with the project as it is now.
func (c *Code) reset() {
	hosted := c.Running()
	c.stop()
	if hosted {
		c.host.Restart()
	}
	c.pkg = c.wanted()
	switch trusted, asked := c.config.Prefs.Trusted(c.project.Dir); {
	case c.pkg.Path == "":
		c.set(NoCode, nil)
	case !asked:
		c.set(Unasked, nil)
	case !trusted:
		c.set(Refused, nil)
	default:
		c.set(Trusted, nil)
		c.Rebuild()
	}
}

func (c *Code) stop() {
	c.endBuild()
	c.outside.Stop()
	c.use("")
}

// use makes a program the one that hosts are started from.
func (c *Code) use(program string) {
	if c.program != "" {
		_ = os.Remove(c.program) // Windows refuses while it runs; the toolchain tidies up in the end
	}
	c.program = program
	c.host.Use(program)
}

func (c *Code) set(state State, findings scene.Findings) {
	c.State = state
	c.Findings = findings
	c.Changed.Emit()
}

// work is [events.Queue.Work] for something that Close waits for.
func (c *Code) work(title string, work func() (then func())) {
	c.running.Add(1)
	c.queue.Work(title, func() func() {
		defer c.running.Done()
		return work()
	})
}

// Rebuild builds the code in the background, if it is allowed, and swaps the host once the new
// one has started well.
func (c *Code) Rebuild() {
	if !c.Allowed() {
		return
	}
	c.endBuild()
	var ctx context.Context
	ctx, c.endBuild = context.WithCancel(c.lifetime)
	pkg := c.pkg
	c.work("Building the game", func() func() {
		var next *hostlink.Process
		program, err := c.config.Toolchain.Build(ctx, pkg)
		if err == nil {
			next, err = c.host.Try(ctx, program, pkg.Dir)
		}
		return func() {
			if ctx.Err() != nil || err != nil {
				_ = os.Remove(program)
			}
			if ctx.Err() == nil {
				c.watchOutside(ctx)
				c.built(program, next, err)
			}
		}
	})
}

func (c *Code) built(program string, next *hostlink.Process, err error) {
	if err != nil {
		c.set(Broken, buildFindings(err))
		return
	}
	c.host.Swap(next, func() {
		c.use(program)
		if err := c.project.RememberComponents(next.Schema); err != nil {
			c.host.Printed.Emit(hostlink.Line{Text: err.Error(), Failure: true})
		}
		c.set(Trusted, nil)
		c.queue.Said.Emit("Built the game")
	})
}

// watchOutside follows the folders of the code that the project's own watcher does not.
func (c *Code) watchOutside(ctx context.Context) {
	pkg := c.pkg
	c.running.Go(func() {
		folders := c.config.Toolchain.Folders(ctx, pkg)
		c.queue.Post(func() {
			if ctx.Err() != nil {
				return
			}
			if err := c.outside.Watch(slices.DeleteFunc(folders, c.project.Holds), func() { c.queue.Post(c.Rebuild) }); err != nil {
				c.queue.Said.Emit("Changes to code outside the project will not be noticed: " + err.Error())
			}
		})
	})
}

func buildFindings(err error) (findings scene.Findings) {
	if !errors.As(err, &findings) {
		findings = scene.Findings{{File: scene.ProjectFile, Line: 1, Column: 1, Severity: scene.Error, Message: "the game cannot run: " + err.Error()}}
	}
	return findings
}

// Upgrade gives the project this version of the library, as diorama upgrade does, and rebuilds it.
func (c *Code) Upgrade() {
	dir := c.project.Dir
	c.work("Upgrading the game's copy of Diorama", func() func() {
		outcome, err := vendoring.Install(dir)
		return func() {
			if err != nil {
				c.queue.Failed.Emit(fmt.Errorf("the game was not upgraded:\n%w", err))
				return
			}
			if outcome.SetAside != "" {
				c.host.Alarm("The game's old copy of Diorama had been edited, and is kept as "+outcome.SetAside, "")
			}
			if len(outcome.Raised) > 0 {
				c.host.Alarm("The new library needs it, so go.mod has raised "+strings.Join(outcome.Raised, ", "), "")
			}
			c.Rebuild()
		}
	})
}
