package project

import (
	"fmt"
	"path"
	"slices"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/scene"
)

// LinkOut returns the name of the symbolic link by which a file's name leads out of the project, or "".
func (p *Project) LinkOut(name string) string {
	link := safefile.LinkOut(p.Dir, p.Path(name))
	if link != "" {
		link, _ = p.Rel(link)
	}
	return link
}

// CheckLink returns an error for a file that lies outside the project, behind a link, unless
// export.include names the file, the link, or a folder between the two.
func (p *Project) CheckLink(name string) error {
	link := p.LinkOut(name)
	if link == "" {
		return nil
	}
	for at := name; len(at) >= len(link) && at != "."; at = path.Dir(at) {
		if Matches(p.Include, at) {
			return nil
		}
	}
	how := "is a link that leads out of the project"
	if link != name {
		how = "lies outside the project, behind the link " + link
	}
	return fmt.Errorf("%s %s, so an export leaves it out; copy it in, or add %s to export.include in %s", name, how, link, scene.ProjectFile)
}

// Matches reports whether one of the patterns of export.include or export.exclude fits a name.
func Matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		found, _ := path.Match(path.Clean(pattern), name) // a malformed pattern fits nothing
		return found
	})
}
