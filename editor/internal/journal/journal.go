// Package journal keeps copies of unsaved work outside any project, so that it outlives a crash.
//
// Each copy is a JSON file beside a lock that its editor holds. The system frees the lock when
// that editor dies, which is how the next one knows that the copy is an orphan.
package journal

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/diorama-editor/diorama/internal/safefile"
)

// Format is the version of the files. A later editor must read every earlier one.
const Format = 1

// Entry is the content of one file.
type Entry struct {
	Format int `json:"format"`
	// Project is an absolute folder, and Scene the path in it of a scene or a resource, or "" for a scene that was never saved.
	Project string    `json:"project"`
	Scene   string    `json:"scene"`
	Time    time.Time `json:"time"`
	// Base is the file that the work started from, and Text the work.
	Base []byte `json:"base"`
	Text []byte `json:"text"`
}

// Slot is the place of one scene's copy. It is for one goroutine at a time.
type Slot struct {
	path string
	lock *flock.Flock
}

const suffix = ".json"

func slotAt(path string) *Slot {
	return &Slot{path, flock.New(strings.TrimSuffix(path, suffix) + ".lock")}
}

// NewSlot returns an unused place in a folder. Nothing is on disk until Write.
func NewSlot(dir string) *Slot {
	return slotAt(filepath.Join(dir, strings.ToLower(rand.Text())+suffix))
}

// Write replaces the copy.
func (s *Slot) Write(e Entry) error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	_, _ = s.lock.TryLock() // where there are no locks, a copy is still better than none
	e.Format = Format
	e.Time = time.Now()
	data, err := json.Marshal(e)
	if err != nil {
		return err
	}
	return safefile.Write(s.path, data)
}

// Remove deletes the copy.
func (s *Slot) Remove() {
	_ = os.Remove(s.path)
	s.Release()
	_ = os.Remove(s.lock.Path())
}

// Release leaves the copy for the next editor to find.
func (s *Slot) Release() { _ = s.lock.Unlock() }

// Orphan is a copy whose editor is gone. Its finder holds it until it removes or releases it.
type Orphan struct {
	Entry
	*Slot
}

// Orphans returns the orphans that are wanted, the oldest first. A file that cannot be read, or is of a
// later format, is left alone.
func Orphans(dir string, wanted func(Entry) bool) []Orphan {
	files, _ := os.ReadDir(dir) // no folder, no orphans
	var orphans []Orphan
	for _, file := range files {
		if !strings.HasSuffix(file.Name(), suffix) {
			continue
		}
		o := Orphan{Slot: slotAt(filepath.Join(dir, file.Name()))}
		if free, err := o.lock.TryLock(); err == nil && !free {
			continue
		}
		if data, err := os.ReadFile(o.path); err == nil && json.Unmarshal(data, &o.Entry) == nil && o.Format <= Format && wanted(o.Entry) {
			orphans = append(orphans, o)
		} else {
			o.Release()
		}
	}
	slices.SortFunc(orphans, func(a, b Orphan) int { return a.Time.Compare(b.Time) })
	return orphans
}
