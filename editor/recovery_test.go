package editor

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/scene"
)

// doomedVariable makes the test below the editor that dies. It holds how, and the two folders.
const doomedVariable = "DIORAMA_TEST_DOOMED"

func TestAPanicWritesTheRecoveryFileAndTheNextStartSaysWhatHappened(t *testing.T) {
	if doom := filepath.SplitList(os.Getenv(doomedVariable)); len(doom) > 0 {
		r := &rig{t: t, dir: doom[1], config: doom[2]}
		r.start()
		t.Cleanup(func() { r.ws.Queue.Close() }) // so that closing the workspace cannot save the day
		r.guard(func() {
			r.ws.SetActive([]scene.Handle{r.entity("A")}, false, false) // too late for the journal's timer
			if doom[0] == "in the window" {
				panic(doom[0])
			}
			r.ws.Work("Failing", func() func() { panic(doom[0]) })
			r.await("the end", func() bool { return false })
		})
	}
	for _, where := range []string{"in the window", "in the background"} {
		r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
		r.write(sceneName, twoSprites)
		doomed := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		doomed.Env = append(os.Environ(), doomedVariable+"="+strings.Join([]string{where, r.dir, r.config}, string(os.PathListSeparator)))
		if out, err := doomed.CombinedOutput(); err == nil {
			t.Fatalf("it lives: %s", out)
		}

		r.start()
		r.awaitText(r.top(), "panic: "+where)
		r.clickText(r.top(), "OK")
		r.clickText(r.top(), "Recover")
		r.expect("A", "active", "false")
		r.ws.Recovery.GiveUp(r.ws.Tabs()...)
		r.reopen()
		if r.top() != r.Content() {
			t.Errorf("the start after that shows %q", r.texts(r.top()))
		}
		r.ws.Close()
	}
}
