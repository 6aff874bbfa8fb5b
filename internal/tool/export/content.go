package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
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
// scenes name, and what the project includes. Code, notes and source art stay behind.
func gather(p *project.Project) (content []file, warnings scene.Findings, err error) {
	start, err := p.StartScene()
	if err != nil {
		return nil, nil, err
	}
	excluded := append([]string{Folder, "vendor"}, p.Exclude...)
	names := map[string]bool{}
	library := assets.New(p.FS())
	findings := slices.Clone(p.Findings)
	queue := []string{start}
	for _, name := range p.Files(".") {
		if name == scene.ProjectFile || !matches(excluded, name) && (assets.KindOf(name) != "file" || matches(p.Include, name)) {
			queue = append(queue, name)
		}
	}
	for _, language := range p.Languages {
		_, found := scene.ReadStrings(p.FS(), language.File)
		findings = append(findings, p.Shown(found)...)
		queue = append(queue, language.File)
	}
	queue = append(queue, p.FallbackFonts...)
	named := func(kind, name string) error {
		if _, err := fs.Stat(p.FS(), name); err == nil {
			queue = append(queue, name)
		}
		return library.Check(kind, name)
	}
	for i := 0; i < len(queue); i++ {
		name := queue[i]
		if names[name] {
			continue
		}
		names[name] = true
		if name == start || assets.KindOf(name) == "scene" {
			found, err := check(p, name, named)
			findings = append(findings, found...)
			if err != nil {
				return nil, nil, err
			}
		}
	}
	if err := findings.Err(); err != nil {
		return nil, nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		data, err := fs.ReadFile(p.FS(), name)
		if err != nil {
			return nil, nil, err
		}
		content = append(content, file{name, data})
	}
	if p.Scene == "" && strings.Contains(start, "/") {
		return nil, nil, errors.New("the game would not know which scene to start with; name one under scene in " + scene.ProjectFile)
	}
	return content, findings, nil
}

func check(p *project.Project, name string, asset scene.AssetCheck) (findings scene.Findings, err error) {
	shown := project.Shown(p.Path(name))
	data, err := p.ReadFile(name, shown)
	if err != nil {
		return nil, err
	}
	d, err := p.Parse(name, shown, data)
	if errors.As(err, &findings) {
		return findings, nil
	} else if err != nil {
		return nil, err
	}
	return d.Check(asset), nil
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
