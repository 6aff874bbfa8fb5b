package importer

import "fmt"

// Notes lists what is not carried over. Each matter is listed once, at its first place.
type Notes struct {
	list   []note
	listed map[string]int
}

type note struct {
	Place
	what string
	// others holds the further places.
	others map[Place]bool
}

// Add notes something that is not carried over.
func (n *Notes) Add(at Place, format string, args ...any) {
	what := fmt.Sprintf(format, args...)
	if i, ok := n.listed[what]; ok {
		if at != n.list[i].Place {
			n.list[i].others[at] = true
		}
		return
	}
	if n.listed == nil {
		n.listed = map[string]int{}
	}
	n.listed[what] = len(n.list)
	n.list = append(n.list, note{at, what, map[Place]bool{}})
}

// Lines returns a line, "file:line: what", for each matter.
func (n *Notes) Lines() (lines []string) {
	for _, entry := range n.list {
		line := fmt.Sprintf("%s: %s", entry.Place, entry.what)
		if len(entry.others) > 0 {
			line += fmt.Sprintf(" (and %d more)", len(entry.others))
		}
		lines = append(lines, line)
	}
	return lines
}
