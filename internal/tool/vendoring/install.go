package vendoring

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/shipped"
)

// Folder is where the copy lies, from the folder of a game's go.mod.
const Folder = ".diorama/library"

// stampName is the file in a copy that gives its version and digest.
const stampName = "VERSION"

// archiveName is the empty file that an export replaces.
const archiveName = "internal/shipped/" + shipped.ArchiveName

// keepInGit is the copy's .gitignore. It outranks a project's own rules, such as one for *.zip.
const keepInGit = `# The game needs all of these files to build, whatever the project ignores.
!*
.*
!.gitignore
`

// Outcome is what Install has done.
type Outcome struct {
	// Dir is the module's folder.
	Dir string
	// Changed says that a file was written.
	Changed bool
	// SetAside is where the old copy is now if someone had edited it, or "".
	SetAside string
	// Raised has a line for each version in go.mod that was raised, such as "go 1.22 to 1.25.0".
	Raised []string
}

// Install gives the Go module that holds dir a copy of this version of the library, and makes its
// go.mod and go.sum use that. It needs no Go toolchain and no network.
func Install(dir string) (Outcome, error) {
	root, err := ModuleRoot(dir)
	if err != nil {
		return Outcome{}, err
	}
	s, err := readSource()
	if err != nil {
		return Outcome{}, err
	}
	for _, name := range []string{"go.mod", "go.sum", Folder} {
		if err := safefile.CheckInside(root, filepath.Join(root, filepath.FromSlash(name))); err != nil {
			return Outcome{}, err
		}
	}
	save, raised, err := s.require(root)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Dir: root}
	if err := s.copyTo(filepath.Join(root, filepath.FromSlash(Folder)), &outcome); err != nil {
		return outcome, err
	}
	changed, err := save()
	outcome.Changed = outcome.Changed || changed
	if err == nil {
		outcome.Raised = raised
	}
	return outcome, err
}

// Earlier returns the version of the copy in the module that holds dir, if that is earlier than this
// one, and otherwise "".
func Earlier(dir string) string {
	root, err := ModuleRoot(dir)
	if err != nil {
		return ""
	}
	stamp, _ := safefile.Read(filepath.Join(root, filepath.FromSlash(Folder), stampName)) // with no copy there is no version
	version, _, _ := strings.Cut(string(stamp), " ")
	if semver.IsValid("v"+version) && semver.Compare("v"+version, "v"+Version) < 0 {
		return version
	}
	return ""
}

// ModuleRoot returns the absolute folder of the Go module that holds dir.
func ModuleRoot(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(abs); err != nil || !info.IsDir() {
		return "", fmt.Errorf("there is no folder %s; name that of a Go project", dir)
	}
	for at := abs; ; at = filepath.Dir(at) {
		if _, err := os.Stat(filepath.Join(at, "go.mod")); err == nil {
			return at, nil
		}
		if at == filepath.Dir(at) {
			return "", fmt.Errorf("%s is in no Go module; run go mod init there, or make a project with diorama new --go", abs)
		}
	}
}

// copyTo writes the new copy beside the old one and then swaps them, so a failure leaves the old.
func (s *source) copyTo(dir string, outcome *Outcome) error {
	old, err := readCopy(dir)
	if err != nil {
		return err
	}
	version, digest, _ := strings.Cut(strings.TrimSpace(string(old[stampName])), " ")
	if semver.Compare("v"+version, "v"+Version) > 0 {
		return fmt.Errorf("%s is version %s, which is newer than this Diorama (%s); upgrade the diorama program", dir, version, Version)
	}
	delete(old, stampName)
	if old.digest() == s.digest() && digest == s.digest() {
		return nil
	}
	if _, found := old[archiveName]; !found && len(old) > 0 { // a rule for *.zip has kept it out of git, which is no edit
		old[archiveName] = nil
	}
	fresh := dir + ".new"
	defer os.RemoveAll(fresh)
	extras := files{stampName: []byte(Version + " " + s.digest() + "\n"), ".gitignore": []byte(keepInGit)}
	if err := errors.Join(os.RemoveAll(fresh), s.write(fresh), extras.write(fresh)); err != nil {
		return fmt.Errorf("cannot copy the library: %w", err)
	}
	aside := dir + ".old"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s.old%d", dir, n)
	}
	if err := os.Rename(dir, aside); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(fresh, dir); err != nil {
		return errors.Join(err, os.Rename(aside, dir))
	}
	outcome.Changed = true
	if len(old) > 0 && old.digest() != digest {
		outcome.SetAside = aside
		return nil
	}
	return os.RemoveAll(aside)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readCopy leaves out the hidden files that a desktop strews about.
func readCopy(dir string) (files, error) {
	found := files{}
	fsys := safefile.DirFS(dir)
	if !exists(dir) {
		return found, nil
	}
	return found, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			found[name], err = fs.ReadFile(fsys, name)
		}
		return err
	})
}

func (f files) write(dir string) error {
	for name, data := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
