package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets"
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

// load reads the scene as a game would: it fails on errors, and prints warnings.
func (t target) load(stderr io.Writer) (*scene.Document, error) {
	d, err := t.parse()
	if err != nil {
		return nil, err
	}
	findings := slices.Concat(t.project.Findings, d.Check(assets.New(t.project.FS()).Check))
	if err := findings.Err(); err != nil {
		return nil, err
	}
	if len(findings) > 0 {
		fmt.Fprintln(stderr, findings.Error())
	}
	return d, nil
}
