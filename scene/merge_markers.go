package scene

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Git's markers. The one for the base appears in its diff3 style.
const (
	oursMarker   = "<<<<<<<"
	baseMarker   = "|||||||"
	middleMarker = "======="
	theirsMarker = ">>>>>>>"
)

// markConflicts returns what two texts share, with markers of a size around each run of lines that differs.
func markConflicts(ours, theirs string, size int) string {
	if ours == theirs {
		return ours
	}
	nl := "\n"
	if strings.Contains(ours, "\r\n") {
		nl = "\r\n"
	}
	lines := func(text string) []string {
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += nl
		}
		return slices.Collect(strings.Lines(text))
	}
	a := lines(ours)
	b := lines(theirs)
	var out strings.Builder
	var i, j int
	mark := func(endA, endB int) {
		if i < endA || j < endB {
			out.WriteString(strings.Repeat(oursMarker[:1], size) + " ours" + nl + strings.Join(a[i:endA], ""))
			out.WriteString(strings.Repeat(middleMarker[:1], size) + nl + strings.Join(b[j:endB], ""))
			out.WriteString(strings.Repeat(theirsMarker[:1], size) + " theirs" + nl)
		}
	}
	for at, partner := range align(a, b) {
		if partner != none {
			mark(at, partner)
			out.WriteString(a[at])
			i = at + 1
			j = partner + 1
		}
	}
	mark(len(a), len(b))
	return out.String()
}

// Conflicted is a file with git's conflict markers in it.
type Conflicted struct {
	Hunks []Hunk

	encoding yamltree.Encoding
	// shared holds the text before each hunk, and after the last.
	shared []string
}

// Hunk is one place in which two sides differ.
type Hunk struct {
	// Line is the line of its first marker, from 1.
	Line int
	// Ours and Theirs are whole lines, and may be empty.
	Ours, Theirs string
}

// ParseConflicts returns nil unless data has conflict markers, and all are in order.
func ParseConflicts(data []byte) *Conflicted {
	text, encoding, fault := yamltree.Decode(data)
	if fault != nil || !strings.Contains(text, oursMarker) {
		return nil
	}
	c := &Conflicted{encoding: encoding}
	var part strings.Builder
	last := theirsMarker
	number := 0
	for line := range strings.Lines(text) {
		number++
		marker := line[:min(len(line), len(oursMarker))]
		switch {
		case marker == oursMarker && last == theirsMarker:
			c.shared = append(c.shared, part.String())
			c.Hunks = append(c.Hunks, Hunk{Line: number})
		case (marker == baseMarker || marker == middleMarker) && last == oursMarker:
			c.Hunks[len(c.Hunks)-1].Ours = part.String()
		case marker == middleMarker && last == baseMarker:
		case marker == theirsMarker && last == middleMarker:
			c.Hunks[len(c.Hunks)-1].Theirs = part.String()
		case marker == oursMarker || marker == middleMarker || marker == theirsMarker:
			return nil
		default:
			part.WriteString(line)
			continue
		}
		last = marker
		part.Reset()
	}
	c.shared = append(c.shared, part.String())
	if last != theirsMarker || len(c.Hunks) == 0 {
		return nil
	}
	return c
}

// Resolve returns the file with one side of each hunk: theirs where the flag of that position is set.
func (c *Conflicted) Resolve(theirs []bool) []byte {
	var out strings.Builder
	for i, hunk := range c.Hunks {
		out.WriteString(c.shared[i])
		if i < len(theirs) && theirs[i] {
			out.WriteString(hunk.Theirs)
		} else {
			out.WriteString(hunk.Ours)
		}
	}
	return c.encoding.Encode(out.String() + c.shared[len(c.Hunks)])
}

// Context returns the text that comes before a hunk, back to the previous one.
func (c *Conflicted) Context(hunk int) string { return c.shared[hunk] }
