package protocol

import (
	"os"
	"path/filepath"
	"strings"
)

const folderPrefix = "diorama-host-"

// longestParent leaves room for a folder and a socket in it, whose path holds about 100 bytes.
const longestParent = 60

// MakeFolder returns a new private folder for one host's socket and pictures, in memory where
// the system has such a place.
func MakeFolder() (string, error) {
	// Containers often give /dev/shm too little room for pictures, and a full one kills its user.
	for _, parent := range []string{os.Getenv("XDG_RUNTIME_DIR"), os.TempDir(), "/tmp"} {
		if !filepath.IsAbs(parent) || len(parent) > longestParent { // the host has another working folder
			continue
		}
		if folder, err := os.MkdirTemp(parent, folderPrefix); err == nil {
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
