package session

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/diorama-editor/diorama/internal/safefile"
)

// TrashFolder is where a project keeps what has been deleted, until the user empties it. Each deletion
// is a folder that is named for its time, and holds the file or folder under its escaped path.
const TrashFolder = ".diorama/trash"

const trashTime = "20060102-150405.000000000"

// Deleted is a file or folder in the trash.
type Deleted struct {
	// Name is the path that it had in the project.
	Name string
	Time time.Time
}

func (d Deleted) folder() string { return path.Join(TrashFolder, d.Time.UTC().Format(trashTime)) }
func (d Deleted) place() string  { return path.Join(d.folder(), url.QueryEscape(d.Name)) }

// Delete puts a file or folder into the trash.
func (f *FileOps) Delete(name string) error {
	var binned Deleted
	err := f.w.doWide("Delete "+name, func(_ *wideStep, undo bool) (err error) {
		if undo {
			return f.restore(binned)
		}
		binned, err = f.discard(name)
		return err
	})
	if err == nil {
		f.w.Said.Emit("Deleted " + name + ". Undo brings it back, as does File › Restore a Deleted File.")
	}
	return err
}

// Restore takes something out of the trash, to where it was.
func (f *FileOps) Restore(binned Deleted) error {
	return f.w.doWide("Restore "+binned.Name, func(_ *wideStep, undo bool) (err error) {
		if undo {
			binned, err = f.discard(binned.Name)
			return err
		}
		return f.restore(binned)
	})
}

func (f *FileOps) discard(name string) (Deleted, error) {
	w := f.w
	binned := Deleted{Name: name, Time: time.Now()}
	_, err := vetSource(w.Project, name)
	if err := cmp.Or(w.Disk.vetFolder(), err); err != nil {
		return Deleted{}, err
	}
	p := w.Project
	err = safefile.WriteInside(p.Dir, p.Path(TrashFolder+"/.gitignore"), []byte("*\n"))
	if err == nil {
		err = movePath(p.Path(name), p.Path(binned.place()))
	}
	if err != nil {
		return Deleted{}, fmt.Errorf("%s cannot be put into the trash, and stays: %w", name, err)
	}
	f.closeTabsIn(name)
	w.Files.Changed.Emit([]string{name})
	return binned, nil
}

func (f *FileOps) restore(binned Deleted) error {
	w := f.w
	if err := cmp.Or(w.Disk.vetFolder(), vetPlace(w.Project, binned.Name)); err != nil {
		return err
	}
	p := w.Project
	if _, err := os.Lstat(p.Path(binned.place())); err != nil {
		return fmt.Errorf("%s is no longer in the trash", binned.Name)
	}
	if _, err := os.Lstat(p.Path(binned.Name)); err == nil {
		return fmt.Errorf("there is another %s by now; rename that, and then restore this one from the File menu", binned.Name)
	}
	if err := cmp.Or(safefile.CheckInside(p.Dir, p.Path(binned.Name)), safefile.CheckInside(p.Dir, p.Path(binned.folder()))); err != nil {
		return err
	}
	if err := movePath(p.Path(binned.place()), p.Path(binned.Name)); err != nil {
		return err
	}
	_ = os.Remove(p.Path(binned.folder())) // an empty one does no harm
	w.Files.Changed.Emit([]string{binned.Name})
	w.Said.Emit("Restored " + binned.Name)
	return nil
}

// Trash lists what is in the trash, the latest first.
func (f *FileOps) Trash() (all []Deleted) {
	places, _ := fs.Glob(f.w.Project.FS(), TrashFolder+"/*/*") // the pattern is sound
	for _, place := range slices.Backward(places) {
		stamp, escaped, _ := strings.Cut(strings.TrimPrefix(place, TrashFolder+"/"), "/")
		at, errTime := time.Parse(trashTime, stamp)
		name, errName := url.QueryUnescape(escaped)
		if errTime == nil && errName == nil {
			all = append(all, Deleted{name, at})
		}
	}
	return all
}

// EmptyTrash deletes what is in the trash for good.
func (f *FileOps) EmptyTrash() error {
	p := f.w.Project
	if err := safefile.CheckInside(p.Dir, p.Path(TrashFolder)); err != nil {
		return err
	}
	return os.RemoveAll(p.Path(TrashFolder))
}
