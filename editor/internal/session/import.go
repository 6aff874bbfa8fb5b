package session

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// Import makes files of the desktop assets of the project, in the background. Those outside it are
// copied into one of its folders, under a free name. done gets their names in the project.
func (w *Workspace) Import(files []string, folder string, done func(names []string)) {
	if !w.done(w.Disk.vetFolder()) {
		return
	}
	p := w.Project
	w.Work(fmt.Sprintf("Adding %d files", len(files)), func() func() {
		var names []string
		var errs error
		for _, file := range files {
			name, err := importFile(p, file, folder)
			errs = errors.Join(errs, err)
			if err == nil {
				names = append(names, name)
			}
		}
		return func() {
			if errs != nil {
				w.Failed.Emit(errs)
			}
			if len(names) > 0 && w.Project.Dir == p.Dir {
				w.Files.Changed.Emit(names)
				done(names)
			}
		}
	})
}

func importFile(p *project.Project, file, folder string) (string, error) {
	if name, inside := p.Rel(file); inside {
		return name, nil
	}
	if assets.KindOf(file).Formats == nil {
		var formats []string
		for _, kind := range assets.Kinds {
			formats = append(formats, kind.Formats...)
		}
		return "", fmt.Errorf("%s was not added, since its format is none of %s", filepath.Base(file), strings.Join(formats, ", "))
	}
	data, err := os.ReadFile(file)
	if err == nil {
		err = os.MkdirAll(p.Path(folder), 0o777)
	}
	if err != nil {
		return "", err
	}
	ext := filepath.Ext(file)
	stem := path.Join(folder, strings.TrimSuffix(filepath.Base(file), ext))
	for n, name := 2, stem+ext; ; n, name = n+1, fmt.Sprintf("%s-%d%s", stem, n, ext) {
		if _, err := os.Stat(p.Path(name)); errors.Is(err, fs.ErrNotExist) {
			return name, safefile.Write(p.Path(name), data)
		} else if err != nil { // the next number would fare no better
			return "", fmt.Errorf("cannot add %s: %w; rename it, or choose another folder", filepath.Base(file), err)
		}
		if there, err := os.ReadFile(p.Path(name)); err == nil && bytes.Equal(there, data) {
			return name, nil
		}
	}
}
