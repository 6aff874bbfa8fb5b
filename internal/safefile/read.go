package safefile

import (
	"fmt"
	"io/fs"
	"os"
)

// notAFile is the error for a named pipe, a socket or a device. Opening or reading one could block for ever.
func notAFile(name string) error {
	return fmt.Errorf("%s is not a file, but a pipe or a device; put a file in its place", name)
}

func isSpecial(info fs.FileInfo) bool {
	return info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) != 0
}

// Read is [os.ReadFile], but refuses a pipe or a device.
func Read(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && isSpecial(info) {
		return nil, notAFile(path)
	}
	return os.ReadFile(path)
}

// DirFS is [os.DirFS], but refuses to open a pipe or a device.
func DirFS(dir string) fs.FS { return dirFS{os.DirFS(dir)} }

type dirFS struct{ files fs.FS }

func (d dirFS) Open(name string) (fs.File, error) {
	if info, err := d.Stat(name); err == nil && isSpecial(info) {
		return nil, notAFile(name)
	}
	return d.files.Open(name)
}

func (d dirFS) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(d.files, name) }
func (d dirFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(d.files, name) }
