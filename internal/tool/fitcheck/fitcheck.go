// Package fitcheck finds where a scene's interface fails to fit a screen or a language. It runs
// the real layout, with no display.
package fitcheck

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// UsualScreens are the sizes to try in a project that lists none.
var UsualScreens = []image.Point{{1280, 720}, {1920, 1080}, {2560, 1080}, {720, 1280}}

// Checker checks the scenes of one project, on one goroutine. The caller must Close it.
type Checker struct {
	// Screens are the sizes to try. With none, only texts are checked, and only if there are languages.
	Screens []image.Point
	// Languages are the codes of the languages to try.
	Languages []string

	stage *stage.Stage
	keys  func() *nearest.Index
}

// New returns a checker of the project's own screens and languages.
func New(files fs.FS, project scene.Project) *Checker {
	c := &Checker{Screens: project.Screens, stage: stage.New()}
	for _, language := range project.Languages {
		c.Languages = append(c.Languages, language.Code)
	}
	c.stage.Systems.Workers = 1
	_ = c.stage.Open(files, project) // the built-in systems always build
	c.keys = sync.OnceValue(func() *nearest.Index {
		tables := ecs.Resource[translate.Catalog](c.stage.World).Tables
		if len(tables) == 0 {
			return nearest.NewIndex(nil)
		}
		var keys []string
		for key := range tables[0].Texts {
			keys = append(keys, key)
			if stem, form, _ := translate.SplitForm(key); form == translate.Other {
				keys = append(keys, stem)
			}
		}
		slices.Sort(keys)
		return nearest.NewIndex(keys)
	})
	return c
}

// Close releases the checker.
func (c *Checker) Close() { c.stage.Close() }

// Strings returns the findings of the project's string tables.
func (c *Checker) Strings() scene.Findings { return slices.Clone(c.stage.Strings) }

// Tables returns the project's string tables.
func (c *Checker) Tables() []*translate.Table {
	return ecs.Resource[translate.Catalog](c.stage.World).Tables
}

// Theme returns the project's theme.
func (c *Checker) Theme() *theming.Theme { return c.stage.Theme() }

// HasLanguage reports whether a code names a language which can be checked.
func (c *Checker) HasLanguage(code string) bool {
	return code == translate.Pseudo || ecs.Resource[translate.Catalog](c.stage.World).Table(code) != nil
}

// fault is one thing that is wrong with an entity, wherever it shows.
type fault struct {
	entity    scene.Handle
	component string
	// what and cure are the two halves of its message.
	what, cure string
}

// occurrence is a screen and a language that a fault shows in. Either may be zero.
type occurrence struct {
	screen   image.Point
	language string
}

// report gathers faults in the order in which they are first seen.
type report struct {
	now         occurrence
	faults      []fault
	occurrences map[fault][]occurrence
	// keys are the keys of the first language, and cures holds the advice for each missing key.
	keys  func() *nearest.Index
	cures map[string]string
}

func (r *report) add(f fault, s occurrence) {
	if r.occurrences[f] == nil {
		r.faults = append(r.faults, f)
	}
	if !slices.Contains(r.occurrences[f], s) {
		r.occurrences[f] = append(r.occurrences[f], s)
	}
}

// After adds the warnings of Check to a scene's other findings, in the order of the file. A scene
// with errors is left at those, since its layout is not the one that is meant.
func (c *Checker) After(d *scene.Document, findings scene.Findings) scene.Findings {
	if findings.Err() == nil {
		findings = append(findings, c.Check(d)...)
		slices.SortStableFunc(findings, func(a, b scene.Finding) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	}
	return findings
}

// Check returns warnings on a scene. Each names its entity, and all the sizes and languages that
// it shows in.
func (c *Checker) Check(d *scene.Document) scene.Findings {
	if !needsCheck(d, len(c.Screens)+len(c.Languages) > 0) {
		return nil
	}
	s := c.stage
	r := &report{occurrences: map[fault][]occurrence{}, keys: c.keys, cures: map[string]string{}}
	s.Load(d, nil)
	languages := c.Languages
	if len(languages) == 0 {
		languages = []string{""}
	}
	for _, r.now.language = range languages {
		s.SetLanguage(r.now.language)
		s.Schedule.RunEditing()
		checkWords(s, r)
		if len(c.Screens) == 0 { // otherwise checkShapes reports such a list
			checkScrollViews(s, r)
		}
		for _, r.now.screen = range c.Screens {
			s.SetScreen(r.now.screen.X, r.now.screen.Y)
			s.Schedule.RunEditing()
			checkShapes(s, r, d)
		}
	}
	findings := make(scene.Findings, len(r.faults))
	for i, f := range r.faults {
		findings[i] = scene.Finding{
			Severity: scene.Warning, Entity: f.entity, Field: scene.Path{f.component},
			Message: fmt.Sprintf("%s %s%s; %s", name(d, f.entity), f.what, where(r.occurrences[f]), f.cure),
		}
	}
	return d.Locate(findings)
}

// needsCheck reports whether a scene has anything to check. With no screens or languages, that is
// only a text that names a key or goes beyond ASCII, and a scroll view.
func needsCheck(d *scene.Document, thorough bool) bool {
	for h := range d.All() {
		for component, value := range d.Written(h) {
			switch {
			case component == "dropdown", component == "scroll":
				return true
			case component == "canvas" && thorough, component == "text" && (thorough || !value.Get("key").IsZero()):
				return true
			case component == "text" && strings.ContainsFunc(value.Get("value").Text(), func(r rune) bool { return r > unicode.MaxASCII }):
				return true
			}
		}
	}
	return false
}

func name(d *scene.Document, h scene.Handle) string {
	return cmp.Or(d.Path(h), "an entity with no name")
}

// where puts together the languages that a fault shows in at the same sizes.
func where(occurrences []occurrence) string {
	var languages, lists []string
	sizes := map[string][]string{}
	spoken := map[string][]string{}
	for _, s := range occurrences {
		if !slices.Contains(languages, s.language) {
			languages = append(languages, s.language)
		}
		if s.screen != (image.Point{}) {
			sizes[s.language] = append(sizes[s.language], fmt.Sprintf("%dx%d", s.screen.X, s.screen.Y))
		}
	}
	for _, language := range languages {
		list := strings.Join(sizes[language], ", ")
		if spoken[list] == nil {
			lists = append(lists, list)
		}
		spoken[list] = append(spoken[list], language)
	}
	parts := make([]string, len(lists))
	for i, list := range lists {
		if list != "" {
			parts[i] = " at " + list
		}
		if in := strings.Join(spoken[list], ", "); in != "" {
			parts[i] += " in " + in
		}
	}
	return strings.Join(parts, " and")
}
