package main

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/link/client"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// codeFlags say whose code a command runs: with neither, only the stock runtime's.
type codeFlags struct {
	game bool
	host string
	cmd  *cobra.Command
}

func addGameFlag(cmd *cobra.Command) *codeFlags {
	c := &codeFlags{cmd: cmd}
	cmd.Flags().BoolVar(&c.game, "game", false, "build and run the project's own Go code")
	return c
}

func addCodeFlags(cmd *cobra.Command) *codeFlags {
	c := addGameFlag(cmd)
	addHostFlag(cmd, &c.host)
	cmd.MarkFlagsMutuallyExclusive("game", "host")
	return c
}

func addHostFlag(cmd *cobra.Command, value *string) {
	cmd.Flags().StringVar(value, "host", "", "run this `BINARY`, a game that you have built")
}

// given reports whether the command is to run a game's code.
func (c *codeFlags) given() bool { return c.game || c.host != "" }

// hostProgram returns the absolute path of the value of --host.
func hostProgram(flag string) (string, error) {
	abs, err := filepath.Abs(flag)
	if err == nil {
		abs, err = exec.LookPath(abs)
	}
	if err != nil {
		return "", fmt.Errorf("--host %s is no program that can be run; build the game first", flag)
	}
	return abs, nil
}

// program returns the path of the program that the flags choose, and what to call once it has ended.
func (c *codeFlags) program(p *project.Project) (path string, remove func(), err error) {
	remove = func() {}
	switch {
	case c.host != "":
		path, err = hostProgram(c.host)
	case !c.game:
		path, err = client.Stock()
	case p.Findings.Err() != nil:
		err = p.Findings
	case p.Game == "":
		err = fmt.Errorf("%s names no Go code; add a line such as game: . to it", project.Shown(p.Path(scene.ProjectFile)))
	default:
		builder := &gamecode.Builder{}
		if path, err = builder.Build(c.cmd.Context(), gamecode.Package{Dir: p.Dir, Path: p.Game}); err != nil {
			builder.Close()
		}
		remove = builder.Close
	}
	return path, remove, shownFrom(p, err)
}

// shownFrom gives the findings in a project's Go code the paths by which the user knows the files.
func shownFrom(p *project.Project, err error) error {
	var findings scene.Findings
	errors.As(err, &findings)
	for i, f := range findings {
		if !filepath.IsAbs(f.File) && gamecode.IsSource(f.File) {
			findings[i].File = project.Shown(p.Path(f.File))
		}
	}
	return err
}

// runningHost is a host that has opened a project.
type runningHost struct {
	*client.Client
	client.Description
	remove func()
}

func (h *runningHost) Close() {
	h.Client.Close()
	h.remove()
}

// start starts a host on a project. If that is a game, the project knows its components from then on.
func (c *codeFlags) start(p *project.Project) (*runningHost, error) {
	program, remove, err := c.program(p)
	if err != nil {
		return nil, err
	}
	h := &runningHost{remove: remove}
	stderr := c.cmd.ErrOrStderr()
	var notice protocol.Notice
	printLine := func(line string) {
		text, next, found := protocol.CutNotice(line)
		if notice.Kind == rewind.Live && (text != "" || !found) {
			fmt.Fprintln(stderr, text)
		}
		if found {
			notice = next
		}
	}
	h.Client, err = client.Start(client.Program(program, p.Dir), client.Events{Output: printLine})
	if err != nil {
		remove()
		return nil, err
	}
	h.Description, err = h.Open(p.Dir)
	if err != nil {
		h.Close()
		return nil, err
	}
	if c.game {
		if err := p.RememberComponents(h.Schema); err != nil {
			fmt.Fprintln(stderr, "diorama:", err)
		}
	}
	if c.given() {
		p.Schema = h.Schema
		p.Unsupported = h.Unsupported
	}
	return h, nil
}

// loadComponents is start for a command that only needs the game's components.
func (c *codeFlags) loadComponents(p *project.Project) error {
	if !c.given() {
		return nil
	}
	h, err := c.start(p)
	if err == nil {
		h.Close()
	}
	return err
}
