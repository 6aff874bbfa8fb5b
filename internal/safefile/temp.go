package safefile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// staleAfter is far longer than any save takes, and than the clocks of a machine and its file
// server are likely to differ. A save that does lose its file this way fails, and changes nothing.
const staleAfter = time.Hour

func tempName() string { return ".diorama-" + strings.ToLower(rand.Text()[:10]) + ".tmp" }

var tempPattern = regexp.MustCompile(`^\.diorama-[a-z2-7]{10}\.tmp$`)

// sweep removes the stale temporary files in dir. What it cannot remove is no reason not to save.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !tempPattern.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > staleAfter {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
