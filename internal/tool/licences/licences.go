// Package licences gathers the terms of what others have put into a Go program.
package licences

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// pkg is a package as go list describes it. One of the standard library has no Module, and
// has GOROOT for its Root.
type pkg struct {
	ImportPath, Dir, Root string
	EmbedFiles            []string
	Module                *module
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// File is the name under which the terms go beside a program.
const File = "THIRD-PARTY-LICENSES.txt"

// ListArgs returns the arguments with which the go command lists what some programs link.
func ListArgs(programs ...string) []string {
	return append([]string{"list", "-deps", "-json=ImportPath,Dir,Root,EmbedFiles,Module", "--"}, programs...)
}

// notices holds the texts of licences by their headings.
type notices map[string]string

// Gather returns the terms of the modules and fonts in such a listing, and of Go itself. The error
// names those whose terms it has not found. So does the text, which has all the others.
func Gather(product string, listing []byte) (text []byte, missing error) {
	found := notices{}
	seen := map[string]bool{}
	for in := json.NewDecoder(bytes.NewReader(listing)); in.More(); {
		var p pkg
		if err := in.Decode(&p); err != nil {
			missing = errors.Join(missing, fmt.Errorf("the list of packages: %w", err))
			break
		}
		var err error
		switch {
		case p.ImportPath == "runtime":
			err = found.addGo(p.Root)
		case p.Module == nil || p.Module.Main:
		case seen[p.Module.Path]:
			err = found.addFonts(p)
		default:
			seen[p.Module.Path] = true
			err = errors.Join(found.addModule(p.Module), found.addFonts(p))
		}
		missing = errors.Join(missing, err)
	}
	text = fmt.Appendf(nil, "%s holds code and fonts by others, under these terms.\n", product)
	if missing != nil {
		text = fmt.Appendf(text, "\nThis file is not complete:\n%v\n", missing)
	}
	rule := strings.Repeat("=", 80)
	for _, heading := range slices.Sorted(maps.Keys(found)) {
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n\n%s\n", rule, heading, rule, strings.Trim(found[heading], "\r\n"))
	}
	return text, missing
}

func (n notices) addFile(heading, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("there is no licence for %s: %w", heading, err)
	}
	n[heading] = string(data)
	return nil
}

func (n notices) addGo(root string) error {
	const heading = "Go's runtime and standard library"
	if n.addFile(heading, filepath.Join(root, "LICENSE")) == nil {
		return nil
	}
	// Distributions move that file elsewhere, but leave this copy of it.
	return n.addFile(heading, filepath.Join(root, "src", "vendor", "golang.org", "x", "net", "LICENSE"))
}

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|ofl)([-_][\w-]+)?(\.md|\.txt)?$`)
	// A rider goes with a licence, but is none.
	riderName = regexp.MustCompile(`(?i)^(notice|patents)(\.md|\.txt)?$`)
	// unlinked are the folders of a module that no program is built from.
	unlinked = []string{"testdata", "example", "examples", "cmd"}
)

// addModule looks below the module's top too, where borrowed code such as GLFW has its own terms.
func (n notices) addModule(m *module) error {
	if m.Dir == "" {
		return fmt.Errorf("%s %s is vendored; take its terms from the vendor folder", m.Path, m.Version)
	}
	licensed := false
	err := fs.WalkDir(os.DirFS(m.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(unlinked, entry.Name()):
			return fs.SkipDir
		case entry.IsDir(), !licenceName.MatchString(entry.Name()) && !riderName.MatchString(entry.Name()):
			return nil
		}
		licensed = licensed || licenceName.MatchString(name)
		return n.addFile(fmt.Sprintf("%s %s: %s", m.Path, m.Version, name), filepath.Join(m.Dir, name))
	})
	if err == nil && !licensed {
		return fmt.Errorf("%s %s has no LICENSE or COPYING file in %s; find its terms, or do without it", m.Path, m.Version, m.Dir)
	}
	return err
}

func (n notices) addFonts(p pkg) error {
	// The Go fonts are compiled from source, not embedded, and their terms are in a README.
	if path.Dir(p.ImportPath) == "golang.org/x/image/font/gofont" {
		return n.addFile("Font "+p.ImportPath, filepath.Join(p.Dir, "..", "ttfs", "README"))
	}
	for _, name := range p.EmbedFiles {
		if extension := strings.ToLower(path.Ext(name)); extension != ".ttf" && extension != ".otf" && extension != ".ttc" {
			continue
		}
		terms, err := fontTerms(filepath.Join(p.Dir, name))
		if err != nil {
			return fmt.Errorf("the font %s in %s: %w", name, p.ImportPath, err)
		}
		n["Font "+path.Join(p.ImportPath, name)] = terms
	}
	return nil
}

// fontTerms returns the copyright and licence that a font states or, if it states no licence,
// the names of the licence files in its folder.
func fontTerms(file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	collection, err := sfnt.ParseCollection(data) // which takes a single font too
	if err != nil {
		return "", err
	}
	font, err := collection.Font(0)
	if err != nil {
		return "", err
	}
	stated := func(id sfnt.NameID) string {
		text, _ := font.Name(nil, id) // any of them may be absent
		return strings.TrimSpace(text)
	}
	licence := strings.TrimSpace(stated(sfnt.NameIDLicense) + "\n" + stated(sfnt.NameIDLicenseURL))
	if licence == "" {
		var beside []string
		entries, _ := os.ReadDir(filepath.Dir(file))
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				beside = append(beside, entry.Name())
			}
		}
		if len(beside) == 0 {
			return "", fmt.Errorf("it states no licence, and there is none in %s; find its terms, or do without it", filepath.Dir(file))
		}
		licence = "Its licence is among those of its folder, given with its module: " + strings.Join(beside, ", ")
	}
	return stated(sfnt.NameIDCopyright) + "\n\n" + licence, nil
}
