package main

import (
	"os"
	"testing"
)

const rolling = "entities:\n  - {name: Ball, velocity: {linear: [60, 0]}}\n"

func TestARecordingIsCheckedAgainstThePresentScene(t *testing.T) {
	needHost(t)
	self, _ := os.Executable()
	for _, code := range [][]string{nil, {"--host", self}} {
		workIn(t, map[string]string{"diorama.yaml": "", "a.scene.yaml": rolling})
		with := func(args ...string) result { return diorama(append(args, code...)...) }
		if plain := with("dump", ".", "--frames", "45"); plain != with("dump", ".", "--frames", "45", "--record", "bugs/a.recording") {
			t.Errorf("%v: recording changes the dump %v", code, plain)
		}
		with("replay", "bugs/a.recording").want(t, 0, "^bugs/a.recording: 45 ticks go as recorded\n$", "")

		succeed(t, "set", "a.scene.yaml", "Ball", "velocity.linear", "[30, 0]")
		with("replay", "bugs/a.recording").want(t, 1, "", `a.recording: .* at tick 30 .*: Ball transform.position was \[.*, by the system Velocity.\nUsually`)
		with("replay", "bugs/a.recording", "--update").want(t, 0, "recorded anew", "")
		with("replay", "bugs/a.recording").want(t, 0, "as recorded", "")
	}
}

func TestReplaySaysWhatIsWrongWithItsFile(t *testing.T) {
	workIn(t, map[string]string{"a.scene.yaml": rolling})
	succeed(t, "dump", "a.scene.yaml", "--frames", "200", "--record", "a.recording")
	whole := read(t, "a.recording")
	if err := os.WriteFile("cut.recording", []byte(whole[:len(whole)*3/4]), 0o666); err != nil {
		t.Fatal(err)
	}
	diorama("replay", "cut.recording").want(t, 0, "cut short", "")
	diorama("replay", "a.scene.yaml").want(t, 1, "", "a.scene.yaml is no recording")
	diorama("replay", "b.recording").want(t, 1, "", "there is no file b.recording")
	if err := os.Remove("a.scene.yaml"); err != nil {
		t.Fatal(err)
	}
	diorama("replay", "a.recording").want(t, 1, "", "a.recording cannot be played: .*a.scene.yaml")
}
