package check

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// rule checks the entities that have a component, once they are loaded and before any time has passed.
type rule struct {
	component string
	// when, if set, is a field that the component must have written.
	when string
	// needsLayout says that the rule runs after layout. The other rules see the values of the file.
	needsLayout bool
	check       func(subject)
}

var rules = []rule{
	{component: "tilemap", check: checkTiles},
	{component: "animation", check: checkFrames},
	{component: "slice", check: checkSlice},
	{component: "region", check: checkRegion},
	{component: "nineSlice", check: checkSlices},
	{component: "button", check: checkButton},
	{component: "velocity", check: checkVelocity},
	{component: "follow", check: checkFollow},
	{component: "collider", check: checkCollider},
	{component: "character", check: checkCharacter},
	{component: "platformer", check: checkPlatformer},
	{component: "topDown", check: checkTopDown},
	{component: "patrol", check: checkPatrol},
	{component: "camera", check: checkLimits},
	{component: "trigger", check: checkTrigger},
	{component: "door", check: checkDoor},
	{component: "saved", check: checkSaved},
	{component: "material", check: checkMaterial},
	{component: "occluder", check: checkOccluder},
	{component: "light", check: checkLight},
	{component: "particles", check: checkParticles},
	{component: "text", check: checkMarkup, when: "markup"},
	{component: "animator", check: checkAnimator},
	{component: "tween", check: checkTween, needsLayout: true},
}

// subject is the entity that a rule looks at.
type subject struct {
	stage    *stage.Stage
	library  *assets.Library
	project  *project.Project
	doc      *scene.Document
	handle   scene.Handle
	findings *scene.Findings
	// doors holds the names of those that have been checked.
	doors map[string]bool
	// tables are the project's string tables, and hasAmbient says whether the scene has an ambient.
	tables     []*translate.Table
	hasAmbient func() bool
}

// get returns a component of a subject, and whether it has one.
func get[T any](s subject) (T, bool) { return ecs.Get[T](s.stage.World, s.stage.Entity(s.handle)) }

// has reports whether a subject has a built-in component, written or implied.
func (s subject) has(component string) bool {
	c := s.stage.Components.Component(component)
	return c != nil && c.Has(s.stage.World, s.stage.Entity(s.handle))
}

// warn reports the field at a dotted path, with which the message starts.
func (s subject) warn(field, format string, args ...any) {
	s.report(field, fmt.Sprintf(format, args...))
}

func (s subject) report(field, message string) {
	*s.findings = append(*s.findings, scene.Finding{
		Severity: scene.Warning,
		Entity:   s.handle,
		Field:    strings.Split(field, "."),
		Message:  field + " " + message,
	})
}

// components applies the rules. It loads only the entities that they concern, and their ancestors.
func (c *Checker) components(d *scene.Document) scene.Findings {
	concerned := make([][]scene.Handle, len(rules))
	needed := map[scene.Handle]bool{}
	for h := range d.All() {
		for component, value := range d.Written(h) {
			i := slices.IndexFunc(rules, func(r rule) bool { return r.component == component })
			if i < 0 || rules[i].when != "" && value.Get(rules[i].when).IsZero() {
				continue
			}
			concerned[i] = append(concerned[i], h)
			for at := h; at != scene.Root && !needed[at]; at = d.Parent(at) {
				needed[at] = true
			}
		}
	}
	if len(needed) == 0 {
		return nil
	}
	s := c.openStage()
	s.LoadPart(d, slices.DeleteFunc(slices.Collect(d.All()), func(h scene.Handle) bool { return !needed[h] }))
	var findings scene.Findings
	doors := map[string]bool{}
	hasAmbient := sync.OnceValue(func() bool {
		return slices.ContainsFunc(slices.Collect(d.All()), func(h scene.Handle) bool { return slices.Contains(d.Components(h), "ambient") })
	})
	apply := func(afterLayout bool) {
		for i, r := range rules {
			if r.needsLayout != afterLayout {
				continue
			}
			for _, h := range concerned[i] {
				r.check(subject{
					stage: s, library: c.library, project: c.project, doc: d, handle: h, findings: &findings, doors: doors,
					tables: c.Fit.Tables(), hasAmbient: hasAmbient,
				})
			}
		}
	}
	apply(false)
	s.Schedule.RunEditing()
	apply(true)
	return d.Locate(findings)
}

func (c *Checker) openStage() *stage.Stage {
	if c.stage == nil {
		settings := c.project.Project
		settings.Languages = nil // no rule reads a text
		c.stage = stage.New()
		c.stage.Systems.Workers = 1
		_ = c.stage.Open(c.library.FS, settings) // the built-in systems always build
	}
	return c.stage
}

func checkButton(s subject) {
	button, _ := get[ui.Button](s)
	codes := []string{translate.Pseudo}
	for _, language := range s.project.Languages {
		codes = append(codes, language.Code)
	}
	if button.Language != "" && !slices.Contains(codes, button.Language) {
		s.warn("button.language", "is %q, which is no language of the project%s", button.Language,
			nearest.Hint(button.Language, codes, "; list it under languages in "+scene.ProjectFile))
	}
}
