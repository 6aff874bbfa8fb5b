package protocol

import (
	"os"
	"path/filepath"
	"strings"
)

const folderPrefix = "diorama-host-"

// MakeFolder returns a new private folder for one host's socket and pictures, in memory where
// the system has such a place.
func MakeFolder() (string, error) {
	// Containers often give /dev/shm too little room for pictures, and a full one kills its user.
	if dir := os.Getenv("XDG_RUNTIME_DIR"); dir != "" {
		if folder, err := os.MkdirTemp(dir, folderPrefix); err == nil {
			return folder, nil
		}
	}
	const longest = 60 // a socket's path holds about 100 bytes
	if len(os.TempDir()) > longest {
		if folder, err := os.MkdirTemp("/tmp", folderPrefix); err == nil {
			return folder, nil
		}
	}
	return os.MkdirTemp("", folderPrefix)
}

// RemoveFolder removes a folder that MakeFolder made, and no other.
func RemoveFolder(folder string) {
	if strings.HasPrefix(filepath.Base(folder), folderPrefix) {
		_ = os.RemoveAll(folder) // the other side may have been first
	}
}
