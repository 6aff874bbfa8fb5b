package main

import "testing"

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
