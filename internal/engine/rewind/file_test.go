package rewind_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

func read(t testing.TB, data []byte) *recording.Recording {
	t.Helper()
	r, err := recording.Read("a.recording", data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// record returns a file in which the hero jumps at tick 41, and a copy of that from before it was closed.
func record(t testing.TB, s *stage.Stage, edits ...recording.Action) (closed, crashed []byte) {
	var file bytes.Buffer
	r := rewind.NewRecorder(s, &file)
	first := "a.scene.yaml"
	if _, err := r.Do(slices.Concat(r.Opening(), []recording.Action{{Load: &first}}, edits)...); err != nil {
		t.Fatal(err)
	}
	for tick := 1; tick <= 100; tick++ {
		if tick == 41 {
			s.Input().Set("Space", 1)
		}
		if _, err := r.Tick(); err != nil {
			t.Fatal(err)
		}
	}
	crashed = slices.Clone(file.Bytes())
	if err := r.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes(), crashed
}

func TestAReplayNamesWhereItParts(t *testing.T) {
	file, _ := record(t, openZoo(t, nil))
	for _, c := range []struct{ old, now, want string }{
		{"light: {flicker: 0.5}", "light: {flicker: 0.1}", "<nil>"},
		{"jumpHeight: 61", "jumpHeight: 30", `at tick 60 \(the two agree at tick 30\): Hero transform.position was \[40, .*\], and is now .*, by the system diorama.Characters$`},
		{"angular: 37", "angular: 0", `at tick 30 .*: Blade transform.rotation was 18.*, and is now still 0$`},
		{"name: Post,", "name: Pole,", "at tick 0: Post was there, and is now not there"},
		{"left: 1s", "left: 5s", "at tick 30 .*: Fuse lifetime.left"},
		{"name: Hero, id", "name: Hero, oops: [, id", `^a.scene.yaml:\d+`},
	} {
		err := rewind.Replay(openZoo(t, nil, c.old, c.now), read(t, file))
		if !regexp.MustCompile(c.want).MatchString(fmt.Sprint(err)) {
			t.Errorf("with %s: got %v, want %s", c.now, err, c.want)
		}
	}
}

func TestAReplayFindsTheFirstTickOfAnUnsteadyGame(t *testing.T) {
	file, _ := record(t, openZoo(t, []schedule.System{cheat(clock)}))
	var p *rewind.Parting
	err := rewind.Replay(openZoo(t, []schedule.System{cheat(clock)}), read(t, file))
	if !errors.As(err, &p) || p.Tick != 40 || p.Entity != "Night" || p.System != "Cheat" || !strings.Contains(p.Causes(), "the clock") {
		t.Errorf("got %+v", err)
	}
}

func TestARecordedEditHidesNoChangeOfItsScene(t *testing.T) {
	const hero = 1<<32 | 2
	file, _ := record(t, openZoo(t, nil), recording.Action{Edit: &recording.Edit{Entity: hero, Path: []string{"platformer", "jumpHeight"}, Value: "30"}})
	for height, parts := range map[string]bool{"61": false, "30": false, "45": true} {
		err := rewind.Replay(openZoo(t, nil, "jumpHeight: 61", "jumpHeight: "+height), read(t, file))
		if parts != (err != nil) || parts && !strings.Contains(err.Error(), "Hero platformer.jumpHeight was 61, and is now 45") {
			t.Errorf("with a height of %s: %v", height, err)
		}
	}
}

func TestRecordingAgainKeepsTheInputAndTakesTheNewResult(t *testing.T) {
	file, _ := record(t, openZoo(t, nil))
	lower := func() *stage.Stage { return openZoo(t, nil, "jumpHeight: 61", "jumpHeight: 30") }
	var again bytes.Buffer
	if err := cmp.Or(rewind.RecordAgain(lower(), read(t, file), &again), rewind.Replay(lower(), read(t, again.Bytes()))); err != nil {
		t.Error(err)
	}
	if rewind.Replay(openZoo(t, nil), read(t, again.Bytes())) == nil {
		t.Error("the new file has no jump")
	}
}

func TestAFileThatIsCutShortPlaysAsFarAsItGoes(t *testing.T) {
	file, crashed := record(t, openZoo(t, nil))
	if r := read(t, crashed); !r.CutShort || r.Ticks() != 90 || read(t, file).CutShort {
		t.Errorf("after a crash it has %d ticks, and is cut short: %v", r.Ticks(), r.CutShort)
	}
	for length := 0; length < len(file); length += 97 {
		r, err := recording.Read("a.recording", file[:length])
		if err == nil {
			err = rewind.Replay(openZoo(t, nil), r)
		}
		if err != nil && (length > 400 || !strings.HasPrefix(err.Error(), "a.recording is ")) {
			t.Errorf("with %d bytes: %v", length, err)
		}
	}
}

func zipped(text string) []byte {
	var b bytes.Buffer
	zip := gzip.NewWriter(&b)
	_, _ = zip.Write([]byte(text))
	_ = zip.Close()
	return b.Bytes()
}

const opening = `{"diorama":"recording","format":1}` + "\n" + `{"tick":0,"actions":[{"load":"a.scene.yaml"}]}` + "\n"

func TestADamagedFileGetsAClearError(t *testing.T) {
	file, _ := record(t, openZoo(t, nil))
	for i := 20; i < len(file); i += 13 {
		flipped := slices.Clone(file)
		flipped[i] ^= 0x10
		if r, err := recording.Read("a.recording", flipped); err == nil && !r.CutShort && !reflect.DeepEqual(r, read(t, file)) {
			t.Errorf("a flipped bit in byte %d goes unnoticed", i)
		}
	}
	for want, data := range map[string][]byte{
		"is no recording":                []byte("entities: []"),
		"in format 2; upgrade":           zipped(`{"diorama":"recording","format":2,"version":"9.0.0"}` + "\n"),
		"never loads a scene":            zipped(`{"diorama":"recording","format":1}` + "\n"),
		"line 3: tick 9999999999 passes": zipped(opening + `{"tick":9999999999}` + "\n"),
		"line 4: tick 1 is out of order": zipped(opening + `{"tick":2}` + "\n" + `{"tick":1}` + "\n"),
		`no control "Teleport"`:          zipped(opening + `{"tick":1,"input":{"controls":[{"name":"Teleport"}]}}` + "\n"),
		"an action does nothing":         zipped(opening + `{"tick":1,"actions":[{}]}` + "\n"),
		"line 3: it has more than":       zipped(opening + `{"tick":1,"actions":[{}` + strings.Repeat(",{}", 5<<20) + "]}\n"),
		"no screen has the size":         zipped(opening + `{"tick":1,"actions":[{"screen":[0,99999]}]}` + "\n"),
	} {
		if _, err := recording.Read("a.recording", data); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzReplay(f *testing.F) {
	f.Add(`{"tick":1,"input":{"controls":[{"name":"Space","player":1,"value":1}],"pads":[{"player":2}],"touches":[{"id":1}]}}`)
	f.Add(`{"tick":2,"actions":[{"edit":{"entity":4294967298,"path":["shape","points","3"],"value":"[1, 2]"}},{"theme":"../x"},{"load":"/b"}]}`)
	f.Add(`{"tick":0,"seen":{"gone":[1],"new":[{"entity":7,"path":"A"}],"values":[{"entity":7,"field":"."}]}}`)
	f.Add(`{"tick":30,"seen":{"values":[{"entity":4294967298,"field":"","value":"x"}]}}`)
	f.Fuzz(func(t *testing.T, line string) {
		stagetest.Log(t)
		if r, err := recording.Read("a.recording", zipped(opening+line+"\n")); err == nil && r.Ticks() < 100 {
			s := openZoo(t, nil)
			if rewind.Replay(s, r) == nil && store.Ticks((*store.World)(s.World)) != r.Ticks() {
				t.Error("it has passed without getting to its end")
			}
		}
	})
}
