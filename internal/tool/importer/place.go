package importer

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Place is a line of a file, whose path is absolute.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", project.Shown(p.File), p.Line) }

// Errorf returns an error that starts with the place.
func (p Place) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", p, fmt.Errorf(format, args...))
}

// Resolve returns the absolute form of a path, or of a file: URL, that is written at p.
func (p Place) Resolve(path string) string {
	if u, err := url.Parse(path); err == nil && u.Scheme == "file" && u.Path != "" {
		path = u.Path
		if filepath.VolumeName(path[1:]) != "" { // file:///C:/art
			path = path[1:]
		}
	}
	path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
	if filepath.IsAbs(path) || drive.MatchString(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(p.File), path)
}

var (
	drive  = regexp.MustCompile(`^[A-Za-z]:[/\\]`)
	scheme = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]+:`)
)

// IsURL reports whether a reference is a URL that names no local file.
func IsURL(reference string) bool {
	return scheme.MatchString(reference) && !strings.HasPrefix(strings.ToLower(reference), "file:")
}

// ReadFile reads a regular file within the limit on size. Its error is a clause that names the file.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	var data []byte
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file %s; put it there, or correct the path", project.Shown(path))
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file; correct the path", project.Shown(path))
	case info.Size() > scene.MaxFileSize:
		return nil, fmt.Errorf("%s passes the limit of 128 MiB a file; split it", project.Shown(path))
	default:
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", project.Shown(path), cmp.Or(errors.Unwrap(err), err))
	}
	return data, nil
}
