package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Severity says what a finding keeps from working.
type Severity string

// The severities.
const (
	// Warning is a finding that a game goes on with: an unknown key, a missing asset.
	Warning Severity = "warning"
	// Error is a finding that keeps a game from loading the file. It can still be edited.
	Error Severity = "error"
	// Unreadable is a finding that keeps the file from being opened at all.
	Unreadable Severity = "unreadable"
)

// Finding is something wrong in a file: where it is, what it is and what to do.
type Finding struct {
	File string `json:"file"`
	// Line and Column count from 1, the column in characters.
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	// Entity and Field say what it is about, where they apply.
	Entity Handle `json:"-"`
	Field  Path   `json:"-"`

	offset int
	// misplaced says that it is about what lies above the entity, which in a prefab is yet to be seen.
	misplaced bool
}

// String returns "file:line:column: message".
func (f Finding) String() string {
	return fmt.Sprintf("%s:%d:%d: %s", f.File, f.Line, f.Column, f.Message)
}

// Findings is a list of findings in the order of the file. It is the error of a file that
// cannot be read or loaded.
type Findings []Finding

// Error returns a line for each finding.
func (fs Findings) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = f.String()
	}
	return strings.Join(lines, "\n")
}

// Err returns fs if it holds more than warnings, and nil otherwise.
func (fs Findings) Err() error {
	if slices.ContainsFunc(fs, func(f Finding) bool { return f.Severity != Warning }) {
		return fs
	}
	return nil
}

// locate sorts findings and gives them their places in src. A value that aliases share is
// reported once.
func (fs Findings) locate(file, src string) Findings {
	slices.SortStableFunc(fs, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.offset, b.offset), cmp.Compare(a.Message, b.Message))
	})
	fs = slices.CompactFunc(fs, func(a, b Finding) bool { return a.offset == b.offset && a.Message == b.Message })
	locator := yamltree.Locator{Src: src}
	for i := range fs {
		fs[i].File = file
		fs[i].Line, fs[i].Column = locator.Locate(fs[i].offset)
	}
	return fs
}

// unreadable turns an error of yamltree into Findings.
func unreadable(file, src string, err error) error {
	var faults yamltree.Faults
	if !errors.As(err, &faults) {
		return err
	}
	findings := make(Findings, len(faults))
	for i, fault := range faults {
		findings[i] = Finding{Severity: Unreadable, Message: fault.Message, offset: fault.Offset}
	}
	return findings.locate(file, src)
}
