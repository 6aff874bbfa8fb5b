package rewind

import (
	"slices"

	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Mark is something that has happened at a tick.
type Mark struct {
	Tick uint64
	Kind MarkKind
	Text string
	// last is the latest tick at which it has happened again.
	last uint64
}

// MarkKind is the kind of a Mark.
type MarkKind uint8

// The kinds of mark. A history makes none of a printed line, which only the editor sees.
const (
	MarkLine MarkKind = iota
	MarkEdit
	MarkLoad
	MarkFailure
)

// maxMarks is the most that are kept. The oldest go first.
const maxMarks = 2000

// Marks is a list in the order of ticks.
type Marks []Mark

// With returns the list with another mark, unless that only goes on with one of the last.
func (m Marks) With(mark Mark) (_ Marks, added bool) {
	const lookBack = 12
	for i := len(m) - 1; i >= max(len(m)-lookBack, 0); i-- {
		if m[i].Kind == mark.Kind && m[i].Text == mark.Text && m[i].last+1 >= mark.Tick {
			m[i].last = mark.Tick
			return m, false
		}
	}
	mark.last = mark.Tick
	return append(m[max(len(m)-maxMarks+1, 0):], mark), true
}

// Between returns the marks from one tick to another.
func (m Marks) Between(first, last uint64) Marks {
	return slices.DeleteFunc(m, func(mark Mark) bool { return mark.Tick < first || mark.Tick > last })
}

// marks is those of a history.
type marks struct {
	all  Marks
	told bool
}

func (m *marks) add(mark Mark) {
	var added bool
	m.all, added = m.all.With(mark)
	m.told = m.told && !added
}

func (m *marks) addFailures(tick uint64, failures []*schedule.Failure) {
	for _, f := range failures {
		m.add(Mark{Tick: tick, Kind: MarkFailure, Text: f.Error()})
	}
}

func (m *marks) keep(first, last uint64) {
	count := len(m.all)
	m.all = m.all.Between(first, last)
	m.told = m.told && len(m.all) == count
}

// NewMarks returns all marks, if they have changed since the last call.
func (h *History) NewMarks() (_ Marks, changed bool) {
	if h.marks.told {
		return nil, false
	}
	h.marks.told = true
	return slices.Clone(h.marks.all), true
}
