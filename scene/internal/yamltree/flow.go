package yamltree

import "strings"

// entries returns the number of items or pairs written in the collection n.
func entries(n *Node) int {
	if n.Kind == Map {
		return len(n.Items) / 2
	}
	return len(n.Items)
}

// entry returns the bytes of item or pair i.
func entry(n *Node, i int) (start, end int) {
	if n.Kind == Map {
		return int(n.Items[2*i].Start), int(n.Items[2*i+1].End)
	}
	return int(n.Items[i].Start), int(n.Items[i].End)
}

// afterEntry looks past an entry that ends at end. It returns the offset after its comma, or
// end if it has none on that line, and whether nothing but a comment follows on the line.
func afterEntry(s string, end int) (at int, lastOnLine bool) {
	at = end
	if i := skipBlanks(s, end); i < len(s) && s[i] == ',' {
		at = i + 1
	}
	return at, blankLine(s, at) || commentLine(s, at)
}

// insertFlow plans text as entry i of the flow collection n. Where the entries have a line
// each, so does the new one. Further lines of text are taken to be indented from column 0.
func (t *Tree) insertFlow(n *Node, i int, text string) []splice {
	s := t.Src
	nl := newline(t.Src)
	count := entries(n)
	indented := func(at int) string {
		start := lineStart(s, at)
		return strings.ReplaceAll(text, "\n", nl+s[start:skipBlanks(s, start)])
	}
	switch {
	case n.Kind == Map && count > 0 && n.Items[0].Start == n.body: // a pair with no braces
		start, end := entry(n, 0)
		return []splice{{start, start, "{"}, {end, end, ", " + text + "}"}}
	case count == 0:
		at := int(n.body) + 1
		return []splice{{at, at, indented(at)}}
	case i < count:
		start, _ := entry(n, i)
		if !firstOnLine(s, start) {
			return []splice{{start, start, indented(start) + ", "}}
		}
		line := lineStart(s, start)
		at := commentsAbove(s, line, t.beforeEntry(n, i))
		return []splice{{at, at, s[line:start] + indented(start) + "," + nl}}
	}
	start, end := entry(n, count-1)
	at, lastOnLine := afterEntry(s, end)
	if !lastOnLine || !firstOnLine(s, start) {
		return []splice{{end, end, ", " + indented(start)}}
	}
	eol := lineEnd(s, end)
	line := nl + s[lineStart(s, start):start] + indented(start)
	if at > end { // the author ends each line with a comma
		return []splice{{eol, eol, line + ","}}
	}
	return []splice{{end, end, ","}, {eol, eol, line}}
}

// beforeEntry returns the start of the first line after whatever precedes entry i.
func (t *Tree) beforeEntry(n *Node, i int) int {
	if i == 0 {
		return nextLine(t.Src, int(n.body))
	}
	_, end := entry(n, i-1)
	return nextLine(t.Src, end)
}

// removeFlow plans the removal of entry i of the flow collection n.
func (t *Tree) removeFlow(n *Node, i int) []splice {
	s := t.Src
	count := entries(n)
	if count == 1 {
		return []splice{t.overwrite(n, &Node{Kind: n.Kind}, true)}
	}
	start, end := entry(n, i)
	at, lastOnLine := afterEntry(s, end)
	ownLines := firstOnLine(s, start) && lastOnLine
	lines := func() splice {
		return splice{commentsAbove(s, lineStart(s, start), t.beforeEntry(n, i)), nextLine(s, end), ""}
	}
	switch {
	case ownLines && at > end:
		return []splice{lines()}
	case i < count-1:
		comma := skipTrivia(s, end)
		return []splice{{start, skipBlanks(s, comma+1), ""}}
	}
	_, previous := entry(n, i-1)
	comma := skipTrivia(s, previous)
	switch {
	case ownLines && comma < lineStart(s, start):
		return []splice{{comma, comma + 1, ""}, lines()}
	case strings.Contains(s[previous:start], "#"):
		return []splice{{comma, comma + 1, ""}, {start, end, ""}}
	}
	return []splice{{previous, end, ""}}
}
