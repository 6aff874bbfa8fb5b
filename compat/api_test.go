//go:build releases && linux

package compat

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/released"
)

const module = "github.com/diorama-editor/diorama"

func TestNoExportedNameIsGoneOrChanged(t *testing.T) {
	now := current(t)
	apidiff := filepath.Join(now.source, ".tools", "apidiff")
	released.Each(t, func(t *testing.T, release released.Release) {
		old := buildOf(t, release)
		api := filepath.Join(old.source, "module.api")
		if _, err := os.Stat(api); err != nil {
			succeed(t, old.source, apidiff, "-m", "-w", api, module)
		}
		// apidiff exits with 0 whatever it finds.
		breaks := succeed(t, now.source, apidiff, "-m", "-incompatible", api, module)
		programs := strings.Fields(succeed(t, old.source, "go", "list", "-f", `{{if eq .Name "main"}}{{.ImportPath}}{{end}}`, "./..."))
		for line := range strings.Lines(breaks) {
			// No one can import a main package, such as a sample game.
			inProgram := func(path string) bool { return strings.HasPrefix(line, "- ."+strings.TrimPrefix(path, module)+".") }
			if !slices.ContainsFunc(programs, inProgram) {
				t.Error(line)
			}
		}
	})
}
