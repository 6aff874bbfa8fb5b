//go:build unix

package scene_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestSavingInAReadOnlyFolderFailsAndLosesNothing(t *testing.T) {
	if os.Getenv(asSaver) != "" {
		saveWithoutPrivileges(t)
		return
	}
	dir := t.TempDir()
	path := filepath.Join(dir, savedName)
	t.Cleanup(func() { _ = os.Chmod(dir, 0o755) })
	// Anyone may write to the file, so only the folder can refuse.
	if err := errors.Join(os.WriteFile(path, []byte(savedVersion(0)), 0o666), os.Chmod(path, 0o666), os.Chmod(dir, 0o555)); err != nil {
		t.Fatal(err)
	}
	cmd := saver(t, dir)
	cmd.Args = append(cmd.Args, "-test.v")
	out, err := cmd.CombinedOutput()
	if strings.Contains(string(out), "--- SKIP") {
		t.Skipf("%s", out)
	}
	data, _ := os.ReadFile(path)
	left, _ := os.ReadDir(dir)
	if !strings.Contains(string(out), "--- PASS") || string(data) != savedVersion(0) || len(left) != 1 {
		t.Errorf("the file starts %.30q, the folder holds %v, and the process says (%v):\n%s", data, left, err, out)
	}
}

// saveWithoutPrivileges needs a process of its own: permissions do not bind root, and it cannot come back.
func saveWithoutPrivileges(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() == 0 {
		if err := syscall.Setuid(nobody); err != nil {
			t.Skipf("cannot stop being root: %v", err)
		}
	}
	d := parse(t, savedVersion(1))
	err := d.Save(savedName)
	if !errors.Is(err, fs.ErrPermission) || !strings.Contains(err.Error(), "cannot save "+savedName) {
		t.Errorf("got %v, want a denied permission that names the file", err)
	}
	if string(d.Bytes()) != savedVersion(1) {
		t.Error("the document has changed")
	}
}
