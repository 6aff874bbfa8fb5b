// Package gamecode builds a project's own Go program. Only call it once the user has asked for
// that, since the go command runs whatever the project tells it to.
package gamecode

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/diorama-editor/diorama/internal/shipped"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
	"github.com/diorama-editor/diorama/internal/windowless"
	"github.com/diorama-editor/diorama/scene"
)

// Package is a main package, as the go command takes it in a folder.
type Package struct{ Dir, Path string }

// ErrNoGo is the error of a machine with no Go toolchain.
var ErrNoGo = errors.New("the go command is not installed, or not on the PATH; get it from go.dev/dl")

// goCommand also looks where macOS's installers put it, since a program that is started from the
// Finder lacks the shell's PATH.
func goCommand() (string, error) {
	candidates := []string{"go"}
	if runtime.GOOS == "darwin" {
		candidates = append(candidates, "/usr/local/go/bin/go", "/opt/homebrew/bin/go")
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", ErrNoGo
}

// Go runs the go command in the package's folder, with more variables in its environment, and
// returns what it prints. If it fails on a place in the code, the error is of type [scene.Findings].
func (p Package) Go(ctx context.Context, env []string, args ...string) (string, error) {
	settings, err := p.settings(ctx, env)
	if err != nil {
		return "", err
	}
	return p.runInWorkspace(ctx, settings, env, args...)
}

// settings are variables of the go command, wherever the user has set them.
type settings struct {
	Work  string `json:"GOWORK"`
	Flags string `json:"GOFLAGS"`
	Cgo   string `json:"CGO_ENABLED"`
}

func (p Package) settings(ctx context.Context, env []string) (s settings, err error) {
	out, err := p.run(ctx, env, "env", "-json", "GOWORK", "GOFLAGS", "CGO_ENABLED")
	if err == nil {
		err = json.Unmarshal([]byte(out), &s)
	}
	return s, err
}

func (p Package) run(ctx context.Context, env []string, args ...string) (string, error) {
	program, err := goCommand()
	if err != nil {
		return "", err
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	windowless.Set(cmd)
	cmd.Dir = p.Dir
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	cmd.Env = append(cmd.Environ(), env...)
	// An interrupt lets it end its compilers and tidy up. Windows has none, and kills it after the delay.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 500 * time.Millisecond
	switch err := cmd.Run(); {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil && stderr.Len() > 0:
		return "", explain(stderr.String())
	case err != nil:
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(stdout.String()), nil
}

// Build writes the program to a file, with more variables, flags for the linker, and other flags for
// go build. The linker also gets the flags that GOFLAGS gives it.
func (p Package) Build(ctx context.Context, output string, env []string, linker string, flags ...string) error {
	settings, err := p.settings(ctx, env)
	if err != nil {
		return err
	}
	args := slices.Concat([]string{"build", "-buildvcs=false", "-o", output}, linkerFlags(settings.Flags, linker), flags, []string{"--", p.Path})
	if _, err := p.runInWorkspace(ctx, settings, env, args...); err != nil {
		if settings.Cgo == "0" {
			return p.blameCgo(ctx, env, err)
		}
		return err
	}
	// For any other package, go build writes an archive without complaint.
	head := make([]byte, 7)
	if f, err := os.Open(output); err == nil {
		_, _ = f.Read(head)
		_ = f.Close()
	}
	if string(head) == "!<arch>" {
		return fmt.Errorf("%s is not a main package; give the key game of %s the one with func main", p.Path, scene.ProjectFile)
	}
	return nil
}

// goFlag matches a word of GOFLAGS, which may be in quotes as a whole.
var goFlag = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)

// linkerFlags returns arguments that give the linker our flags together with those in GOFLAGS. Of
// all -ldflags whose pattern fits a package, only the last counts, so each has to hold ours.
func linkerFlags(goFlags, ours string) []string {
	args := []string{"-ldflags=" + ours}
	for _, m := range goFlag.FindAllStringSubmatch(goFlags, -1) {
		if theirs, ok := strings.CutPrefix(strings.TrimLeft(m[1]+m[2]+m[3], "-"), "ldflags="); ok {
			args = append(args, "-ldflags="+theirs+" "+ours)
		}
	}
	return args
}

// IsSource reports whether a change to the file of this name can change a program.
func IsSource(name string) bool {
	switch base := filepath.Base(name); {
	case strings.HasPrefix(base, "."), strings.HasSuffix(base, "_test.go"):
		return false
	case base == "go.mod", base == "go.sum", base == "go.work":
		return true
	}
	return filepath.Ext(name) == ".go" || filepath.Ext(name) == ".kage"
}

var placed = regexp.MustCompile(`^\s*(.+?\.(?:go|mod|work|s|c|h)):(\d+)(?::(\d+))?: (.*)$`)

// cureFor returns the advice that a message of the go command lacks, or "".
func cureFor(message string) string {
	if strings.HasPrefix(message, "pattern "+shipped.ArchiveName+": no matching files") {
		return "; a rule for *.zip may have kept this file out of git: run diorama upgrade, and commit " + vendoring.Folder
	}
	return ""
}

// explain turns the output of a failed go command into findings, if it names any place.
func explain(output string) error {
	var findings scene.Findings
	var other []string
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		switch m := placed.FindStringSubmatch(line); {
		case len(findings) > 0 && strings.HasPrefix(line, "\t"):
			findings[len(findings)-1].Message += " " + strings.TrimSpace(line)
		case m != nil:
			number, _ := strconv.Atoi(m[2])
			column, _ := strconv.Atoi(m[3])
			findings = append(findings, scene.Finding{
				File: filepath.ToSlash(filepath.Clean(m[1])), Line: number, Column: max(column, 1), Severity: scene.Error, Message: m[4] + cureFor(m[4]),
			})
		case !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "go: downloading"):
			other = append(other, strings.TrimSpace(line))
		}
	}
	if len(findings) > 0 {
		return findings
	}
	return errors.New(strings.Join(other, " "))
}
