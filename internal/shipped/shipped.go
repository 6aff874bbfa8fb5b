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

// Exported reports whether this program was built by diorama export.
func Exported() bool { return len(archive) > 0 }

// Files returns those of an exported game, and otherwise nil.
func Files() fs.FS {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil
	}
	return files
}
