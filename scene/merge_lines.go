package scene

import (
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
)

// These bounds keep a comparison of lines linear. What is past them counts as changed.
const (
	maxAlignDepth = 8
	maxExactLines = 100
)

// align returns for each line of a the same line of b, or none. The pairs are in order.
func align(a, b []string) []int {
	partners := slices.Repeat([]int{none}, len(a))
	alignPart(a, b, partners, 0, 0)
	return partners
}

// alignPart is a patience diff: it splits the lines at those that both sides have equally often.
// difflib, whose time is cubic, gets only short pieces. offset is where b starts.
func alignPart(a, b []string, partners []int, offset, depth int) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		partners[0] = offset
		a = a[1:]
		b = b[1:]
		partners = partners[1:]
		offset++
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a = a[:len(a)-1]
		b = b[:len(b)-1]
		partners[len(a)] = offset + len(b)
	}
	if len(a) == 0 || len(b) == 0 || len(a)+len(b) == 2 {
		return
	}
	short := len(a)+len(b) <= maxExactLines
	from, to := splitLines(a, b, 1)
	if from == nil && !short {
		from, to = splitLines(a, b, len(a))
	}
	if from == nil || depth == maxAlignDepth {
		if short {
			for _, block := range difflib.NewMatcherWithJunk(a, b, false, nil).GetMatchingBlocks() {
				for i := range block.Size {
					partners[block.A+i] = offset + block.B + i
				}
			}
		}
		return
	}
	var i, j int
	for k, rises := range longestRising(to) {
		if rises {
			alignPart(a[i:from[k]], b[j:to[k]], partners[i:], offset+j, depth+1)
			partners[from[k]] = offset + to[k]
			i = from[k] + 1
			j = to[k] + 1
		}
	}
	alignPart(a[i:], b[j:], partners[i:], offset+j, depth+1)
}

// splitLines pairs, in the order of a, the lines that a and b have equally often and at most so many times.
func splitLines(a, b []string, most int) (from, to []int) {
	counts := make(map[string]int, len(a))
	places := make(map[string][]int, len(b))
	for _, line := range a {
		counts[line]++
	}
	for j, line := range b {
		places[line] = append(places[line], j)
	}
	for i, line := range a {
		if left := places[line]; len(left) == counts[line] && len(left) <= most {
			from = append(from, i)
			to = append(to, left[0])
			places[line] = left[1:]
			counts[line]--
		} else {
			delete(places, line)
		}
	}
	return from, to
}

// region is a stretch of three sequences that begins and ends where they agree.
type region struct{ start, end [3]int }

// diff3 divides three sequences into regions that neither side has changed, and regions that one or both have.
func diff3(lines [3][]string) (regions []region) {
	ours := align(lines[inBase], lines[inOurs])
	theirs := align(lines[inBase], lines[inTheirs])
	var at [3]int
	reach := func(end [3]int) {
		if end != at {
			regions = append(regions, region{at, end})
		}
		at = end
	}
	for i := range lines[inBase] {
		if ours[i] != none && theirs[i] != none {
			reach([3]int{i, ours[i], theirs[i]})
			reach([3]int{i + 1, ours[i] + 1, theirs[i] + 1})
		}
	}
	reach([3]int{len(lines[inBase]), len(lines[inOurs]), len(lines[inTheirs])})
	return regions
}

func (r region) of(lines [3][]string, s side) []string { return lines[s][r.start[s]:r.end[s]] }

// taken returns the side that has the merged region, or false if the two have changed it differently.
func (r region) taken(lines [3][]string) (side, bool) {
	theirs := r.of(lines, inTheirs)
	if slices.Equal(theirs, r.of(lines, inBase)) || slices.Equal(theirs, r.of(lines, inOurs)) {
		return inOurs, true
	}
	return inTheirs, slices.Equal(r.of(lines, inOurs), r.of(lines, inBase))
}

// mergeLines merges texts as git does. It returns the result with every conflict settled for us, and for them.
func mergeLines(base, ours, theirs string) [2]string {
	var lines [3][]string
	for s, text := range []string{base, ours, theirs} {
		lines[s] = slices.Collect(strings.Lines(text))
	}
	var results [2]strings.Builder
	for _, r := range diff3(lines) {
		taken, clean := r.taken(lines)
		for i, s := range bothSides {
			if clean {
				s = taken
			}
			for _, line := range r.of(lines, s) {
				results[i].WriteString(line)
			}
		}
	}
	return [2]string{results[0].String(), results[1].String()}
}
