package scene

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// MergeOptions is what a merge may know besides the three versions.
type MergeOptions struct {
	Schema *Schema
	// Prefabs tells what instances inherit. Without it, changes that depend on that are conflicts.
	Prefabs *Prefabs
	// Check returns the findings of a version that has been expanded. By default they are those of
	// [Document.Check], with files taken on trust.
	Check func(*Document) Findings
	// MarkerSize is the length of the conflict markers. For 0 it is git's default, 7.
	MarkerSize int
}

// Merge is [MergeWith] for a caller that has only a schema.
func Merge(base, ours, theirs []byte, schema *Schema) (merged []byte, conflicts []string) {
	return MergeWith(base, ours, theirs, MergeOptions{Schema: schema})
}

// MergeWith combines two versions of a scene, or of a resource, that were both made from base. It
// keeps the text of ours, and brings in the values, moves, entities and comments of theirs; where both
// add at one place, ours come first.
//
// If there are conflicts, it describes each, and the result has git's markers around the lines
// that they concern. Taking the same side throughout always gives a scene. It is a conflict too if
// it is in doubt which entity an edit belongs to, or if the result would have a finding that neither
// side has. Should a version be unreadable, the three are merged line by line, as git does.
func MergeWith(base, ours, theirs []byte, options MergeOptions) (merged []byte, conflicts []string) {
	switch {
	case bytes.Equal(base, ours):
		return theirs, nil
	case bytes.Equal(base, theirs), bytes.Equal(ours, theirs):
		return ours, nil
	}
	if options.Check == nil {
		options.Check = func(d *Document) Findings { return d.Check(nil) }
	}
	var texts [3]string
	var encodings [3]yamltree.Encoding
	for s, data := range [][]byte{base, ours, theirs} {
		var fault *yamltree.Fault
		texts[s], encodings[s], fault = yamltree.Decode(data)
		if fault != nil {
			texts[s] = string(data)
			encodings[s] = yamltree.Encoding{}
		}
	}
	r := mergeTexts(texts, options)
	if r.conflicts != nil && r.sides[0] == r.sides[1] { // the conflict has no lines of its own
		r.sides = [2]string{texts[inOurs], texts[inTheirs]}
	}
	if r.sides[0] == r.sides[1] {
		r.conflicts = nil
	}
	encoding := encodings[inOurs]
	if encoding == encodings[inBase] {
		encoding = encodings[inTheirs]
	}
	return encoding.Encode(markConflicts(r.sides[0], r.sides[1], cmp.Or(options.MarkerSize, len(oursMarker)))), r.conflicts
}

// mergeResult is the merged text with every conflict settled for us, and for them.
type mergeResult struct {
	sides     [2]string
	conflicts []string
}

func mergeTexts(texts [3]string, options MergeOptions) mergeResult {
	if strings.TrimSpace(texts[inBase]) == "" {
		return mergeResult{conflicts: []string{"both sides have created this file"}}
	}
	byLine := mergeLines(texts[inBase], texts[inOurs], texts[inTheirs])
	var docs [3]*Document
	var errs [3]error
	for s, name := range []string{"base", "ours", "theirs"} {
		docs[s], errs[s] = Parse(name, []byte(texts[s]), options.Schema)
	}
	err := errors.Join(errs[:]...)
	switch {
	case err == nil:
		var r mergeResult
		if r, err = mergeDocuments(docs, byLine, options); err == nil {
			return r
		}
	case errs[inOurs] != nil || errs[inTheirs] != nil:
		if byLine[0] == byLine[1] {
			return mergeResult{sides: byLine}
		}
	default:
		if r, ok := mergeOverBrokenBase(texts[inBase], docs, byLine, options); ok {
			return r
		}
	}
	return mergeResult{byLine, []string{"the versions can only be compared line by line: " + err.Error()}}
}

// mergeOverBrokenBase merges two sides whose base cannot be read. Where a history has two bases, git
// merges those first, and passes on any markers. The result stands if either base gives it. For any
// other base, git's own result stands if it is as sound as the sides.
func mergeOverBrokenBase(base string, docs [3]*Document, byLine [2]string, options MergeOptions) (mergeResult, bool) {
	marked := ParseConflicts([]byte(base))
	if marked == nil {
		return mergeResult{sides: byLine}, byLine[0] == byLine[1] && asSoundAs(byLine[0], docs[inOurs], docs[inTheirs])
	}
	var results [2]mergeResult
	for i := range results {
		var err error
		docs[inBase], err = Parse("base", marked.Resolve(slices.Repeat([]bool{i == 1}, len(marked.Hunks))), options.Schema)
		if err == nil {
			results[i], err = mergeDocuments(docs, byLine, options)
		}
		if err != nil {
			return mergeResult{}, false
		}
	}
	return results[0], results[0].sides == results[1].sides
}

// asSoundAs reports whether a text can be read, and has only findings that one of two documents has.
func asSoundAs(text string, ours, theirs *Document) bool {
	d, err := Parse("merged", []byte(text), ours.schema)
	return err == nil && newFinding(append(ours.Check(nil), theirs.Check(nil)...), d.Check(nil), "") == nil
}

// mergeDocuments plans the merge for us and, if there are conflicts, for them too.
func mergeDocuments(docs [3]*Document, byLine [2]string, options MergeOptions) (mergeResult, error) {
	m, err := newMerger(docs, options)
	if err != nil {
		return mergeResult{}, err
	}
	forUs := m.plan(inOurs)
	result, err := forUs.realise(byLine)
	if err == nil && m.disputeFindings(result) {
		forUs = m.plan(inOurs)
		result, err = forUs.realise(byLine)
	}
	if err != nil {
		return mergeResult{}, err
	}
	r := mergeResult{[2]string{result.doc.text(), result.doc.text()}, forUs.conflicts}
	if r.conflicts == nil {
		return r, nil
	}
	if result, err = m.plan(inTheirs).realise(byLine); err != nil {
		return mergeResult{}, err
	}
	r.sides[1] = result.doc.text()
	return r, nil
}

// realise returns a text that has been read back and found to mean what the plan does. Git's own
// result is taken if it passes, since it keeps the aliases and the formatting of both sides.
func (p *plan) realise(byLine [2]string) (outcome, error) {
	if p.conflicts == nil && byLine[0] == byLine[1] {
		if result, err := p.readBack(byLine[0]); err == nil {
			return result, nil
		}
	}
	text, err := p.write()
	if err != nil {
		return outcome{}, err
	}
	return p.readBack(text)
}

func (p *plan) readBack(text string) (outcome, error) {
	d, err := Parse("merged", []byte(text), p.options.Schema)
	if err != nil {
		return outcome{}, err
	}
	v := newVersion(d, true)
	members := p.membersOf(v)
	if members == nil {
		return outcome{}, yamltree.ErrUnusual
	}
	return outcome{v, members}, nil
}
