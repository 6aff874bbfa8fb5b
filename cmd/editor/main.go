// Command editor is Diorama, the scene editor for Go games. It is installed as diorama.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	_ "github.com/diorama-editor/diorama/cmd/editor/internal/locale" // keeps Fyne silent
	"github.com/diorama-editor/diorama/internal/version"
	"github.com/diorama-editor/diorama/scene"
)

func main() {
	serveIfHost()
	stdout, stderr, done := terminal()
	status := run(os.Args[1:], stdout, stderr)
	done()
	os.Exit(status)
}

// failure marks an error as one of doing the work. Any other is wrong usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// usageError is wrong usage that only the work itself can find.
type usageError struct{ error }

// errReported ends a command that has printed its own findings.
var errReported = errors.New("reported")

// work adapts the body of a command.
func work(body func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := body(cmd, args)
		if err == nil || errors.As(err, &usageError{}) {
			return err
		}
		return failure{err}
	}
}

// checkedWriter keeps its first error, so that no command succeeds after losing its output.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// run returns the exit status: 0 done, 1 findings or failure, 2 wrong usage.
func run(args []string, stdout, stderr io.Writer) int {
	root := windowCommand()
	root.Version = version.Full()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetVersionTemplate("diorama {{.Version}}\n")
	root.SetArgs(args)
	output := &checkedWriter{Writer: stdout}
	root.SetOut(output)
	root.SetErr(stderr)
	root.AddCommand(checkCommand(), dumpCommand(), setCommand(), renderCommand(), playCommand(), replayCommand(), scheduleCommand(), schemaCommand(), newCommand())
	root.AddCommand(diffCommand(), mergeCommand(), setupGitCommand(), upgradeCommand(), exportCommand(), importCommand(), stringsCommand())

	cmd, err := root.ExecuteC()
	if err == nil && output.err != nil {
		err = failure{fmt.Errorf("the output is incomplete: %w", output.err)}
	}
	var findings scene.Findings
	switch {
	case err == nil:
		return 0
	case !errors.As(err, &failure{}):
		fmt.Fprintf(stderr, "diorama: %v\nUsage: %s\nRun '%s --help' for more.\n", err, cmd.UseLine(), cmd.CommandPath())
		return 2
	case errors.Is(err, errReported):
	case errors.As(err, &findings):
		fmt.Fprintln(stderr, err)
	default:
		fmt.Fprintln(stderr, "diorama:", err)
	}
	return 1
}

// needDisplay returns a one-line error if there is no display to open a window on.
func needDisplay(what string) error {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" || displayAnswers(os.Getenv("DISPLAY")) {
		return nil
	}
	return fmt.Errorf("%s needs a display, and there is none (DISPLAY is %q); run it on a desktop, or under xvfb-run", what, os.Getenv("DISPLAY"))
}
