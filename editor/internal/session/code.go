package session

import (
	"context"
	"errors"
	"os"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/scene"
)

// Toolchain builds a project's Go code. Its methods are called on other goroutines.
type Toolchain interface {
	// Build returns the path of a new program, which the caller removes.
	Build(context.Context, gamecode.Package) (string, error)
	// Folders returns those that hold the package's source.
	Folders(context.Context, gamecode.Package) []string
}

// CodeState is how far the editor has got with the project's own Go code.
type CodeState int

// The states.
const (
	// NoCode is that of a project with no key game, or whose host the user has chosen.
	NoCode CodeState = iota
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

// Code keeps the host a build of the project's Go code as it is on disk.
type Code struct {
	State CodeState
	// Findings say why the code is Broken.
	Findings scene.Findings

	w   *Workspace
	pkg gamecode.Package
	// program is the last good build, or "".
	program string
	// cancel ends the build that is under way, and running counts all background work.
	cancel  context.CancelFunc
	running sync.WaitGroup
	outside *sourceWatcher
}

func newCode(w *Workspace) *Code {
	c := &Code{w: w, cancel: func() {}}
	w.Files.Changed.Listen(func(names []string) {
		if c.pkg != c.wanted() {
			c.reset()
		} else if slices.ContainsFunc(names, gamecode.IsSource) {
			c.Rebuild()
		}
	})
	return c
}

func (c *Code) wanted() gamecode.Package {
	if p := c.w.Project; p.Game != "" && c.w.config.Host == "" {
		return gamecode.Package{Dir: p.Dir, Path: p.Game}
	}
	return gamecode.Package{}
}

// Allowed reports whether the project has code that may be run.
func (c *Code) Allowed() bool { return c.State >= Trusted }

// Running reports whether the host is a build of the code.
func (c *Code) Running() bool { return c.program != "" }

// Trust notes, outside the project, whether its code may be run, and acts on that.
func (c *Code) Trust(trusted bool) {
	if err := c.w.Prefs.SetTrusted(c.w.Project.Dir, trusted); err != nil {
		c.w.Said.Emit("The answer cannot be remembered: " + err.Error())
	}
	c.reset()
}

// reset starts over with the project as it is now.
func (c *Code) reset() {
	hosted := c.Running()
	c.stop()
	if hosted {
		c.w.Host.Restart()
	}
	c.pkg = c.wanted()
	switch trusted, asked := c.w.Prefs.Trusted(c.w.Project.Dir); {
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
	c.cancel()
	c.outside.close()
	c.outside = nil
	c.use("")
}

// use makes a program the one that hosts are started from.
func (c *Code) use(program string) {
	if c.program != "" {
		_ = os.Remove(c.program) // Windows refuses while it runs; the toolchain tidies up in the end
	}
	c.program = program
}

func (c *Code) set(state CodeState, findings scene.Findings) {
	c.State = state
	c.Findings = findings
	c.w.Problems.publish()
	c.w.Touched.Emit()
}

// Rebuild builds the code in the background, if it is allowed, and swaps the host once the new
// one has started well.
func (c *Code) Rebuild() {
	if !c.Allowed() {
		return
	}
	c.cancel()
	var ctx context.Context
	ctx, c.cancel = context.WithCancel(context.Background())
	pkg := c.pkg
	toolchain := c.w.config.Toolchain
	w := c.w
	c.running.Add(1)
	w.Work("Building the game", func() func() {
		defer c.running.Done()
		var next *link
		program, err := toolchain.Build(ctx, pkg)
		if err == nil {
			next, err = w.Host.audition(ctx, program, pkg.Dir)
		}
		return func() {
			if ctx.Err() != nil || err != nil {
				_ = os.Remove(program)
			}
			if ctx.Err() == nil {
				c.built(ctx, program, next, err)
			}
		}
	})
}

func (c *Code) built(ctx context.Context, program string, next *link, err error) {
	pkg := c.pkg
	c.running.Go(func() {
		folders := c.w.config.Toolchain.Folders(ctx, pkg)
		c.w.Post(func() {
			if ctx.Err() == nil {
				c.watchOutside(folders)
			}
		})
	})
	if err != nil {
		c.set(Broken, buildFindings(err))
		return
	}
	c.w.Host.swap(next, func() {
		c.use(program)
		if err := c.w.Project.RememberComponents(next.Schema); err != nil {
			c.w.Host.Printed.Emit(Line{Text: err.Error(), Failure: true})
		}
		c.set(Trusted, nil)
		c.w.Said.Emit("Built the game")
	})
}

func buildFindings(err error) (findings scene.Findings) {
	if !errors.As(err, &findings) {
		findings = scene.Findings{{File: scene.ProjectFile, Line: 1, Column: 1, Severity: scene.Error, Message: "the game cannot run: " + err.Error()}}
	}
	return findings
}

// crashing gives up on the last build, and reports whether the host was one.
func (c *Code) crashing() bool {
	if !c.Running() {
		return false
	}
	c.use("")
	c.set(Crashing, c.Findings)
	return true
}
