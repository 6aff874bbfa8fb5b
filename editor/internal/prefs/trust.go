package prefs

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/diorama-editor/diorama/internal/safefile"
)

const trustedWord = "trusted"

// trustFile returns the path of the answer for a project. Each has a file of its own, so that two
// editors cannot overwrite each other's. It goes by where the folder really is, since a link
// can be pointed at other code.
func (p *Prefs) trustFile(dir string) string {
	if real, err := filepath.EvalSymlinks(dir); err == nil {
		dir = real
	}
	return filepath.Join(p.dir, "trust", fmt.Sprintf("%x", sha256.Sum256([]byte(dir))))
}

// Trusted reports whether the user lets the code of the project in dir run, and whether they have said.
func (p *Prefs) Trusted(dir string) (trusted, asked bool) {
	trusted, asked = p.answers[dir]
	if asked {
		return trusted, true
	}
	data, err := os.ReadFile(p.trustFile(dir))
	return strings.HasPrefix(string(data), trustedWord+" "), err == nil
}

// SetTrusted saves the user's answer at once. If that fails, it lasts for this run.
func (p *Prefs) SetTrusted(dir string, trusted bool) error {
	answer := "refused"
	path := p.trustFile(dir)
	if trusted {
		answer = trustedWord
	}
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = safefile.Write(path, []byte(answer+" "+dir+"\n"))
	}
	p.answers = nil
	if err != nil {
		p.answers = map[string]bool{dir: trusted}
	}
	return err
}
