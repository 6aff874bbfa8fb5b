package safefile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// LinkOut returns the symbolic link by which a path inside the folder root leads out of it, or "".
// Both paths are absolute, and the file need not exist. A path that does not start in root has no such link.
func LinkOut(root, path string) string {
	rel, err := filepath.Rel(root, path)
	if err != nil || !filepath.IsLocal(rel) || rel == "." {
		return ""
	}
	link := ""
	at := root
	for step := range strings.SplitSeq(rel, string(filepath.Separator)) {
		at = filepath.Join(at, step)
		if _, err := os.Readlink(at); err != nil {
			continue
		}
		if to, err := filepath.Rel(realPath(root), realPath(at)); err == nil && filepath.IsLocal(to) {
			link = "" // a later link can lead back in
		} else if link == "" {
			link = at
		}
	}
	return link
}

// realPath follows all links, as far as the path exists.
func realPath(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if target, err := resolve(path); err == nil {
		path = target
	}
	dir := filepath.Dir(path)
	if real, err := filepath.EvalSymlinks(dir); err == nil {
		return filepath.Join(real, filepath.Base(path))
	}
	return path
}

// CheckInside returns an error if a link would take a write to path out of the folder root.
func CheckInside(root, path string) error {
	root, rootErr := filepath.Abs(root)
	path, pathErr := filepath.Abs(path)
	if err := errors.Join(rootErr, pathErr); err != nil {
		return err
	}
	if link := LinkOut(root, path); link != "" {
		return fmt.Errorf("the link %s leads out of %s, and no generated file is written through such a link; remove it", link, root)
	}
	return nil
}

// WriteInside is Write for a generated file, which no link may take out of the folder root. It makes the file's folder.
func WriteInside(root, path string, data []byte) error {
	if err := CheckInside(root, path); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return Write(path, data)
}
