package game

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/diorama-editor/diorama/internal/shipped"
	"github.com/diorama-editor/diorama/scene"
)

// Files returns the project's files, for [New]. In a game that diorama export has built, they
// are inside the program. Otherwise they are read from disk: from the working folder, or from
// the program's own if only that has a diorama.yaml.
func Files() fs.FS {
	if files := shipped.Files(); files != nil {
		return files
	}
	if program, err := os.Executable(); err == nil && !isProject(".") && isProject(filepath.Dir(program)) {
		return os.DirFS(filepath.Dir(program))
	}
	return os.DirFS(".")
}

func isProject(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, scene.ProjectFile))
	return err == nil
}
