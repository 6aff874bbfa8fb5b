package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/tool/check"
	"github.com/diorama-editor/diorama/internal/tool/export"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/gamecode"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PATH...",
		Short: "Print what is wrong in scenes and projects",
		Long: "Check prints each finding as file:line:column: message, and exits with 1 if there is any.\n" +
			"A folder stands for all the scenes and resources under it. The UI is laid out at each of the project's screens,\n" +
			"in each of its languages. The images, sounds and fonts that the scenes use are decoded.",
	}
	screens := addScreensFlag(cmd)
	languages := cmd.Flags().StringSlice("languages", nil, "check these `CODES` in place of the project's; "+translate.Pseudo+" is a stretched one")
	asJSON := cmd.Flags().Bool("json", false, `print {"findings": [{"file", "line", "column", "severity", "message"}]}`)
	code := addCodeFlags(cmd)
	cmd.RunE = work(func(cmd *cobra.Command, paths []string) error {
		paths, err := screens.claim(paths)
		if err = cmp.Or(err, operands("PATH...")(cmd, paths)); err != nil {
			return usageError{err}
		}
		c := checkRun{
			code:      code,
			screens:   screens,
			languages: *languages,
			progress:  decodingProgress(cmd.ErrOrStderr()),
			projects:  map[string]*checkedProject{},
			checked:   map[string]bool{},
		}
		for _, path := range paths {
			c.path(path)
		}
		for _, p := range c.projects {
			p.checker.Close()
		}
		if c.codeFailed {
			c.findings = gamecode.WithoutUnknownComponents(c.findings)
		}
		if *asJSON {
			c.errs = append(c.errs, printList(cmd.OutOrStdout(), "findings", c.findings))
		} else if len(c.findings) > 0 {
			fmt.Fprintln(cmd.OutOrStdout(), c.findings.Error())
		}
		if err := errors.Join(c.errs...); err != nil || len(c.findings) == 0 {
			return err
		}
		return errReported
	})
	return cmd
}

type checkRun struct {
	findings  scene.Findings
	errs      []error
	code      *codeFlags
	screens   *screensFlag
	languages []string
	progress  assets.Progress
	// projects holds the projects that are open, by their folders.
	projects map[string]*checkedProject
	// checked holds the absolute paths of the scenes that have been met.
	checked map[string]bool
	// codeFailed says that a game could not tell its components.
	codeFailed bool
}

type checkedProject struct {
	*project.Project
	checker *check.Checker
}

func (c *checkRun) path(path string) {
	p, name, err := project.Locate(path)
	if err != nil {
		c.errs = append(c.errs, err)
		return
	}
	if p.IsSetting(name) {
		c.openProject(p)
		return
	}
	if name != "" {
		c.documents(p, []target{{p, name, path}})
		return
	}
	under := "."
	if abs, err := filepath.Abs(path); err == nil && filepath.Base(abs) != scene.ProjectFile {
		under, _ = p.Rel(abs)
	}
	listing := p.List(under)
	// Opening the project reports its settings.
	names := slices.DeleteFunc(slices.Clone(listing.Files), func(name string) bool {
		return filekind.Of(name) == nil || assets.Project.Matches(name) || p.IsSetting(name)
	})
	checker := c.openProject(p).checker
	c.findings = append(c.findings, p.Shown(listing.Findings)...)
	ofSettings := under != "." && slices.ContainsFunc(listing.Files, p.IsSetting)
	if len(names)+len(listing.Projects) == 0 && !ofSettings && filepath.Base(path) != scene.ProjectFile {
		c.errs = append(c.errs, fmt.Errorf("%s holds no file whose name ends in %s; name a scene or a project", path, assets.SceneSuffix))
	}
	targets := make([]target, len(names))
	for i, name := range names {
		targets[i] = target{p, name, project.Shown(p.Path(name))}
	}
	c.documents(p, targets)
	// The game's code may load a file that no scene names.
	c.findings = append(c.findings, p.Shown(checker.Links(export.Wanted(p, listing.Files)...))...)
	for _, dir := range listing.Projects {
		c.path(p.Path(dir))
	}
}

// openProject reports the findings of a project, and of its code, the first time that it is opened.
func (c *checkRun) openProject(p *project.Project) *checkedProject {
	if c.projects[p.Dir] == nil {
		if p.Findings.Err() == nil && (p.Game != "" || !c.code.game) {
			err := c.code.loadComponents(p)
			c.codeFailed = c.codeFailed || err != nil
			c.note(err)
		}
		p.Prefabs = scene.PrefabsIn(p.FS(), p.Schema)
		checker := check.New(p, assets.New(p.FS()))
		checker.Progress = c.progress
		fit := checker.Fit
		fit.Screens = c.screens.of(p.Project)
		if c.languages != nil {
			fit.Languages = c.languages
		}
		for _, code := range fit.Languages {
			if !fit.HasLanguage(code) {
				c.errs = append(c.errs, fmt.Errorf("%s has no language %q; list it under languages in %s", p.Title(), code, scene.ProjectFile))
			}
		}
		c.projects[p.Dir] = &checkedProject{p, checker}
		c.findings = slices.Concat(c.findings, p.Findings, p.Shown(checker.Settings()))
	}
	return c.projects[p.Dir]
}

func (c *checkRun) note(err error) {
	var findings scene.Findings
	if errors.As(err, &findings) {
		c.findings = append(c.findings, findings...)
	} else if err != nil {
		c.errs = append(c.errs, err)
	}
}

// batchBytes bounds the text of the documents that are open at once, and so their memory.
const batchBytes = 4 << 20

// parsed is a document that has been read, or the error of reading it.
type parsed struct {
	target
	doc *scene.Document
	err error
}

// documents checks files of a project. It reads them in batches, so that the assets of many small scenes are decoded together.
func (c *checkRun) documents(located *project.Project, targets []target) {
	p := c.openProject(located)
	var batch []parsed
	var size int64
	for _, t := range targets {
		abs := p.Path(t.name)
		if c.checked[abs] {
			continue
		}
		c.checked[abs] = true
		t.project = p.Project
		d, err := t.parse()
		batch = append(batch, parsed{t, d, err})
		if info, err := os.Stat(abs); err == nil {
			size += info.Size()
		}
		if size >= batchBytes {
			c.batch(p.checker, batch)
			batch = nil
			size = 0
		}
	}
	c.batch(p.checker, batch)
}

func (c *checkRun) batch(checker *check.Checker, batch []parsed) {
	var references []assets.Reference
	for _, file := range batch {
		if file.err == nil && len(batch) > 1 { // Document decodes the assets of one scene together anyway
			references = append(references, assets.References(file.doc)...)
		}
	}
	checker.Decode(references)
	for _, file := range batch {
		c.findings = append(c.findings, file.linkFindings(checker)...)
		c.note(file.err)
		if file.err == nil {
			c.findings = append(c.findings, checker.Document(file.doc)...)
		}
	}
}
