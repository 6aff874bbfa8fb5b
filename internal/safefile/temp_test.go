package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestWriteRemovesOnlyItsOwnStaleTemporaryFiles(t *testing.T) {
	path := oldFile(t, 0o644)
	files := []struct {
		name string
		age  time.Duration
		kept bool
	}{
		{tempName(), 2 * staleAfter, false},
		{tempName(), staleAfter / 2, true},
		{tempName(), -2 * staleAfter, true},
		{".diorama-notes.tmp", 2 * staleAfter, true},
		{tempName() + ".bak", 2 * staleAfter, true},
	}
	for _, f := range files {
		name := filepath.Join(filepath.Dir(path), f.name)
		then := time.Now().Add(-f.age)
		if err := errors.Join(os.WriteFile(name, nil, 0o644), os.Chtimes(name, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	if err := Write(path, []byte("new")); err != nil {
		t.Fatal(err)
	}
	for _, f := range files {
		if _, err := os.Stat(filepath.Join(filepath.Dir(path), f.name)); (err == nil) != f.kept {
			t.Errorf("%s, %v old: kept is %t, want %t", f.name, f.age, err == nil, f.kept)
		}
	}
}
