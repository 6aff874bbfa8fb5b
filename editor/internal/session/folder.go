package session

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

// ErrFolderGone is the error of writing to a project whose folder is no longer where it was.
var ErrFolderGone = errors.New("the project's folder has been moved or deleted")

// vetFolder follows the project's folder if that has moved, and returns ErrFolderGone if it cannot.
func (dk *Disk) vetFolder() error {
	w := dk.w
	switch dir := dk.folder.Find(); dir {
	case "":
		return fmt.Errorf("%w: %s", ErrFolderGone, w.Project.Dir)
	case w.Project.Dir:
	default:
		if trusted, asked := w.Prefs.Trusted(w.Project.Dir); asked { // it is the very same code
			_ = w.Prefs.SetTrusted(dir, trusted)
		}
		dk.Relocate(dir)
		w.Said.Emit("The project's folder has moved to " + dir)
	}
	return nil
}

// checkFolder notes whether the folder has gone, for the viewport to say.
func (dk *Disk) checkFolder() {
	if gone := dk.vetFolder() != nil; gone != dk.FolderGone {
		dk.FolderGone = gone
		dk.w.Touched.Emit()
	}
}

// Relocate makes a folder that of the open project. The tabs stay, and take in the files there.
func (dk *Disk) Relocate(dir string) {
	w := dk.w
	w.Settling.Emit()
	w.Host.Stop()
	w.Prefs.Move(w.Project.Dir, dir)
	w.unbind()
	w.bind(project.Open(dir))
	w.start()
	w.Prefabs.reread()
	for _, t := range slices.Clone(w.tabs) {
		t.unrecorded = true // a recovery file names its project's folder
		if t.Name != "" {
			dk.sync(t)
		}
	}
	w.Recovery.record()
	w.switched()
}

// Unlike returns the open files that another folder has too, but not as they were last read or saved here.
func (dk *Disk) Unlike(dir string) (names []string) {
	there := project.Open(dir)
	for _, t := range dk.w.tabs {
		if data, err := there.ReadFile(t.Name, t.Name); t.Name != "" && err == nil && !bytes.Equal(data, t.disk) {
			names = append(names, t.Name)
		}
	}
	return names
}
