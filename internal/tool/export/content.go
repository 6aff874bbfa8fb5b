package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

type file struct {
	name string
	data []byte
}

// within reports whether a pattern names a file, or a folder that holds it.
func within(patterns []string, name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if project.Matches(patterns, name) {
			return true
		}
	}
	return false
}

// Wanted returns the files among names that an export asks for even if no document refers to them.
func Wanted(p *project.Project, names []string) []string {
	excluded := append([]string{Folder, "vendor"}, p.Exclude...)
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		kind := assets.KindOf(name)
		return kind != assets.Project && (within(excluded, name) || kind == assets.File && !within(p.Include, name))
	})
}

// includedBehindLinks returns the files that export.include names behind links out of the project,
// which a listing does not follow.
func includedBehindLinks(p *project.Project) (names []string) {
	for _, pattern := range p.Include {
		matches, _ := fs.Glob(p.FS(), path.Clean(pattern)) // a malformed pattern fits nothing
		for _, name := range matches {
			if p.LinkOut(name) != "" && p.Holds(p.Path(name)) {
				names = append(append(names, name), p.List(name).Files...)
			}
		}
	}
	return names
}

// gather reads what an exported game holds: the project file, scenes, assets, whatever those
// documents name, and what the project includes. Code, notes and source art stay behind.
func gather(p *project.Project, progress assets.Progress) (content []file, warnings scene.Findings, err error) {
	start, err := p.StartScene()
	if err != nil {
		return nil, nil, err
	}
	if p.Scene == "" && strings.Contains(start, "/") {
		return nil, nil, errors.New("the game would not know which scene to start with; name one under scene in " + scene.ProjectFile)
	}
	if err := cmp.Or(p.CheckLink(scene.ProjectFile), p.CheckLink(start)); err != nil {
		return nil, nil, err
	}
	sharing := *p
	sharing.Prefabs = scene.PrefabsIn(p.FS(), p.Schema)
	g := gatherer{project: &sharing, checker: check.New(p, assets.New(p.FS())), names: map[string]bool{}}
	defer g.checker.Close()
	g.checker.Progress = progress
	listing := p.List(".")
	g.findings = slices.Concat(p.Findings, p.Shown(g.checker.Settings()), p.Shown(listing.Findings))
	g.add(start, assets.Scene)
	wanted := Wanted(p, append(listing.Files, includedBehindLinks(p)...))
	for _, name := range wanted {
		g.addListed(name)
	}
	g.findings = append(g.findings, p.Shown(g.checker.Links(wanted...))...)
	if err := cmp.Or(g.err, g.findings.Err()); err != nil {
		return nil, nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(g.names)) {
		data, err := fs.ReadFile(p.FS(), name)
		if err != nil {
			return nil, nil, err
		}
		content = append(content, file{name, data})
	}
	return content, g.findings, nil
}

// gatherer follows references from document to document.
type gatherer struct {
	project  *project.Project
	checker  *check.Checker
	names    map[string]bool
	findings scene.Findings
	// err is the first failure to take a document.
	err error
}

// addListed takes a name from a listing, which may be that of a link to anything.
func (g *gatherer) addListed(name string) {
	info, err := fs.Stat(g.project.FS(), name)
	switch {
	case g.project.CheckLink(name) != nil, err == nil && info.IsDir():
	case err == nil && info.Mode().IsRegular():
		g.add(name, assets.KindOf(name))
	default:
		shown := project.Shown(g.project.Path(name))
		g.findings = append(g.findings, project.Warning(shown, "this is not a file, so the export leaves it out; remove it, or put a file in its place"))
	}
}

// add takes a file that is wanted as a kind. If that is a document, add checks it, and takes the
// files that it names.
func (g *gatherer) add(name string, kind *assets.Kind) {
	if g.names[name] {
		return
	}
	g.names[name] = true
	if kind != assets.Scene && filekind.In(g.project.Project, name) == nil {
		return
	}
	d, err := g.parse(name)
	var unreadable scene.Findings
	if err != nil && !errors.As(err, &unreadable) {
		g.err = cmp.Or(g.err, err)
	}
	if !g.project.IsSetting(name) { // those have been checked
		g.findings = append(g.findings, unreadable...)
		if err == nil {
			g.findings = append(g.findings, g.checker.Document(d)...)
		}
	}
	if err != nil {
		return
	}
	for _, reference := range assets.References(d) {
		// Checking the document has warned of the files that are passed over here.
		if info, err := fs.Stat(g.project.FS(), reference.File); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if err := g.project.CheckLink(reference.File); err == nil {
			g.add(reference.File, reference.Kind)
		} else if reference.Field[len(reference.Field)-1] == "prefab" { // a scene does not load without its prefab
			g.err = cmp.Or(g.err, err)
		}
	}
}

func (g *gatherer) parse(name string) (*scene.Document, error) {
	shown := project.Shown(g.project.Path(name))
	data, err := g.project.ReadFile(name, shown)
	if err != nil {
		return nil, err
	}
	return g.project.Parse(name, shown, data)
}

// writeArchive does not compress: assets mostly are already, and a game starts sooner.
func writeArchive(path string, content []file) error {
	var archive bytes.Buffer
	out := zip.NewWriter(&archive)
	for _, f := range content {
		w, err := out.CreateHeader(&zip.FileHeader{Name: f.name, Method: zip.Store})
		if err == nil {
			_, err = w.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(out.Close(), os.WriteFile(path, archive.Bytes(), 0o666))
}
