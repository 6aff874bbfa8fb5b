//go:build releases && linux

package compat

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/released"
)

// build is the source of one version, and its program.
type build struct{ source, program string }

// buildOf takes a release from git and builds it. Both are kept in the user's cache folder.
func buildOf(t *testing.T, release released.Release) build {
	t.Helper()
	if release.Commit == "" {
		t.Skip("this tree is that release")
	}
	source := strings.TrimSpace(succeed(t, "..", "scripts/setup-release", release.Commit))
	return build{source: source, program: filepath.Join(source, "diorama")}
}

// current is the build of this tree, which make test-compat has made.
func current(t *testing.T) build {
	t.Helper()
	source, err := filepath.Abs("..")
	must(t, err)
	return build{source: source, program: filepath.Join(source, "diorama")}
}

// outcome is how a command has ended.
type outcome struct {
	status         int
	stdout, stderr string
}

func attempt(t *testing.T, dir, program string, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{status: cmd.ProcessState.ExitCode(), stdout: stdout.String(), stderr: stderr.String()}
}

// succeed returns what a command prints, and ends the test if it fails.
func succeed(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	result := attempt(t, dir, program, args...)
	if result.status != 0 {
		t.Fatalf("%s %q: status %d\n%s%s", program, args, result.status, result.stdout, result.stderr)
	}
	return result.stdout
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}
