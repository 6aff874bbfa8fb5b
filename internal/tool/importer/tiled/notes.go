package tiled

import "fmt"

// notes lists what is not carried over. Each matter is listed once, at its first place.
type notes struct {
	list   []note
	listed map[string]int
}

type note struct {
	place
	what string
	// others holds the further places.
	others map[place]bool
}

func (n *notes) add(at place, format string, args ...any) {
	what := fmt.Sprintf(format, args...)
	if i, ok := n.listed[what]; ok {
		if at != n.list[i].place {
			n.list[i].others[at] = true
		}
		return
	}
	if n.listed == nil {
		n.listed = map[string]int{}
	}
	n.listed[what] = len(n.list)
	n.list = append(n.list, note{at, what, map[place]bool{}})
}

func (n *notes) lines() (lines []string) {
	for _, entry := range n.list {
		line := fmt.Sprintf("%s: %s", entry.place, entry.what)
		if len(entry.others) > 0 {
			line += fmt.Sprintf(" (and %d more)", len(entry.others))
		}
		lines = append(lines, line)
	}
	return lines
}
