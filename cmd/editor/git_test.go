package main

import (
	"os"
	"strings"
	"testing"
)

func TestDiffPrintsLinesOrJSONAndCanSetTheStatus(t *testing.T) {
	workIn(t, map[string]string{"old": "entities: [{name: A}]", "new": "entities: [{name: A, active: no}]", "bad": "a: ["})
	diorama("diff", "old", "new").want(t, 0, `^~ A: active: \(not set\) -> no\n$`, "")
	diorama("diff", "old", "new", "--json", "--exit-code").want(t, 1, `(?s)"action": "changed".*"field": "active"`, "")
	diorama("diff", "old", "old", "--exit-code").want(t, 0, "", "")
	diorama("diff", "old", "bad").want(t, 1, "", `^bad:\d+:\d+: `)
	diorama("diff", "old", "gone").want(t, 1, "", "there is no file gone")
}

func TestMergeWritesIntoOursAndNamesEachConflict(t *testing.T) {
	workIn(t, map[string]string{"base": "entities:\r\n- id: a\r\n", "ours": "entities:\r\n- id: a\r\n  name: B\r\n", "theirs": "entities:\n- id: a\n  name: C\n"})
	diorama("merge", "base", "ours", "theirs").want(t, 1, "", "^conflict: B: name is B in ours, and C in theirs\n$")
	if got := read(t, "ours"); got != "entities:\r\n- id: a\r\n<<<<<<< ours\r\n  name: B\r\n=======\r\n  name: C\r\n>>>>>>> theirs\r\n" {
		t.Errorf("ours is %q", got)
	}
}

func TestSetupGitNeedsARepository(t *testing.T) {
	workIn(t, nil)
	diorama("setup-git").want(t, 1, "", "run it in a git repository")
}

func TestMergeTakesTheLengthOfItsMarkers(t *testing.T) {
	workIn(t, map[string]string{"base": "entities: [{id: a}]\n", "ours": "entities: [{id: a, name: B}]\n", "theirs": "entities: [{id: a, name: C}]\n"})
	diorama("merge", "--marker-size", "0", "base", "ours", "theirs").want(t, 2, "", "must be from 1 to")
	diorama("merge", "--marker-size", "9", "base", "ours", "theirs").want(t, 1, "", "conflict")
	if got := read(t, "ours"); !strings.HasPrefix(got, "<<<<<<<<< ours\n") {
		t.Errorf("ours is %q", got)
	}
}

func mustGit(t *testing.T, args ...string) string {
	t.Helper()
	out, err := git(".", args...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestSetupGitBringsAnOlderSetUpUpToDate(t *testing.T) {
	workIn(t, map[string]string{".gitattributes": "*.png binary\r\n*.scene.yaml merge=diorama"})
	mustGit(t, "init")
	mustGit(t, "config", "merge.diorama.driver", "diorama merge %O %A %B")
	mustGit(t, "config", "--add", "merge.diorama.driver", "diorama merge %O %A %B")
	for range 2 {
		diorama("setup-git").want(t, 0, "", "merge by meaning")
	}
	got := read(t, ".gitattributes")
	if !strings.HasPrefix(got, "*.png binary\r\n*.scene.yaml merge=diorama\r\n*.scene.yml merge=diorama\r\n") || strings.Count(got, "diorama.yaml merge=diorama") != 1 {
		t.Errorf("the attributes are %q", got)
	}
	if driver := mustGit(t, "config", "--get-all", "merge.diorama.driver"); !strings.Contains(driver, "--path %P --marker-size %L") || strings.Contains(driver, "\n") {
		t.Errorf("the driver is %q", driver)
	}
}

func TestSetupGitWritesThroughNoLink(t *testing.T) {
	workIn(t, map[string]string{"other": "kept"})
	mustGit(t, "init")
	if err := os.Symlink("other", ".gitattributes"); err != nil {
		t.Skip(err)
	}
	diorama("setup-git").want(t, 1, "", "is a link")
	if got := read(t, "other"); got != "kept" {
		t.Errorf("the link's target holds %q", got)
	}
}

func TestMergeConflictsWhereCheckWouldFindSomethingNew(t *testing.T) {
	layer := func(size, cells string) string {
		return "entities:\n- tilemap:\n    cellSize: " + size + "\n    tilesets: [{image: sheet.png}]\n    cells: {0: " + cells + "}\n"
	}
	workIn(t, map[string]string{
		"sheet.png": tileSheet(t, 2, 2, 16, 16, 0, 0), "base": layer("[16, 16]", "1"), "ours": layer("[32, 32]", "1"), "theirs": layer("[16, 16]", "1 4"),
	})
	succeed(t, "check", "ours", "theirs")
	diorama("merge", "base", "ours", "theirs").want(t, 1, "", "with the changes of both sides")
}

func TestTerrainMergesByCellAndTilesetsByTile(t *testing.T) {
	layer := func(row string) string { return "entities: [{id: a, tilemap: {terrain: {0: " + row + "}}}]" }
	set := func(first, last string) string {
		return "tiles:\n  - {number: 1" + first + "}\n  - {number: 2" + last + "}\n"
	}
	for name, versions := range map[string][4]string{
		"a.scene.yaml":   {layer("1 . 1"), layer("1 1 1"), layer("1 . ."), layer("1  1")},
		"a.tileset.yaml": {set("", ""), set(", solid: true", ""), set("", ", class: mud"), set(", solid: true", ", class: mud")},
	} {
		workIn(t, map[string]string{"base": versions[0], "ours": versions[1], "theirs": versions[2]})
		succeed(t, "merge", "base", "ours", "theirs", "--path", name)
		if got := read(t, "ours"); got != versions[3] {
			t.Errorf("%s merges to\n%s", name, got)
		}
	}
}
