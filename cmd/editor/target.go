package main

import (
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// target is the scene that a command works on.
type target struct {
	project *project.Project
	// name is its path in the project, and shown what messages call it.
	name, shown string
}

// locate finds the scene at path, or the first one of the project there.
func locate(path string) (target, error) {
	p, name, err := project.Locate(path)
	if err != nil || name != "" {
		return target{p, name, path}, err
	}
	if abs, err := filepath.Abs(path); err == nil && abs != p.Dir && abs != p.Path(scene.ProjectFile) {
		return target{}, fmt.Errorf("%s is a folder inside a project; name a scene file, or the project: %s", path, project.Shown(p.Dir))
	}
	name, err = p.StartScene()
	return target{p, name, project.Shown(p.Path(name))}, err
}

func (t target) parse() (*scene.Document, error) {
	data, err := t.project.ReadFile(t.name, t.shown)
	if err != nil {
		return nil, err
	}
	return t.project.Parse(t.name, t.shown, data)
}

// load reads the scene, and finds what check would. As a game does, it fails on errors, and prints warnings.
func (t target) load(stderr io.Writer) (*scene.Document, error) {
	d, err := t.parse()
	if err != nil {
		return nil, err
	}
	p := t.project
	checker := check.New(p, assets.New(p.FS()))
	defer checker.Close()
	checker.Progress = decodingProgress(stderr)
	findings := slices.Concat(p.Findings, p.Shown(checker.Settings()), t.linkFindings(checker), checker.Document(d))
	if err := findings.Err(); err != nil {
		return nil, err
	}
	if len(findings) > 0 {
		fmt.Fprintln(stderr, findings.Error())
	}
	return d, nil
}

// linkFindings warns if the scene itself lies behind a link out of its project. A loose scene has no project to leave.
func (t target) linkFindings(checker *check.Checker) scene.Findings {
	if _, err := fs.Stat(t.project.FS(), scene.ProjectFile); err == nil {
		return t.project.Shown(checker.Links(t.name))
	}
	return nil
}

// projectAround returns the folder of the project that an output file is in. Outside any project it
// returns the file's own path, which no link leads out of.
func projectAround(output string) string {
	abs, err := filepath.Abs(output)
	if err != nil {
		return output
	}
	return project.Root(abs)
}
