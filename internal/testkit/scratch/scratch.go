// Package scratch gives temporary folders to the tests that also run under Wine.
package scratch

import (
	"os"
	"testing"
)

// Folder is [testing.T.TempDir], which fails a test under Wine 8, since that lacks what [os.RemoveAll] calls.
func Folder(t *testing.T) string {
	t.Helper()
	folder, err := os.MkdirTemp("", "diorama-test-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}
