// Package check finds all that is wrong in a project's files: what reading them shows, and what
// would otherwise show only in the running game. Every command and the editor get their findings here.
package check

import (
	"cmp"
	"errors"
	"io/fs"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/fitcheck"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Checker checks the files of one project, on one goroutine. The caller must Close it.
type Checker struct {
	// Fit holds the screens and languages to try, which at first are the project's.
	Fit *fitcheck.Checker
	// Progress, if set, hears of each asset that has been decoded.
	Progress assets.Progress

	project *project.Project
	library *assets.Library
	// links holds the result of CheckLink for each file that has come up.
	links map[string]error
	// stage is nil until a scene needs it.
	stage *stage.Stage
}

// New returns a checker of p, whose files are those of library. That remembers the assets that have been decoded, so one that
// outlives the checker spares the next checker that work.
func New(p *project.Project, library *assets.Library) *Checker {
	return &Checker{Fit: fitcheck.New(library.FS, p.Project), project: p, library: library, links: map[string]error{}}
}

// Close releases the checker.
func (c *Checker) Close() {
	c.Fit.Close()
	if c.stage != nil {
		c.stage.Close()
	}
}

// Scene returns the findings of a new checker's Settings and Document.
func Scene(p *project.Project, library *assets.Library, d *scene.Document, progress assets.Progress) scene.Findings {
	c := New(p, library)
	defer c.Close()
	c.Progress = progress
	return append(c.Settings(), c.Document(d)...)
}

// Settings returns the findings of the theme, string tables and fallback fonts, which every scene uses. They
// call files by their names in the project. The project holds the findings of its own file.
func (c *Checker) Settings() scene.Findings {
	findings := c.Fit.Strings()
	names := append([]string{scene.ProjectFile}, c.project.FallbackFonts...)
	if theme := c.project.Theme; theme != "" {
		findings = append(findings, c.themeFile(theme)...)
		names = append(names, theme)
	}
	for _, language := range c.project.Languages {
		names = append(names, language.File)
	}
	for _, font := range c.project.FallbackFonts {
		if _, err := fs.Stat(c.project.FS(), font); err != nil {
			continue // reading the project has reported that
		}
		if err := c.library.Verify(assets.Font.Name, font); err != nil {
			findings = append(findings, project.Warning(font, err.Error()))
		}
	}
	return append(findings, c.Links(names...)...)
}

func (c *Checker) themeFile(name string) scene.Findings {
	data, err := scene.ReadFile(c.library.FS, name)
	var d *scene.Document
	if err == nil {
		d, err = scene.Parse(name, data, filekind.Theme.Schema(nil))
	}
	if err == nil {
		return c.Document(d)
	}
	var findings scene.Findings
	errors.As(err, &findings) // reading the project has reported a file that is missing
	return findings
}

// themeOf returns the theme whose names a document can use: for a theme, those are its own and the project's.
func (c *Checker) themeOf(d *scene.Document) *theming.Theme {
	if d.Schema().Field(nil) == filekind.Theme.Keys {
		return theming.Of(d, c.Fit.Theme())
	}
	return c.Fit.Theme()
}

// Links warns of each of the named files that lies behind a link out of the project, unless a finding
// has said so before. It calls files by their names in the project.
func (c *Checker) Links(names ...string) (findings scene.Findings) {
	for _, name := range names {
		if _, seen := c.links[name]; seen {
			continue
		}
		if err := c.checkLink(name); err != nil {
			findings = append(findings, project.Warning(name, err.Error()))
		}
	}
	return findings
}

func (c *Checker) checkLink(name string) error {
	err, seen := c.links[name]
	if !seen {
		err = c.project.CheckLink(name)
		c.links[name] = err
	}
	return err
}

// Decode decodes files in parallel, ahead of the calls to Document that report on them.
func (c *Checker) Decode(references []assets.Reference) {
	_ = c.library.VerifyAll(func(verify scene.AssetCheck) scene.Findings {
		for _, reference := range references {
			_ = verify(reference.Kind.Name, reference.File)
		}
		return nil
	}, c.Progress)
}

// Document returns the findings of a scene or a resource, in the order of the file. It decodes
// the assets that those use, in parallel.
func (c *Checker) Document(d *scene.Document) scene.Findings {
	findings := c.library.VerifyAll(func(verify scene.AssetCheck) scene.Findings {
		return d.Check(func(kind, name string) error { return cmp.Or(verify(kind, name), c.checkLink(name)) })
	}, c.Progress)
	if c.project.Unsupported != nil {
		findings = append(findings, c.project.Unsupported(d)...)
	}
	findings = append(findings, c.themeOf(d).Check(d)...)
	if findings.Err() != nil { // such a scene does not load as it is meant
		return findings
	}
	if d.Schema().Field(nil) == filekind.Tileset.Keys {
		return append(findings, c.tilesetFile(d)...)
	}
	return c.Fit.After(d, append(findings, c.components(d)...))
}
