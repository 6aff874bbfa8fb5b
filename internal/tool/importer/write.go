package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// file is a file that is to be written into the project.
type file struct {
	name string
	data []byte
}

// writeAll writes files in order. If one fails, it removes what it has made and restores what it has replaced.
func writeAll(p *project.Project, files []file) error {
	for _, f := range files {
		if err := safefile.CheckInside(p.Dir, p.Path(f.name)); err != nil {
			return err
		}
	}
	var journal journal
	for _, f := range files {
		if err := journal.write(p.Path(f.name), f.data); err != nil {
			return errors.Join(err, journal.rollBack())
		}
	}
	return nil
}

// journal holds what undoes each change to the disk.
type journal struct {
	undo []func() error
}

func (j *journal) write(abs string, data []byte) error {
	dir := filepath.Dir(abs)
	for _, folder := range missingFolders(dir) {
		j.made(folder)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", project.Shown(dir), errors.Unwrap(err))
	}
	if _, err := os.Lstat(abs); err != nil {
		j.made(abs)
		return safefile.Write(abs, data)
	}
	old, err := ReadFile(abs)
	if err != nil {
		return err
	}
	if err := safefile.Write(abs, data); err != nil {
		return err
	}
	j.undo = append(j.undo, func() error { return safefile.Write(abs, old) })
	return nil
}

// made notes a file or folder that is about to be made.
func (j *journal) made(abs string) {
	j.undo = append(j.undo, func() error {
		_ = os.Remove(abs) // making it may be what failed
		return nil
	})
}

func (j *journal) rollBack() (err error) {
	for _, undo := range slices.Backward(j.undo) {
		err = errors.Join(err, undo())
	}
	return err
}

// missingFolders returns the folders on the way to dir that do not exist, the outermost first.
func missingFolders(dir string) []string {
	if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return nil
	}
	return append(missingFolders(filepath.Dir(dir)), dir)
}
