package session

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Conflict is two versions of a file that the user must choose between, hunk by hunk. Meanwhile
// the document is a preview of the choices, and cannot be edited.
type Conflict struct {
	*scene.Conflicted
	// Sides are what to call ours and theirs.
	Sides [2]string
	// Theirs holds the choice for each hunk. Err says why they do not make a scene, if they do not.
	Theirs []bool
	Err    error

	// mine is the unsaved work that is one of the sides, or nil if the markers are in the file.
	mine []byte
	// disk is the file as it is now.
	disk []byte
}

func newConflict(c *scene.Conflicted, mine, disk []byte) *Conflict {
	sides := [2]string{"Ours", "Theirs"}
	if mine != nil {
		sides = [2]string{"Mine", "On disk"}
	}
	return &Conflict{Conflicted: c, Sides: sides, Theirs: make([]bool, len(c.Hunks)), mine: mine, disk: disk}
}

var errConflicted = errors.New("this file has conflicts; choose a side for each in the Conflicts panel, then apply")

// filesChanged takes in what has happened to some files of the project.
func (w *Workspace) filesChanged(names []string) {
	w.Disk.checkFolder()
	if slices.Contains(names, scene.ProjectFile) {
		w.Project = project.Open(w.Project.Dir)
	}
	w.forgetFiles(names)
	w.Host.Send(protocol.Request{Reload: names})
	if slices.ContainsFunc(names, mayBePrefab) {
		w.Prefabs.reread()
	}
	w.Code.Follow(w.Project, names)
	for _, t := range w.tabs {
		if slices.Contains(names, t.Name) {
			w.Disk.sync(t)
		}
	}
}

// sync takes in what something else has done to a tab's file.
func (dk *Disk) sync(t *Tab) {
	if t.busy {
		t.queued = append(t.queued, func() { dk.sync(t) })
		return
	}
	data, err := dk.w.Project.ReadFile(t.Name, t.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		t.History.MarkSaved(scene.NoMark)
		t.unrecorded = true
		dk.trouble(t, t.Name+" is no longer on disk. Saving brings it back.", nil)
	case err != nil:
		dk.trouble(t, t.Name+" cannot be read: "+err.Error(), nil)
	case bytes.Equal(data, t.disk) && t.Conflict == nil:
		if t.Notice != "" && bytes.Equal(data, t.Doc.Bytes()) {
			t.History.MarkSaved(t.History.Mark())
		}
		dk.trouble(t, "", nil)
	case t.Conflict != nil && bytes.Equal(data, t.Conflict.disk):
	case len(data) == 0: // more likely caught half-written than meant
		dk.trouble(t, t.Name+" is empty on disk. This is the last version that was not.", nil)
	default:
		dk.takeIn(t, data)
	}
}

func (dk *Disk) trouble(t *Tab, notice string, findings scene.Findings) {
	t.Notice = notice
	t.unreadable = findings
	dk.w.Problems.recheck()
	dk.w.Touched.Emit()
}

// takeIn reloads or merges. An edit made while that is worked out starts it again.
func (dk *Disk) takeIn(t *Tab, data []byte) {
	w := dk.w
	if t == w.current || t == w.front {
		w.Settling.Emit()
	}
	var mine []byte
	label := "Reload from disk"
	mark := t.History.Mark()
	if t.Conflict != nil {
		mine = t.Conflict.mine
	} else if t.History.Modified() {
		mine = t.Doc.Bytes()
	}
	if mine != nil {
		label = "Merge changes from disk"
	}
	t.busy = true
	work := dk.reconciler(t, label, mine, data)
	dk.maybeWork(len(data), "Reloading "+t.Name, func() func() {
		then := work()
		return func() {
			if t.History.Mark() == mark {
				then()
			} else {
				t.queued = append(t.queued, func() { dk.sync(t) })
			}
			t.release()
		}
	})
}

// reconciler returns the work, for any goroutine, of bringing together unsaved work, if there is
// any, and the file. That returns what then makes it so in the tab.
func (dk *Disk) reconciler(t *Tab, label string, mine, disk []byte) func() (then func()) {
	w := dk.w
	base := t.disk
	name := t.Name
	schema := t.Doc.Schema()
	prefabs := w.Prefabs.library
	return func() func() {
		_, err := scene.Parse(name, disk, schema)
		marked := scene.ParseConflicts(disk)
		text := disk
		var findings scene.Findings
		if errors.As(err, &findings) && (marked == nil || mine != nil) {
			return func() {
				dk.trouble(t, "The file cannot be read, so this is its last good version. "+findings[0].String(), findings)
			}
		}
		if mine != nil {
			text, _ = scene.MergeWith(base, mine, disk, scene.MergeOptions{Schema: schema, Prefabs: prefabs})
			marked = scene.ParseConflicts(text)
		}
		return func() {
			if t == w.current {
				w.Host.Stop()
			}
			t.Conflict = nil
			if marked != nil {
				t.Conflict = newConflict(marked, mine, disk)
				dk.preview(t)
			} else if err := dk.replace(t, label, text, disk); err != nil {
				w.Failed.Emit(err)
			}
			dk.trouble(t, "", nil)
		}
	}
}

// replace makes text the document, and disk what the file is known to hold.
func (dk *Disk) replace(t *Tab, label string, text, disk []byte) error {
	if err := t.History.Do(label, func(tx *scene.Tx) error { return tx.Replace(text) }); err != nil {
		return err
	}
	t.disk = disk
	t.compareWithDisk()
	dk.w.Said.Emit(label + ": " + t.Name)
	return nil
}

// preview shows the choices so far. It leaves the tab as saved or unsaved as it was.
func (dk *Disk) preview(t *Tab) {
	c := t.Conflict
	c.Err = t.History.Do("Choose a side", func(tx *scene.Tx) error { return tx.Replace(c.Resolve(c.Theirs)) })
	t.History.MarkSaved(scene.NoMark)
	if c.mine == nil {
		t.History.MarkSaved(t.History.Mark())
	}
}

// Choose takes one side for some hunks of a tab's conflict.
func (dk *Disk) Choose(t *Tab, theirs bool, hunks ...int) {
	w := dk.w
	if t == w.current {
		w.Host.Stop()
	}
	for _, i := range hunks {
		t.Conflict.Theirs[i] = theirs
	}
	dk.preview(t)
	w.Touched.Emit()
}

// Resolve ends a tab's conflict with the choices made. The result is yet to be saved.
func (dk *Disk) Resolve(t *Tab) {
	if c := t.Conflict; dk.w.done(dk.replace(t, "Resolve the conflicts", c.Resolve(c.Theirs), c.disk)) {
		t.Conflict = nil
		dk.w.Touched.Emit()
	}
}
