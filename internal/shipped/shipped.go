// Package shipped holds the project's files inside an exported game.
package shipped

import (
	"archive/zip"
	_ "embed" // for archive
	"io/fs"
	"strings"
)

// ArchiveName is the empty file beside this one that diorama export replaces, by an overlay of
// go build. So exporting needs no generated code, and a file may have any name.
const ArchiveName = "project.zip"

//go:embed project.zip
var archive string

// exported is set by the linker, given Mark. It is apart from archive so that the linker drops
// that from a game which never calls Files.
var exported string

// Mark is the linker's flag for an exported game.
const Mark = "-X=github.com/diorama-editor/diorama/internal/shipped.exported=yes"

// Exported reports whether this program was built by diorama export.
func Exported() bool { return exported != "" }

// Files returns those of an exported game, and otherwise nil.
func Files() fs.FS {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil
	}
	return files
}
