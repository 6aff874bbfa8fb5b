//go:build unix

package protocol_test

import (
	"errors"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/link/protocol"
)

func TestAFolderTakesASocketWhateverTheEnvironmentSays(t *testing.T) {
	t.Chdir(t.TempDir())
	long, err := filepath.Abs(strings.Repeat("long", 30))
	if err := errors.Join(err, os.Mkdir(long, 0o777)); err != nil {
		t.Fatal(err)
	}
	for _, parent := range []string{long, ".", "/no/such/folder"} {
		t.Setenv("XDG_RUNTIME_DIR", parent)
		t.Setenv("TMPDIR", parent)
		folder, err := protocol.MakeFolder()
		if err != nil || !filepath.IsAbs(folder) {
			t.Fatalf("with %s: got %q, %v", parent, folder, err)
		}
		if listener, err := net.Listen("unix", filepath.Join(folder, "socket")); err != nil {
			t.Errorf("with %s: %v", parent, err)
		} else {
			listener.Close()
		}
		protocol.RemoveFolder(folder)
	}
}
