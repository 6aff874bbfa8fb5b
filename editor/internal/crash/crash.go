// Package crash keeps the report of an editor that has died, for the next one to show.
package crash

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// Report is what an editor printed as it died.
type Report struct {
	// Path is the file that holds Text.
	Path string
	Time time.Time
	Text string
}

// Cause returns the report's first line, such as "panic: index out of range".
func (r Report) Cause() string {
	cause, _, _ := strings.Cut(strings.TrimSpace(r.Text), "\n")
	return cause
}

// The suffixes of a report before and after it has been shown.
const (
	unseen = ".new"
	seen   = ".txt"
)

// keptFor is how long a file stays in the folder.
const keptFor = 30 * 24 * time.Hour

// Record has the runtime write its report into a folder if this process dies, on whatever
// goroutine. stop is for an orderly end.
func Record(dir string) (stop func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return func() {}, err
	}
	file, err := os.CreateTemp(dir, time.Now().Format("2006-01-02-*")+unseen)
	if err != nil {
		return func() {}, err
	}
	defer file.Close() // the runtime keeps a descriptor of its own
	stop = func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = os.Remove(file.Name())
	}
	return stop, debug.SetCrashOutput(file, debug.CrashOptions{})
}

// Unseen returns the reports that no earlier call has, the latest last. An empty file is that of an
// editor which still runs, or was killed.
func Unseen(dir string) (reports []Report) {
	entries, _ := os.ReadDir(dir) // no folder, no reports
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, err := entry.Info()
		switch stem, isUnseen := strings.CutSuffix(path, unseen); {
		case err != nil:
		case isUnseen && info.Size() > 0:
			text, err := os.ReadFile(path)
			if err == nil && os.Rename(path, stem+seen) == nil {
				reports = append(reports, Report{Path: stem + seen, Time: info.ModTime(), Text: string(text)})
			}
		case time.Since(info.ModTime()) > keptFor:
			_ = os.Remove(path)
		}
	}
	slices.SortFunc(reports, func(a, b Report) int { return a.Time.Compare(b.Time) })
	return reports
}
