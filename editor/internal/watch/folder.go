package watch

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Folder knows a folder by what it is, not by its path, and so can find it after a move.
type Folder struct {
	path     string
	identity fs.FileInfo
	// open is nil except on Linux, which can tell the path of an open file. Elsewhere it could keep
	// the user from moving the folder.
	open *os.File
}

// OpenFolder takes note of the folder at an absolute path. The caller must Close it.
func OpenFolder(path string) *Folder {
	f := &Folder{path: path}
	f.identity, _ = identify(path)
	if runtime.GOOS == "linux" {
		f.open, _ = os.Open(path)
	}
	return f
}

// identify is [os.Stat] for a later [os.SameFile]. Windows looks a file's identity up by its path, at the first comparison.
func identify(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	os.SameFile(info, info)
	return info, err
}

// Close releases the folder.
func (f *Folder) Close() { _ = f.open.Close() }

// Find returns where the folder is now, or "" if that is not known. Another folder in its place,
// such as a new clone, counts as it only if the first one is nowhere to be found.
func (f *Folder) Find() string {
	if f.isAt(f.path) {
		return f.path
	}
	var places []string
	if f.open != nil {
		place, _ := os.Readlink(fmt.Sprint("/proc/self/fd/", f.open.Fd()))
		places = append(places, place)
	}
	siblings, _ := os.ReadDir(filepath.Dir(f.path))
	for _, sibling := range siblings {
		places = append(places, filepath.Join(filepath.Dir(f.path), sibling.Name()))
	}
	if i := slices.IndexFunc(places, f.isAt); i >= 0 && !inTrash(places[i]) {
		return places[i]
	}
	if info, err := os.Stat(f.path); err == nil && info.IsDir() {
		return f.path
	}
	return ""
}

func (f *Folder) isAt(path string) bool {
	info, err := os.Stat(path)
	return err == nil && f.identity != nil && os.SameFile(info, f.identity)
}

// inTrash reports whether a path is in a desktop's bin, where no work should be saved.
func inTrash(path string) bool {
	return strings.Contains(path, "/Trash/files/") || strings.Contains(path, "/.Trash")
}
