// Package safefile replaces files so that a crash or a full disk leaves the old content or
// the new, whole. It also guards against pipes that block, and links that lead elsewhere.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path: it writes a temporary file beside it, syncs that and
// renames it. It follows symbolic links and keeps the permissions. It also removes from that
// folder the temporary files that killed processes left there long ago.
func Write(path string, data []byte) error { return system.write(path, data) }

type tempFile interface {
	io.WriteCloser
	Chmod(fs.FileMode) error
	Sync() error
}

// disk holds the calls that can fail half-way, so that tests can make them.
type disk struct {
	create func(name string) (tempFile, error)
	rename func(from, to string) error
}

var system = disk{
	create: func(name string) (tempFile, error) {
		return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	},
	rename: rename,
}

// errPartlyWritten says that a rename has damaged its target, so the temporary file must stay.
var errPartlyWritten = errors.New("it is partly written")

func (d disk) write(path string, data []byte) error {
	target, err := resolve(path)
	if err == nil {
		err = d.replace(target, data)
	}
	if err == nil {
		return nil
	}
	if errors.Is(err, errPartlyWritten) {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	cause := err
	for errors.Unwrap(cause) != nil {
		cause = errors.Unwrap(cause) // the wrappers name the temporary file
	}
	return fmt.Errorf("cannot save %s: %w; the file is unchanged", path, cause)
}

func (d disk) replace(target string, data []byte) error {
	old, statErr := os.Stat(target)
	if statErr == nil && !old.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	if statErr == nil && old.Mode().Perm()&0o222 == 0 {
		return errors.New("it is read-only")
	}
	dir := filepath.Dir(target)
	sweep(dir) // first, since on a full disk it may make the room
	temp := filepath.Join(dir, tempName())
	f, err := d.create(temp)
	if err != nil {
		return err
	}
	if statErr == nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	if _, err = f.Write(data); err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = d.rename(temp, target)
	}
	if errors.Is(err, errPartlyWritten) {
		return err
	}
	if err != nil {
		_ = os.Remove(temp)
		return err
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // makes the rename last; Windows cannot
		_ = folder.Close()
	}
	return nil
}

// resolve follows links to the file that is to be written, which need not exist.
func resolve(path string) (string, error) {
	for range 40 {
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil //nolint:nilerr // no link: this is the file
		}
		if !filepath.IsAbs(link) {
			dir, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			link = filepath.Join(dir, link)
		}
		path = link
	}
	return "", errors.New("its symbolic links form a loop")
}
