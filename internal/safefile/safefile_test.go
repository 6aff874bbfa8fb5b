package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

type failing struct {
	tempFile
	step string
}

func (f failing) Write(p []byte) (int, error) {
	if f.step == "write" {
		n, _ := f.tempFile.Write(p[:1])
		return n, syscall.ENOSPC
	}
	return f.tempFile.Write(p)
}

func (f failing) fail(step string) error {
	if f.step == step {
		return syscall.ENOSPC
	}
	return nil
}

func (f failing) Sync() error  { return f.fail("sync") }
func (f failing) Close() error { return errors.Join(f.tempFile.Close(), f.fail("close")) }

func oldFile(t *testing.T, mode os.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a")
	if err := os.WriteFile(path, []byte("old"), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFailureAtAnyStepKeepsTheOldBytesAndNoTemporaryFile(t *testing.T) {
	for _, step := range []string{"create", "write", "sync", "close", "rename"} {
		path := oldFile(t, 0o644)
		fault := failing{step: step}
		full := disk{
			create: func(name string) (tempFile, error) {
				if err := fault.fail("create"); err != nil {
					return nil, err
				}
				f, err := system.create(name)
				return failing{f, step}, err
			},
			rename: func(from, to string) error {
				if err := fault.fail("rename"); err != nil {
					return err
				}
				return os.Rename(from, to)
			},
		}
		err := full.write(path, []byte("new"))
		data, _ := os.ReadFile(path)
		left, _ := os.ReadDir(filepath.Dir(path))
		if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) || string(data) != "old" || len(left) != 1 {
			t.Errorf("%s: error %v, content %q, folder %v", step, err, data, left)
		}
	}
}

func TestWriteFollowsLinksAndKeepsPermissions(t *testing.T) {
	path := oldFile(t, 0o640)
	link := filepath.Join(filepath.Dir(path), "link")
	if err := errors.Join(os.Symlink("a", link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	info, _ := os.Stat(path)
	if target, _ := os.Readlink(link); string(data) != "new" || info.Mode().Perm() != 0o640 || target != "a" {
		t.Errorf("content %q, mode %v, link to %q", data, info.Mode(), target)
	}
}

func TestWriteRefusesAReadOnlyFile(t *testing.T) {
	if err := Write(oldFile(t, 0o444), nil); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("error %v", err)
	}
}
