package gamecode

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/tool/vendoring"
	"github.com/diorama-editor/diorama/scene"
)

// blameCgo adds the cause to the error of a build without cgo, if a package of the game needs cgo.
// The go command leaves out the files that import "C", and only reports what is undefined without them.
func (p Package) blameCgo(ctx context.Context, env []string, buildErr error) error {
	if !strings.Contains(buildErr.Error(), "undefined") && !strings.Contains(buildErr.Error(), "build constraints exclude") {
		return buildErr
	}
	const firstCgoFile = `{{if and .CgoFiles .Module}}{{.Module.Path}}{{"\t"}}{{.Dir}}{{"\t"}}{{index .CgoFiles 0}}{{end}}`
	out, _ := p.Go(ctx, append(slices.Clip(env), "CGO_ENABLED=1"), "list", "-e", "-deps", "-f", firstCgoFile, "--", p.Path) // no list, no cause
	for line := range strings.SplitSeq(out, "\n") {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 || vendoring.IsDependency(fields[0]) { // the library's dependencies build without cgo too
			continue
		}
		cure := "to build it, install a C compiler and set CGO_ENABLED=1, and for another system set CC to a cross compiler"
		if slices.Contains(env, "GOOS=js") {
			cure = "the web has no cgo, so give the package a version in plain Go under //go:build js"
		}
		cause := scene.Finding{
			File: filepath.Join(fields[1], fields[2]), Line: 1, Column: 1, Severity: scene.Error,
			Message: "this file needs cgo, which is off in this build; " + cure,
		}
		var others scene.Findings
		errors.As(buildErr, &others)
		return append(scene.Findings{cause}, others...)
	}
	return buildErr
}
