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
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

type file struct {
	name string
	data []byte
}

// matches reports whether a pattern names a file, or a folder that holds it.
func matches(patterns []string, name string) bool {
	for ; name != "."; name = path.Dir(name) {
		for _, pattern := range patterns {
			if found, _ := path.Match(path.Clean(pattern), name); found {
				return true
			}
		}
	}
	return false
}

// gather reads what an exported game holds: the project file, scenes, assets, whatever those
// documents name, and what the project includes. Code, notes and source art stay behind.
func gather(p *project.Project) (content []file, warnings scene.Findings, err error) {
	start, err := p.StartScene()
	if err != nil {
		return nil, nil, err
	}
	if p.Scene == "" && strings.Contains(start, "/") {
		return nil, nil, errors.New("the game would not know which scene to start with; name one under scene in " + scene.ProjectFile)
	}
	g := gatherer{project: p, library: assets.New(p.FS()), names: map[string]bool{}, findings: slices.Clone(p.Findings)}
	g.add(start, assets.Scene)
	excluded := append([]string{Folder, "vendor"}, p.Exclude...)
	for _, name := range p.Files(".") {
		kind := assets.KindOf(name)
		if kind == assets.Project || !matches(excluded, name) && (kind != assets.File || matches(p.Include, name)) {
			g.add(name, kind)
		}
	}
	for _, language := range p.Languages {
		_, found := scene.ReadStrings(p.FS(), language.File)
		g.findings = append(g.findings, p.Shown(found)...)
	}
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
	library  *assets.Library
	names    map[string]bool
	findings scene.Findings
	// err is the first failure to read a document.
	err error
}

// add takes a file that is wanted as a kind. If that is a document, add checks it, and takes the
// files that it names.
func (g *gatherer) add(name string, kind *assets.Kind) {
	if g.names[name] {
		return
	}
	g.names[name] = true
	if kind != assets.Scene && filekind.Of(name) == nil {
		return
	}
	d, err := g.parse(name)
	var unreadable scene.Findings
	if err != nil && !errors.As(err, &unreadable) {
		g.err = cmp.Or(g.err, err)
	}
	if name != scene.ProjectFile { // opening the project has checked that
		g.findings = append(g.findings, unreadable...)
		if err == nil {
			g.findings = append(g.findings, d.Check(g.library.Check)...)
		}
	}
	if err != nil {
		return
	}
	for _, reference := range assets.References(d) {
		if _, err := fs.Stat(g.project.FS(), reference.File); err == nil {
			g.add(reference.File, reference.Kind)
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
