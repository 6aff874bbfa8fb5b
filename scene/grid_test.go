package scene_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/scene"
)

func ground(rows ...string) string {
	return "entities:\n  - name: Ground\n    tilemap:\n      cellSize: [8, 8]\n      cells:\n        " + strings.Join(rows, "\n        ") + "\n"
}

func TestCellsAreWrittenARowALine(t *testing.T) {
	rows := yaml("{0: 1  2, 1: .  3}")
	want := ground("0: 1  2", "1: .  3")
	for _, before := range []string{
		"entities:\n  - name: Ground\n    tilemap: {cellSize: [8, 8]}\n",
		"entities:\n  - name: Ground\n    tilemap: {cellSize: [8, 8], cells: {}}\n",
		"entities:\n  - name: Ground\n    tilemap: {cellSize: [8, 8], cells: {1: 9}}\n",
		"entities:\n  - name: Ground\n    tilemap:\n      cellSize: [8, 8]\n      cells:\n",
		ground("-1: 4", "1: 5", "2: 6"), ground("7: 4"),
	} {
		d := parse(t, before)
		if _, err := d.Apply(assign(1, scene.Path{"tilemap", "cells"}, rows)); err != nil || string(d.Bytes()) != want {
			t.Errorf("%s becomes %v\n%s", before, err, d.Bytes())
		}
	}
}

func TestARowThatIsNotChangedKeepsItsTextAndComment(t *testing.T) {
	d := parse(t, ground("# The roof.", "0: 1,2   # tight", "1: 3"))
	_, err := d.Apply(assign(1, scene.Path{"tilemap", "cells"}, yaml("{0: 1  2, 1: 3  4, 2: 5}")))
	if want := ground("# The roof.", "0: 1,2   # tight", "1: 3  4", "2: 5"); err != nil || string(d.Bytes()) != want {
		t.Errorf("got %v\n%s", err, d.Bytes())
	}
}

func TestCellsDiffAndMergeOneByOne(t *testing.T) {
	base := ground("0: 1  1  1", "2: 1")
	ours := ground("0: 2  2  1", "2: 1")
	theirs := ground("0: 7  | 1  1  3h", "1: 4")
	if got := fmt.Sprint(scene.Diff(parse(t, base), parse(t, ours))); got != "[~ Ground: tilemap.cells[0, 0]: 1 1 -> 2 2]" {
		t.Errorf("the difference is %s", got)
	}
	if merged, conflicts := scene.Merge([]byte(base), []byte(ours), []byte(theirs), schema); string(merged) != ground("0: 7  | 2  2  3h", "1: 4") || conflicts != nil {
		t.Errorf("got %v\n%s", conflicts, merged)
	}
	merged, conflicts := scene.Merge([]byte(base), []byte(ours), []byte(ground("0: 1  5  6", "2: 1")), schema)
	if !strings.Contains(string(merged), "0: 2  2  6\n=======\n        0: 2  5  6\n") || fmt.Sprint(conflicts) != "[Ground: tilemap.cells[1, 0] is 2 in ours, and 5 in theirs]" {
		t.Errorf("got %v\n%s", conflicts, merged)
	}
}

func TestABadRowSaysWhatIsWrong(t *testing.T) {
	for row, want := range map[string]string{
		"0: 1 x":    `6:12: tilemap.cells.0 has "x", which is no cell`,
		"top: 1":    `6:9: "top" in tilemap.cells is no row`,
		"0: [1, 2]": "6:12: tilemap.cells.0 is a list; write a row as",
	} {
		if got := parse(t, ground(row)).Check(nil); got.Err() == nil || !strings.Contains(got.Error(), want) {
			t.Errorf("%s: got %v, want %s", row, got, want)
		}
	}
}
