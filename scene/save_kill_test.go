package scene_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/scene"
)

// asSaver, in the environment, makes a test play the process that saves.
const asSaver = "DIORAMA_TEST_AS_SAVER"

const savedName = "a.scene.yaml"

// saver returns a command that runs the current test again, in dir, with asSaver set.
func saver(t *testing.T, dir string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, "-test.run=^"+t.Name()+"$")
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), asSaver+"=1")
	return cmd
}

// savedVersion is the text after n saves. Three take turns, so that one is neither old nor new.
func savedVersion(n int) string {
	n %= 3
	return fmt.Sprintf("entities:\n  - name: %s\n", strings.Repeat("abc"[n:n+1], 20_000*(n+1)))
}

// saveForEver writes a byte when it starts, and one after each save. It dies with the pipe's reader.
func saveForEver(t *testing.T) {
	versions := []*scene.Document{parse(t, savedVersion(0)), parse(t, savedVersion(1)), parse(t, savedVersion(2))}
	for n := 1; ; n++ {
		if _, err := os.Stdout.WriteString("."); err != nil {
			t.Fatal(err)
		}
		if err := versions[n%3].Save(savedName); err != nil {
			t.Fatal(err)
		}
	}
}

// killWhileSaving returns how many saves the process was known to have finished.
func killWhileSaving(t *testing.T, dir string, delay time.Duration) int {
	t.Helper()
	cmd := saver(t, dir)
	pipe, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	out := bufio.NewReader(pipe)
	_, startErr := out.Peek(1)
	time.Sleep(delay)
	killErr := cmd.Process.Kill()
	progress, _ := io.ReadAll(out)
	_ = cmd.Wait() // it reports the kill
	if startErr != nil || killErr != nil || strings.Trim(string(progress), ".") != "" {
		t.Fatalf("the saving process failed (%v, %v): %s", startErr, killErr, progress)
	}
	return len(progress) - 1
}

func TestAKillWhileSavingLeavesTheOldFileOrTheNew(t *testing.T) {
	if os.Getenv(asSaver) != "" {
		saveForEver(t)
	}
	dir := t.TempDir()
	path := filepath.Join(dir, savedName)
	first := parse(t, savedVersion(0))
	const kills = 200
	renamed := 0
	for kill := range kills {
		start := time.Now()
		if err := first.Save(path); err != nil {
			t.Fatal(err)
		}
		// The kills spread over a few saves, however fast this disk is.
		saves := killWhileSaving(t, dir, rand.N(min(3*time.Since(start), 30*time.Millisecond)+time.Millisecond))
		switch data, err := os.ReadFile(path); string(data) {
		case savedVersion(saves):
		case savedVersion(saves + 1):
			renamed++
		default:
			t.Fatalf("kill %d, after %d saves, left %d bytes that are neither version (%v): %.40q", kill, saves, len(data), err, data)
		}
	}
	left, _ := os.ReadDir(dir)
	t.Logf("of %d kills, %d left a temporary file and %d came just after the rename", kills, len(left)-1, renamed)
}
